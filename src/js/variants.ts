import { SudokuError, wrongType } from './error.js';
import { initSync as initFormats } from './generated/formats.js';
import { inlined as formatsModule } from './generated/formats-module.js';
import { initSync, generate as make } from './generated/variants.js';
import { inlined } from './generated/variants-module.js';
import { checkedWords } from './hints/phrases.js';
import { instantiate } from './instantiate.js';
import { digitsOf, noteBits, wholeNumber } from './numbers.js';
import { checkedLimit, checkedOptions, choice } from './options.js';
import { hashSeed } from './seed.js';
import { checkedCells, checkedPuzzle, exchange } from './variants/exchange.js';
import { inWords } from './variants/hint.js';
import { readPuzzle } from './variants/read.js';
import type {
  Cells,
  Explanation,
  Generated,
  GenerateOptions,
  Hint,
  HintOptions,
  Parsed,
  ParseOptions,
  PuzzleInput,
  RuleType,
  SearchOptions,
  Style,
  VariantAnalysis,
  VariantReport,
} from './variants/types.js';

export type * from './variants/types.js';

const STYLES = ['json', 'fpuzzles', 'line', 'rows'];
const KINDS = ['classic', 'diagonal', 'jigsaw', 'killer'];
const LEVELS = ['easy', 'medium', 'hard'];

// Each module starts when it is first used, so a bundler leaves out the one that a program does not need.
let startedSolver: ReturnType<typeof initSync> | undefined;
let startedFormats: ReturnType<typeof initFormats> | undefined;

function solver() {
  startedSolver ??= instantiate(initSync, inlined);
  return startedSolver;
}

function formats() {
  startedFormats ??= instantiate(initFormats, formatsModule);
  return startedFormats;
}

function ask<Answer>(
  task: string,
  puzzle: PuzzleInput,
  attempt?: Cells,
  options: SearchOptions = {},
  number = 0,
  notes?: number[][],
): Answer {
  const wasm = solver();
  const start = performance.now();
  const { timeLimit = 10_000 } = checkedOptions(options, ['timeLimit']);
  if (typeof timeLimit !== 'number') throw wrongType('the time limit to be a number', timeLimit);
  if (!(timeLimit >= 0))
    throw new SudokuError('bad-option', `The time limit must be 0 or more, not ${timeLimit}.`);
  const request = {
    task,
    puzzle: checkedPuzzle(puzzle),
    attempt: attempt === undefined ? attempt : checkedCells(attempt),
    notes,
  };
  return exchange(wasm, () => wasm.ask(start + timeLimit, number), request);
}

/**
 * Checks an attempt, or else the givens, against each rule on its own.
 * @throws {SudokuError} `bad-puzzle`, `too-large`, `wrong-length` or `bad-character`
 */
export function validate(puzzle: PuzzleInput, attempt?: Cells): VariantReport {
  return ask('validate', puzzle, attempt);
}

/**
 * Whether the givens, with the digits of an attempt if there is one, have no solution, one or several.
 * @throws {SudokuError} as `validate` does, or `changed-given`
 */
export function analyze(puzzle: PuzzleInput, attempt?: Cells, options?: SearchOptions): VariantAnalysis {
  return ask('analyze', puzzle, attempt, options);
}

/**
 * For each cell, the digits with which `validate` would find no new violation. A filled cell has none.
 * @throws {SudokuError} as `validate` does, or `changed-given`
 */
export function candidates(puzzle: PuzzleInput, attempt?: Cells): number[][] {
  return ask('candidates', puzzle, attempt);
}

/**
 * Counts solutions, and stops at `limit`.
 * @throws {SudokuError} as `validate` does, `bad-limit` or `time-limit`
 */
export function countSolutions(puzzle: PuzzleInput, limit: number = 2, options?: SearchOptions): number {
  return ask('countSolutions', puzzle, undefined, options, checkedLimit(limit));
}

/**
 * The entries to erase so that the attempt can be finished, ascending.
 * @throws {SudokuError} as `validate` does, `unsolvable`, `changed-given` or `time-limit`
 */
export function findMistakes(puzzle: PuzzleInput, attempt: Cells, options?: SearchOptions): number[] {
  return ask('findMistakes', puzzle, checkedCells(attempt), options);
}

/**
 * A few givens and rules that alone admit no solution, none of which can be spared. When the time runs
 * out, it gives the fewest so far.
 * @throws {SudokuError} as `validate` does, or `time-limit` if it cannot tell whether there is a solution
 */
export function explainUnsolvable(puzzle: PuzzleInput, options?: SearchOptions): Explanation {
  return ask('explainUnsolvable', puzzle, undefined, options);
}

/**
 * The cells with a wrong entry or with marks that lack their digit, or else the next digit and the steps
 * that lead to it.
 * @throws {SudokuError} as `validate` does, `unsolvable`, `not-unique`, `changed-given` or `time-limit`
 */
export function hint(puzzle: PuzzleInput, attempt?: Cells, options: HintOptions = {}): Hint {
  if (Array.isArray(options)) throw wrongType('the notes as an option, in { notes }', options);
  const { notes, words, timeLimit } = checkedOptions(options, ['notes', 'words', 'timeLimit']);
  const marks = notes === undefined ? notes : Array.from(noteBits(notes, ask('size', puzzle)), digitsOf);
  const templates = checkedWords(words);
  return inWords(ask('hint', puzzle, attempt, { timeLimit }, 0, marks), templates);
}

/**
 * The ascending sets of digits that the cage at this place of `puzzle.rules` can still hold.
 * @throws {SudokuError} as `validate` does, `changed-given`, `out-of-range`, or `bad-option` for another rule
 */
export function combinations(puzzle: PuzzleInput, rule: number, attempt?: Cells): number[][] {
  return ask('combinations', puzzle, attempt, {}, wholeNumber(rule, 0, 2 ** 31, 'the place of a rule'));
}

/**
 * A new puzzle with exactly one solution, which needs its level and no more.
 * @throws {SudokuError} `bad-option`, also for a level that the size cannot have
 */
export function generate(options: GenerateOptions = {}): Generated {
  checkedOptions(options, ['size', 'kind', 'level', 'seed']);
  const { size = 9, kind = 'classic', level, seed = Math.random() } = options;
  if (typeof size !== 'number') throw wrongType('the size to be a number', size);
  if (size !== size >>> 0)
    throw new SudokuError('bad-option', `The size must be a whole number, not ${size}.`);
  const places = [
    choice('kind', kind, KINDS),
    level === undefined ? level : choice('level', level, LEVELS),
  ] as const;
  const halves = hashSeed(seed);
  return exchange(solver(), () => make(size, ...places, ...halves), {});
}

/**
 * Reads one puzzle: JSON, a link, a game ID, or a plain grid of any size.
 * @throws {SudokuError} saying what was found instead, and where
 */
export function parsePuzzle(text: string | Uint8Array, options?: ParseOptions): Parsed {
  return readPuzzle(formats(), text, options);
}

/** Every type of rule, for a program that lets people enter them. */
export const ruleTypes = (): RuleType[] => exchange(formats(), formats().ruleTypes, {});

/**
 * Writes a puzzle so that `parsePuzzle` reads it back.
 * @throws {SudokuError} `bad-puzzle`, `bad-option`, or `unsupported` if the style cannot hold a rule
 */
export function formatPuzzle(puzzle: PuzzleInput, style: Style): string {
  const [request, place] = [{ puzzle: checkedPuzzle(puzzle) }, choice('style', style, STYLES)];
  return exchange(formats(), () => formats().write(place), request);
}
