// Adding a clue to a variant. What cannot be added is thrown, in a setter's words.
import { cellsWhere, puzzleOf, symbolsOf } from './board.js';
import { workFor } from './puzzles.js';
import { t } from './texts.js';
import { adviceFor, cellsOf, nameOf, TOOLS } from './tools.js';
import { placeOf } from './words.js';

/**
 * @import { Variant } from './board.js'
 * @import { Rule } from '../../lib/variants.js'
 */

/** @returns {string} the value that a setter would type for this rule */
export function typedValue(/** @type {Rule} */ rule) {
  const { sum, count, difference, ratio, digits, bulb } = Object(rule);
  return digits
    ? symbolsOf(digits)
    : `${sum ?? count ?? difference ?? ratio ?? (bulb?.length > 1 ? bulb.length : '')}`;
}

/**
 * @param {Rule} rule
 * @param {number} size
 */
export function describe(rule, size) {
  const place =
    'side' in rule
      ? t(`side.${rule.side}`, { number: rule.index + 1 })
      : placeOf(cellsOf(rule, size)[0], size);
  return t('clueAt', { clue: `${nameOf(rule.type)} ${typedValue(rule)}`.trim(), place });
}

/**
 * @param {string} type
 * @param {number[]} cells
 * @param {number} size
 */
function outsideOf(type, [first, second], size) {
  const [row, column] = [Math.floor(first / size), first % size];
  const places = [
    { side: 'top', index: column },
    { side: 'bottom', index: column },
    { side: 'left', index: row },
    { side: 'right', index: row },
  ].filter((place) => {
    const own = cellsOf(/** @type {Rule} */ ({ type, ...place }), size);
    return own[0] === first && (second ?? own[1]) === own[1];
  });
  return places.length === 1 ? places[0] : undefined;
}

/**
 * @param {number[]} cells
 * @param {number} size
 */
function diagonalOf([first, second], size) {
  if (second === undefined) return [first];
  const [from, to] = [first, second].map((cell) => [Math.floor(cell / size), cell % size]);
  const step = [to[0] - from[0], to[1] - from[1]];
  const cells = [];
  for (let at = from; at.every((line) => line >= 0 && line < size); at = [at[0] + step[0], at[1] + step[1]])
    cells.push(at[0] * size + at[1]);
  return cells;
}

/**
 * @param {string} type
 * @param {number[]} cells
 * @param {string} text the typed value
 * @param {number} size
 * @returns {any} a rule that has yet to be checked
 */
function ruleOf(type, cells, text, size) {
  const { shape, field = '' } = TOOLS[type];
  const number = Number({ X: 10, V: 5 }[text] ?? text);
  const value = text && field ? { [field]: number } : {};
  if (field === 'digits') {
    const digits = /[\s,]/.test(text) ? text.split(/[\s,]+/) : [...text];
    return { type, cells, digits: digits.map((digit) => Number.parseInt(digit, digit.length > 1 ? 10 : 36)) };
  }
  if (type === 'arrow') return { type, bulb: cells.slice(0, number || 1), cells: cells.slice(number || 1) };
  if (type === 'clone')
    return { type, cells: cells.slice(0, cells.length >> 1), copy: cells.slice(cells.length >> 1) };
  if (type === 'magicSquare') return { type, cells: [...cells].sort((one, other) => one - other) };
  if (type === 'littleKiller') return { type, cells: diagonalOf(cells, size), ...value };
  return { type, ...(shape === 'outside' ? outsideOf(type, cells, size) : { cells }), ...value };
}

/**
 * The place in `rules` of the clue of that type on the same cells, or -1.
 * @param {Variant} variant
 * @param {string} type
 * @param {number[]} selection
 */
export function chosenClue({ rules, size }, type, selection) {
  const keyOf = (/** @type {Rule} */ rule) => {
    const cells = cellsOf(rule, size);
    // These have a direction, so the same cells the other way round are another clue.
    const isDirected = TOOLS[type].shape === 'outside' || type === 'littleKiller';
    return `${isDirected ? cells : cells.sort((one, other) => one - other)}`;
  };
  const key = keyOf(ruleOf(type, selection, '', size));
  return rules.findIndex((rule) => rule.type === type && keyOf(rule) === key);
}

/**
 * The place in `rules` of a cage that holds this cell among others, or -1.
 * @param {Variant} variant
 * @param {number} cell
 */
export const cageAround = ({ rules }, cell) =>
  rules.findIndex((rule) => rule.type === 'cage' && rule.cells.length > 1 && rule.cells.includes(cell));

/**
 * A region that loses a cell is dissolved, and the last cells that are left become one.
 * @param {Variant} variant
 * @param {number[]} cells
 */
function withRegion(variant, cells) {
  const { size } = variant;
  if (cells.length !== size) throw new Error(t('regionSize', { size, count: cells.length }));
  const lost = cells.map((cell) => variant.regions[cell]);
  const regions = variant.regions.map((region) => (lost.includes(region) ? null : region));
  const claim = (/** @type {number[]} */ own) => {
    const [label] = cellsWhere({ length: size }, (number) => !regions.includes(number));
    for (const cell of own) regions[cell] = label;
  };
  claim(cells);
  const left = cellsWhere(regions, (cell) => regions[cell] === null);
  if (left.length === size) claim(left);
  return { ...variant, regions };
}

/**
 * @param {Variant} variant
 * @param {Rule[]} rules
 * @returns {Variant} with the rules as `valid-sudoku/variants` writes them, which throws if they are unusable
 */
function withRules(variant, rules) {
  const puzzle = puzzleOf({ variant: { ...variant, rules }, givens: '.'.repeat(variant.size ** 2) });
  return { ...variant, rules: workFor(puzzle).variant?.rules ?? [] };
}

/**
 * A clue takes the place of the chosen one, whose value it keeps unless another is typed.
 * @param {Variant} variant
 * @param {{ tool: string, value: string }} draft
 * @param {number[]} cells in the order in which they were selected
 * @returns {Variant}
 */
export function withClue(variant, { tool: type, value }, cells) {
  if (type === 'region') return withRegion(variant, cells);
  const { shape, field, needsValue } = TOOLS[type];
  const { size, rules } = variant;
  const place = chosenClue(variant, type, cells);
  const text = value.trim().toUpperCase() || (place < 0 ? '' : typedValue(rules[place]));
  const words = { name: nameOf(type), field: field ? t(`field.${field}`) : '', value: text };
  const misplaced = new Error(t('misplaced', { ...words, advice: adviceFor(type) }));
  if (/line|pair/.test(shape) && cells.length < 2) throw misplaced;
  if (shape === 'outside' && !outsideOf(type, cells, size)) throw misplaced;
  if (!text && needsValue) throw new Error(t('needsValue', words));
  const impossible = new Error(t('impossible', words));
  if (field && field !== 'digits' && !/^(\d*|X|V)$/.test(text)) throw impossible;
  const rule = ruleOf(type, cells, text, size);
  try {
    return withRules(
      variant,
      place < 0 ? [...rules, rule] : rules.map((old, own) => (own === place ? rule : old)),
    );
  } catch (error) {
    if (Object(error).reason === 'too-large') throw new Error(t('tooManyClues'));
    throw field && `${Object(error).field}`.includes(`.${field}`) ? impossible : misplaced;
  }
}

/**
 * @param {Variant} variant
 * @param {string} type one of `WHOLE_BOARD`
 * @param {boolean} isOn
 */
export function withWholeBoard(variant, type, isOn) {
  const others = variant.rules.filter((rule) => rule.type !== type);
  try {
    return withRules(variant, isOn ? [...others, /** @type {Rule} */ ({ type })] : others);
  } catch {
    throw new Error(t('ruleUnfit'));
  }
}
