// A user's program, written against the functions of release 11af3d1. Never edit it.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
const CLASH = `53..7.5${PUZZLE.slice(7)}`;
const CONFLICT = { unit: 'row', index: 0, digit: 5, cells: [0, 6] };

/** Later releases may add fields. */
function assertHas(actual, expected) {
  for (const [name, value] of Object.entries(expected)) assert.deepEqual(actual[name], value, name);
}

for (const load of [(name) => import(name), createRequire(import.meta.url)]) {
  const { checkAttempt, isValid, SudokuError, validate, validateMany, Verdict } = await load('valid-sudoku');
  const { format, parse, parseAll, parseStream } = await load('valid-sudoku/text');
  const { analyze, countSolutions, explainUnsolvable } = await load('valid-sudoku/solve');
  const { methods } = await load('valid-sudoku/methods');
  const { SudokuGrid } = await load('valid-sudoku/grid');
  const refuses = (call, expected) =>
    assert.throws(call, (error) => {
      assertHas(error, { name: 'SudokuError', ...expected });
      return error instanceof SudokuError && error instanceof Error;
    });

  const numbers = [...PUZZLE].map((cell) => Number(cell) || 0);
  const rows = PUZZLE.match(/.{9}/g).map((row) => [...row].map((cell) => (cell === '.' ? null : cell)));
  for (const board of [PUZZLE, PUZZLE.replaceAll('.', '0'), numbers, Uint8Array.from(numbers), rows]) {
    assert.equal(isValid(board), true);
    assertHas(validate(board), { valid: true, complete: false, solved: false, filled: 30, conflicts: [] });
  }
  assert.deepEqual([CLASH, 'short', 'x'.repeat(81)].map(isValid), [false, false, false]);
  assertHas(validate(CLASH), { valid: false, conflicts: [CONFLICT], conflictCells: [0, 6] });
  assertHas(checkAttempt(PUZZLE, SOLVED), { solved: true, changedGivens: [] });
  assertHas(checkAttempt(PUZZLE, `.${SOLVED.slice(1)}`), { valid: false, changedGivens: [0] });
  assertHas(Verdict, { Valid: 0, Solved: 1, Conflict: 2, Malformed: 3, Skipped: 4 });
  const lines = [PUZZLE, SOLVED, CLASH, 'oops', '# note'];
  for (const boards of [lines, lines.join('\r\n'), Buffer.from(lines.join('\n'))]) {
    assert.deepEqual(validateMany(boards), Uint8Array.of(0, 1, 2, 3, 4));
  }
  assert.throws(() => isValid(5), TypeError);
  refuses(() => validate('123'), { code: 'wrong-length' });
  refuses(() => validate(`53a${PUZZLE.slice(3)}`), { code: 'bad-character', cell: 2 });
  assertHas(new SudokuError('own', 'Mine.', { line: 2 }), { code: 'own', message: 'Mine.', line: 2 });

  assert.equal(format(PUZZLE), PUZZLE);
  const starts = { line: '53..7....6', rows: '53..7....\n', boxed: '+-------+', tsv: '5\t3\t\t\t7' };
  for (const [style, start] of Object.entries(starts)) {
    assert.ok(format(PUZZLE, style).startsWith(start));
    assert.equal(parse(Buffer.from(format(PUZZLE, style))), PUZZLE);
  }
  const file = `puzzle,solution\n${PUZZLE},${SOLVED}\n${PUZZLE.slice(1)},${SOLVED}\n`;
  const streamed = [];
  for await (const entry of parseStream(new Blob([file]))) streamed.push(entry);
  for (const [sound, damaged] of [parseAll(file), streamed]) {
    assertHas(sound, { line: 2, board: PUZZLE, attempt: SOLVED });
    assert.ok(damaged.line === 3 && damaged.error instanceof SudokuError);
    assertHas(damaged.error, { code: 'wrong-length', line: 3, column: 1 });
    assert.match(damaged.error.message, /found 80/);
    assert.equal(typeof damaged.error.stack, 'string');
  }
  refuses(() => parse('Only words.'), { code: 'no-board' });
  refuses(() => parse(`${PUZZLE}\n${CLASH}`), { code: 'multiple-boards', line: 2 });
  refuses(() => parse(format(PUZZLE, 'boxed').replaceAll('.', '124')), { code: 'ambiguous' });
  refuses(() => parse(' '.repeat(2 ** 20 + 1)), { code: 'too-large' });

  const stuck = '12345678.........9'.padEnd(81, '.');
  assertHas(analyze(PUZZLE), { status: 'unique', solution: SOLVED });
  assertHas(analyze(CLASH), { status: 'conflict', conflicts: [CONFLICT] });
  assertHas(analyze(stuck), { status: 'unsolvable' });
  const { status, solutions, differingCells } = analyze(SOLVED.replace(/[12]/g, '.'));
  assert.deepEqual([status, solutions.length], ['multiple', 2]);
  assert.deepEqual(
    differingCells,
    [...SOLVED].flatMap((_, cell) => (solutions[0][cell] === solutions[1][cell] ? [] : [cell])),
  );
  assert.deepEqual([countSolutions('.'.repeat(81)), countSolutions('.'.repeat(81), 50)], [2, 50]);
  assert.ok(explainUnsolvable(stuck).includes(17));
  assert.deepEqual(explainUnsolvable(PUZZLE), []);
  refuses(() => countSolutions(PUZZLE, 0), { code: 'bad-limit' });

  const names =
    'listThreePass bitmapThreePass bitmapOnePass hashSetOnePass hashSetTables booleanTables bitTablesI16 bitTablesU16';
  for (const name of names.split(' ')) assert.deepEqual([PUZZLE, CLASH].map(methods[name]), [true, false]);
  SudokuGrid.define('harmless-on-a-server');
}
console.log('works');
