import { boardInput } from './board-input.js';
import { inChunks, isBytes } from './bytes.js';
import { chunksOf } from './chunks.js';
import type { Entry } from './entries.js';
import { wrongType } from './error.js';
import { flatten } from './flatten.js';
import { checkSize, initSync, Reader } from './generated/text.js';
import { inlined } from './generated/text-module.js';
import { instantiate, memoryView } from './instantiate.js';
import type { Board } from './types.js';

export type { Entry };

const wasm = instantiate(initSync, inlined);
const { pass } = boardInput(wasm);
const buffer = memoryView(wasm.memory, wasm.textAddress(), wasm.textCapacity());

const STYLES = ['line', 'rows', 'boxed', 'tsv'];

function readWhole<Result>(
  input: string | Uint8Array,
  forOneBoard: boolean,
  read: (reader: Reader) => Result,
): Result {
  if (typeof input !== 'string' && !isBytes(input)) throw wrongType('a string or a Uint8Array', input);
  checkSize(input.length, forOneBoard);
  const reader = new Reader();
  try {
    return read(reader);
  } finally {
    reader.free();
  }
}

/**
 * Reads exactly one board, in any form that people save or copy, and returns its flat string.
 * @throws {SudokuError} saying what was found instead, and where
 */
export function parse(input: string | Uint8Array): string {
  return readWhole(input, true, (reader) => {
    for (const length of inChunks(input, buffer)) reader.push(length);
    reader.finish();
    return reader.onlyBoard();
  });
}

/**
 * Reads every board. A damaged one becomes an error entry, and the others are still read.
 * @throws {SudokuError} `too-large`
 */
export function parseAll(input: string | Uint8Array): Entry[] {
  return readWhole(input, false, (reader) => {
    const entries: Entry[] = [];
    for (const length of inChunks(input, buffer)) {
      reader.push(length);
      reader.moveEntriesTo(entries);
    }
    reader.finish();
    reader.moveEntriesTo(entries);
    return entries;
  });
}

async function* batches(chunks: AsyncIterable<Uint8Array | string>): AsyncGenerator<Entry[], void> {
  const reader = new Reader();
  const ready = () => {
    const entries: Entry[] = [];
    reader.moveEntriesTo(entries);
    return entries;
  };
  try {
    for await (const chunk of chunks) {
      for (const length of inChunks(chunk, buffer)) {
        reader.push(length);
        yield ready();
      }
    }
    reader.finish();
    yield ready();
  } finally {
    reader.free();
  }
}

/** As `parseAll`, for input of any size, in constant memory. */
export function parseStream(
  source: Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array | string>,
): AsyncIterable<Entry> {
  return flatten(batches(chunksOf(source)));
}

/** Writes a board in a form that `parse` reads back. There is no line end after the last line. */
export function format(board: Board, style: 'line' | 'rows' | 'boxed' | 'tsv' = 'line'): string {
  if (!STYLES.includes(style)) throw wrongType(`a style out of ${STYLES.join(', ')}`, style);
  pass(board);
  return wasm.format(STYLES.indexOf(style));
}
