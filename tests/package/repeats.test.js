// --unique, --exclude and --histogram, and the option `unique` of checkStream.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { checkStream } from 'valid-sudoku/batch';
import { generate } from 'valid-sudoku/logic';
import { canonical } from 'valid-sudoku/solve';
import { disguise, validCells } from '../../www/race/workloads.js';
import { HARD, PUZZLE, put, SOLVED, seededRandom } from '../support/boards.js';
import { folder, jsonLines } from '../support/command.js';

const random = seededRandom(29);
const disguised = (board) => disguise(board, random).join('');
const lines = (rows) => `${rows.join('\n')}\n`;

test('each repeat and leak names the first of its class, on any number of threads', () => {
  const held = Array.from({ length: 50 }, () => validCells(30, random).join(''));
  const boards = [];
  while (boards.length < 4000) {
    const earlier = [held, boards][random(40)];
    boards.push(
      earlier?.length ? disguised(earlier[random(earlier.length)]) : validCells(30, random).join(''),
    );
  }
  const firsts = new Map(
    held.map((board, index) => [canonical(board), { file: 'test.txt', line: index + 1 }]),
  );
  const expected = boards.map((board, index) => {
    const first = firsts.get(canonical(board));
    if (!first) firsts.set(canonical(board), { file: 'train.csv', line: index + 2 });
    return first;
  });
  const rows = boards.map((board, id) => `${id},${board}`);
  const { run, read } = folder({ 'train.csv': lines(['id,puzzle', ...rows]), 'test.txt': lines(held) });
  const leaks = expected.filter((first) => first?.file === 'test.txt').length;
  const repeats = expected.filter(Boolean).length - leaks;
  assert.ok(leaks > 50 && repeats > 50);
  for (const jobs of ['1', '3']) {
    const flags = `--rules-only --json --unique --exclude test.txt --keep clean.csv --jobs ${jobs}`;
    const result = run(['check', 'train.csv', ...flags.split(' ')]);
    assert.equal(result.status, 1);
    assert.deepEqual(
      jsonLines(result).map((checked) => checked.repeats),
      expected,
    );
    assert.match(result.stderr, new RegExp(`earlier puzzle: ${repeats}\n.*excluded puzzle: ${leaks} \\(50 `));
    assert.ok(`${read('clean.csv')}` === lines(['id,puzzle', ...rows.filter((_, id) => !expected[id])]));
  }
  assert.equal(run('check clean.csv --rules-only --unique --exclude test.txt'.split(' ')).status, 0);
});

test('a repeat is found across files, and --exclude alone allows repeats', () => {
  const { run } = folder({
    'a.txt': lines([PUZZLE, HARD, disguised(PUZZLE)]),
    'b.txt': lines([disguised(HARD)]),
    'c.txt': lines([SOLVED]),
  });
  assert.match(
    run(['check', 'a.txt', 'b.txt', '--unique']).stdout,
    /^a\.txt:3: The puzzle is equivalent to the one on line 1\.\nb\.txt:1: .* on line 2 of a\.txt\.\nRead as .*\n4 records: 2 sound, 2 faulty\n/,
  );
  assert.match(
    run(['check', 'a.txt', '--exclude', 'b.txt', '--exclude', 'c.txt']).stdout,
    /^a\.txt:2: .* on line 1 of b\.txt\.\nRead as .*\n3 records: 2 sound, 1 faulty\n/,
  );
});

test('a puzzle is not lost with a faulty first copy of it', () => {
  const rows = ['puzzle,solution', ...['x', 'x', SOLVED, SOLVED].map((solution) => `${PUZZLE},${solution}`)];
  const { run, read } = folder({ 'in.csv': lines(rows) });
  const checked = jsonLines(run(['check', 'in.csv', '--unique', '--json', '--keep', 'out.csv']));
  assert.deepEqual(
    checked.map(({ repeats }) => repeats?.line),
    [undefined, 2, undefined, 4],
  );
  assert.match(checked[1].message, /^The solution .* The puzzle is equivalent to the one on line 2\.$/);
  assert.equal(`${read('out.csv')}`, lines([rows[0], rows[3]]));
});

test('other sizes and rules are compared exactly, and the summary says so', () => {
  const cage = (cells, sum) => ({ type: 'cage', cells, sum });
  const [one, other] = [cage([0, 1], 8), cage([2, 3], 10)];
  const records = [
    { givens: PUZZLE },
    { givens: PUZZLE, rules: [one] },
    { givens: PUZZLE, rules: [one, other] },
    { givens: PUZZLE, rules: [other, one], title: 'Again' },
    { givens: '.234341221434321' },
    { givens: '.134342112434312' },
    { givens: '.234341221434321' },
  ];
  const result = folder().run(
    ['check', '--unique', '--json'],
    lines(records.map((own) => JSON.stringify(own))),
  );
  assert.deepEqual(
    jsonLines(result).map(({ repeats }) => repeats?.line ?? 0),
    [0, 0, 0, 3, 0, 0, 5],
  );
  assert.match(result.stderr, /Compared exactly.*: 6 puzzles of other sizes or rules\n/);
});

test('an excluded file that is damaged gives no all-clear, and is never overwritten', () => {
  const { cwd, run } = folder({
    'in.txt': PUZZLE,
    'test.txt': lines([HARD, PUZZLE.slice(1), HARD]),
    'none.txt': 'Hello',
  });
  const { status, stdout, stderr } = run(['check', 'in.txt', '--exclude', 'test.txt']);
  assert.equal(status, 1);
  assert.match(stderr, /^test\.txt:2: Not excluded: /);
  assert.match(stdout, /3 records excluded, of which 1 could not be read/);
  for (const words of [
    'in.txt --exclude test.txt --keep test.txt',
    'in.txt --exclude none.txt --keep out.txt',
    'in.txt --exclude absent.txt',
    '--exclude -',
  ])
    assert.equal(run(['check', ...words.split(' ')], PUZZLE).status, 2, words);
  assert.deepEqual(readdirSync(cwd).sort(), ['in.txt', 'none.txt', 'test.txt']);
});

test('checkStream finds repeats after its table has grown, and sorts them out', async () => {
  const boards = Array.from({ length: 34_000 }, () => validCells(30, random).join(''));
  const [chosen, found] = [[0, 16_383, 16_384, 32_768, 33_999], []];
  const text = lines([...boards, ...chosen.map((index) => disguised(boards[index]))]);
  let rejected = 0;
  const onCopy = (bytes, isSound) => {
    if (!isSound) rejected += bytes.length / 82;
  };
  for await (const { repeats } of checkStream(new Blob([text]), { unique: true, rulesOnly: true, onCopy }))
    if (repeats) found.push(repeats);
  assert.deepEqual([found, rejected], [chosen.map((index) => ({ line: index + 1 })), chosen.length]);
});

test('the histogram counts the records that have no fault', () => {
  const easy = put(SOLVED, { 0: '.', 1: '.' });
  const { puzzle } = generate({ level: 'hard', seed: 1 });
  const [input, { run }] = [lines([easy, easy, puzzle, put(easy, { 0: 9 })]), folder()];
  const { stdout } = run(['check', '--histogram'], input);
  assert.match(stdout, /\n\nClues of the 3 records without a fault:\n {2}2\d-\d\d {2}1 {2}#{20}\n/);
  assert.match(
    stdout,
    /79 +2 {2}#{40}\n\nTheir levels:\n {2}easy +2 {2}#{40}\n {2}medium +0\n {2}hard +1 {2}#{20}\n/,
  );
  assert.doesNotMatch(run(['check', '--histogram', '--rules-only'], input).stdout, /levels/);
});
