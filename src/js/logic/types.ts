export const LEVELS = ['easy', 'medium', 'hard', 'diabolical'] as const;

/** A score under 1.5, under 2.5, under 5.0, and the rest. */
export type Level = (typeof LEVELS)[number];

export interface Rating {
  /** The hardest step needed when the easiest is always taken, on Sudoku Explainer's scale. */
  score: number;
  level: Level;
  /** Those that were used, easiest first. */
  techniques: string[];
}

export interface Candidate {
  cell: number;
  digit: number;
}

/** One deduction. `message` is made from the other fields alone. */
export interface Step {
  technique: string;
  /** The pattern's cells, digits and units. */
  cells: number[];
  digits: number[];
  units: { unit: 'row' | 'column' | 'box'; index: number }[];
  removes: Candidate[];
  /** In the last step of a hint. */
  places?: Candidate;
  /** For each case of a chain: the candidate that is assumed, then those that it forces. */
  cases: Candidate[][];
  message: string;
}

export type Hint =
  | { kind: 'solved' }
  | { kind: 'mistake'; cells: number[] }
  | { kind: 'place'; cell: number; digit: number; steps: Step[] };

export interface Generated {
  puzzle: string;
  solution: string;
  rating: Rating;
}
