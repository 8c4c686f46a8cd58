// What a setter can add to a puzzle, in a setter's words.
import { t } from './texts.js';
import { ruleName } from './words.js';

/**
 * @typedef {object} Tool
 * @property {string} [name] in English; other languages have the grid's name for the rule
 * @property {'cells' | 'area' | 'line' | 'pair' | 'outside'} shape how its cells should lie
 * @property {'sum' | 'bulb' | 'difference' | 'ratio' | 'count' | 'digits'} [field] what a typed value is
 * @property {boolean} [needsValue]
 * @property {'given' | 'cage' | 'region' | 'bulb' | 'xv' | 'greater' | 'diagonal' | 'quadruple' | 'clone' | 'square'} [advice]
 *   how to select it, unless its shape says enough
 */

export { WHOLE_BOARD } from '../locales/en-later.js';

/** @type {Record<string, Tool>} */
// biome-ignore format: a table
export const TOOLS = {
  given:           { shape: 'cells', advice: 'given' },
  cage:            { name: 'Cage', shape: 'area', field: 'sum', advice: 'cage' },
  sumCage:         { name: 'Cage with repeats', shape: 'area', field: 'sum', needsValue: true },
  region:          { shape: 'area', advice: 'region' },
  thermometer:     { name: 'Thermometer', shape: 'line', advice: 'bulb' },
  arrow:           { name: 'Arrow', shape: 'line', field: 'bulb', advice: 'bulb' },
  difference:      { name: 'White dot', shape: 'pair', field: 'difference' },
  ratio:           { name: 'Black dot', shape: 'pair', field: 'ratio' },
  xv:              { name: 'X or V', shape: 'pair', field: 'sum', needsValue: true, advice: 'xv' },
  greaterThan:     { name: 'Greater than', shape: 'pair', advice: 'greater' },
  sandwich:        { name: 'Sandwich sum', shape: 'outside', field: 'sum', needsValue: true },
  littleKiller:    { name: 'Little killer', shape: 'cells', field: 'sum', needsValue: true, advice: 'diagonal' },
  xSum:            { name: 'X-sum', shape: 'outside', field: 'sum', needsValue: true },
  skyscraper:      { name: 'Skyscraper', shape: 'outside', field: 'count', needsValue: true },
  odd:             { name: 'Odd', shape: 'cells' },
  even:            { name: 'Even', shape: 'cells' },
  renban:          { name: 'Renban line', shape: 'line' },
  whispers:        { name: 'Whispers line', shape: 'line', field: 'difference' },
  palindrome:      { name: 'Palindrome', shape: 'line' },
  between:         { name: 'Between line', shape: 'line' },
  regionSum:       { name: 'Region sum line', shape: 'line' },
  entropic:        { name: 'Entropic line', shape: 'line' },
  modular:         { name: 'Modular line', shape: 'line' },
  parityLine:      { name: 'Parity line', shape: 'line' },
  nabner:          { name: 'Nabner line', shape: 'line' },
  zipper:          { name: 'Zipper line', shape: 'line' },
  doubleArrow:     { name: 'Double arrow', shape: 'line' },
  lockout:         { name: 'Lockout line', shape: 'line', field: 'difference' },
  slowThermometer: { name: 'Slow thermometer', shape: 'line', advice: 'bulb' },
  extraRegion:     { name: 'Extra region', shape: 'cells' },
  quadruple:       { name: 'Quadruple', shape: 'area', field: 'digits', needsValue: true, advice: 'quadruple' },
  restricted:      { name: 'Restricted cell', shape: 'cells', field: 'digits', needsValue: true },
  clone:           { name: 'Clone', shape: 'cells', advice: 'clone' },
  magicSquare:     { name: 'Magic square', shape: 'area', advice: 'square' },
  countingCircles: { name: 'Counting circles', shape: 'cells' },
  minimum:         { name: 'Minimum', shape: 'cells' },
  maximum:         { name: 'Maximum', shape: 'cells' },
  rowIndexer:      { name: 'Row indexer', shape: 'cells' },
  columnIndexer:   { name: 'Column indexer', shape: 'cells' },
  boxIndexer:      { name: 'Box indexer', shape: 'cells' },
};

export const adviceFor = (/** @type {string} */ type) =>
  t(`advice.${TOOLS[type].advice ?? TOOLS[type].shape}`);

export function nameOf(/** @type {string} */ type) {
  if (type === 'given' || type === 'region') return t(`tool.${type}`);
  return ruleName(type) ?? TOOLS[type].name ?? type;
}

/**
 * A rule's cells, in the order in which a setter selects them. An outside clue has the two nearest.
 * @param {import('../../lib/variants.js').Rule} rule
 * @param {number} size
 * @returns {number[]}
 */
export function cellsOf(rule, size) {
  const { bulb = [], cells = [], copy = [], side, index } = Object(rule);
  if (!side) return [...bulb, ...cells, ...copy];
  const [first, step] = Object({
    top: [index, size],
    bottom: [size * (size - 1) + index, -size],
    left: [size * index, 1],
    right: [size * index + size - 1, -1],
  })[side];
  return [first, first + step];
}

/** The kind of puzzle, as "New" would call it. */
export function kindOf(/** @type {import('./board.js').Work} */ { variant }) {
  if (!variant) return 'classic';
  const { size, regions, rules, unchecked } = variant;
  // All the cells of a box have the same box at the top of their column, and at the start of their row.
  const places = regions.map(
    (region, cell) => `${region} ${regions[cell % size]} ${regions[cell - (cell % size)]}`,
  );
  const hasBoxes = new Set(places).size === size;
  if (unchecked?.length) return 'variant';
  if (rules.length === 0) return hasBoxes ? 'classic' : 'jigsaw';
  if (hasBoxes && rules.every(({ type }) => type === 'cage')) return 'killer';
  return hasBoxes && rules.every(({ type }) => type.endsWith('Diagonal')) ? 'diagonal' : 'variant';
}
