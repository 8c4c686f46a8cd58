import { boardInput } from './board-input.js';
import { inChunks, isBytes } from './bytes.js';
import { chunksOf, type Source } from './chunks.js';
import { type Entry, takeDelivery } from './entries.js';
import { SudokuError, wrongType } from './error.js';
import { hasOtherSize, initSync, Reader } from './generated/text.js';
import { inlined } from './generated/text-module.js';
import { instantiate, memoryView } from './instantiate.js';
import { listenerOf, type ReadOptions } from './read-options.js';
import type { Board } from './types.js';

export type { Entry, ReadOptions };

const wasm = instantiate(initSync, inlined);
const { pass } = boardInput(wasm);
const buffer = memoryView(wasm.memory, wasm.textAddress(), wasm.textCapacity());

const STYLES = ['line', 'rows', 'boxed', 'tsv'];
const MOST_ERRORS = 100_000;

/** Throws what a call into Rust failed with, now with the caller's stack. */
function check(succeeded: boolean | number): void {
  if (succeeded) return;
  const { error } = takeDelivery().entries[0] as { error: SudokuError };
  throw new SudokuError(error.code, error.message, error);
}

function push(reader: Reader, input: string | Uint8Array, forOneBoard: boolean, onPiece?: () => void): void {
  if (typeof input !== 'string' && !isBytes(input)) throw wrongType('a string or a Uint8Array', input);
  check(wasm.checkSize(input.length, +forOneBoard));
  for (const lengths of [inChunks(input, buffer), [0]]) {
    for (const length of lengths) {
      check(reader.push(length));
      onPiece?.();
    }
  }
}

function takeEntries(reader: Reader, onSkipped: ReadOptions['onSkipped']): Entry[] {
  reader.deliver(false);
  const { entries, texts } = takeDelivery();
  for (const [line, text] of texts) onSkipped?.(line, text);
  return entries;
}

function nameOtherPuzzle(error: SudokuError, input: string | Uint8Array): void {
  const [length = 0] = inChunks(input, buffer);
  if (error.reason !== 'other-rules' && !hasOtherSize(length)) return;
  if (error.reason !== 'other-rules') error.reason = 'other-size';
  error.message += " For other sizes and rules, use parsePuzzle() from 'valid-sudoku/variants'.";
}

/**
 * Reads exactly one board, in any form that people save or copy, and returns its flat string.
 * @throws {SudokuError} saying what was found instead, and where
 */
export function parse(input: string | Uint8Array): string {
  const reader = new Reader(false);
  try {
    push(reader, input, true);
    check(reader.deliver(true));
    return (takeDelivery().entries[0] as { board: string }).board;
  } catch (error) {
    if (error instanceof SudokuError) nameOtherPuzzle(error, input);
    throw error;
  } finally {
    reader.free();
  }
}

/**
 * Reads every board. A damaged one becomes an error entry, and the others are still read.
 * @throws {SudokuError} `too-large`
 */
export function parseAll(input: string | Uint8Array, options: ReadOptions | undefined): Entry[];
export function parseAll(input: string | Uint8Array): Entry[];
export function parseAll(input: string | Uint8Array, options?: ReadOptions): Entry[] {
  const onSkipped = listenerOf(options);
  const reader = new Reader(Boolean(onSkipped));
  const entries: Entry[] = [];
  let errors = 0;
  try {
    push(reader, input, false, () => {
      for (const entry of takeEntries(reader, onSkipped)) {
        entries.push(entry);
        if ('error' in entry && ++errors > MOST_ERRORS) {
          const message = 'There are over 100,000 damaged boards. Use parseStream to list them.';
          throw new SudokuError('too-large', message, { line: entry.line });
        }
      }
    });
    return entries;
  } finally {
    reader.free();
  }
}

async function* entriesIn(
  chunks: AsyncIterable<Uint8Array | string>,
  onSkipped: ReadOptions['onSkipped'],
): AsyncIterable<Entry> {
  const reader = new Reader(Boolean(onSkipped));
  try {
    for await (const chunk of chunks) {
      for (const length of inChunks(chunk, buffer)) {
        check(reader.push(length));
        // `yield*` would wrap each entry in further promises.
        for (const entry of takeEntries(reader, onSkipped)) yield entry;
      }
    }
    check(reader.push(0));
    yield* takeEntries(reader, onSkipped);
  } finally {
    reader.free();
  }
}

/** As `parseAll`, for input of any size, in constant memory. */
export function parseStream(source: Source, options: ReadOptions | undefined): AsyncIterable<Entry>;
export function parseStream(source: Source): AsyncIterable<Entry>;
export function parseStream(source: Source, options?: ReadOptions): AsyncIterable<Entry> {
  return entriesIn(chunksOf(source), listenerOf(options));
}

/** Writes a board in a form that `parse` reads back. There is no line end after the last line. */
export function format(board: Board, style: 'line' | 'rows' | 'boxed' | 'tsv' = 'line'): string {
  if (!STYLES.includes(style)) throw wrongType(`a style out of ${STYLES.join(', ')}`, style);
  pass(board);
  wasm.format(STYLES.indexOf(style));
  return takeDelivery().texts[0][1];
}
