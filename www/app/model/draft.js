// The clue that a setter is making. Cells come first, and then a value. Whatever ends it either adds it to the puzzle
// or says that it was dropped.
import { cageAround, chosenClue, typedValue, withClue } from './clues.js';
import { facts, sentences, t } from './texts.js';
import { adviceFor, cellsOf, nameOf, TOOLS } from './tools.js';
import { warningsFor } from './warnings.js';

/**
 * @import { Variant } from './board.js'
 * @typedef {object} Draft
 * @property {string} tool as it was chosen
 * @property {number[]} cells in the order in which they were selected
 * @property {string} value
 * @property {boolean} [isGathering] each tap adds a cell, or takes it out
 *
 * @typedef {{ variant: Variant, draft: Draft, said?: string }} Setting
 * @typedef {(setting: Setting) => Setting} Move
 */

/** What a digit is for. Over several cells it is a cage's sum, and in one cell of a cage it is a given. */
export function kindOf(/** @type {Setting} */ { variant, draft: { tool, cells, isGathering } }) {
  if (tool !== 'given' && tool !== 'cage') return tool;
  if (cells.length > 1 || isGathering) return 'cage';
  return cageAround(variant, cells[0]) < 0 ? tool : 'given';
}

/** The place in `rules` of the clue that is there already, or -1. */
export const placeOfChosen = (/** @type {Setting} */ setting) =>
  setting.draft.cells.length === 0 ? -1 : chosenClue(setting.variant, kindOf(setting), setting.draft.cells);

/** Whether there is anything to lose. One cell is only the cursor, and a clue that is there is only selected. */
export function isBegun(/** @type {Setting} */ setting) {
  const { cells, value, isGathering } = setting.draft;
  const chosen = setting.variant.rules[placeOfChosen(setting)];
  // A line that is drawn the other way round takes the old one's place.
  const isThere =
    chosen &&
    (!/line|pair/.test(TOOLS[chosen.type].shape) ||
      `${cellsOf(chosen, setting.variant.size)}` === `${cells}`);
  return value !== '' || (cells.length > (isGathering ? 0 : 1) && !isThere);
}

/**
 * @param {Setting} setting
 * @param {Partial<Draft>} changes
 */
const changed = (setting, changes) => ({ ...setting, draft: { ...setting.draft, ...changes } });

/** @type {Move} */
export function deselect(setting) {
  const { cells, isGathering } = setting.draft;
  return changed(setting, { value: '', cells: isGathering ? [] : cells.slice(-1) });
}

/** @type {Move} If it cannot be added, it stays to be mended. */
export function add(setting) {
  const { variant, draft } = setting;
  const tool = kindOf(setting);
  if (tool === 'given' || draft.cells.length === 0) return { ...setting, said: adviceFor(tool) };
  try {
    const next = withClue(variant, { tool, value: draft.value }, draft.cells);
    const known = warningsFor(variant);
    return deselect({
      variant: next,
      draft,
      said: warningsFor(next).find((warning) => !known.includes(warning)),
    });
  } catch (error) {
    return { ...setting, said: Object(error).message };
  }
}

/** @type {Move} The setter has gone on to something else. */
export function leave(setting) {
  if (!isBegun(setting)) return setting;
  // A drag with no sum is more often a slip than a cage.
  const isBare = kindOf(setting) === 'cage' && !setting.draft.value;
  const next = isBare ? { ...setting, said: t('bareCage') } : add(setting);
  return next.variant === setting.variant
    ? deselect({ ...next, said: sentences(t('lastDropped'), next.said) })
    : next;
}

/** @type {Move} */
export const cancel = (setting) =>
  isBegun(setting)
    ? { ...deselect(setting), said: t('dropped') }
    : deselect(changed(setting, { tool: 'given', isGathering: false }));

/**
 * A lone cell starts the next clue, and so does any cell that is selected after a value.
 * @param {number[]} selection
 * @returns {Move}
 */
export const select = (selection) => (setting) => {
  const { cells, value, isGathering } = setting.draft;
  if (isGathering)
    return selection.length > 1
      ? changed(setting, { cells: [...new Set([...cells, ...selection])] })
      : setting;
  if (selection.length > 1 && !value) return changed(setting, { cells: selection });
  const fresh = selection.filter((cell) => !cells.includes(cell));
  return changed(leave(setting), { cells: fresh.length > 0 ? fresh : selection.slice(-1) });
};

/** @type {(cell: number) => Move} */
export const tap = (cell) => (setting) => {
  const { cells, value, isGathering } = setting.draft;
  if (!isGathering) return setting;
  if (value) return changed(leave(setting), { cells: [cell] });
  return changed(setting, {
    cells: cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell],
  });
};

/** @type {(cursor: number) => Move} The cursor's cell alone is none that the setter chose. */
export const switchGathering = (cursor) => (setting) => {
  if (setting.draft.isGathering) return changed(leave(setting), { isGathering: false, cells: [cursor] });
  const next = setting.draft.value ? leave(setting) : setting;
  return changed(next, { isGathering: true, cells: next.draft.cells.length > 1 ? next.draft.cells : [] });
};

/** @type {(tool: string) => Move} Cells that were drawn before any kind was chosen take this one. */
export const chooseTool = (tool) => (setting) => {
  const isUnnamed = setting.draft.tool === 'given' && tool !== 'given' && !setting.draft.value;
  const next = changed(isUnnamed ? setting : deselect(leave(setting)), { tool });
  return tool === 'given' ? changed(next, { isGathering: false }) : next;
};

/** @type {(rule: import('../../lib/variants.js').Rule) => Move} Selects a clue, so that a new value can be typed. */
export const chooseClue = (rule) => (setting) =>
  changed(leave(setting), {
    tool: rule.type,
    cells: [...new Set(cellsOf(rule, setting.variant.size))],
    isGathering: false,
  });

/** @type {(symbol: string) => Move} */
export const type = (symbol) => (setting) => {
  const { field, shape } = TOOLS[kindOf(setting)];
  const name = nameOf(kindOf(setting));
  const { cells } = setting.draft;
  const value = setting.draft.value + symbol;
  if (!field) return { ...setting, said: t('takesNoValue', { name }) };
  if (cells.length === 0) return { ...setting, said: t('needsCells', { name }) };
  if (field === 'sum' && shape === 'area' && Number(value) > cells.length * setting.variant.size)
    return { ...setting, said: t('sumTooLarge', { name, count: cells.length, value }) };
  return changed(setting, { value });
};

/** @type {Move} */
export const erase = (setting) => changed(setting, { value: setting.draft.value.slice(0, -1) });

/** The clue so far, or else what to do next. */
export function wordsFor(/** @type {Setting} */ setting) {
  const { cells, value } = setting.draft;
  const kind = kindOf(setting);
  const chosen = setting.variant.rules[placeOfChosen(setting)];
  if (!chosen && !isBegun(setting)) return adviceFor(kind);
  const { field } = TOOLS[kind];
  const shown = value || (chosen && typedValue(chosen)) || '…';
  const text = facts(t('cells', { count: cells.length }), field && `${t(`field.${field}`)} ${shown}`);
  return t('labelled', { label: nameOf(kind), text });
}
