import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { EMPTY, HARD, PUZZLE, put, SOLVED } from '../support/boards.js';
import { command, folder, jsonLines } from '../support/command.js';

const HEADER = 'id,puzzle,solution\r\n';
const isFaulty = (id) => id % 997 === 5;
const ROWS = Array.from(
  { length: 20_000 },
  (_, id) => `${id},${PUZZLE},${isFaulty(id) ? 'NaN' : SOLVED}\r\n`,
);

test('check lists faults, counts, and sorts a gzipped file on any number of threads', () => {
  const { run, read } = folder({ 'in.csv.gz': gzipSync(`${HEADER}${ROWS.join('')}ERROR: gave up\r\n`) });
  const [one, three] = ['1', '3'].map((jobs) =>
    run(['check', 'in.csv.gz', '--jobs', jobs, '--keep', 'good.csv', '--reject', 'bad.csv.gz']),
  );
  assert.deepEqual([three.status, three.stdout, three.stderr], [1, one.stdout, '']);
  assert.match(one.stdout, /^in\.csv\.gz:7: The solution is missing\.\n/);
  assert.match(
    one.stdout,
    /20,000 records: 19,979 sound, 21 faulty\n.*\nSolutions checked: 19,979.*\n.*text: 1\n.*line 20002: ERROR: gave up\n$/,
  );
  assert.ok(`${read('good.csv')}` === HEADER + ROWS.filter((_, id) => !isFaulty(id)).join(''));
  assert.equal(`${gunzipSync(read('bad.csv.gz'))}`, HEADER + ROWS.filter((_, id) => isFaulty(id)).join(''));
});

test('check and solve take other sizes and rules, a record at a time', () => {
  const [small, solved] = ['1..4..1..1..4..1', '1234341221434321'];
  const rows = [
    'puzzle,solution',
    `1.....2..3.....4,1243342143122134`,
    `11..............,${solved}`,
    `${small.slice(1)},x`,
    `${small},${solved}`,
  ];
  const cage = JSON.stringify({
    givens: '.234341221434321',
    rules: [{ type: 'cage', cells: [0, 1], sum: 3 }],
  });
  const { run, read } = folder({
    'small.csv': `${rows.join('\n')}\n`,
    'cage.json': cage,
    'grids.txt': '.234\n3412\n2143\n4321\n\n1234\n3412\n2143\n432.\n\n....\n....\n....\n...1\n',
  });
  const records = jsonLines(run(['check', '--json', 'small.csv', '--keep', 'good.csv']));
  assert.deepEqual(
    records.map(({ line, puzzleVerdict, attemptVerdict }) => `${line} ${puzzleVerdict} ${attemptVerdict}`),
    ['2 unique correct', '3 conflict changed-givens', '4 unreadable undefined', '5 multiple correct'],
  );
  assert.equal(`${read('good.csv')}`, `${rows[0]}\n${rows[1]}\n`);
  const [one, several] = [run(['solve', 'cage.json']), run(['solve', 'grids.txt'])];
  assert.deepEqual([one.status, one.stdout, one.stderr], [0, `${solved}\n`, '']);
  assert.deepEqual([several.status, several.stdout], [1, `${solved}\n${solved}\n`]);
  assert.equal(several.stderr, 'grids.txt:11: The puzzle has more than one solution.\n');
  assert.equal(run(['solve', '2x2:a2_3_4_3_4_1_2_2_1_4_3_4_3_2_1']).stdout, `${solved}\n`);
  assert.match(
    run(['check', '--box', '3x2', '--rules-only'], `1${'.'.repeat(12)}1${'.'.repeat(22)}`).stdout,
    /1 twice in box 1/,
  );
});

test('check reads a pipe or an argument, and prints JSON in order', () => {
  const { run } = folder();
  const records = jsonLines(run(['check', '--json'], HEADER + ROWS.join('')));
  assert.ok(
    records.length === ROWS.length &&
      records.every(
        ({ record, attemptVerdict }, id) =>
          record === id + 1 && attemptVerdict === (isFaulty(id) ? 'missing' : 'correct'),
      ),
  );
  const statuses = [
    [PUZZLE],
    [HARD.replace('8', '.').replaceAll('.', '-')],
    ['--rules-only', EMPTY],
    ['-'],
  ].map((args) => run(['check', ...args], 'words').status);
  assert.deepEqual(statuses, [0, 1, 0, 2]);
});

test('solve and convert print each board, and name those that they cannot', () => {
  const { run } = folder();
  const solved = run(['solve'], `${PUZZLE}\n${EMPTY}\n`);
  assert.deepEqual(
    [solved.status, solved.stdout, solved.stderr],
    [1, `${SOLVED}\n`, '<stdin>:2: The puzzle has more than one solution.\n'],
  );
  const boxed = run(['convert', '--to', 'boxed', PUZZLE, HARD]).stdout;
  assert.equal(run(['convert', '--to=line'], boxed).stdout, `${PUZZLE}\n${HARD}\n`);
  assert.match(run(['--help']).stdout, /Examples:\n {2}valid-sudoku check/);
});

test('generate makes what rate confirms, and a seed repeats it', () => {
  const { run } = folder();
  const [first, again] = [1, 2].map(() => run('generate --level hard --count 2 --seed a'.split(' ')).stdout);
  assert.deepEqual([first, new Set(first.split('\n')).size], [again, 3]);
  assert.match(run(['rate'], first).stdout, /^([\d.]{81} [234]\.\d hard\n){2}$/);
  assert.deepEqual([run(['rate', EMPTY]).status, run(['generate', '--level', 'x']).status], [1, 2]);
});

test('what it cannot do, it says before it writes anything', () => {
  const { cwd, run, read } = folder({
    'in.txt': PUZZLE,
    'in.json': JSON.stringify([PUZZLE, HARD]),
    'cut.gz': gzipSync(PUZZLE).subarray(0, 30),
    'a.pdf': '%PDF-1.7 and so on',
  });
  symlinkSync('in.txt', join(cwd, 'link'));
  // biome-ignore format: a table
  const refusals = [
      ['check in.txt --keep link', /also an input/], ['check in.txt --keep a --reject ./a', /different files/],
      ['check in.json --keep a', /cannot be copied/], ['check cut.gz --keep a', /gzip data is damaged/], ['check a.pdf', /PDF/],
      ['check in.txt --keep no/a', /Cannot write/], ['check nothing', /no file "nothing"/], ['check .', /folder/],
      ['check --jobs 0', /--jobs must be/], ['check --fast', /--fast/], ['convert', /--to/], ['chek', /no command/],
    ];
  for (const [words, message] of refusals) {
    const { status, stdout, stderr } = run(words.split(' '), '');
    assert.deepEqual([status, stdout], [2, ''], words);
    assert.match(stderr, message);
  }
  assert.deepEqual([readdirSync(cwd).length, `${read('in.txt')}`], [5, PUZZLE]);
});

test('an interrupted run leaves no file, and a closed pipe ends it quietly', async () => {
  const { cwd, shell } = folder({ 'many.txt': `${EMPTY}\n`.repeat(200_000) });
  const interrupted = spawn(command, ['check', '--keep', 'good.csv'], { cwd });
  interrupted.stdin.on('error', () => {}).write(HEADER + ROWS.join(''));
  await once(interrupted.stdout, 'data');
  assert.equal(existsSync(join(cwd, 'good.csv')), false);
  interrupted.kill('SIGINT');
  await once(interrupted, 'exit');
  assert.deepEqual(readdirSync(cwd), ['many.txt']);
  const { stdout, stderr } = shell('check many.txt | head -1');
  assert.deepEqual([stdout, stderr], ['many.txt:1: The puzzle has more than one solution.\n', '']);
});

test('on a terminal it draws a single board, in colour unless NO_COLOR is set', () => {
  // util-linux's script gives a command a terminal.
  const onTerminal = (NO_COLOR) =>
    spawnSync('script', ['-qec', `"${command}" check ${put(PUZZLE, { 6: 5 })}`, '/dev/null'], {
      env: { ...process.env, TERM: 'xterm', NO_COLOR },
      encoding: 'utf8',
    }).stdout;
  assert.ok(onTerminal('1').includes('|[5] 3  . | .  7  . |[5] .  . |'));
  assert.ok(onTerminal('').includes('\x1b[1;31m[5]'));
});

test('a full disk is one line and status 2, and a copy to standard output adds to a log', () => {
  const { shell, read } = folder({ 'in.txt': `${PUZZLE}\n`, log: 'earlier\n' });
  for (const words of [
    'check in.txt > /dev/full',
    'solve in.txt > /dev/full',
    'check in.txt --keep /dev/full',
  ]) {
    const { status, stderr } = shell(words);
    assert.equal(status, 2, words);
    assert.match(stderr, /^valid-sudoku: Cannot write .*ENOSPC.*\n$/);
  }
  shell('check in.txt --keep /dev/stdout >> log');
  assert.ok(`${read('log')}`.startsWith(`earlier\n${PUZZLE}\nRead as`));
});
