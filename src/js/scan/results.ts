import { SudokuError } from '../error.js';

export type Corner = [x: number, y: number];

export interface Scan {
  /** Every digit seen, as a flat string. */
  board: string;
  /** Those of them that are printed. */
  givens: string;
  /** The cells that the player filled: by hand on paper, or in another colour or weight on a screen. */
  entered: number[];
  /** The cells that hold only pencil marks. They are empty in `board`. */
  noted: number[];
  /** What was seen in the grid and not read: `cages`, `lines` or `marks`. */
  unchecked: string[];
  /** The cells that a person should look at, ascending. */
  uncertain: number[];
  /** Of the grid, in pixels, clockwise from its top left. */
  corners: Corner[];
}

export interface ScanOptions {
  /** Where the grid is, clockwise, if it is known. */
  corners?: readonly Readonly<Corner>[];
}

/** @internal Rust calls this to make an error. */
export const scanError = (code: string, message: string) => new SudokuError(code, message);
