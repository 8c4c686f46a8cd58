// Real files from other people. They are not part of the project, so see docs/contributing.md.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isValid, Verdict, validate, validateMany } from 'valid-sudoku';
import { analyze, countSolutions } from 'valid-sudoku/solve';
import { parseAll } from 'valid-sudoku/text';
import { publicBoards, readPublicFile } from '../../scripts/public-puzzles.js';
import { CELLS, expectedReport, put, seededRandom, shareUnit } from '../support/boards.js';

const LISTS = { 'exchange-diabolical.txt': 10_000, 'norvig-top95.txt': 95, 'norvig-hardest.txt': 11 };

test('every Sudoku Exchange puzzle is valid until a duplicate is planted', () => {
  const random = seededRandom(3);
  const pick = (cells) => cells[random(cells.length)];
  const boards = publicBoards('exchange-diabolical.txt');
  assert.deepEqual([...validateMany(boards)], Array(10_000).fill(Verdict.Valid));
  for (const board of boards) {
    const from = pick(CELLS.filter((cell) => board[cell] !== '.'));
    const to = pick(CELLS.filter((cell) => board[cell] === '.' && shareUnit(from, cell)));
    const planted = put(board, { [to]: board[from] });
    assert.deepEqual([isValid(board), isValid(planted)], [true, false]);
    const report = validate(planted);
    assert.deepEqual(report, expectedReport(planted));
    assert.ok(report.conflictCells.includes(from) && report.conflictCells.includes(to));
  }
});

for (const [name, count] of Object.entries(LISTS)) {
  test(`${name} reads whole, and each puzzle has one solution`, () => {
    const boards = publicBoards(name);
    assert.equal(boards.length, count);
    assert.deepEqual(
      parseAll(readPublicFile(name)),
      boards.map((board, index) => ({ line: index + 1, board })),
    );
    for (const board of boards) assert.equal(analyze(board).status, 'unique', board);
  });
}

test("tdoku's counts and solutions", () => {
  const lines = readPublicFile('tdoku-counts.txt').toString().trim().split('\n');
  const entries = parseAll(readPublicFile('tdoku-counts.txt'));
  assert.deepEqual([lines.length, entries.length], [43, 43]);
  for (const [index, line] of lines.entries()) {
    const [board, count, solution] = line.trim().split(':');
    assert.deepEqual([entries[index].board, entries[index].attempt], [board, solution]);
    assert.equal(countSolutions(board, 1_000_000), Number(count));
    assert.equal(analyze(board).solution, solution);
  }
});

test("SadMan's example has a puzzle and a state", () => {
  const entries = parseAll(readPublicFile('sadman-example.sdk'));
  assert.deepEqual(
    entries.map(({ board, attempt }) => [board.slice(0, 9), attempt.slice(0, 9)]),
    [['6.......7', '6.....387']],
  );
});
