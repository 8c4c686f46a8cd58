// Entering a variant's clues, reading a text, and going through a hint.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hint } from 'valid-sudoku/logic';
import { analyze as analyzeClassic, candidates } from 'valid-sudoku/solve';
import { analyze } from 'valid-sudoku/variants';
import { digitsOf, isClassic, wholeBoard } from '../../www/app/model/board.js';
import { withClue, withWholeBoard } from '../../www/app/model/clues.js';
import { applied, lessonOf } from '../../www/app/model/hint.js';
import { VARIANT_EXAMPLE } from '../../www/app/model/more-examples.js';
import { workFor } from '../../www/app/model/puzzles.js';
import { digitsFor, meant, read } from '../../www/app/model/reading.js';
import { TOOLS, WHOLE_BOARD } from '../../www/app/model/tools.js';
import { warningsFor } from '../../www/app/model/warnings.js';
import { CELLS, HARD, PUZZLE, put, SOLVED } from '../support/boards.js';
import { ruleMakers } from '../support/rules.js';
import { work } from '../support/store.js';

const { variant: NINE } = workFor({ size: 9 });
const add = (variant, tool, cells, value = '') => withClue(variant, { tool, value }, cells);

test('the example has one solution', () => {
  assert.equal(analyze(VARIANT_EXAMPLE).status, 'unique');
});

test('a setter can add every kind of rule', () => {
  assert.deepEqual(
    Object.keys(ruleMakers(9)).filter((type) => !(type in TOOLS || WHOLE_BOARD.includes(type))),
    [],
  );
  const special = {
    quadruple: [0, 1, 9, 10],
    clone: [0, 40],
    littleKiller: [1, 9],
    magicSquare: [0, 1, 2, 9, 10, 11, 18, 19, 20],
  };
  for (const [tool, { shape, needsValue }] of Object.entries(TOOLS)) {
    if (/^(given|region)$/.test(tool)) continue;
    const cells = special[tool] ?? { pair: [0, 1], outside: [1] }[shape] ?? [0, 1, 2];
    assert.deepEqual(
      add(NINE, tool, cells, needsValue ? '5' : '').rules.map(({ type }) => type),
      [tool],
    );
  }
  for (const type of WHOLE_BOARD) assert.deepEqual(withWholeBoard(NINE, type, true).rules, [{ type }]);
});

test('a clue over the same cells replaces the old one', () => {
  const first = add(NINE, 'cage', [0, 1], '7');
  assert.deepEqual(add(first, 'cage', [1, 0], '9').rules, [{ type: 'cage', cells: [1, 0], sum: 9 }]);
});

test('what cannot be added is refused in a setter’s words', () => {
  for (const [tool, cells, value, message] of [
    ['difference', [0, 1, 2], '', 'White dot: these cells will not do. Select two cells side by side.'],
    ['xv', [0, 1], '7', 'XV: the sum cannot be 7.'],
    ['cage', [0, 1], 'abc', 'Cage: the sum cannot be ABC.'],
    ['sandwich', [1], '', 'Sandwich: type its sum first.'],
    ['sandwich', [40], '5', /Select the cell beside the clue/],
    ['region', [0, 1], '', 'A region needs 9 cells, and 2 are selected.'],
  ])
    assert.throws(() => add(NINE, tool, cells, value), { message });
});

test('cells that do not touch, or lie in no region, get a warning', () => {
  assert.deepEqual(warningsFor(add(add(NINE, 'cage', [8, 9], '7'), 'renban', [0, 10])), [
    'Cage 7 at row 1, column 9: its cells do not all touch.',
  ]);
  const { variant: jigsaw } = workFor({ regions: Array(16).fill(null) });
  assert.deepEqual(warningsFor(add(jigsaw, 'region', [0, 1, 2, 5])), ['12 cells are in no region.']);
});

test('plain digits go into the variant that is being entered, and a puzzle with rules does not', () => {
  const board = { ...workFor({ rules: [{ type: 'antiKing' }] }), mode: 'enter' };
  assert.equal(digitsFor(PUZZLE, board).givens, PUZZLE);
  assert.equal(digitsFor(JSON.stringify({ givens: PUZZLE, rules: [{ type: 'windoku' }] }), board), undefined);
  assert.equal(digitsFor(PUZZLE, { ...board, mode: 'solve' }), undefined);
});

test('a text that goes on with the shown puzzle is entries, and shifted symbols are named', () => {
  const { work: own, other } = meant(read(put(PUZZLE, { 2: 4 })), work(PUZZLE), 'it');
  assert.deepEqual([own.givens, own.entries[2], other.work.givens[2]], [PUZZLE, '4', '4']);
  const spoiler = meant(read(JSON.stringify({ puzzle: PUZZLE, solution: SOLVED })), work(HARD), 'it');
  assert.equal(wholeBoard(spoiler.work), PUZZLE);
  assert.match(meant(read('0123456789ABCDEF'.padEnd(256, '.')), work(HARD), 'it').text, /one higher/);
});

test('a title does not make a classic puzzle a variant, but anything that may be a rule does', () => {
  const others = [
    workFor({ size: 9 }, ['fog']),
    workFor({ box: [1, 9] }),
    workFor({ rules: [{ type: 'windoku' }] }),
  ];
  assert.deepEqual([workFor({ title: 'Monday' }), ...others].map(isClassic), [true, false, false, false]);
});

test('applying a hint’s steps keeps every true digit, and the next hint goes on from them', () => {
  const puzzle = '.91..47.2..69.....7.....4........128...6.1...123........8.....5.....79..5.48..37.';
  const { solution } = analyzeClassic(puzzle);
  const [messages, board] = [[], work(puzzle)];
  while (wholeBoard(board) !== solution) {
    const found = hint(puzzle, wholeBoard(board), { notes: board.notes.map(digitsOf) });
    assert.equal(found.kind, 'place');
    assert.ok(!messages.includes(found.steps[0].message), found.steps[0].message);
    messages.push(found.steps[0].message);
    const lesson = lessonOf({ ...found, candidates: candidates(wholeBoard(board)) }, board);
    Object.assign(board, applied(board, { ...lesson, place: 0 }, true));
    assert.ok(CELLS.every((cell) => !board.notes[cell] || board.notes[cell].includes(solution[cell])));
  }
  assert.ok(board.notes.some(Boolean));
});

test('on the first screen, a puzzle with one solution opens for solving, and any other for mending', () => {
  const modeOf = (text) => meant(read(text), work('.'.repeat(81)), 'it').work.mode;
  assert.deepEqual([PUZZLE, put(PUZZLE, { 20: '.' }), SOLVED].map(modeOf), ['solve', 'enter', 'enter']);
});

test('Apply takes its digit from the marks that see it, unless tidying is off', () => {
  const board = { ...work(PUZZLE), notes: candidates(PUZZLE).map((digits) => digits.join('')) };
  const lesson = { ...lessonOf({ ...hint(PUZZLE), candidates: candidates(PUZZLE) }, board), place: 0 };
  const { entries, notes } = applied(board, lesson, true);
  assert.deepEqual(notes.with(lesson.cell, '').map(digitsOf), candidates(wholeBoard({ ...board, entries })));
  assert.notDeepEqual(notes, board.notes);
  assert.deepEqual(applied(board, lesson, false).notes, board.notes);
});
