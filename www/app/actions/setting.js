// Entering a variant's clues: select the cells, type the value, and press Enter or select the next cells.
import { messageOf } from '../../dom.js';
import { chosenClue, draftOf, withClue } from '../model/clues.js';
import { checked, simplest } from '../model/puzzles.js';
import { cursorOf } from '../model/state.js';
import { cellsOf, TOOLS } from '../model/tools.js';
import { warningsFor } from '../model/warnings.js';
import { store } from '../store.js';

/**
 * @import { Variant } from '../model/board.js'
 * @import { Draft } from '../model/clues.js'
 */

/** @param {Partial<Draft>} changes */
export const changeDraft = (changes) =>
  store.set({ draft: { ...draftOf(store.state), ...changes }, notice: undefined });

/**
 * One undo step. Says whether it was made, and why not if it was not.
 * @param {(variant: Variant) => Variant} change
 */
export function editVariant(change) {
  try {
    store.edit((board) => (board.variant ? checked({ ...board, variant: change(board.variant) }) : {}));
    return true;
  } catch (error) {
    store.say(messageOf(error));
    return false;
  }
}

/** @param {{ isInPassing?: boolean }} [options] a finger is on the board, which so must not scroll */
export function addClue({ isInPassing } = {}) {
  const { state } = store;
  const [draft, { variant }] = [draftOf(state), state.board];
  if (!variant || draft.tool === 'given' || !editVariant((own) => withClue(own, draft, state.selection)))
    return;
  const known = warningsFor(variant);
  const text = warningsFor(store.state.board.variant ?? variant).find((warning) => !known.includes(warning));
  store.set({ draft: { tool: draft.tool, value: '' }, selection: [cursorOf(state)] });
  const notice = text ? { text } : undefined;
  if (isInPassing) store.set({ notice });
  else store.finish({ notice });
}

/** Takes a person's word that what was not checked has been entered, or is no rule. */
export function dropCaveat() {
  store.edit((board) => {
    if (!board.variant) return {};
    const { unchecked: _, ...variant } = board.variant;
    return { variant: simplest({ ...board, variant }).variant };
  });
  store.say('The verdict now takes the rules that are here for all of them. Undo takes that back.');
}

/** @param {number} place in `rules` */
export function removeClue(place) {
  editVariant((variant) => ({ ...variant, rules: variant.rules.filter((_, own) => own !== place) }));
  store.finish();
}

/** @returns {(() => void) | undefined} a way to remove the clue or the region that is selected, if one is */
export function removal(/** @type {import('../model/state.js').State} */ state) {
  const [{ tool }, { variant }] = [draftOf(state), state.board];
  if (!variant || tool === 'given') return undefined;
  const [place, region] = [chosenClue(variant, tool, state.selection), variant.regions[cursorOf(state)]];
  if (tool !== 'region') return place < 0 ? undefined : () => removeClue(place);
  if (region === null) return undefined;
  return () => {
    editVariant((own) => ({
      ...own,
      regions: own.regions.map((label) => (label === region ? null : label)),
    }));
    store.finish();
  };
}

/**
 * Selects a clue, so that a new value can be typed for it.
 * @param {import('../../lib/variants.js').Rule} rule
 * @param {number} size
 */
export const chooseClue = (rule, size) =>
  store.finish({ draft: { tool: rule.type, value: '' }, selection: [...new Set(cellsOf(rule, size))] });

/**
 * Says whether a key was for the clue that is being made. If not, it is for the grid.
 * @param {string} key as a keyboard names it
 */
export function pressForClue(key) {
  const { tool, value } = draftOf(store.state);
  if (tool === 'given') return false;
  const isSymbol = /^[\da-pxv,]$/i.test(key);
  if (key === 'Enter') addClue();
  else if (key === 'Escape')
    store.set({ draft: { tool: value ? tool : 'given', value: '' }, selection: [cursorOf(store.state)] });
  else if (key === 'Backspace' && value) changeDraft({ value: value.slice(0, -1) });
  else if (key === 'Backspace' || key === 'Delete') removal(store.state)?.();
  else if (isSymbol && TOOLS[tool].field) changeDraft({ value: value + key });
  // A digit over the cells of a line is a slip, and must not become a given in each.
  else return isSymbol && store.state.selection.length > 1;
  return true;
}
