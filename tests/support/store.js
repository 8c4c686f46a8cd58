// The page's store without a browser.
import { validate } from 'valid-sudoku';
import { analyze, countSolutions } from 'valid-sudoku/solve';
import * as variants from 'valid-sudoku/variants';
import {
  gridState,
  hasClues,
  puzzleKey,
  puzzleOf,
  symbolsOf,
  withMode,
  workOf,
} from '../../www/app/model/board.js';
import { typed } from '../../www/app/model/edits.js';
import { Shelf } from '../../www/app/model/shelf.js';
import { SafeStorage } from '../../www/app/model/storage.js';
import { Store } from '../../www/app/model/store.js';
import { verdict } from '../../www/app/model/verdict.js';

/** As in `localStorage`, the items are its own properties. */
export class MemoryStorage {
  #room;

  /** @param {number} room how many characters it holds */
  constructor(room = Number.POSITIVE_INFINITY) {
    this.#room = room;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    if (Object.values({ ...this, [key]: text }).join('').length > this.#room)
      throw new DOMException('full', 'QuotaExceededError');
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** A tab at the home address. A second one on the same storage is another tab, or a reload. */
export function openTab(storage = new MemoryStorage()) {
  const store = new Store(new Shelf(new SafeStorage(() => storage)));
  store.showHome();
  return store;
}

export const work = (givens, value) => withMode(workOf(givens, value));

export const shownBy = (store) => gridState(store.state.board).value;

/** As the grid reports an edit: a digit, a dot, or an array of marks for a layer. */
export function type(store, cell, what, layer = 'notes') {
  const { board } = store.state;
  const state = gridState(board);
  if (Array.isArray(what)) state[layer] = (state[layer] ?? state.notes.map(() => [])).with(cell, what);
  else state.value = [...state.value].with(cell, what).join('');
  store.edit((stored) => typed(stored, board, state));
}

function judgementOf(board) {
  const {
    status,
    solution,
    solutions = [solution],
  } = board.variant ? variants.analyze(puzzleOf(board)) : analyze(board.givens);
  if (!solutions[0]) return { status };
  if (board.variant) return { status, solutions: solutions.map(symbolsOf) };
  return { status, solutions, count: countSolutions(board.givens, 1001) };
}

/** The verdict once the solver has answered. */
export function verdictOf({ state }) {
  const { board } = state;
  const { puzzle, value } = gridState(board);
  const judged = hasClues(board) ? { ...judgementOf(board), about: puzzleKey(board) } : undefined;
  return verdict({ ...state, judged }, board.variant ? variants.validate(puzzle, value) : validate(value));
}
