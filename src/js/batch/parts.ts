// A source as a sequence of parts, each a few hundred records that can be judged on any thread.
import { type Part as Inner, initSync, judge as judgePassed, Reading } from '../generated/batch.js';
import { inlined } from '../generated/batch-module.js';
import { instantiate } from '../instantiate.js';
import type { ReadOptions } from '../read-options.js';
import { ATTEMPT_VERDICTS, type Checked, isSound, PUZZLE_VERDICTS } from './verdicts.js';

const wasm = instantiate(initSync, inlined);
/** The bytes of a packed record. */
const PACKED = 164;
/** Small enough to stay in the processor's cache. */
const CHUNK_BYTES = 1 << 17;

function pass(bytes: Uint8Array): void {
  const address = wasm.reserve(bytes.length);
  new Uint8Array(wasm.memory.buffer).set(bytes, address);
}

/** Two codes for each packed record. */
export function judge(packed: Uint8Array, rulesOnly: boolean): Uint8Array {
  pass(packed);
  return judgePassed(rulesOnly);
}

export class Part {
  readonly packed: Uint8Array;
  /** Four for each record: its first and last line, and the start and end of its `bytes`. */
  readonly places: Uint32Array;
  readonly count: number;
  /** The number of the first record. */
  readonly first: number;
  #inner: Inner;

  constructor(inner: Inner, first: number) {
    [this.#inner, this.first, this.packed, this.places] = [inner, first, inner.packed(), inner.places()];
    this.count = this.places.length / 4;
  }

  /** The text from the end of the last part to the end of this one. */
  bytes(): Uint8Array {
    return this.#inner.bytes();
  }

  checked(index: number, codes: Uint8Array, rulesOnly: boolean): Checked {
    const [start, attemptVerdict] = [index * PACKED, ATTEMPT_VERDICTS[codes[2 * index + 1]]];
    const checked: Checked = {
      record: this.first + index,
      line: this.places[4 * index],
      endLine: this.places[4 * index + 1],
      puzzleVerdict: PUZZLE_VERDICTS[codes[2 * index]],
    };
    if (attemptVerdict) checked.attemptVerdict = attemptVerdict;
    // A slice of one long string would keep all of it alive.
    const board = (at: number) => decoder.decode(this.packed.subarray(start + at, start + at + 81));
    if (this.packed[start]) checked.board = board(2);
    if (this.packed[start] && this.packed[start + 1] === 1) checked.attempt = board(83);
    return isSound(codes, index) ? checked : Object.assign(checked, this.#inner.fault(index, rulesOnly));
  }

  free(): void {
    this.#inner.free();
  }
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Whoever takes a part must free it. */
export async function* partsOf(
  chunks: AsyncIterable<Uint8Array | string>,
  onSkipped: ReadOptions['onSkipped'],
): AsyncGenerator<Part, void> {
  const reading = new Reading();
  let next = 1;
  const read = (bytes: Uint8Array) => {
    pass(bytes);
    const part = new Part(reading.push(), next);
    next += part.count;
    const skipped = reading.skipped();
    for (let place = 0; place < skipped.length; place += 2) onSkipped?.(skipped[place], skipped[place + 1]);
    return part;
  };
  try {
    for await (const chunk of chunks) {
      const bytes = typeof chunk === 'string' ? encoder.encode(chunk) : chunk;
      for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
        yield read(bytes.subarray(start, start + CHUNK_BYTES));
    }
    yield read(new Uint8Array());
  } finally {
    reading.free();
  }
}
