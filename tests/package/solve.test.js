// The solver's answers are checked against naive solvers in tests/rust. These check how they cross over.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { validate } from 'valid-sudoku';
import {
  analyze,
  canonical,
  countSolutions,
  explainUnsolvable,
  findMistakes,
  redundantGivens,
} from 'valid-sudoku/solve';
import { CELLS, EMPTY, HARD, PUZZLE, put, SOLVED, UNSOLVABLE } from '../support/boards.js';

test('each status has its shape', () => {
  const ones = '1'.repeat(81);
  assert.deepEqual(analyze(ones), { status: 'conflict', conflicts: validate(ones).conflicts });
  assert.deepEqual(analyze(UNSOLVABLE), { status: 'unsolvable' });
  assert.deepEqual(analyze(PUZZLE), { status: 'unique', solution: SOLVED });

  const rectangle = [32, 35, 41, 44];
  const { solutions, ...rest } = analyze(
    put(SOLVED, Object.fromEntries(rectangle.map((cell) => [cell, '.']))),
  );
  assert.deepEqual(rest, { status: 'multiple', differingCells: rectangle });
  assert.deepEqual(solutions.toSorted(), [SOLVED, put(SOLVED, { 32: 3, 35: 1, 41: 1, 44: 3 })]);
});

test('answers do not depend on earlier calls', () => {
  const first = [analyze(EMPTY), explainUnsolvable(UNSOLVABLE)];
  countSolutions(EMPTY, 1000);
  assert.deepEqual([analyze(EMPTY), explainUnsolvable(UNSOLVABLE)], first);
});

test('counting stops at the limit', () => {
  assert.deepEqual(
    [EMPTY, PUZZLE, UNSOLVABLE].map((board) => countSolutions(board)),
    [2, 1, 0],
  );
  assert.equal(countSolutions(EMPTY, 1_000_000), 1_000_000);
});

test('a bad limit is refused', () => {
  for (const limit of [0, -1, 1.5, 1_000_001, Number.NaN, Infinity]) {
    assert.throws(() => countSolutions(PUZZLE, limit), { name: 'SudokuError', code: 'bad-limit' });
  }
  for (const limit of ['2', null]) assert.throws(() => countSolutions(PUZZLE, limit), TypeError);
});

test('an explanation is the cells that cannot stand together', () => {
  assert.deepEqual(explainUnsolvable(PUZZLE), []);
  assert.deepEqual(explainUnsolvable(put(PUZZLE, { 6: 5 })), [0, 6]);
  const cells = explainUnsolvable(UNSOLVABLE);
  const only = (kept) => CELLS.map((cell) => (kept.includes(cell) ? UNSOLVABLE[cell] : '.'));
  assert.equal(countSolutions(only(cells)), 0);
  for (const index of cells.keys()) assert.equal(countSolutions(only(cells.toSpliced(index, 1))), 2);
});

test('findMistakes and redundantGivens answer, or say why they cannot', () => {
  assert.deepEqual(findMistakes(PUZZLE, put(PUZZLE, { 2: 1, 3: 6, 78: 3 })), [2, 78]);
  assert.deepEqual([redundantGivens(HARD), redundantGivens(SOLVED).length], [[], 81]);
  assert.throws(() => findMistakes(PUZZLE, put(PUZZLE, { 1: '.' })), { code: 'changed-given', cell: 1 });
  assert.throws(() => findMistakes(UNSOLVABLE, UNSOLVABLE), { name: 'SudokuError', code: 'unsolvable' });
  assert.throws(() => redundantGivens(EMPTY), { code: 'not-unique' });
});

test('canonical sees through a disguise, and refuses only duplicates', () => {
  const disguised = [...PUZZLE].reverse().map((cell) => (cell === '.' ? 0 : 10 - cell));
  assert.equal(canonical(disguised), canonical(PUZZLE));
  assert.equal(canonical(put(EMPTY, { 0: 7, 3: 4 })), '1..2'.padStart(81, '.'));
  assert.equal(canonical(EMPTY), EMPTY);
  assert.match(canonical(UNSOLVABLE), /^[.1-9]{81}$/);
  assert.throws(() => canonical(put(PUZZLE, { 6: 5 })), { name: 'SudokuError', code: 'unsolvable' });
});
