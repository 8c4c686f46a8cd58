// The command, as a setter uses it: making puzzles, printing them, and finding a wrong clue.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate as classic } from 'valid-sudoku/logic';
import { toSvg } from 'valid-sudoku/svg';
import { generate } from 'valid-sudoku/variants';
import { folder, jsonLines } from '../support/command.js';

const { run } = folder();
const make = (options) => run(['generate', ...options.split(' ')]);

test('generate prints the puzzles of the library, and check finds each kind sound', () => {
  const killers = make('--size 6 --kind killer --level hard --seed a --count 2');
  assert.deepEqual(
    jsonLines(killers),
    ['a', 'a/2'].map((seed) => generate({ size: 6, kind: 'killer', level: 'hard', seed }).puzzle),
  );
  const small = make('--size 4 --count 2').stdout;
  assert.match(small, /^([1-4.]{16}\n){2}$/);
  const all = killers.stdout + small + make('--kind jigsaw').stdout + make('--kind diagonal --size 8').stdout;
  assert.match(run(['check'], all).stdout, /^6 records: 6 sound/m);
  assert.equal(
    make('--size 9 --kind classic --seed a --level easy --clues 40').stdout,
    `${classic({ seed: 'a', level: 'easy', clues: 40 }).puzzle}\n`,
  );
});

test('generate and convert draw one puzzle as an SVG document', () => {
  const { puzzle } = generate({ size: 6, kind: 'killer', seed: 'a' });
  const [picture, line] = [`${toSvg(puzzle).trimEnd()}\n`, `${JSON.stringify(puzzle)}\n`];
  assert.equal(make('--size 6 --kind killer --seed a --to svg').stdout, picture);
  const two = run(['convert', '--to', 'svg'], line + line);
  assert.deepEqual([two.stdout, two.status], [picture, 1]);
  assert.match(two.stderr, /^<stdin>:2: An SVG document holds one puzzle/);
});

test('what generate cannot make or print, it refuses', () => {
  for (const [options, message] of [
    ['--size 5', /4, 6, 8 or 9, not 5/],
    ['--size 4 --level hard', /hardest level is easy/],
    ['--kind killer --symmetry rotate', /only for a classic 9×9/],
    ['--size 4 --kind killer --to line', /json/],
    ['--to svg --count 2', /holds one puzzle/],
  ]) {
    const { stdout, stderr, status } = make(options);
    assert.deepEqual([stdout, status], ['', 2]);
    assert.match(stderr, message);
  }
});

test('check and solve name the clues that leave no solution', () => {
  const rules = [
    { type: 'odd', cells: [5] },
    { type: 'clone', cells: [5], copy: [15] },
  ];
  const puzzle = { givens: '1..............4', rules };
  const [checked] = jsonLines(run(['check', '--json'], JSON.stringify(puzzle)));
  const message =
    'The puzzle has no solution. These clues cannot all hold: the odd mark at row 2, column 2; the clone at row 2, column 2; the 4 at row 4, column 4.';
  assert.deepEqual([checked.puzzleVerdict, checked.cells, checked.message], ['unsolvable', [15], message]);
  const solved = run(['solve'], JSON.stringify(puzzle));
  assert.deepEqual([solved.stdout, solved.stderr, solved.status], ['', `<stdin>:1: ${message}\n`, 1]);
});
