import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { generate, hint, rate } from 'valid-sudoku/logic';
import { analyze, candidates } from 'valid-sudoku/solve';
import { EMPTY, HARD, PUZZLE, put, SOLVED, UNSOLVABLE } from '../support/boards.js';
import { followHints, without } from '../support/hints.js';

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
    [HARD, ...made.map(({ puzzle }) => puzzle)].flatMap((puzzle) =>
      followHints(puzzle).map((step) => step.technique),
    ),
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
      candidates: [{ cell: 40, digit: 5 }],
      links: [],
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

test('a hard puzzle needs no diabolical step, though progress has worn its rectangle away', () => {
  const puzzle = '.91..47.2..69.....7.....4........128...6.1...123........8.....5.....79..5.48..37.';
  assert.equal(rate(puzzle).level, 'hard');
  for (const { technique } of followHints(puzzle))
    assert.doesNotMatch(technique, /chain|nishio|bug|quad|wxyz|three/);
});

test("a hint starts from the player's marks, and checks them", () => {
  const { attempt, removes, message } = made
    .filter(({ level }) => level === 'hard')
    .flatMap(({ puzzle }) => followHints(puzzle))
    .find((step) => !step.places);
  const all = candidates(attempt);
  assert.equal(hint(attempt, attempt, { notes: all }).steps[0].message, message);
  // Only the cells that the step touched have marks.
  const touched = without(all, removes).map((digits, cell) =>
    digits.length < all[cell].length ? digits : [],
  );
  const later = hint(attempt, attempt, { notes: touched }).steps.flatMap((step) => step.removes);
  assert.ok(
    later.every((gone) => !removes.some(({ cell, digit }) => cell === gone.cell && digit === gone.digit)),
  );

  const notesAt = (marks) => Array.from({ length: 81 }, (_, cell) => marks[cell] ?? []);
  const ask = (marks, entries = {}) => hint(PUZZLE, put(PUZZLE, entries), { notes: notesAt(marks) });
  assert.deepEqual(ask({ 2: [1, 2], 3: [2, 6] }, { 5: 2 }), { kind: 'mistake', cells: [2, 5] });
  // Marks under a digit, and marks that a digit has since ruled out, do no harm.
  assert.equal(ask({ 0: [1], 2: [1], 3: [5, 6] }, { 2: 4 }).kind, 'place');
  assert.throws(() => ask({ 2: [10] }), { code: 'out-of-range' });
  assert.throws(() => hint(PUZZLE, PUZZLE, { notes: [] }), { code: 'wrong-length' });
  assert.throws(() => hint(PUZZLE, PUZZLE, notesAt({})), TypeError);
});

test('clues is a least number of givens, which leaves the level and the symmetry', () => {
  for (const [level, clues] of [['easy', 80], ...LEVELS.map((level) => [level, 40])]) {
    const { puzzle, rating } = generate({ level, clues, symmetry: 'rotate', seed: 3 });
    const count = puzzle.match(/\d/g).length;
    assert.ok(count >= clues && count <= Math.min(clues + 1, 80), puzzle);
    assert.deepEqual([rating.level, rate(puzzle)], [level, rating]);
    assert.equal(puzzle.replace(/\d/g, 'x'), [...puzzle.replace(/\d/g, 'x')].reverse().join(''));
  }
  assert.deepEqual(generate({ seed: 1, clues: 17, size: 9 }), generate({ seed: 1 }));
  assert.throws(() => generate({ difficulty: 'hard' }), { code: 'bad-option', message: /are: level/ });
  assert.throws(() => generate({ size: 6 }), { code: 'bad-option', message: /valid-sudoku\/variants/ });
});

test('a question without an answer, or a bad option, gets an error', () => {
  for (const ask of [rate, hint]) {
    assert.throws(() => ask(EMPTY), { code: 'not-unique' });
    assert.throws(() => ask(UNSOLVABLE), { code: 'unsolvable' });
  }
  assert.throws(() => hint(PUZZLE, EMPTY), { code: 'changed-given', cell: 0 });
  for (const options of [
    { level: 'expert' },
    { symmetry: '' },
    { seed: Number.NaN },
    { clues: 51 },
    { clues: 1.5 },
  ])
    assert.throws(() => generate(options), {
      code: 'bad-option',
      message: new RegExp(Object.keys(options)[0]),
    });
  for (const options of ['hard', null, { level: 2 }, { seed: new Date() }, { clues: '30' }])
    assert.throws(() => generate(options), TypeError);
});
