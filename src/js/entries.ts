// The entries of a text. Rust calls these functions, since passing objects would cost more.
import { SudokuError } from './error.js';

/**
 * A board that was read, or one that could not be. `line` counts from 1. `attempt` is a second
 * layer that the format ties to the puzzle: a record's solution, or a player's progress.
 */
export type Entry = { line: number; board: string; attempt?: string } | { line: number; error: SudokuError };

let entries: Entry[] = [];
let texts: [line: number, text: string][] = [];
const decoder = new TextDecoder();

/** @internal What Rust has handed over since the last call. */
export function takeDelivery() {
  const delivery = { entries, texts };
  [entries, texts] = [[], []];
  return delivery;
}

/** @internal The bytes are the board and then any attempt: decoding one string is twice as fast as two. */
export function addBoard(line: number, bytes: Uint8Array): void {
  const layers = decoder.decode(bytes);
  const board = layers.slice(0, 81);
  entries.push(layers.length > 81 ? { line, board, attempt: layers.slice(81) } : { line, board });
}

/** @internal A `line` or `column` of 0 is unknown. */
export function addError(code: string, reason: string, message: string, line: number, column: number): void {
  // Where the reader was says nothing of the text, and a stack would be most of an error's memory.
  const limit = Reflect.get(Error, 'stackTraceLimit');
  if (limit) Reflect.set(Error, 'stackTraceLimit', 0);
  entries.push({
    line,
    error: new SudokuError(code, message, { reason, ...(line && { line }), ...(column && { column }) }),
  });
  if (limit) Reflect.set(Error, 'stackTraceLimit', limit);
}

/** @internal */
export function addText(line: number, text: string): void {
  texts.push([line, text]);
}
