// Which board to show for work that comes from outside, and for the home address.
import { EMPTY, hasWork, puzzleKey, signature, workOf } from './board.js';
import { newId } from './shelf.js';

/** @import { Board, Opening } from './board.js' */

/** @returns {Board} */
const boardOf = (/** @type {Opening} */ work) => ({ ...work, id: newId(), changed: Date.now() });

/** It is stored only once something is typed. */
export const blankBoard = () => boardOf({ ...workOf(EMPTY), mode: 'enter' });

/**
 * A board that shows exactly this work, and the boards on which a person has gone on with its puzzle.
 * It never replaces any.
 * @param {Opening} work
 * @param {Board[]} boards
 * @returns {{ board: Board, isNew: boolean, saved: Board[] }}
 */
export function open(work, boards) {
  const [origin, key, kept] = [signature(work), puzzleKey(work), boards.filter((board) => !board.isDeleted)];
  const same = kept.find((board) => signature(board) === origin);
  const saved = kept.filter(
    (board) =>
      ![origin, board.origin].includes(signature(board)) &&
      (board.origin === origin || (puzzleKey(board) === key && hasWork(board))),
  );
  const board = same
    ? {
        ...same,
        ...work,
        entries: same.entries,
        isShared: same.isShared,
        isExample: same.isExample && work.isExample,
      }
    : { ...boardOf(work), origin };
  return { board, isNew: !same, saved };
}

/**
 * The last board that was worked on. Failing that, the latest that is no link or example which was only looked at.
 * @param {Board[]} boards the latest first
 * @param {string} last
 */
export function homeBoard(boards, last) {
  const kept = boards.filter((board) => !board.isDeleted);
  const isOwn = (/** @type {Board} */ board) =>
    !board.isExample && (!board.isShared || signature(board) !== board.origin);
  return kept.find(({ id }) => id === last) ?? kept.find(isOwn) ?? blankBoard();
}
