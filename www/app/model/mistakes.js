// The wrong entries and marks among those that a check was asked for.
import { cellsWhere, flat, puzzleKey, wholeBoard } from './board.js';
import { judgementOf } from './state.js';

/**
 * @import { State } from './state.js'
 * @typedef {{ entries: number[], marks: number[], isWhole: boolean }} Mistakes `isWhole` if all that is written was checked
 */

/** What a check was asked for and still stands, or nothing if none was. */
function askedAbout(/** @type {State} */ { board, settings }) {
  const asked = settings.mistakes ? board : board.asked;
  if (!asked || board.mode !== 'solve') return undefined;
  return {
    ...board,
    entries: flat(board.entries, (cell) =>
      board.entries[cell] === asked.entries[cell] ? asked.entries[cell] : '.',
    ),
    notes: board.notes.map((marks, cell) => (marks === asked.notes[cell] ? marks : '')),
  };
}

/** The setter's, or else the only one. */
export function solutionOf(/** @type {State} */ state) {
  const { status, solutions } = judgementOf(state);
  return state.board.solution ?? (status === 'unique' ? solutions?.[0] : undefined);
}

/** The attempt that only a search can check, since its puzzle has several solutions. */
export function searchNeeded(/** @type {State} */ state) {
  const asked = askedAbout(state);
  if (!asked || solutionOf(state) || judgementOf(state).status !== 'multiple') return undefined;
  return { about: puzzleKey(asked) + wholeBoard(asked), attempt: wholeBoard(asked) };
}

/** @returns {Mistakes | undefined} nothing unless a check was asked for, and has its answer */
export function mistakesOf(/** @type {State} */ state) {
  const [{ board, mistakes }, asked, solution] = [state, askedAbout(state), solutionOf(state)];
  if (!asked) return undefined;
  const [attempt, whole] = [wholeBoard(asked), wholeBoard(board)];
  if (!solution) {
    const entries = mistakes?.about === searchNeeded(state)?.about ? mistakes?.cells : undefined;
    return entries && { entries, marks: [], isWhole: attempt === whole };
  }
  const marked = cellsWhere(whole, (cell) => whole[cell] === '.' && board.notes[cell]);
  return {
    entries: cellsWhere(attempt, (cell) => attempt[cell] !== '.' && attempt[cell] !== solution[cell]),
    marks: marked.filter((cell) => asked.notes[cell] && !asked.notes[cell].includes(solution[cell])),
    isWhole: attempt === whole && marked.every((cell) => asked.notes[cell]),
  };
}
