import type { ReadOptions } from '../read-options.js';
import type { Puzzle } from '../variants/types.js';

/**
 * @internal How many codes a record has: its puzzle's verdict, its attempt's, its standing, whether it is
 * a complete grid that stands alone, and the three counts of its score.
 */
export const CODES = 7;
const NO_SCORE = 0xffff;

/** @internal By their codes in WebAssembly. */
export const PUZZLE_VERDICTS = [
  'unique',
  'valid',
  'multiple',
  'unsolvable',
  'conflict',
  'unreadable',
  'undecided',
] as const;
/** @internal */
export const ATTEMPT_VERDICTS = [
  undefined,
  'correct',
  'incomplete',
  'wrong',
  'changed-givens',
  'missing',
  'unreadable',
] as const;

const STANDINGS = ['sound', 'partly-checked', 'faulty'] as const;

export type Standing = (typeof STANDINGS)[number];

/** @internal */
export const standingOf = (codes: Uint16Array, index: number): Standing =>
  STANDINGS[codes[CODES * index + 2]];

/** @internal */
export function makeFaulty(codes: Uint16Array, index: number): void {
  codes[CODES * index + 2] = STANDINGS.indexOf('faulty');
}

/** @internal Whether the record has a puzzle. */
export const isReadable = (codes: Uint16Array, index: number) =>
  PUZZLE_VERDICTS[codes[CODES * index]] !== 'unreadable';

/** @internal */
export const isLoneGrid = (codes: Uint16Array, index: number) => codes[CODES * index + 3] === 1;

/** @internal */
export function scoreOf(codes: Uint16Array, index: number): Checked['score'] {
  const start = CODES * index + 4;
  if (codes[start] === NO_SCORE) return undefined;
  return { right: codes[start], wrong: codes[start + 1], empty: codes[start + 2] };
}

/** How a text is read. Each list has the columns, or the dotted paths, that serve that purpose. */
export interface Plan {
  container: 'table' | 'json' | 'json-lines' | 'markup' | 'text';
  puzzles: string[];
  responses: string[];
  solutions: string[];
  /** Where there are none, every record is judged by the classic rules. */
  rules: string[];
  /** Copies of the puzzle, and answers that are no grids. */
  passedOver: string[];
}

/** What was found of one record. Numbers count from 1. */
export interface Checked {
  record: number;
  line: number;
  endLine: number;
  /** `checkStream` always gives it. A record is `partly-checked` if it has no fault, but unread rules. */
  standing?: Standing;
  /** `valid` is only given with `rulesOnly`, in place of the three that need solving. */
  puzzleVerdict: 'unique' | 'multiple' | 'unsolvable' | 'conflict' | 'unreadable' | 'valid';
  /** Absent where the file has no solutions. */
  attemptVerdict?: 'correct' | 'incomplete' | 'wrong' | 'changed-givens' | 'missing' | 'unreadable';
  /** For an answer to a puzzle with one solution: how it fills the cells that are not given. */
  score?: { right: number; wrong: number; empty: number };
  board?: string;
  attempt?: string;
  /** The cells at fault, from 0: in the attempt, if it has any. */
  cells?: number[];
  /** For a fault: why. */
  message?: string;
  /** For a fault: the record as it was written. */
  text?: string;
  /** For what cannot be read: the line within `text`, and the column there if it is known. */
  at?: [line: number, column?: number];
  /** For what cannot be read: a `SudokuError`'s `reason`, and its `field` if it has one. */
  reason?: string;
  field?: string;
  /** With the option `fields`: those of them that the record has. */
  fields?: Record<string, unknown>;
  /** With the option `unique`: the line of the record that this one repeats. The command adds its `file`. */
  repeats?: { file?: string; line: number };
}

/** A record that was checked with the option `variants`. The last three fields are for what is no classic board. */
export interface VariantChecked extends Omit<Checked, 'puzzleVerdict'> {
  standing: Standing;
  /** `undecided` if the search took over ten seconds. */
  puzzleVerdict: Checked['puzzleVerdict'] | 'undecided';
  size?: number;
  puzzle?: Puzzle;
  /** Whatever may be a rule and was not checked. Such a record is never sound. */
  unchecked?: string[];
}

export interface CheckOptions extends ReadOptions {
  /** Leaves solving out, so that a puzzle without duplicates is only `valid`. */
  rulesOnly?: boolean;
  /**
   * Hears the text again byte for byte, sorted into the sound records and all the others. Each
   * copy starts with the header. A format that does not allow it throws `unsupported`.
   */
  onCopy?(bytes: Uint8Array, isSound: boolean): void;
  /** Hears how the text is read, before its first record. */
  onPlan?(plan: Plan): void;
  /** Checks each record at its own size and with its own rules. Without it, such a record is `unreadable`. */
  variants?: boolean;
  /** The column that holds the puzzle, or a dotted path to it such as `task.grid`. */
  puzzleField?: string;
  /** The same for the text to grade, such as `completions.0.text`. */
  answerField?: string;
  /** The fields to copy into `Checked.fields`. */
  fields?: readonly string[];
  /** Makes a record faulty if its puzzle is equivalent to an earlier one. Memory then grows with each puzzle. */
  unique?: boolean;
}
