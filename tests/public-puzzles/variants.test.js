import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, formatPuzzle, parsePuzzle, validate } from 'valid-sudoku/variants';
import { hasPublicVariants, publicVariants } from '../../scripts/public-puzzles.js';
import { seededRandom } from '../support/boards.js';

for (const name of hasPublicVariants ? ['fpuzzles', 'solo', 'killers'] : []) {
  test(`each puzzle of ${name} has its known solution, no part of which is flagged`, () => {
    const random = seededRandom(1);
    for (const { source, solution } of publicVariants(name).filter((own) => own.solution)) {
      const { puzzle } = parsePuzzle(source);
      const digits = solution.split(' ').map(Number);
      assert.deepEqual(analyze(puzzle), { status: 'unique', solution: digits }, source);
      for (const share of [2, 5, 8, 10])
        assert.ok(
          validate(
            puzzle,
            digits.map((digit, cell) => (random(10) < share ? digit : puzzle.givens[cell])),
          ).valid,
          source,
        );
      assert.deepEqual(parsePuzzle(formatPuzzle(puzzle, 'json')).puzzle, puzzle);
      assert.deepEqual(
        analyze(parsePuzzle(formatPuzzle(puzzle, 'fpuzzles')).puzzle).solution,
        digits,
        source,
      );
    }
  });
}

for (const name of hasPublicVariants ? ['jigsaw-layouts'] : []) {
  test('each jigsaw layout can be filled, or not, as is known', () => {
    for (const { source, fillable } of publicVariants(name))
      assert.equal(analyze(parsePuzzle(source).puzzle).status, fillable ? 'multiple' : 'unsolvable', source);
  });
}

for (const name of hasPublicVariants ? ['sudokupad'] : []) {
  test('nearly all published puzzles open, and a quarter are checked in full', () => {
    const sample = publicVariants(name).filter((_, place) => place % 10 === 0);
    const opened = sample.flatMap(({ text }) => {
      try {
        return parsePuzzle(text);
      } catch (error) {
        assert.equal(error.code, 'unsupported', error.message);
        return [];
      }
    });
    assert.ok(opened.length >= 0.95 * sample.length, `${opened.length} of ${sample.length}`);
    assert.ok(opened.filter(({ unchecked }) => unchecked.length === 0).length >= sample.length / 4);
  });
}
