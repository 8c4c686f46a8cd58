import type { HintWords } from '../hints/phrases.js';
import type { Step as ClassicStep, Hint as HintOf } from '../logic/types.js';
import type { Report } from '../types.js';

/** A string of 1-9 and then A-P, with `.` or `0` for an empty cell; numbers; or rows of numbers. */
export type Cells = string | ArrayLike<number | undefined> | readonly ArrayLike<number | undefined>[];

/** Each is row × size + column, from 0. */
type Indexes = number[];

/** An outside clue, by the side that it stands on and its row or column, from 0. */
interface Outside {
  side: 'top' | 'bottom' | 'left' | 'right';
  index: number;
}

/** docs/variants.md says what each asks. */
export type Rule = RuleFields & {
  /** The setter's colour, as `#rrggbb` or `#rrggbbaa`. It changes only how the rule is drawn. */
  color?: string;
};

type RuleFields =
  | { type: 'risingDiagonal' | 'fallingDiagonal' | 'windoku' | 'disjointGroups' | 'antiKnight' | 'antiKing' }
  | { type: 'nonConsecutive' | 'negativeDifference' | 'negativeRatio' | 'negativeXV' }
  | { type: 'cage'; cells: Indexes; sum?: number }
  | { type: 'extraRegion' | 'odd' | 'even' | 'minimum' | 'maximum'; cells: Indexes }
  | { type: 'rowIndexer' | 'columnIndexer' | 'boxIndexer'; cells: Indexes }
  | { type: 'quadruple' | 'restricted'; cells: Indexes; digits: number[] }
  | { type: 'clone'; cells: Indexes; copy: Indexes }
  | { type: 'arrow'; bulb: Indexes; cells: Indexes }
  | {
      type: 'thermometer' | 'slowThermometer' | 'palindrome' | 'between' | 'renban' | 'regionSum';
      cells: Indexes;
    }
  | { type: 'entropic' | 'modular' | 'nabner' | 'doubleArrow' | 'zipper'; cells: Indexes }
  | { type: 'difference' | 'whispers' | 'lockout'; cells: Indexes; difference?: number }
  | { type: 'ratio'; cells: Indexes; ratio?: number }
  | { type: 'xv'; cells: Indexes; sum: 5 | 10 }
  | { type: 'littleKiller' | 'sumCage'; cells: Indexes; sum: number }
  | { type: 'greaterThan' | 'parityLine' | 'magicSquare' | 'countingCircles'; cells: Indexes }
  | ({ type: 'sandwich' | 'xSum'; sum: number } & Outside)
  | ({ type: 'skyscraper'; count: number } & Outside);

export interface RuleType {
  type: Rule['type'];
  /** In English, such as "white dot". */
  name: string;
  /** It has no cells, cells in any order, cells that each carry a mark, cells in order, two cells, or a side. */
  form: 'board' | 'area' | 'marks' | 'line' | 'pair' | 'outside';
  /** The one that it has beside those, if any, and whether it must be given. */
  field?: 'sum' | 'count' | 'difference' | 'ratio' | 'digits' | 'bulb' | 'copy';
  isRequired: boolean;
}

/**
 * A line, a shape or a text that is shown and not checked. Lengths are in cells, and colours are
 * `#rrggbb` or `#rrggbbaa`. docs/variants.md says which fields each type has.
 */
export interface Drawing {
  type: 'line' | 'arrow' | 'circle' | 'rectangle' | 'text' | 'cage';
  /** From the board's top left corner: `[0.5, 0.5]` is the middle of the first cell. */
  points: [x: number, y: number][];
  width?: number;
  height?: number;
  /** The height of a text, or the length of an arrow's head. */
  size?: number;
  thickness?: number;
  /** In degrees, clockwise. */
  angle?: number;
  stroke?: string;
  fill?: string;
  text?: string;
  dashed?: boolean;
  /** It lies above the lines of the grid. */
  over?: boolean;
}

export interface Puzzle {
  version: 1;
  /** From 4 to 25. */
  size: number;
  /** Each cell's box or jigsaw piece. */
  regions: (number | null)[];
  /** Each cell's digit, or 0. */
  givens: number[];
  rules: Rule[];
  /** From the lowest to the uppermost. */
  drawings?: Drawing[];
  title?: string;
  author?: string;
  description?: string;
  /** What `parsePuzzle` could not check in its source. It is kept when the puzzle is written. */
  unchecked?: string[];
}

/** A puzzle with defaults, or a flat string of the size that its length gives. */
export type PuzzleInput =
  | string
  | (Partial<Omit<Puzzle, 'givens' | 'regions' | 'rules'>> & {
      givens?: Cells;
      regions?: ArrayLike<number | null>;
      /** Stands for `regions`. */
      box?: readonly [rows: number, columns: number];
      rules?: readonly Rule[];
    });

export interface Violation {
  rule: 'row' | 'column' | 'box' | 'region' | Rule['type'];
  /** The number of the unit, or the place in `rules`, from 0. */
  index: number;
  /** The filled cells at fault. For a clue that nothing could satisfy, its cells. */
  cells: number[];
  message: string;
}

/** It is `valid` if no rule is broken, and no given is changed. */
export interface VariantReport extends Omit<Report, 'conflicts'> {
  /** Rows, columns and regions, and then the rules in their order. */
  violations: Violation[];
  /** The givens that the attempt alters or erases. */
  changedGivens: number[];
}

export type VariantAnalysis =
  | { status: 'conflict'; violations: Violation[] }
  | { status: 'unsolvable' }
  | { status: 'unique'; solution: number[] }
  | { status: 'multiple'; solutions: [number[], number[]]; differingCells: number[] }
  | { status: 'undecided' };

export interface SearchOptions {
  /** In milliseconds. The default is 10,000. */
  timeLimit?: number;
}

/** Both lists are empty for a puzzle that has a solution, and then there is no message. */
export interface Explanation {
  /** The cells of the givens at fault, ascending. */
  cells: number[];
  /** The places in `rules` of the rules at fault, ascending. */
  rules: number[];
  /** Where it is plain, the reason in words, such as "The cages add up to 406, not 405". */
  message?: string;
}

export type PuzzleKind = 'classic' | 'diagonal' | 'jigsaw' | 'killer';

/** What solving a puzzle needs. docs/variants.md lists it. */
export type Level = 'easy' | 'medium' | 'hard';

export interface GenerateOptions {
  /** 4, 6, 8 or 9, which is the default. */
  size?: number;
  /** The default is `classic`. */
  kind?: PuzzleKind;
  /** The default is `medium`, or `easy` where there is no other. */
  level?: Level;
  /** The same seed gives the same puzzle, in every release. A number counts as its text. */
  seed?: string | number;
}

export interface Generated {
  puzzle: Puzzle;
  solution: number[];
  level: Level;
}

/** Which symbol is the lowest digit. */
export type Alphabet = 'from-1' | 'from-0' | 'from-A';

/** What a plain grid may leave unclear. */
export interface ParseOptions {
  size?: number;
  box?: readonly [rows: number, columns: number];
  alphabet?: Alphabet;
}

export interface Parsed {
  puzzle: Puzzle;
  /** The givens with a player's entries, if the source has any. */
  attempt?: number[];
  /** The setter's solution, if the source stores a whole one. */
  solution?: number[];
  /** Whatever the source holds that may be a rule and is not checked, in words. */
  unchecked: string[];
  /** The source hides clues in fog, which the puzzle does not. */
  hasFog?: true;
  /** Rules were read from prose, and solving did not confirm that reading. */
  isUnconfirmed?: true;
  /** Each sentence that gave rules, with their places in `puzzle.rules`. */
  readings: { sentence: string; rules: number[] }[];
  /** How a plain grid's symbols were taken. */
  alphabet?: Alphabet;
}

export type Style = 'json' | 'fpuzzles' | 'line' | 'rows';

export type { HintWords };

export interface HintOptions extends SearchOptions {
  /** The player's pencil marks: for each cell, its digits. A cell without any may hold anything. */
  notes?: readonly (readonly number[])[];
  /** The `hints` of a locale. The default is English. */
  words?: HintWords;
}

export interface Step extends ClassicStep {
  /** The places in `puzzle.rules` of the rules that it argues from. */
  rules: number[];
}

export type Hint = HintOf<Step>;
