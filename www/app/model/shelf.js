// The stored boards, histories and settings. docs/page.md describes the format, which later releases must keep reading.
import { blank, workOf } from './board.js';
import { NO_HISTORY, stampOf } from './history.js';

/**
 * @import { Board } from './board.js'
 * @import { History } from './history.js'
 * @typedef {typeof DEFAULTS} Settings
 * @typedef {object} Wish the new puzzle that was last chosen
 * @property {import('../../lib/variants.js').PuzzleKind} kind
 * @property {number} size
 * @property {import('../../lib/logic.js').Level} level
 */

export const BOARD = 'valid-sudoku:board:';
const HISTORY = 'valid-sudoku:history:';
const SETTINGS = 'valid-sudoku:settings';
const DEFAULTS = {
  advance: false,
  duplicates: true,
  mistakes: false,
  tidy: true,
  digitFirst: false,
  numbers: false,
  timer: true,
  language: '',
  wish: /** @type {Wish} */ ({ kind: 'classic', size: 9, level: 'easy' }),
  last: '',
};

/** A board has the lowest version that holds it, so that older copies of the page can open it. */
const formOf = (/** @type {Partial<Board>} */ { variant, solution, corners, colors }) => ({
  version: corners || colors ? 4 : solution || 'drawings' in (variant ?? {}) ? 3 : 2,
  kind: variant ? 'variant' : 'classic',
});

export const newId = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), '');

/**
 * Nothing for a record that is damaged, or of a later version or kind.
 * @param {any} record
 * @param {string} id
 * @returns {Board | undefined}
 */
export function boardFrom(record, id) {
  try {
    const { version, kind, ...board } = record;
    const layers = [[board.givens], [board.solution ?? board.givens], [board.entries, board]];
    if (board.asked) layers.push([board.asked.entries, board.asked]);
    for (let taken = board.cleared; taken; taken = taken.earlier) layers.push([taken.entries, taken]);
    for (const [digits, marks] of layers) workOf(digits, blank(digits), marks, board.variant);
    const isCell = (/** @type {number} */ cell) => Number.isInteger(cell) && cell in board.notes;
    if (!(board.readings ?? []).every((/** @type {any} */ { rules }) => Array.isArray(rules)))
      return undefined;
    const isKnown =
      [2, 3, 4].includes(version) && kind === formOf(board).kind && /^(enter|solve)$/.test(board.mode);
    const hasNumbers = [board.changed, board.time ?? 0, board.hints ?? 0].every(Number.isFinite);
    return isKnown && hasNumbers && (board.doubts ?? []).every(isCell) ? { ...board, id } : undefined;
  } catch {
    return undefined;
  }
}

export class Shelf {
  /** @param {import('./storage.js').SafeStorage} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /** @param {string} prefix */
  #namesAfter(prefix) {
    return this.storage.keys().flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  }

  /** Also those of the boards that cannot be read, which stay stored as they are. */
  ids() {
    return this.#namesAfter(BOARD);
  }

  /** @param {string} id */
  load(id) {
    return boardFrom(this.storage.read(BOARD + id), id);
  }

  /** The latest first. */
  boards() {
    return this.ids()
      .flatMap((id) => this.load(id) ?? [])
      .sort((one, other) => other.changed - one.changed);
  }

  /**
   * Says whether it is really stored. Fields that this release does not know are written back as they came.
   * @param {Board} board
   * @param {History} [history]
   */
  save(board, history) {
    const { id, ...fields } = board;
    const write = () => this.storage.write(BOARD + id, { ...formOf(board), ...fields });
    let isSafe = write();
    if (!isSafe && this.storage.trouble === 'full') {
      // A board matters more than the other boards' histories.
      for (const other of this.#namesAfter(HISTORY)) if (other !== id) this.storage.remove(HISTORY + other);
      isSafe = write();
    }
    if (history) this.storage.write(HISTORY + id, { stamp: stampOf(board), ...history });
    return isSafe;
  }

  /**
   * @param {Board} board
   * @returns {History}
   */
  historyOf(board) {
    const { stamp, done, undone } = Object(this.storage.read(HISTORY + board.id));
    return stamp === stampOf(board) && [done, undone].every(Array.isArray) ? { done, undone } : NO_HISTORY;
  }

  /** @param {string} id */
  remove(id) {
    for (const prefix of [BOARD, HISTORY]) this.storage.remove(prefix + id);
  }

  /** @returns {Settings} */
  settings() {
    return { ...DEFAULTS, ...this.storage.read(SETTINGS) };
  }

  /** @param {Partial<Settings>} changes */
  changeSettings(changes) {
    this.storage.write(SETTINGS, { version: 2, ...this.settings(), ...changes });
  }
}
