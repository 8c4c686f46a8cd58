// Wording what is wrong with a board, in terms of the value that the caller passed.
import { SudokuError } from './error.js';
import type { Board } from './types.js';

/** Enough to judge any board by, and keeps the answer to a huge string immediate. */
const SAMPLE = 1000;

function hint(board: Board): string {
  const looksFormatted = typeof board === 'string' && /[\s|,;/[+_*-]/.test(board.slice(0, SAMPLE));
  return looksFormatted ? " To read formatted text, use parse() from 'valid-sudoku/text'." : '';
}

function describe(value: unknown): string {
  if (typeof value === 'string') return value.length > 20 ? 'A long string' : JSON.stringify(value);
  return typeof value === 'number' ? `${value}` : `A value of type ${typeof value}`;
}

function count(board: Board): string {
  if (typeof board === 'string') {
    return `81 characters, but found ${(board.length > SAMPLE ? board : [...board]).length}`;
  }
  const lengths = board.length === 9 ? Array.from(board as ArrayLike<string>, (row) => row?.length) : [];
  const row = lengths.findIndex((length) => length !== 9);
  return lengths.some((length) => length > 1)
    ? `9 cells in row ${row + 1}, but found ${lengths[row] ?? 'no array'}`
    : `81 cells or 9 rows of 9, but found ${board.length} items`;
}

export function wrongLength(board: Board): SudokuError {
  return new SudokuError('wrong-length', `Expected ${count(board)}.${hint(board)}`);
}

export function badCharacter(board: Board, cell: number): SudokuError {
  const row = Math.floor(cell / 9);
  const column = cell % 9;
  const items: ArrayLike<unknown> = typeof board === 'string' ? [...board] : board;
  const value = items.length === 9 ? (items[row] as ArrayLike<unknown>)[column] : items[cell];
  const message =
    `${describe(value)} at row ${row + 1}, column ${column + 1} is not a cell: ` +
    `use 1-9, or "." or 0 for an empty one.${hint(board)}`;
  return new SudokuError('bad-character', message, { cell });
}
