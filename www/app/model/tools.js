// What a setter can add to a puzzle, in a setter's words.

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {'cells' | 'area' | 'line' | 'pair' | 'outside'} shape how its cells should lie
 * @property {string} [field] what a typed value is
 * @property {boolean} [needsValue]
 * @property {string} [advice] how to select it
 */

/** @type {Record<string, string>} */
export const WHOLE_BOARD = {
  risingDiagonal: 'Diagonal ↗',
  fallingDiagonal: 'Diagonal ↘',
  antiKnight: 'Anti-knight',
  antiKing: 'Anti-king',
  nonConsecutive: 'Non-consecutive',
  windoku: 'Windoku',
  disjointGroups: 'Disjoint groups',
  negativeDifference: 'All white dots given',
  negativeRatio: 'All black dots given',
  negativeXV: 'All X and V given',
};

const FROM_BULB = 'Drag along it from the bulb.';

/** @type {Record<Tool['shape'], string>} */
export const ADVICE = {
  cells: 'Select its cells.',
  area: 'Drag over its cells.',
  line: 'Drag along it, over two cells or more.',
  pair: 'Select two cells side by side.',
  outside: 'Select the cell beside the clue. In a corner, select the next one inwards too.',
};

/** @type {Record<string, Tool>} */
// biome-ignore format: a table
export const TOOLS = {
  given:           { name: 'Digits', shape: 'cells', advice: 'Type a given. For a cage, drag over its cells and type its sum.' },
  cage:            { name: 'Cage', shape: 'area', field: 'sum', advice: 'Drag over its cells, and type its sum.' },
  sumCage:         { name: 'Cage with repeats', shape: 'area', field: 'sum', needsValue: true },
  region:          { name: 'Region', shape: 'area', advice: 'Drag over the cells of one jigsaw piece.' },
  thermometer:     { name: 'Thermometer', shape: 'line', advice: FROM_BULB },
  arrow:           { name: 'Arrow', shape: 'line', field: 'bulb cells', advice: FROM_BULB },
  difference:      { name: 'White dot', shape: 'pair', field: 'difference' },
  ratio:           { name: 'Black dot', shape: 'pair', field: 'ratio' },
  xv:              { name: 'X or V', shape: 'pair', field: 'sum', needsValue: true, advice: `${ADVICE.pair} X is 10, and V is 5.` },
  greaterThan:     { name: 'Greater than', shape: 'pair', advice: 'Select two cells side by side, the greater first.' },
  sandwich:        { name: 'Sandwich sum', shape: 'outside', field: 'sum', needsValue: true },
  littleKiller:    { name: 'Little killer', shape: 'cells', field: 'sum', needsValue: true, advice: 'Select the first two cells of the diagonal, from the edge.' },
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
  slowThermometer: { name: 'Slow thermometer', shape: 'line', advice: FROM_BULB },
  extraRegion:     { name: 'Extra region', shape: 'cells' },
  quadruple:       { name: 'Quadruple', shape: 'area', field: 'digits', needsValue: true, advice: 'Select the four cells around it.' },
  restricted:      { name: 'Restricted cell', shape: 'cells', field: 'digits', needsValue: true },
  clone:           { name: 'Clone', shape: 'cells', advice: 'Select one area, and then its copy in the same order.' },
  magicSquare:     { name: 'Magic square', shape: 'area', advice: 'Drag over a square of nine cells.' },
  countingCircles: { name: 'Counting circles', shape: 'cells' },
  minimum:         { name: 'Minimum', shape: 'cells' },
  maximum:         { name: 'Maximum', shape: 'cells' },
  rowIndexer:      { name: 'Row indexer', shape: 'cells' },
  columnIndexer:   { name: 'Column indexer', shape: 'cells' },
  boxIndexer:      { name: 'Box indexer', shape: 'cells' },
};

export const adviceFor = (/** @type {string} */ type) => TOOLS[type].advice ?? ADVICE[TOOLS[type].shape];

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
