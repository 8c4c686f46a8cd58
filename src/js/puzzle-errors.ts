// Wording why a question about a puzzle has no answer. Rust calls this to make the error.
import { SudokuError } from './error.js';

/** @internal `cell` counts only for `changed-given`. */
export function puzzleError(code: string, cell: number): SudokuError {
  if (code === 'changed-given') {
    const place = `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;
    return new SudokuError(code, `The attempt changes the given at ${place}.`, { cell });
  }
  return new SudokuError(code, `The puzzle has ${code === 'unsolvable' ? 'no' : 'more than one'} solution.`);
}
