import { wrongType } from './error.js';
import { toSvg as draw, initSync } from './generated/svg.js';
import { inlined } from './generated/svg-module.js';
import { instantiate } from './instantiate.js';
import { wholeNumbers } from './numbers.js';
import { checkedOptions } from './options.js';
import { checkedCells, checkedPuzzle, exchange } from './variants/exchange.js';
import type { Cells, PuzzleInput } from './variants/types.js';

const wasm = instantiate(initSync, inlined);

const LARGEST_DIGIT = 25;

export interface SvgOptions {
  /** The player's digits. They may leave givens out. */
  attempt?: Cells;
  /** The pencil marks: for each cell, its digits. Those of a filled cell are not shown. */
  notes?: readonly (readonly number[])[];
  /** The picture's name for a screen reader. The default is the puzzle's title, or else "Sudoku". */
  title?: string;
}

/**
 * A puzzle of any size and rules as an SVG document, with no script and no outside reference.
 * @throws {SudokuError} `bad-puzzle`, `wrong-length`, `bad-character`, `changed-given` or `out-of-range`
 */
export function toSvg(puzzle: PuzzleInput, options: SvgOptions = {}): string {
  const { attempt, notes, title } = checkedOptions(options, ['attempt', 'notes', 'title']);
  if (typeof (title ?? '') !== 'string') throw wrongType('the title to be a string', title);
  if (!Array.isArray(notes ?? [])) throw wrongType('the notes as an array of digits for each cell', notes);
  return exchange(wasm, draw, {
    puzzle: checkedPuzzle(puzzle),
    attempt: attempt === undefined ? undefined : checkedCells(attempt),
    notes: notes && Array.from(notes, (digits) => wholeNumbers(digits ?? [], 1, LARGEST_DIGIT, 'digits')),
    title,
  });
}
