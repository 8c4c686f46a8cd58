// A board as the page keeps it. Clues and entries are separate layers, so mending one loses none of the other.
import { hashOf } from './hash.js';
import { t } from './language.js';

/**
 * @typedef {'enter' | 'solve'} Mode
 * @typedef {Omit<import('../../lib/variants.js').Puzzle, 'version' | 'givens'> & { unchecked?: string[] }} Variant
 *
 * @typedef {object} Work
 * @property {Variant} [variant] the size and the rules, unless they are the classic ones
 * @property {string} givens
 * @property {string} entries also those that a later clue has covered
 * @property {string[]} notes the pencil marks of each cell
 * @property {string[]} [corners] its corner marks; this and `colors` are there only if a cell has some
 * @property {string[]} [colors]
 * @property {string} [solution] the setter's, where the source stored one
 * @property {import('./sentences.js').Reading[]} [readings]
 * @property {true} [hasFog] this and `isUnconfirmed` are as `parsePuzzle` gave them
 * @property {true} [isUnconfirmed]
 *
 * @typedef {Pick<Work, (typeof LAYERS)[number]>} Marks
 * @typedef {Marks & { entries: string }} Writing what a player has written
 * @typedef {Writing & { earlier?: Cleared }} Cleared
 *
 * @typedef {object} Facts
 * @property {string} id
 * @property {Mode} mode
 * @property {number} changed in milliseconds since 1970
 * @property {string} [origin] the work that it was opened with
 * @property {boolean} [isShared] it came from a link
 * @property {boolean} [isExample] it is one of the page's own, and has only been looked at
 * @property {boolean} [isDeleted]
 * @property {Cleared} [cleared] what each "Clear entries" took, the latest first
 * @property {{ clues: string, solution: string }} [aside] the setter's solution, and a hash of the clues that it answers
 * @property {Writing} [asked] what stood on the board when a check was last asked for
 * @property {number[]} [doubts] the cells that a picture may have been misread in
 * @property {number} [time] the milliseconds that were spent solving it
 * @property {boolean} [isPaused]
 * @property {number} [hints] how many were taken
 * @property {import('../../lib/logic.js').Level} [level] once it has been rated
 * @property {string} [solved] the `sealOf` the board when its verdict was a green "Solved"
 *
 * @typedef {Work & Facts} Board
 * @typedef {Work & Pick<Facts, 'mode' | 'isShared' | 'isExample' | 'asked' | 'doubts'>} Opening
 */

export const EMPTY = '.'.repeat(81);
/** A board of any size has this many. */
export const COLORS = 9;

/** @param {{ variant?: Variant }} work */
export const sizeOf = ({ variant }) => variant?.size ?? 9;

export const blank = (/** @type {string} */ layer) => '.'.repeat(layer.length);

/** @returns {string[]} */
export const noNotes = (/** @type {string} */ layer) => Array(layer.length).fill('');

export const LAYERS = /** @type {const} */ (['notes', 'corners', 'colors']);

/**
 * @param {(layer: keyof Marks) => string[]} marksIn
 * @returns {Marks}
 */
export function layersOf(marksIn) {
  const [notes, ...others] = LAYERS.map(marksIn);
  const [corners, colors] = others.map((marks) => (marks.some(Boolean) ? marks : undefined));
  return { notes, corners, colors };
}

export const hasMarks = (/** @type {Marks} */ work) => LAYERS.some((layer) => work[layer]?.some(Boolean));

/** 1 to 9 and then letters, with a dot for no digit. */
export const symbolsOf = (/** @type {number[]} */ digits) =>
  digits.map((digit) => (digit ? digit.toString(36).toUpperCase() : '.')).join('');

/**
 * A layer as long as another.
 * @param {string} layer
 * @param {(cell: number) => string} symbolOf
 */
export const flat = (layer, symbolOf) => Array.from(layer, (_, cell) => symbolOf(cell)).join('');

export const digitsOf = (/** @type {string} */ marks) => [...marks].map((mark) => Number.parseInt(mark, 36));

/**
 * @param {string} layer
 * @param {number} cell
 * @param {string} symbol
 */
export const put = (layer, cell, symbol) => layer.slice(0, cell) + symbol + layer.slice(cell + 1);

/**
 * @param {{ length: number }} layer
 * @param {(cell: number) => unknown} test
 */
export const cellsWhere = (layer, test) => [...Array(layer.length).keys()].filter(test);

export const filled = (/** @type {string} */ layer) => layer.replaceAll('.', '').length;

/** The clues with the entries. */
export const wholeBoard = (/** @type {Work} */ { givens, entries }) =>
  flat(givens, (cell) => (givens[cell] === '.' ? entries[cell] : givens[cell]));

export const entryCount = (/** @type {Work} */ work) => filled(wholeBoard(work)) - filled(work.givens);

export const hasWork = (/** @type {Work} */ work) => entryCount(work) > 0 || hasMarks(work);

/** Whether there is anything to check. Corner marks and colours cannot be wrong. */
export const hasAnswers = (/** @type {Work} */ work) => entryCount(work) > 0 || work.notes.some(Boolean);

/** Nothing has been typed, opened or chosen. */
export const isBlank = (/** @type {Work} */ work) => work.givens === EMPTY && !work.variant && !hasWork(work);

/** Whether there is a digit or a rule to go by. */
export const hasClues = (/** @type {Work} */ work) =>
  filled(work.givens) + (work.variant?.rules.length ?? 0) > 0 ||
  Boolean(work.solution || work.variant?.unchecked?.length);

/** It ends when a person says that no rule is missing. */
export const isUnconfirmed = (/** @type {Work} */ work) =>
  Boolean(work.isUnconfirmed && work.variant?.unchecked);

export const boxOf = (/** @type {number} */ cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);

/** Whether it has the classic size and rules, whatever its title. Only then does it have a level. */
export const isClassic = (/** @type {Work} */ { variant }) =>
  !variant ||
  (variant.size === 9 &&
    variant.rules.length + (variant.unchecked?.length ?? 0) === 0 &&
    variant.regions.every((region, cell) => region === boxOf(cell)));

/** Equal for equal puzzles. */
export const puzzleKey = (/** @type {Work} */ { givens, variant }) =>
  variant ? givens + JSON.stringify(variant) : givens;

/** The puzzle as `valid-sudoku/variants` takes it. */
export function puzzleOf(/** @type {Pick<Work, "givens" | "variant">} */ { variant, givens }) {
  const { unchecked: _, ...puzzle } = variant ?? { size: 9 };
  return { ...puzzle, givens };
}

/** Any change to the puzzle or its digits breaks it, even one by a release that knows nothing of it. */
export const sealOf = (/** @type {Work} */ work) => hashOf(puzzleKey(work) + wholeBoard(work));

export const isSolved = (/** @type {Work & { solved?: string }} */ work) => work.solved === sealOf(work);

/** Equal for equal work. */
export function signature(/** @type {Work} */ work) {
  const marks = LAYERS.map((layer) => work[layer]).join(';');
  return [puzzleKey(work), wholeBoard(work), marks.replace(/[,;]+$/, '')].join();
}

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
 * @param {Marks} [marks]
 * @param {Variant} [variant] whose rules only `valid-sudoku/variants` can check
 * @returns {Work}
 */
export function workOf(givens, value = givens, marks = { notes: noNotes(givens) }, variant = undefined) {
  const size = sizeOf({ variant });
  /** @type {(text: string, last: number) => boolean} */
  const areDigits = (text, last) => /^[1-9A-P]*$/.test(text) && Math.max(...digitsOf(text)) <= last;
  if (variant && ![variant.rules, variant.regions, variant.unchecked ?? []].every(Array.isArray))
    throw new Error(t('damagedRules'));
  const [clues, digits] = [givens, value].map((layer) => {
    if (layer.length !== size * size)
      throw new Error(t('cellCount', { expected: size * size, found: layer.length }));
    if (!areDigits(layer.replace(/[0.]/g, ''), size)) throw new Error(t('notDigits'));
    return layer.replaceAll('0', '.');
  });
  const layers = layersOf((layer) => {
    const cells = layer === 'notes' ? marks.notes : (marks[layer] ?? noNotes(clues));
    const last = layer === 'colors' ? COLORS : size;
    if (
      cells.length === clues.length &&
      cells.every((text) => typeof text === 'string' && areDigits(text, last))
    )
      return cells;
    throw new Error(t('damagedMarks'));
  });
  const entries = flat(clues, (cell) => (digits[cell] === clues[cell] ? '.' : digits[cell]));
  if (filled(flat(clues, (cell) => (clues[cell] === '.' ? '.' : entries[cell]))) > 0) {
    throw new Error(t('changesGiven'));
  }
  return { givens: clues, entries, ...layers, ...(variant && { variant }) };
}

/**
 * Digits without any clues are a puzzle that is being entered.
 * @param {Work} work
 * @returns {Work & { mode: Mode }}
 */
export const withMode = (work) =>
  hasClues(work)
    ? { ...work, mode: 'solve' }
    : { ...work, givens: work.entries, entries: blank(work.givens), mode: 'enter' };

/**
 * Leaves out a solution that is not a whole one of these givens.
 * @param {Work} work
 * @param {string | null | undefined} solution
 * @returns {Work}
 */
export function withSolution(work, solution) {
  const isWhole = solution?.length === work.givens.length && /^[1-9A-P]+$/.test(solution);
  return isWhole && keeps(solution, work.givens) ? { ...work, solution } : work;
}

/** @returns {Work} the puzzle alone */
export const withoutWork = (
  /** @type {Work} */ { givens, variant, solution, readings, hasFog, isUnconfirmed },
) =>
  withSolution({ ...workOf(givens, givens, undefined, variant), readings, hasFog, isUnconfirmed }, solution);

/** What the grid shows. A clue that can be changed is one of the grid's entries. */
export function gridState(/** @type {Board} */ board) {
  const isEntering = board.mode === 'enter';
  const givens = flat(board.givens, (cell) =>
    isEntering || board.doubts?.includes(cell) ? '.' : board.givens[cell],
  );
  const value = isEntering ? board.givens : wholeBoard(board);
  const [notes, corners, colors] = LAYERS.map((layer) => board[layer]?.map(digitsOf));
  return { givens, puzzle: puzzleOf({ ...board, givens }), value, notes, corners, colors };
}
