// Rust calls these functions to make the results.
import { type Candidate, type Generated, type Hint, LEVELS, type Rating, type Step } from './types.js';
import { explain } from './words.js';

const KINDS = ['row', 'column', 'box'] as const;

const pairs = (bytes: Uint8Array): Candidate[] =>
  Array.from({ length: bytes.length / 2 }, (_, place) => ({
    cell: bytes[2 * place],
    digit: bytes[2 * place + 1],
  }));

export const rating = (score: number, level: number, names: string): Rating => ({
  score,
  level: LEVELS[level],
  techniques: names ? names.split(' ') : [],
});

export const generated = (puzzle: string, solution: string, rating: Rating): Generated => ({
  puzzle,
  solution,
  rating,
});

export function step(
  technique: string,
  cells: number[],
  ...[digits, units, removes, places, forced]: Uint8Array[]
): Step {
  const cases: Candidate[][] = [];
  for (const candidate of pairs(forced)) {
    if (candidate.digit === 0) cases.push([]);
    else cases[cases.length - 1].push(candidate);
  }
  const data = {
    technique,
    cells,
    digits: Array.from(digits),
    units: pairs(units).map(({ cell: kind, digit: index }) => ({ unit: KINDS[kind], index })),
    removes: pairs(removes),
    ...(places.length > 0 && { places: pairs(places)[0] }),
    cases,
  };
  return { ...data, message: explain(data) };
}

export const mistake = (cells: number[]): Hint => ({ kind: 'mistake', cells });

export const place = (steps: Step[]): Hint => ({
  kind: 'place',
  ...(steps[steps.length - 1].places as Candidate),
  steps,
});
