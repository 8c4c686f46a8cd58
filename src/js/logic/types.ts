export const LEVELS = ['easy', 'medium', 'hard', 'diabolical'] as const;

/** A score under 1.5, under 2.5, under 5.0, and the rest. */
export type Level = (typeof LEVELS)[number];

/** A way to make a deduction. docs/techniques.md describes each. */
export type Technique =
  | 'hidden-single'
  | 'direct-pointing'
  | 'direct-claiming'
  | 'direct-hidden-pair'
  | 'naked-single'
  | 'direct-hidden-triple'
  | 'pointing'
  | 'claiming'
  | 'naked-pair'
  | 'x-wing'
  | 'hidden-pair'
  | 'naked-triple'
  | 'swordfish'
  | 'hidden-triple'
  | 'skyscraper'
  | 'kite'
  | 'two-links'
  | 'xy-wing'
  | 'grouped-skyscraper'
  | 'grouped-kite'
  | 'grouped-two-links'
  | 'xyz-wing'
  | 'unique-rectangle'
  | 'unique-loop'
  | 'naked-quad'
  | 'jellyfish'
  | 'hidden-quad'
  | 'three-links'
  | 'wxyz-wing'
  | 'bug'
  | 'grouped-three-links'
  | 'vwxyz-wing'
  | 'uvwxyz-wing'
  | 'x-chain'
  | 'forcing-chain'
  | 'nishio'
  | 'cell-chains'
  | 'unit-chains'
  | 'dynamic-chain'
  | 'contradiction'
  | 'nested-contradiction'
  | 'naked-subset'
  | 'hidden-subset'
  | 'fish'
  | 'clue'
  | 'clue-digit'
  | 'unit-sum';

export interface Rating {
  /** The hardest step needed when the easiest is always taken, on Sudoku Explainer's scale. */
  score: number;
  level: Level;
  /** Those that were used, easiest first. It can be searched for any string. */
  techniques: Technique[] & string[];
}

export interface Candidate {
  cell: number;
  digit: number;
}

/** The ends of a strong link cannot both be false, and those of a weak one cannot both be true. */
export interface Link {
  from: Candidate;
  to: Candidate;
  strong: boolean;
}

/** One deduction. `message` gives its reason in words. */
export interface Step {
  technique: Technique;
  /** The pattern's cells, digits and units. */
  cells: number[];
  digits: number[];
  units: { unit: 'row' | 'column' | 'box'; index: number }[];
  /** The candidates that the pattern consists of. */
  candidates: Candidate[];
  /** Between those candidates. Where an end is a group of them, each has a link. */
  links: Link[];
  removes: Candidate[];
  /** In the last step of a hint. */
  places?: Candidate;
  /** For each case of a chain: the candidate that is assumed, then those that it forces. */
  cases: Candidate[][];
  message: string;
}

export type Hint<Told = Step> =
  | { kind: 'solved' }
  | { kind: 'mistake'; cells: number[] }
  | { kind: 'place'; cell: number; digit: number; steps: Told[] };

export interface Generated {
  puzzle: string;
  solution: string;
  rating: Rating;
}
