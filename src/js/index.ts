import { boardInput } from './board-input.js';
import { judgeLines } from './bulk.js';
import { initSync } from './generated/index.js';
import { inlined } from './generated/index-module.js';
import { instantiate } from './instantiate.js';
import { takeChangedGivens, takeReport } from './report.js';
import type { Board, Report } from './types.js';

export { SudokuError } from './error.js';
export type { Board, Cell, Conflict, Report } from './types.js';

const wasm = instantiate(initSync, inlined);
const { write, pass, passBoth } = boardInput(wasm);
const { cellsAreValid } = wasm;

/** What `validateMany` says of each board. */
export const Verdict = Object.freeze({ Valid: 0, Solved: 1, Conflict: 2, Malformed: 3, Skipped: 4 } as const);

/**
 * Whether no digit repeats in a row, column or box. Only filled cells count, so valid does not
 * mean solvable. A board of the wrong size or with a wrong character is not valid.
 */
export function isValid(board: Board): boolean {
  return write(board) && cellsAreValid() !== 0;
}

/**
 * Reports every conflict on a board.
 * @throws {SudokuError} `wrong-length` or `bad-character`
 */
export function validate(board: Board): Report {
  pass(board);
  return takeReport(wasm.report());
}

/**
 * Reports on an attempt at a puzzle. One that alters or erases a given is neither valid nor solved.
 * @throws {SudokuError} `wrong-length` or `bad-character`
 */
export function checkAttempt(puzzle: Board, attempt: Board): Report & { changedGivens: number[] } {
  passBoth(puzzle, attempt);
  wasm.compareGivens();
  return { ...takeReport(wasm.report()), changedGivens: takeChangedGivens() };
}

/** One `Verdict` for each array item, or for each line: result `i` is line `i + 1`. */
export function validateMany(boards: string | Uint8Array | readonly string[]): Uint8Array {
  return judgeLines(wasm, boards);
}
