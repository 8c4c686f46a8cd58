// Changes to a board's digits and marks. Each gives the fields that change.
import {
  blank,
  cellsWhere,
  flat,
  gridState,
  hasWork,
  layersOf,
  noNotes,
  symbolsOf,
  withSolution,
} from './board.js';
import { hashOf } from './hash.js';
import { statedRules } from './sentences.js';

/** @import { Board } from './board.js' */

/**
 * @param {Board} board
 * @param {number[]} cells
 */
export function withoutDoubts({ doubts }, cells) {
  const left = doubts?.filter((cell) => !cells.includes(cell));
  return { doubts: left?.length ? left : undefined };
}

/** A request to check all that is written now. */
export const asking = (/** @type {import('./board.js').Writing} */ { entries, notes }) => ({
  asked: { entries, notes },
});

/**
 * Only the cells that changed in the grid, since another tab may have changed the rest.
 * @param {Board} stored
 * @param {Board} shown as the grid had it before the edit
 * @param {Omit<import('../../lib/grid/light.js').GridState, 'givens'>} state
 * @param {number[]} [conflictCells] a digit in one of these is a slip, and tidies no marks away
 * @returns {Partial<Board>}
 */
export function typed(stored, shown, { value, ...marks }, conflictCells = []) {
  const before = gridState(shown).value;
  const changed = cellsWhere(value, (cell) => value[cell] !== before[cell]);
  const isClue = (/** @type {number} */ cell) => shown.mode === 'enter' || shown.givens[cell] !== '.';
  const [givens, entries] = [stored.givens, stored.entries].map((layer, place) =>
    flat(layer, (cell) => (changed.includes(cell) && isClue(cell) === (place === 0) ? value : layer)[cell]),
  );
  const isSlip = changed.some((cell) => conflictCells.includes(cell));
  const layers = layersOf((layer) =>
    (stored[layer] ?? noNotes(value)).map((kept, cell) => {
      const written = symbolsOf(marks[layer]?.[cell] ?? []);
      return isSlip || written === (shown[layer]?.[cell] ?? '') ? kept : written;
    }),
  );
  // What is mended while a picture is reviewed belongs to the work that it asked about.
  const request = stored.doubts && asking({ entries, ...layers });
  return { givens, entries, ...layers, ...withoutDoubts(stored, changed), ...request };
}

/** @returns {Partial<Board>} */
export function cleared(/** @type {Board} */ board) {
  const { entries, notes, corners, colors, cleared: earlier } = board;
  if (!hasWork(board)) return {};
  const taken = { entries, notes, corners, colors, earlier };
  return { entries: blank(entries), ...layersOf(() => noNotes(entries)), cleared: taken };
}

/** What a setter's solution answers. Neither a title nor our reading of its text is part of it. */
const cluesOf = (/** @type {Board} */ board) =>
  hashOf(JSON.stringify([board.givens, board.variant?.regions, statedRules(board)]));

/**
 * Sets the setter's solution aside while the clues are not those that it answers.
 * @param {Board} before
 * @param {Board} after
 * @returns {Board}
 */
export function withFittingSolution(before, after) {
  if (cluesOf(after) === cluesOf(before)) return after;
  const aside = before.solution ? { clues: cluesOf(before), solution: before.solution } : before.aside;
  const board = { ...after, aside, solution: undefined };
  return { ...board, ...withSolution(board, aside?.clues === cluesOf(after) ? aside.solution : undefined) };
}
