import assert from 'node:assert/strict';
import { test } from 'node:test';
import { candidates as classic } from 'valid-sudoku/solve';
import { candidates, countSolutions, validate } from 'valid-sudoku/variants';
import { CELLS, PUZZLE, put, seededRandom, shareUnit } from '../support/boards.js';
import { ruleMakers } from '../support/rules.js';

const digitsTo = (size) => Array.from({ length: size }, (_, place) => place + 1);

test("a cell's candidates are the digits that repeat nothing, also beside a duplicate", () => {
  for (const board of [PUZZLE, put(PUZZLE, { 2: 5 })]) {
    const isFree = (cell, digit) =>
      CELLS.every((other) => !shareUnit(cell, other) || board[other] !== `${digit}`);
    const expected = CELLS.map((cell) =>
      digitsTo(9).filter((digit) => board[cell] === '.' && isFree(cell, digit)),
    );
    assert.deepEqual([classic(board), candidates(PUZZLE, board)], [expected, expected]);
  }
  assert.throws(() => classic('1'), { code: 'wrong-length' });
  assert.throws(() => candidates(PUZZLE, put(PUZZLE, { 0: 1 })), { code: 'changed-given', cell: 0 });
});

test('under any rule, they are the digits that validate accepts', () => {
  const random = seededRandom(5);
  for (const make of Object.values(ruleMakers(4, random))) {
    for (let round = 0; round < 4; round++) {
      const [puzzle, attempt] = [{ size: 4, rules: [make()] }, Array(16).fill(0)];
      if (countSolutions(puzzle, 1) === 0) continue;
      const fits = (cell, digit) => attempt[cell] === 0 && validate(puzzle, attempt.with(cell, digit)).valid;
      for (let tries = 0; tries < 3 * round; tries++) {
        const [cell, digit] = [random(16), 1 + random(4)];
        if (fits(cell, digit)) attempt[cell] = digit;
      }
      const expected = attempt.map((_, cell) => digitsTo(4).filter((digit) => fits(cell, digit)));
      assert.deepEqual(candidates(puzzle, attempt), expected, JSON.stringify({ puzzle, attempt }));
    }
  }
});

test('a cage leaves only what can add up, and one that is already broken forbids only repeats', () => {
  const puzzle = { rules: [{ type: 'cage', cells: [0, 30, 60], sum: 7 }] };
  assert.deepEqual(candidates(puzzle)[30], [1, 2, 4]);
  assert.deepEqual(candidates(puzzle, '9'.padEnd(81, '.'))[30], digitsTo(8));
});
