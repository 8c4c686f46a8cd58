// The results of `analyze`. Rust calls these functions to make them.
import { takeConflicts } from './report.js';
import type { Conflict } from './types.js';

export type Analysis =
  | { status: 'conflict'; conflicts: Conflict[] }
  | { status: 'unsolvable' }
  | { status: 'unique'; solution: string }
  | { status: 'multiple'; solutions: [string, string]; differingCells: number[] };

/** @internal */
export const conflict = (): Analysis => ({ status: 'conflict', conflicts: takeConflicts() });

/** @internal */
export const unsolvable = (): Analysis => ({ status: 'unsolvable' });

/** @internal */
export const unique = (solution: string): Analysis => ({ status: 'unique', solution });

/** @internal */
export const multiple = (first: string, second: string, differingCells: number[]): Analysis => ({
  status: 'multiple',
  solutions: [first, second],
  differingCells,
});
