// Sorting the records of a text into the sound and the faulty, byte for byte.
import { SudokuError } from '../error.js';
import type { Part } from './parts.js';
import { isSound } from './verdicts.js';

const decoder = new TextDecoder('latin1');

function refuse(what: string): never {
  throw new SudokuError(
    'unsupported',
    `The records of ${what} cannot be copied out as they are. Convert it to lines, CSV or JSON Lines first.`,
  );
}

/** Refuses, by its first bytes, a text whose records would not stand on their own. */
function checkCopyable(start: Uint8Array): void {
  const text = decoder.decode(start.subarray(0, 1 << 16));
  if (/^(\xff\xfe|\xfe\xff|.\0.\0|\0.\0.)/s.test(text)) refuse('a UTF-16 text');
  const [first, second = ''] = text
    .replace(/^\xef\xbb\xbf/, '')
    .trimStart()
    .split(/[\r\n]+/, 2)
    .map((line) => line.trim());
  if (/^<(?![a-z]+>[\d.])/i.test(first) || /^\\(begin|\[)/.test(first))
    refuse('an XML, HTML or LaTeX document');
  const isSection = /^\[[a-z]+\]$/i.test(first);
  const isClosed =
    first.split(/[[{]/).length === first.split(/[\]}]/).length ||
    (/^[[{].*[\]}]$/.test(first) && /^[[{]/.test(second));
  if (/^[[{]/.test(first) && !isSection && !isClosed) refuse('one JSON document');
}

/** How much of the lines between two grids belongs to the first: up to a blank line, or else its border. */
function trailing(between: Uint8Array): number {
  const lines = decoder.decode(between).match(/[^\r\n]*(\r\n|\r|\n|$)/g) ?? [];
  const hasWords = lines.findIndex((line) => /[a-z\d]/i.test(line));
  const own = lines.slice(0, hasWords < 0 ? undefined : hasWords);
  const lastBlank = own.map((line) => /^\s+$/.test(line)).lastIndexOf(true);
  return own.slice(0, lastBlank >= 0 ? lastBlank + 1 : 1).join('').length;
}

export class Copier {
  /** The lines above the first record, once that has come. Both copies start with them. */
  header?: Uint8Array;
  #between = new Uint8Array();
  #lastLine = 0;
  /** Whether the last record was sound, if it was a grid with lines of its own around it. */
  #grid?: boolean;

  /** The bytes for the sound records and for the faulty ones. */
  sort(part: Part, codes: Uint8Array): [sound: Uint8Array[], faulty: Uint8Array[]] {
    const [bytes, sorted]: [Uint8Array, [Uint8Array[], Uint8Array[]]] = [part.bytes(), [[], []]];
    // Neighbours of one kind go as one piece.
    let [from, to, side] = [0, 0, 0];
    const flush = () => to > from && sorted[side].push(bytes.subarray(from, to));
    for (let index = 0; index < part.count; index++) {
      const [line, endLine, start, end] = part.places.subarray(4 * index, 4 * index + 4);
      if (line <= this.#lastLine) refuse('a text with several on one line');
      const own = isSound(codes, index) ? 0 : 1;
      if (start > to || own !== side || index === 0) {
        flush();
        const between =
          index > 0
            ? bytes.subarray(to, start)
            : Uint8Array.from([...this.#between, ...bytes.subarray(0, start)]);
        const isGrid = endLine > line && !bytes.subarray(start, end).includes(0x22);
        const cut = this.#grid === undefined ? 0 : trailing(between);
        if (cut > 0) sorted[this.#grid ? 0 : 1].push(between.subarray(0, cut));
        if (isGrid) sorted[own].push(between.subarray(cut));
        this.header ??= isGrid ? new Uint8Array() : between.slice();
        [from, side, this.#grid] = [start, own, isGrid ? own === 0 : undefined];
      }
      [to, this.#lastLine] = [end, endLine];
    }
    flush();
    const rest = bytes.subarray(to);
    this.#between =
      part.count > 0 || this.#between.length > 1 << 20
        ? rest.slice()
        : Uint8Array.from([...this.#between, ...rest]);
    return sorted;
  }

  /** What is left of the last grid, as `sort` gives it. */
  finish(): [sound: Uint8Array[], faulty: Uint8Array[]] {
    const rest = [this.#between.subarray(0, trailing(this.#between))];
    return this.#grid === undefined ? [[], []] : this.#grid ? [rest, []] : [[], rest];
  }
}

/** Passes chunks on, once their start has shown that the records can be copied. */
export async function* copyable(chunks: AsyncIterable<Uint8Array | string>): AsyncIterable<Uint8Array> {
  let held: Uint8Array | undefined = new Uint8Array();
  for await (const chunk of chunks) {
    const bytes = typeof chunk === 'string' ? new TextEncoder().encode(chunk) : chunk;
    if (!held) {
      yield bytes;
      continue;
    }
    const start: Uint8Array = new Uint8Array(held.length + bytes.length);
    start.set(held);
    start.set(bytes, held.length);
    held = start.length < 1 << 16 ? start : undefined;
    if (!held) checkCopyable(start);
    if (!held) yield start;
  }
  if (held) checkCopyable(held);
  if (held) yield held;
}
