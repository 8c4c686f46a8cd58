import { boardInput } from './board-input.js';
import { SudokuError, wrongType } from './error.js';
import {
  initSync,
  generate as make,
  mostClues,
  hint as nextHint,
  rate as ratePassed,
} from './generated/logic.js';
import { inlined } from './generated/logic-module.js';
import { checkedWords, type HintWords, Phrases } from './hints/phrases.js';
import { instantiate } from './instantiate.js';
import {
  type Generated,
  type Hint,
  LEVELS,
  type Level,
  type Rating,
  type Step,
  type Technique,
} from './logic/types.js';
import { inWords } from './logic/words.js';
import { noteBits } from './numbers.js';
import { checkedOptions, choice } from './options.js';
import { hashSeed } from './seed.js';
import type { Board } from './types.js';

export type { Generated, Hint, HintWords, Level, Rating, Step, Technique };

const { pass, passBoth } = boardInput(instantiate(initSync, inlined));

const SYMMETRIES = ['none', 'rotate', 'mirror'] as const;

export interface GenerateOptions {
  /** The default is `medium`. */
  level?: Level;
  /** The same seed gives the same puzzle, in every release. A number counts as its text. */
  seed?: string | number;
  /** The default is `none`. */
  symmetry?: (typeof SYMMETRIES)[number];
  /** The least number of givens: up to 80 for an easy puzzle, and up to 50 for any other. */
  clues?: number;
  /** It must be 9. `valid-sudoku/variants` makes other sizes. */
  size?: number;
}

export interface HintOptions {
  /** The player's pencil marks: for each of the 81 cells, its digits. A cell without any may hold anything. */
  notes?: readonly (readonly number[])[];
  /** The `hints` of a locale. The default is English. */
  words?: HintWords;
}

/**
 * How hard a puzzle is for a person.
 * @throws {SudokuError} `wrong-length`, `bad-character`, `unsolvable` or `not-unique`
 */
export function rate(puzzle: Board): Rating {
  pass(puzzle);
  return ratePassed();
}

/**
 * The cells with a wrong entry or with marks that lack their digit, or else the next digit and the steps
 * that lead to it.
 * @throws {SudokuError} as `rate` does, `changed-given`, or `out-of-range` for a mark that is no digit
 */
export function hint(puzzle: Board, attempt?: Board, options: HintOptions = {}): Hint {
  if (Array.isArray(options)) throw wrongType('the notes as an option, in { notes }', options);
  const notes = noteBits(checkedOptions(options, ['notes', 'words']).notes, 9);
  const phrases = new Phrases(checkedWords(options.words));
  passBoth(puzzle, attempt ?? puzzle);
  return inWords(nextHint(notes), phrases);
}

/**
 * A new puzzle with exactly one solution.
 * @throws {SudokuError} `bad-option`
 */
export function generate(options: GenerateOptions = {}): Generated {
  checkedOptions(options, ['level', 'seed', 'symmetry', 'clues', 'size']);
  const { level = 'medium', symmetry = 'none', seed = Math.random(), clues = 0, size = 9 } = options;
  if (size !== 9) {
    throw new SudokuError(
      'bad-option',
      "This generate makes puzzles of size 9 only. For another size, use generate from 'valid-sudoku/variants'.",
    );
  }
  const place = choice('level', level, LEVELS);
  const most = mostClues(place);
  if (typeof clues !== 'number') throw wrongType('clues to be a number', clues);
  if (!Number.isInteger(clues) || clues < 0 || clues > most) {
    throw new SudokuError(
      'bad-option',
      `At the level ${level}, clues must be a whole number up to ${most}, not ${clues}.`,
    );
  }
  return make(place, choice('symmetry', symmetry, SYMMETRIES), clues, ...hashSeed(seed));
}
