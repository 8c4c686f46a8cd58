import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { methods } from 'valid-sudoku/methods';
import { analyze, countSolutions, explainUnsolvable } from 'valid-sudoku/solve';
import { format } from 'valid-sudoku/text';
import {
  anyBoard,
  CELLS,
  EMPTY,
  expectedReport,
  PUZZLE,
  put,
  rowsOf,
  SOLVED,
  seededRandom,
} from '../support/boards.js';
import { importWithMemory } from '../support/memory.js';

const { checkAttempt, isValid, memorySize, SudokuError, validate, validateMany } =
  await importWithMemory('valid-sudoku');

const ANSWERERS = [isValid, ...Object.values(methods)];
const THROWERS = [
  ...[validate, analyze, countSolutions, explainUnsolvable, format],
  (board) => checkAttempt(board, EMPTY),
  (board) => checkAttempt(EMPTY, board),
];

function assertMalformed(board, expected) {
  for (const answer of ANSWERERS) assert.equal(answer(board), false);
  for (const call of THROWERS) {
    assert.throws(() => call(board), SudokuError);
    assert.throws(() => call(board), { name: 'SudokuError', ...expected });
  }
  assert.equal(isValid(PUZZLE), true);
}

test('reports, isValid and every method agree with the oracle', () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 2000; trial++) {
    const board = anyBoard(random);
    const expected = expectedReport(board);
    assert.deepEqual(validate(board), expected);
    for (const answer of ANSWERERS) assert.equal(answer(board), expected.valid, board);
  }
});

test('every form of a board gets the same report', () => {
  const board = put(PUZZLE, { 2: 5 });
  const numbers = [...board].map((cell) => Number(cell) || 0);
  const forms = [
    board.replaceAll('.', '0'),
    [...board],
    numbers,
    numbers.map((cell) => cell || null),
    numbers.map((cell) => cell || ''),
    Float64Array.from(numbers),
    { ...numbers, length: 81 },
    rowsOf(board),
    rowsOf(board).map((row) => [...row]),
    rowsOf(board).map((row) => Uint8Array.from(row, (cell) => Number(cell) || 0)),
    runInNewContext(JSON.stringify(numbers)),
  ];
  for (const form of forms) assert.deepEqual(validate(form), expectedReport(board));
});

test('an attempt that alters or erases a given is not valid', () => {
  assert.deepEqual(checkAttempt(PUZZLE, SOLVED), { ...expectedReport(SOLVED), changedGivens: [] });
  const swapped = SOLVED.replace(/[53]/g, (digit) => 8 - digit);
  const changedGivens = CELLS.filter((cell) => '53'.includes(PUZZLE[cell]));
  assert.deepEqual(checkAttempt(PUZZLE, swapped), {
    ...expectedReport(swapped),
    valid: false,
    solved: false,
    changedGivens,
  });
  assert.deepEqual(checkAttempt(PUZZLE, put(PUZZLE, { 80: '.' })).changedGivens, [80]);
  assert.equal(checkAttempt(EMPTY, swapped).solved, true);
});

test('a wrong size is counted', () => {
  const code = 'wrong-length';
  for (const length of [0, 9, 80, 82, 10_000_000]) {
    assertMalformed('.'.repeat(length), {
      code,
      message: new RegExp(`(^|: )Expected 81 characters, but found ${length}\\.$`),
    });
  }
  assertMalformed(Array(80).fill(0), { code, message: /found 80 items/ });
  assertMalformed(Array(9).fill(0), { code, message: /found 9 items/ });
  assertMalformed(rowsOf(PUZZLE).with(2, '123'), { code, message: /9 cells in row 3, but found 3/ });
  assertMalformed(rowsOf(PUZZLE).with(8, null), { code, message: /row 9/ });
  assertMalformed(format(PUZZLE, 'boxed'), { code, message: /use parse\(\)/ });
});

test('a bad character is named with its place', () => {
  // Several of these have a cell's byte as their low byte.
  for (const character of ['a', '/', ':', ' ', '\0', 'é', 'ı', 'Į', '５', '\u8031', '😀', '\ud83d']) {
    for (const cell of [0, 40, 80]) {
      const place = `${JSON.stringify(character)} at row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1} `;
      const board = put(EMPTY, { [cell]: character });
      assertMalformed(board, { code: 'bad-character', cell });
      assert.throws(
        () => validate(board),
        (error) => error.message.startsWith(place),
      );
    }
  }
  for (const item of [10, -1, 1.5, Number.NaN, '12', true, [1], 1n, Symbol.iterator]) {
    assertMalformed(Array(81).fill(0).with(11, item), {
      code: 'bad-character',
      cell: 11,
      message: /row 2, column 3/,
    });
  }
});

test('no UTF-16 unit but the eleven passes as a cell', () => {
  const passing = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  assert.equal(passing.filter((unit) => isValid(EMPTY.slice(1) + unit)).join(''), '.0123456789');
});

test('any other type is a TypeError', () => {
  for (const value of [null, undefined, 5, 5n, true, {}, () => {}, new Set(), Symbol.iterator]) {
    for (const call of [...ANSWERERS, ...THROWERS]) assert.throws(() => call(value), TypeError);
  }
  assert.throws(() => checkAttempt('short', null), TypeError);
});

test('isValid never grows the memory, and reports do not leak', () => {
  const before = memorySize();
  for (let call = 0; call < 20_000; call++) {
    isValid(PUZZLE);
    validate(put(PUZZLE, { 2: 5 }));
  }
  isValid('x'.repeat(10_000_000));
  assert.equal(memorySize(), before);
});

test('instanceof tells other errors and subclasses apart', () => {
  class Special extends SudokuError {}
  assert.equal(new Error('other') instanceof SudokuError, false);
  assert.equal(null instanceof SudokuError, false);
  assert.equal(new SudokuError('code', 'plain') instanceof Special, false);
  assert.equal(new Special('code', 'special') instanceof SudokuError, true);
});

test('a getter that calls back in does not change the answer', () => {
  const meddling = (items, call) =>
    Object.defineProperty([...items], items.length - 1, { get: () => [call(), items.at(-1)][1] });
  const clash = '1'.repeat(81);
  for (const call of [isValid, validate, analyze, format, methods.bitmapOnePass]) {
    assert.deepEqual(call(meddling(PUZZLE, () => [call(clash), call([...clash])])), call(PUZZLE));
  }
  const meddle = () => checkAttempt(clash, clash);
  assert.deepEqual(
    checkAttempt(meddling(PUZZLE, meddle), meddling(SOLVED, meddle)),
    checkAttempt(PUZZLE, SOLVED),
  );
  const many = [...Array(2000).fill(PUZZLE), SOLVED];
  assert.deepEqual(validateMany(meddling(many, () => validateMany('x'))), validateMany(many));
});

test("checkAttempt's errors name the argument", () => {
  assert.throws(() => checkAttempt('1', SOLVED), { code: 'wrong-length', message: /^In the puzzle: / });
  assert.throws(() => checkAttempt(PUZZLE, 'x'.repeat(81)), { cell: 0, message: /^In the attempt: / });
  assert.throws(() => checkAttempt(PUZZLE), { name: 'TypeError', message: /^Expected the attempt / });
});

test('a comment or a blank is skipped with its CR too', () => {
  assert.deepEqual([...validateMany(['# c\r', '\r', `${'#'.repeat(81)}\r`, `${PUZZLE}\r`])], [4, 4, 4, 3]);
});
