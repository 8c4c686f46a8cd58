import assert from 'node:assert/strict';
import { analyze, hint, parsePuzzle } from 'valid-sudoku/variants';
import { publicVariants } from '../../scripts/public-puzzles.js';

export const isTrial = ({ technique }) => technique.endsWith('contradiction');

/**
 * Follows hints as a player would who keeps the marks, and checks that each step is true.
 * Yields each step with the board that it is for and its hint's milliseconds, so that a caller can stop early.
 */
export function* stepsOf(puzzle, options) {
  const { solution } = analyze(puzzle);
  const isRight = ({ cell, digit }) => solution[cell] === digit;
  const attempt = [...puzzle.givens];
  let notes;
  while (attempt.includes(0)) {
    const start = performance.now();
    const next = hint(puzzle, attempt, { ...options, notes });
    const time = performance.now() - start;
    assert.ok(next.kind === 'place' && attempt[next.cell] === 0 && isRight(next), `${attempt}`);
    assert.deepEqual(next.steps.at(-1).places, { cell: next.cell, digit: next.digit });
    notes ??= attempt.map(() => Array.from({ length: puzzle.size }, (_, less) => less + 1));
    for (const step of next.steps) {
      assert.ok(step.places ? isRight(step.places) : step.removes.length > 0, step.message);
      assert.ok(!step.removes.some(isRight), step.message);
      assert.ok(
        step.rules.every((place) => puzzle.rules[place]),
        step.message,
      );
      assert.doesNotMatch(step.message, /undefined|NaN|[{}]| {2}| [,.]/);
      for (const { cell, digit } of step.removes) notes[cell] = notes[cell].filter((mark) => mark !== digit);
      yield { ...step, attempt: [...attempt], time };
    }
    attempt[next.cell] = next.digit;
  }
  assert.deepEqual(hint(puzzle, attempt), { kind: 'solved' });
}

/** Whether the hints finish a puzzle. It stops at the first trial. */
export function needsNoTrial(puzzle, options) {
  for (const step of stepsOf(puzzle, options)) if (isTrial(step)) return false;
  return true;
}

/** Of every so many public puzzles, those that are checked in full and have one solution. */
export function checkedInFull(name, every = 1) {
  return publicVariants(name)
    .filter((_, place) => place % every === 0)
    .flatMap(({ source, text = source }) => {
      try {
        const { puzzle, unchecked } = parsePuzzle(text);
        return unchecked.length === 0 && analyze(puzzle).status === 'unique' ? puzzle : [];
      } catch (error) {
        if (error.name !== 'SudokuError') throw error;
        return [];
      }
    });
}
