import type { Analysis } from './analysis.js';
import { boardInput } from './board-input.js';
import {
  candidates as digitsLeft,
  initSync,
  canonical as least,
  findMistakes as mistakes,
  redundantGivens as redundant,
} from './generated/solve.js';
import { inlined } from './generated/solve-module.js';
import { instantiate } from './instantiate.js';
import { checkedLimit } from './options.js';
import type { Board } from './types.js';

export type { Analysis };

const wasm = instantiate(initSync, inlined);
const { pass, passBoth } = boardInput(wasm);

/**
 * Tells a board that breaks a rule from one with no solution, one, or several.
 * @throws {SudokuError} `wrong-length` or `bad-character`
 */
export function analyze(board: Board): Analysis {
  pass(board);
  return wasm.analyze();
}

/**
 * For each cell, the digits that repeat nothing in its row, column or box. A filled cell has none.
 * @throws {SudokuError} `wrong-length` or `bad-character`
 */
export function candidates(board: Board): number[][] {
  pass(board);
  return digitsLeft();
}

/**
 * Counts solutions, and stops at `limit`: a whole number from 1 to 1,000,000.
 * @throws {SudokuError} `wrong-length`, `bad-character` or `bad-limit`
 */
export function countSolutions(board: Board, limit: number = 2): number {
  checkedLimit(limit);
  pass(board);
  return wasm.countSolutions(limit);
}

/**
 * Filled cells, ascending, that alone admit no solution, and admit one as soon as any of them is
 * emptied. Empty for a board that has a solution.
 * @throws {SudokuError} `wrong-length` or `bad-character`
 */
export function explainUnsolvable(board: Board): number[] {
  pass(board);
  return wasm.explainUnsolvable();
}

/**
 * The entries to erase, ascending, so that the attempt can be finished. None could be put back.
 * @throws {SudokuError} `wrong-length`, `bad-character`, `changed-given` or `unsolvable`
 */
export function findMistakes(puzzle: Board, attempt: Board): number[] {
  passBoth(puzzle, attempt);
  return mistakes();
}

/**
 * The givens that could each go, alone, and leave the puzzle with its one solution.
 * @throws {SudokuError} `wrong-length`, `bad-character`, `unsolvable` or `not-unique`
 */
export function redundantGivens(puzzle: Board): number[] {
  pass(puzzle);
  return redundant();
}

/**
 * The least flat string that relabelling digits, transposing, and reordering bands, stacks and the
 * lines within them can make of a board. Equivalent boards, and only those, get the same one.
 * @throws {SudokuError} `wrong-length`, `bad-character`, or `unsolvable` if a digit repeats
 */
export function canonical(board: Board): string {
  pass(board);
  return least();
}
