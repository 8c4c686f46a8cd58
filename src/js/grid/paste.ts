// Reading a pasted board: with the text reader if the page has it, and else in the plainest layouts only.
import { SudokuError } from '../error.js';
import { readPlainPaste } from '../generated/grid.js';

/** Each entry point has its own copy of this file, so they meet on the global object. */
const READER = Symbol.for('valid-sudoku.parse');
/** Far longer than any framed grid. */
const LONGEST_PLAIN = 10_000;

export function shareReader(parse: (text: string) => string): void {
  Reflect.set(globalThis, READER, parse);
}

/** @throws {SudokuError} as `parse` does, or `unsupported` */
export function readPasted(text: string): string {
  const parse = Reflect.get(globalThis, READER);
  const board = parse ? parse(text) : text.length <= LONGEST_PLAIN && readPlainPaste(text);
  if (board) return board;
  throw new SudokuError(
    'unsupported',
    "Expected 81 cells on a line, or 9 plain rows of 9. To read other formats, import 'valid-sudoku/grid'.",
  );
}
