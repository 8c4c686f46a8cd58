import { SudokuError } from '../error.js';

/** Rust calls this to make an error. */
export function errorOf(json: string): SudokuError {
  const { code, message, ...details } = JSON.parse(json);
  return new SudokuError(code, message, details);
}
