import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countSolutions, explainUnsolvable, generate } from 'valid-sudoku/variants';
import { seededRandom } from '../support/boards.js';
import { ruleMakers } from '../support/rules.js';

/** Checks that the clues named have no solution, and that they have one without any one of them. */
function explained(puzzle) {
  const found = explainUnsolvable(puzzle);
  const count = (cells, rules) =>
    countSolutions(
      {
        ...puzzle,
        givens: puzzle.givens.map((digit, cell) => (cells.includes(cell) ? digit : 0)),
        rules: rules.map((place) => puzzle.rules[place]),
      },
      1,
    );
  const [{ cells, rules }, source] = [found, JSON.stringify(puzzle)];
  assert.equal(count(cells, rules), 0, source);
  for (const place of cells.keys()) assert.equal(count(cells.toSpliced(place, 1), rules), 1, source);
  for (const place of rules.keys()) assert.equal(count(cells, rules.toSpliced(place, 1)), 1, source);
  return found;
}

const cage = (sum, ...cells) => ({ type: 'cage', cells, sum });

test('a killer with one wrong sum: that cage is named, with few others', () => {
  for (const [seed, level] of ['easy', 'medium', 'hard', 'medium'].entries()) {
    const [{ puzzle }, wrong] = [generate({ kind: 'killer', level, seed }), 5 * seed + 4];
    assert.deepEqual(explainUnsolvable(puzzle), { cells: [], rules: [] });
    puzzle.rules[wrong].sum++;
    const { rules, message } = explained(puzzle);
    assert.ok(rules.includes(wrong) && rules.length < puzzle.rules.length * 0.7);
    const [, total, due] = /^The cages.* add up to (\d+), not (\d+)$/.exec(message);
    assert.equal(total - due, 1);
  }
});

test('the arithmetic is that of the smallest area that cages fill', () => {
  const words = (...rules) => explainUnsolvable({ size: 4, rules }).message;
  assert.equal(words(cage(3, 0, 1), cage(6, 2, 3)), 'The cages in row 1 add up to 9, not 10');
  assert.equal(words(cage(5, 2, 3), cage(6, 6, 7)), 'The cages in box 2 add up to 11, not 10');
  const top = [cage(7, 0, 1, 2), cage(7, 3, 6, 7), cage(7, 4, 5)];
  assert.equal(words(...top), 'The cages in rows 1 and 2 add up to 21, not 20');
  const whole = [
    cage(8, 0, 1, 2),
    cage(8, 3, 7, 11),
    cage(8, 13, 14, 15),
    cage(8, 4, 8, 12),
    cage(9, 5, 6, 9, 10),
  ];
  assert.equal(words(...whole), 'The cages add up to 41, not 40');
  assert.equal(words(cage(3, 0, 1), cage(3, 2, 6), cage(3, 4, 5)), 'The cages in box 1 add up to 6, not 10');
  assert.equal(words(cage(9, 0, 1)), undefined);
});

test('among random givens and rules, none that is named can be spared', () => {
  const pick = seededRandom(11);
  let count = 0;
  for (let seed = 0; seed < 80; seed++) {
    const size = seed % 2 ? 4 : 6;
    const { puzzle } = generate({ size, kind: seed % 3 ? 'classic' : 'jigsaw', level: 'easy', seed });
    // These rules change each other's meaning, so a part of the list would be another puzzle.
    const makers = Object.entries(ruleMakers(size, pick)).filter(
      ([type]) => !/^n(eg|on)|imum|windoku/.test(type),
    );
    puzzle.rules = Array.from({ length: pick(5) }, () => makers[pick(makers.length)][1]());
    puzzle.givens = puzzle.givens.map((digit) => (pick(3) ? digit : 0));
    puzzle.givens[pick(size * size)] = 1 + pick(size);
    if (countSolutions(puzzle, 1)) assert.deepEqual(explainUnsolvable(puzzle), { cells: [], rules: [] });
    else count += Number(Boolean(explained(puzzle)));
  }
  assert.ok(count > 40);
});

test('a dot that is left out still excuses its pair', () => {
  const rules = [{ type: 'nonConsecutive' }, { type: 'difference', cells: [0, 1] }];
  const givens = '45....78'.padEnd(81, '.');
  assert.deepEqual(explainUnsolvable({ givens, rules }), { cells: [6, 7], rules: [0] });
});

test('regions that no digits can fill are named in words', () => {
  const unfillable = [0, 0, 0, 1, 2, 1, 1, 0, 2, 2, 2, 1, 3, 3, 3, 3];
  assert.deepEqual(explainUnsolvable({ regions: unfillable, givens: '1'.padEnd(16, '.') }), {
    cells: [],
    rules: [],
    message: 'No digits can fill these regions',
  });
});

test('when the time runs out, it gives what it knows, and never an all-clear', () => {
  const { puzzle } = generate({ kind: 'killer', seed: 1 });
  puzzle.rules[0].sum++;
  const { rules } = explainUnsolvable(puzzle, { timeLimit: 0 });
  assert.equal(countSolutions({ size: 9, rules: rules.map((place) => puzzle.rules[place]) }), 0);
  assert.throws(() => explainUnsolvable({ size: 25 }, { timeLimit: 0 }), { code: 'time-limit' });
});
