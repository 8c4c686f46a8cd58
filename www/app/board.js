// A board as the page keeps it. Clues and entries are separate layers, so mending one loses none of the other.

/**
 * @typedef {'enter' | 'solve'} Mode
 * @typedef {object} Work
 * @property {string} givens
 * @property {string} entries also those that a later clue has covered
 * @property {string[]} notes the pencil marks of each cell
 *
 * @typedef {object} Facts
 * @property {string} id
 * @property {Mode} mode
 * @property {number} changed in milliseconds since 1970
 * @property {string} [origin] the work that it was opened with
 * @property {boolean} [isShared] it came from a link
 * @property {boolean} [isDeleted]
 * @property {Omit<Work, 'givens'>} [cleared] what "Clear entries" took
 *
 * @typedef {Work & Facts} Board
 */

export const EMPTY = '.'.repeat(81);
export const NO_NOTES = Array(81).fill('');

/** @param {(cell: number) => string} symbolOf */
export const flat = (symbolOf) => Array.from(EMPTY, (_, cell) => symbolOf(cell)).join('');

export const filled = (/** @type {string} */ layer) => layer.replaceAll('.', '').length;

/** The clues with the entries. */
export const wholeBoard = (/** @type {Work} */ { givens, entries }) =>
  flat((cell) => (givens[cell] === '.' ? entries[cell] : givens[cell]));

export const hasWork = (/** @type {Work} */ work) =>
  wholeBoard(work) !== work.givens || work.notes.some(Boolean);

/** Equal for equal work. */
export const signature = (/** @type {Work} */ work) =>
  [work.givens, wholeBoard(work), work.notes.join().replace(/,+$/, '')].join();

/**
 * Whether the board has every clue of the puzzle.
 * @param {string} board
 * @param {string} puzzle
 */
export const keeps = (board, puzzle) =>
  [...puzzle].every((clue, cell) => clue === '.' || clue === board[cell]);

/**
 * Checks what came from outside, and throws what is wrong with it.
 * @param {string} givens
 * @param {string} [value] the whole board, whose blanks the givens fill
 * @param {string[]} [notes]
 * @returns {Work}
 */
export function workOf(givens, value = givens, notes = NO_NOTES) {
  const [clues, digits] = [givens, value].map((layer) => {
    if (layer.length !== 81) throw new Error(`Expected 81 cells, but found ${layer.length}.`);
    if (/[^\d.]/.test(layer)) throw new Error('It has something other than digits and dots.');
    return layer.replaceAll('0', '.');
  });
  if (notes.length !== 81 || !notes.every((marks) => typeof marks === 'string' && /^[1-9]*$/.test(marks))) {
    throw new Error('Its pencil marks are damaged.');
  }
  const entries = flat((cell) => (digits[cell] === clues[cell] ? '.' : digits[cell]));
  if (flat((cell) => (clues[cell] === '.' ? '.' : entries[cell])) !== EMPTY) {
    throw new Error('It changes a given of its own puzzle.');
  }
  return { givens: clues, entries, notes };
}

/**
 * Digits without any givens are a puzzle that is being entered.
 * @param {Work} work
 * @returns {Work & { mode: Mode }}
 */
export const withMode = (work) =>
  work.givens === EMPTY
    ? { ...work, givens: work.entries, entries: EMPTY, mode: 'enter' }
    : { ...work, mode: 'solve' };

/** What the grid shows. While a puzzle is entered, its clues are the grid's entries. */
export function gridState(/** @type {Board} */ board) {
  const notes = board.notes.map((marks) => [...marks].map(Number));
  return board.mode === 'enter'
    ? { givens: EMPTY, value: board.givens, notes }
    : { givens: board.givens, value: wholeBoard(board), notes };
}

/**
 * The stored board with the cells that changed in the grid. Another tab may have changed the rest.
 * @param {Board} stored
 * @param {Board} shown as the grid had it before the edit
 * @param {{ value: string, notes: number[][] }} state
 * @returns {Board}
 */
export function withEdit(stored, shown, state) {
  const [before, layer] = [gridState(shown), shown.mode === 'enter' ? 'givens' : 'entries'];
  const old = shown.mode === 'enter' ? stored.givens : stored.entries;
  return {
    ...stored,
    [layer]: flat((cell) => (state.value[cell] === before.value[cell] ? old[cell] : state.value[cell])),
    notes: state.notes.map((marks, cell) =>
      marks.join('') === shown.notes[cell] ? stored.notes[cell] : marks.join(''),
    ),
  };
}
