// The entries of a text. Rust calls these two functions to make them.
import type { SudokuError } from './error.js';

/**
 * A board that was read, or one that could not be. `line` counts from 1. `attempt` is a second
 * layer that the format ties to the puzzle: a record's solution, or a `[State]` section.
 */
export type Entry = { line: number; board: string; attempt?: string } | { line: number; error: SudokuError };

/** @internal `layers` is the board and then any attempt: decoding one string is twice as fast as two. */
export function addBoard(entries: Entry[], line: number, layers: string): void {
  const board = layers.slice(0, 81);
  entries.push(layers.length > 81 ? { line, board, attempt: layers.slice(81) } : { line, board });
}

/** @internal */
export function addError(entries: Entry[], error: SudokuError & { line: number }): void {
  entries.push({ line: error.line, error });
}
