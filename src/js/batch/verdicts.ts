import type { Puzzle } from '../variants/types.js';

/** @internal How many codes a record has: its puzzle's verdict, its attempt's, and its standing. */
export const CODES = 3;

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
export const standingOf = (codes: Uint8Array, index: number): Standing => STANDINGS[codes[CODES * index + 2]];

/** @internal */
export function makeFaulty(codes: Uint8Array, index: number): void {
  codes[CODES * index + 2] = STANDINGS.indexOf('faulty');
}

/** @internal Whether the record has a puzzle. */
export const isReadable = (codes: Uint8Array, index: number) =>
  PUZZLE_VERDICTS[codes[CODES * index]] !== 'unreadable';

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
  board?: string;
  attempt?: string;
  /** The cells at fault, from 0: in the attempt, if it has any. */
  cells?: number[];
  /** For a fault: why. */
  message?: string;
  /** For a fault: the record as it was written, or its part of a very long line. */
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
