import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, combinations, formatPuzzle, generate, hint } from 'valid-sudoku/variants';
import { PUZZLE, seededRandom } from '../support/boards.js';
import { holds, ruleMakers } from '../support/rules.js';
import { isTrial, needsNoTrial, stepsOf } from '../support/variant-hints.js';

const whole = (input) => JSON.parse(formatPuzzle(input, 'json'));
const KILLER = generate({ kind: 'killer', level: 'hard', seed: 1 });
/** Needs trials, by any of our techniques. */
const HARD = '1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..';

const HARDEST = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const KEEP_APART = /Diagonal|windoku|disjoint|anti|extraRegion/;

/** A puzzle with rules of one type that a solution keeps, and with no spare given. */
function puzzleWith(type, pick) {
  const size = { windoku: 4, magicSquare: 9 }[type] ?? 6;
  const make = ruleMakers(size, pick)[type];
  const first = type === 'magicSquare' || Object.keys(make()).length === 1 ? [make()] : [];
  const [solution] = analyze({ size, rules: first }).solutions;
  const puzzle = whole({ size, rules: first, givens: solution });
  for (let tries = 0; first.length === 0 && tries < 500 && puzzle.rules.length < 5; tries++) {
    const rule = make();
    const isKeptBy = (board) => holds({ ...puzzle, rules: [rule] }, rule, board);
    if (isKeptBy(solution) && !isKeptBy(solution.toReversed())) puzzle.rules.push(rule);
  }
  for (const cell of solution.keys()) {
    const givens = puzzle.givens.with(cell, 0);
    if (analyze({ ...puzzle, givens }).status === 'unique') puzzle.givens = givens;
  }
  return puzzle;
}

for (const [seed, type] of Object.keys(ruleMakers(4, seededRandom(1))).entries()) {
  test(`${type}: every step is true, and the rule is used`, () => {
    const pick = seededRandom(seed + 1);
    // A rule that only keeps digits apart mostly works through singles, which name no rule.
    const isUsedIn = (puzzle) =>
      [...stepsOf(puzzle)].some(({ rules }) => rules.length > 0) ||
      (KEEP_APART.test(type) && analyze({ ...puzzle, rules: [] }).status === 'multiple');
    assert.ok(Array.from({ length: 10 }).some(() => isUsedIn(puzzleWith(type, pick))));
  });
}

for (const kind of ['classic', 'killer', 'jigsaw', 'diagonal']) {
  test(`a generated ${kind} is finished without a trial`, () => {
    for (const [seed, options] of [
      { size: 6 },
      { level: 'easy' },
      { level: 'medium' },
      { level: 'hard' },
    ].entries())
      assert.ok(needsNoTrial(generate({ kind, seed, ...options }).puzzle), JSON.stringify(options));
  });
}

test('a board of 16×16 is told in its own symbols', () => {
  const [solution] = analyze({ size: 16 }).solutions;
  const steps = [...stepsOf(whole({ givens: solution.map((digit) => (digit === 10 ? 0 : digit)) }))];
  assert.ok(!steps.some(isTrial));
  assert.match(steps.find(({ places }) => places?.digit === 10).message, /an A\b/);
});

test('a clue speaks in its own terms, and a sum shows its arithmetic', () => {
  const messages = [...stepsOf(KILLER.puzzle)].map(({ message }) => message).join('\n');
  assert.match(messages, /^The cage of \d+ in 2 cells at row \d, column \d must be \d and \d\./m);
  const sums = [...messages.matchAll(/(\d+) − (\d+) = (−?\d+)/g)];
  assert.ok(sums.length > 0);
  for (const [, total, part, rest] of sums) assert.equal(total - part, Number(rest.replace('−', '-')));

  const thermometers = puzzleWith('thermometer', seededRandom(12));
  const told = [...stepsOf(thermometers)].find(({ technique }) => technique === 'clue');
  assert.match(told.message, /cell \d of the thermometer/);
});

test('a trial comes last, and is told as a chain that goes wrong', () => {
  const trials = [...stepsOf(whole(HARD))].filter(({ technique }) => technique === 'contradiction');
  assert.ok(trials.length > 0);
  assert.match(hint(HARDEST).steps[0].technique, /contradiction/);
  for (const { message, removes } of trials) {
    assert.match(message, /^Suppose .* But /);
    assert.equal(removes.length, 1);
  }
});

test('a hint starts from the marks, and names the entries and marks that are wrong', () => {
  const { puzzle, solution } = KILLER;
  const notes = solution.map(() => []);
  const { steps, ...place } = hint(puzzle, undefined, { notes: notes.with(40, [solution[40]]) });
  assert.deepEqual(place, { kind: 'place', cell: 40, digit: solution[40] });
  assert.deepEqual(
    steps.map(({ technique }) => technique),
    ['naked-single'],
  );

  const wrong = (cell) => (solution[cell] % 9) + 1;
  assert.deepEqual(hint(puzzle, puzzle.givens.with(3, wrong(3)), { notes: notes.with(70, [wrong(70)]) }), {
    kind: 'mistake',
    cells: [3, 70],
  });
});

test('a hint refuses what it cannot use, with the cause', () => {
  const refuses = (task, reason) => assert.throws(task, { name: 'SudokuError', reason });
  refuses(() => hint({ size: 4 }), 'not-unique');
  refuses(() => hint({ size: 4, rules: [{ type: 'cage', cells: [0, 1], sum: 2 }] }), 'unsolvable');
  refuses(() => hint(PUZZLE, `1${PUZZLE.slice(1)}`), 'changed-given');
  refuses(() => hint(PUZZLE, PUZZLE, { note: [] }), 'bad-option');
  assert.throws(() => hint(PUZZLE, PUZZLE, []), TypeError);
  assert.throws(() => hint(PUZZLE, PUZZLE, { words: 'de' }), TypeError);
  assert.throws(() => hint(HARDEST, HARDEST, { timeLimit: 1 }), {
    reason: 'time-limit',
    message: /No short step/,
  });
});

test('combinations are those that the digits in and around a cage leave', () => {
  const rules = [
    { type: 'cage', cells: [0, 1, 2], sum: 10 },
    { type: 'thermometer', cells: [9, 10] },
  ];
  const told = (attempt) =>
    combinations({ rules }, 0, attempt?.padEnd(81, '.')).map((digits) => digits.join(''));
  assert.deepEqual(told(), ['127', '136', '145', '235']);
  assert.deepEqual(told('5'), ['145', '235']);
  assert.deepEqual(told('5.......1'), ['235']);
  assert.deepEqual(told('9'), []);
  assert.throws(() => combinations({ rules }, 1), { reason: 'bad-option' });
  assert.throws(() => combinations({ rules }, 2), { reason: 'out-of-range' });
});
