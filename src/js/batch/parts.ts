// A source as a sequence of parts, each up to a thousand records that can be judged on any thread.
import { type Part as Inner, Reading as InnerReading } from '../generated/batch.js';
import { gridOptions } from '../variants/read.js';
import type { ParseOptions } from '../variants/types.js';
import { type Judged, pass, type Task } from './judging.js';
import {
  ATTEMPT_VERDICTS,
  type CheckOptions,
  CODES,
  type Plan,
  PUZZLE_VERDICTS,
  scoreOf,
  standingOf,
  type VariantChecked,
} from './verdicts.js';

/** The bytes of a packed record. */
const PACKED = 164;
/** Small enough to stay in the processor's cache. */
const CHUNK_BYTES = 1 << 17;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export interface Settings extends Omit<CheckOptions, 'rulesOnly' | 'unique' | 'onCopy'> {
  grids?: ParseOptions;
  /** Leaves each record's solution out. */
  puzzlesOnly?: boolean;
  /** The names of the columns that `inner.annotate` adds. */
  add?: readonly string[];
  depth: Task['depth'];
  wants?: Task['wants'];
}

/** Roughly how many times longer than judging the work on a record takes. Parts shrink by as much. */
export const slowdownOf = (wants: Task['wants'] = {}) => (wants.ratings ? 32 : 1);

// A slice of one long string would keep all of it alive.
const boardAt = (packed: Uint8Array, start: number) => decoder.decode(packed.subarray(start, start + 81));

export const classicBoard = ({ classic }: Task, index: number) =>
  classic[index * PACKED] ? boardAt(classic, index * PACKED + 2) : undefined;

export class Part {
  readonly task: Task;
  /** Two for each record: its first and its last line. */
  readonly lines: Uint32Array;
  readonly count: number;
  /** The number of the first record. */
  readonly first: number;
  readonly inner: Inner;
  #hasFields: boolean;

  constructor(inner: Inner, first: number, { depth, wants = {}, fields = [] }: Settings) {
    [this.inner, this.first, this.lines, this.#hasFields] = [inner, first, inner.lines(), fields.length > 0];
    this.task = { classic: inner.classic(), variants: inner.variants(), depth, wants };
    this.count = this.lines.length / 2;
  }

  checked(index: number, { codes, findings, repeats }: Judged): VariantChecked {
    const [packed, start] = [this.task.classic, index * PACKED];
    const checked: VariantChecked = {
      record: this.first + index,
      line: this.lines[2 * index],
      endLine: this.lines[2 * index + 1],
      standing: standingOf(codes, index),
      puzzleVerdict: PUZZLE_VERDICTS[codes[CODES * index]],
    };
    const attemptVerdict = ATTEMPT_VERDICTS[codes[CODES * index + 1]];
    if (attemptVerdict) checked.attemptVerdict = attemptVerdict;
    const score = scoreOf(codes, index);
    if (score) checked.score = score;
    if (packed[start]) checked.board = classicBoard(this.task, index);
    if (packed[start] && packed[start + 1] === 1) checked.attempt = boardAt(packed, start + 83);
    if (packed[start] && checked.standing === 'sound' && !this.#hasFields) return checked;
    const isFaulty = checked.standing === 'faulty';
    const details = JSON.parse(`${this.inner.details(index, isFaulty, this.task.depth === 'rules')}`);
    Object.assign(checked, this.#hasFields && { fields: {} }, findings[index], details);
    const repeat = repeats[index];
    return repeat
      ? { ...checked, ...repeat, message: `${checked.message ?? ''} ${repeat.message}`.trim() }
      : checked;
  }
}

/** The reading of one source. Whoever makes one must free its `inner`, and that of each part. */
export class Reading {
  readonly inner: InnerReading;
  #settings: Settings;
  #next = 1;
  #hasHeader = false;

  constructor(settings: Settings) {
    const { variants, puzzleField, answerField, fields, puzzlesOnly, add, grids } = settings;
    const own = { variants, puzzleField, answerField, fields, puzzlesOnly, add, ...gridOptions(grids) };
    [this.inner, this.#settings] = [new InnerReading(JSON.stringify(own)), settings];
  }

  async *parts(chunks: AsyncIterable<Uint8Array | string>): AsyncGenerator<Part, void> {
    for await (const chunk of chunks) {
      const bytes = typeof chunk === 'string' ? encoder.encode(chunk) : chunk;
      for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
        yield* this.#read(bytes.subarray(start, start + CHUNK_BYTES));
    }
    yield* this.#read(new Uint8Array());
  }

  *#read(bytes: Uint8Array): Iterable<Part> {
    pass(bytes);
    this.inner.push();
    const skipped = this.inner.skipped();
    for (let place = 0; place < skipped.length; place += 2)
      this.#settings.onSkipped?.(skipped[place], skipped[place + 1]);
    for (let count = 1; count > 0; this.#next += count) {
      const part = new Part(this.inner.take(slowdownOf(this.#settings.wants)), this.#next, this.#settings);
      count = part.count;
      if (count > 0 && this.#next === 1) this.#settings.onPlan?.(this.plan());
      yield part;
    }
  }

  /** There is one once there is a record. Later records may add paths to it. */
  plan(): Plan {
    return JSON.parse(`${this.inner.plan()}`);
  }

  /** The bytes of a part's sound records, and of the others. `header` comes once, and starts both copies. */
  copy(part: Part, { codes }: Judged): { header?: Uint8Array; sorted: Uint8Array[] } {
    const isRejected = Uint8Array.from(
      { length: part.count },
      (_, index) => +(standingOf(codes, index) !== 'sound'),
    );
    const sorted = this.inner.copy(part.inner, isRejected);
    const header = this.#hasHeader ? undefined : this.inner.header();
    this.#hasHeader ||= header !== undefined;
    return { header, sorted };
  }
}
