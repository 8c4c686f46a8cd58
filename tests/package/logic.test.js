import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { generate, hint, rate } from 'valid-sudoku/logic';
import { analyze } from 'valid-sudoku/solve';
import { EMPTY, HARD, PUZZLE, put, SOLVED, UNSOLVABLE } from '../support/boards.js';
import { followHints } from '../support/hints.js';

const LEVELS = ['easy', 'medium', 'hard', 'diabolical'];
const PARTNERS = {
  none: (cell) => cell,
  rotate: (cell) => 80 - cell,
  mirror: (cell) => cell + 8 - 2 * (cell % 9),
};
const made = LEVELS.flatMap((level) =>
  Object.keys(PARTNERS).flatMap((symmetry) =>
    [0, 1, 2, 'é🙂', '2027-01-01'].map((seed) => ({
      level,
      symmetry,
      ...generate({ level, symmetry, seed }),
    })),
  ),
);

test('a seed keeps its puzzle for good', () => {
  assert.equal(
    generate({ seed: 1 }).puzzle,
    '...64..398.2.1.6.....3.....7.49.3.2.5.............2.........19..695......5.....4.',
  );
  assert.deepEqual(generate({ seed: '1' }), generate({ seed: 1 }));
  assert.equal(
    createHash('sha256')
      .update(made.map(({ puzzle }) => puzzle).join())
      .digest('hex'),
    'e6543722922a89a34e90a5718319bb605cf3965be364613f3dbb978d892f579d',
  );
  assert.notEqual(generate().puzzle, generate().puzzle);
});

test('a new puzzle is unique, of its level and symmetric, with no given to spare', () => {
  for (const { level, symmetry, puzzle, solution, rating } of made) {
    assert.deepEqual(
      [analyze(puzzle), rate(puzzle), rating.level],
      [{ status: 'unique', solution }, rating, level],
    );
    for (const { index } of puzzle.matchAll(/\d/g)) {
      const partner = PARTNERS[symmetry](index);
      assert.notEqual(puzzle[partner], '.');
      const fewer = put(puzzle, { [index]: '.', [partner]: '.' });
      assert.ok(
        analyze(fewer).status === 'multiple' || (level === 'easy' && rate(fewer).level !== level),
        fewer,
      );
    }
  }
});

test('relabelling and reflecting keep the level', () => {
  for (const { puzzle, level } of made) {
    const relabelled = puzzle.replace(/\d/g, (digit) => ((digit * 4) % 9) + 1);
    const transposed = Array.from(relabelled, (_, cell) => relabelled[(cell % 9) * 9 + Math.floor(cell / 9)]);
    assert.deepEqual([rate(transposed).level, rate(transposed.reverse()).level], [level, level]);
  }
});

test('hints solve each puzzle, and remove no digit of its solution', () => {
  const techniques = new Set(
    [HARD, ...made.map(({ puzzle }) => puzzle)].flatMap((puzzle) => followHints(puzzle)),
  );
  for (const name of ['pointing', 'xy-wing', 'forcing-chain', 'nested-contradiction'])
    assert.ok(techniques.has(name), name);
});

test('a hint has the data of its sentence, and a wrong entry comes first', () => {
  assert.deepEqual(hint(put(SOLVED, { 40: '.' })).steps, [
    {
      technique: 'hidden-single',
      cells: [40],
      digits: [5],
      units: [{ unit: 'row', index: 4 }],
      removes: [],
      places: { cell: 40, digit: 5 },
      cases: [],
      message: 'In row 5, only row 5, column 5 can hold a 5.',
    },
  ]);
  assert.deepEqual(hint(PUZZLE, put(PUZZLE, { 2: 1, 3: 6, 5: 5 })), { kind: 'mistake', cells: [2, 5] });
  assert.deepEqual(rate(SOLVED), { score: 0, level: 'easy', techniques: [] });
  assert.equal(rate(HARD).score, 11);
});

test('a question without an answer, or a bad option, gets an error', () => {
  for (const ask of [rate, hint]) {
    assert.throws(() => ask(EMPTY), { code: 'not-unique' });
    assert.throws(() => ask(UNSOLVABLE), { code: 'unsolvable' });
  }
  assert.throws(() => hint(PUZZLE, EMPTY), { code: 'changed-given', cell: 0 });
  for (const options of [{ level: 'expert' }, { symmetry: '' }, { seed: Number.NaN }])
    assert.throws(() => generate(options), {
      code: 'bad-option',
      message: new RegExp(Object.keys(options)[0]),
    });
  for (const options of ['hard', null, { level: 2 }, { seed: new Date() }])
    assert.throws(() => generate(options), TypeError);
});
