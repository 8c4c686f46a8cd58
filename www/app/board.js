// The board on the page, and who needs to know when it changes.
import { byId } from '../dom.js';
import { SudokuGrid } from '../lib/grid.js';
import { notify } from './notice.js';

/** @typedef {{ givens: string, value?: string, notes?: number[][] }} BoardState */

export const grid = byId('grid', SudokuGrid);

/** @type {(() => void)[]} */
const listeners = [];

function announceChange() {
  for (const listener of listeners) listener();
}

grid.addEventListener('input', announceChange);

/** @param {() => void} listener */
export function onBoardChange(listener) {
  listeners.push(listener);
}

export const currentBoard = () => ({ givens: grid.givens, value: grid.value, notes: grid.notes });

/**
 * @param {SudokuGrid} target
 * @param {BoardState} board
 */
function assign(target, { givens, value = givens, notes }) {
  Object.assign(target, { givens, value }, notes && { notes });
}

/**
 * Throws if the grid would refuse any part of the board.
 * @param {BoardState} board
 */
export function checkBoard(board) {
  assign(new SudokuGrid(), board);
}

/** @param {BoardState} board */
export function showBoard(board) {
  assign(grid, board);
  announceChange();
}

/**
 * Replaces the board, and offers the old one back.
 * @param {BoardState} board
 * @param {string} message
 */
export function openBoard(board, message) {
  const earlier = currentBoard();
  showBoard(board);
  notify(message, { label: 'Go back', run: () => openBoard(earlier, 'Went back to the earlier board.') });
}
