// Each command's options, and what it runs.
import { availableParallelism } from 'node:os';
import type { VariantChecked } from '../batch/verdicts.js';
import { SudokuError } from '../error.js';
import type { ParseOptions } from '../variants/types.js';
import { annotate } from './annotate.js';
import { check } from './check.js';
import { eachBoard } from './each-board.js';
import { printPuzzles } from './generate.js';
import { inputsOf } from './inputs.js';
import { notChecked, type RunSettings } from './records.js';
import { printerFor, styleNamed } from './styles.js';
import { Refusal } from './terminal.js';
import type { Found } from './work.js';

/** What was given of a command's options, with their names in camel case. `parseArgs` has checked their types. */
// biome-ignore lint/suspicious/noExplicitAny: each command has its own options, and names their types below
type Values = Record<string, any>;

interface Command {
  options: Record<string, { type: 'string' | 'boolean'; multiple?: boolean; short?: string }>;
  /** Returns the exit status. */
  run(words: string[], values: Values): Promise<number>;
}

const [FLAG, TEXT] = [{ type: 'boolean' }, { type: 'string' }] as const;
const LIST = { ...TEXT, multiple: true };
const texts = (...names: string[]) => Object.fromEntries(names.map((name) => [name, TEXT]));

function wholeNumber(name: string, text: Values[string], usual: number, most: number): number {
  if (text === undefined) return usual;
  if (/^[1-9]\d*$/.test(`${text}`) && Number(text) <= most) return Number(text);
  throw new Refusal(`--${name} must be a whole number from 1 to ${most}, not "${text}".`);
}

const listOf = (value: Values[string]) =>
  `${value ?? ''}`
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);

/** The options of every command that reads puzzles. */
const READING = texts('size', 'box', 'alphabet', 'puzzle-field', 'jobs');
const GRADING = { ...READING, 'answer-field': TEXT };

function parseOptions({ size, box, alphabet }: Values): ParseOptions {
  const sides = /^([1-9]\d?)x([1-9]\d?)$/.exec(`${box}`);
  if (box !== undefined && !sides)
    throw new Refusal(`--box must be rows and columns, such as 3x2, not "${box}".`);
  if (alphabet !== undefined && !/^from-[10A]$/.test(`${alphabet}`))
    throw new Refusal(`--alphabet must be from-1, from-0 or from-A, not "${alphabet}".`);
  return {
    size: wholeNumber('size', size, 0, 25) || undefined,
    box: sides ? [Number(sides[1]), Number(sides[2])] : undefined,
    alphabet,
  };
}

/** An option that needs no checking is a setting as it is. */
const runSettings = (values: Values, depth: RunSettings['depth']): RunSettings => ({
  ...values,
  depth,
  grids: parseOptions(values),
  fields: listOf(values.fields),
  jobs: wholeNumber('jobs', values.jobs, availableParallelism(), 256),
});

function requireAllRules(checked: VariantChecked, what: string): void {
  if (checked.unchecked)
    throw new SudokuError(
      'unsupported',
      `No ${what} is given, since it might ignore a rule. ${notChecked(checked)}`,
    );
}

function solutionOf(checked: VariantChecked, { solution }: Found): string {
  requireAllRules(checked, 'solution');
  if (!solution) throw new SudokuError(checked.puzzleVerdict, `${checked.message}`);
  return `${solution}\n`;
}

function ratingOf(checked: VariantChecked, { score, level, refusal }: Found): string {
  requireAllRules(checked, 'rating');
  if (score === undefined) throw new SudokuError('unsupported', `${refusal}`);
  return `${checked.board} ${score.toFixed(1)} ${level}\n`;
}

export const COMMANDS: Record<string, Command> = {
  check: {
    options: {
      ...GRADING,
      ...{ json: FLAG, keep: TEXT, reject: TEXT, 'rules-only': FLAG, strict: FLAG },
      ...{ fields: TEXT, 'group-by': TEXT, unique: FLAG, exclude: LIST, histogram: FLAG },
    },
    run: (words, values) =>
      check(inputsOf(words), {
        ...runSettings(values, values.rulesOnly ? 'rules' : 'verdicts'),
        exclude: values.exclude ? inputsOf(values.exclude) : [],
      }),
  },
  annotate: {
    options: { ...GRADING, add: LIST, output: { ...TEXT, short: 'o' } },
    run: (words, values) =>
      annotate(inputsOf(words), { ...runSettings(values, 'solutions'), add: listOf(values.add) }),
  },
  solve: {
    options: READING,
    run: (words, values) => eachBoard(inputsOf(words), runSettings(values, 'solutions'), solutionOf),
  },
  rate: {
    options: READING,
    run: (words, values) =>
      eachBoard(inputsOf(words), { ...runSettings(values, 'rules'), wants: { ratings: true } }, ratingOf),
  },
  generate: {
    options: texts('size', 'kind', 'level', 'seed', 'symmetry', 'clues', 'count', 'to'),
    run(words, { count, size, clues, ...options }) {
      if (words.length > 0)
        throw new Refusal('generate takes only options, such as --level hard --count 10.');
      return printPuzzles(wholeNumber('count', count, 1, 1e9), {
        ...options,
        size: wholeNumber('size', size, 9, 25),
        clues: wholeNumber('clues', clues, 0, 80) || undefined,
      });
    },
  },
  convert: {
    options: { ...READING, to: TEXT },
    async run(words, values) {
      const printer = await printerFor(styleNamed('convert', values.to));
      return eachBoard(inputsOf(words), { ...runSettings(values, 'rules'), losesAttempts: true }, printer);
    },
  },
};
