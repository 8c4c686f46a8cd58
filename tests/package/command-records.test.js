// The command on records of other sizes, with rules, and with answers to grade.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { checkStream } from 'valid-sudoku/batch';
import { flat, puzzleOfSize } from '../support/any-size.js';
import { PUZZLE, SOLVED, seededRandom } from '../support/boards.js';
import { command, folder, jsonLines } from '../support/command.js';

const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
const CAGE = { givens: PUZZLE, rules: [{ type: 'cage', cells: [2, 3], sum: 10 }] };

test('the command and checkStream agree on every sample', async () => {
  const samples = new URL('../fixtures/records/', import.meta.url);
  const names = readdirSync(samples).filter((name) => name !== 'expected.json');
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(new URL(name, samples))]));
  const expected = [];
  for (const [file, bytes] of Object.entries(files)) {
    for await (const { puzzle: _, ...checked } of checkStream(new Blob([bytes]), { variants: true }))
      expected.push({ file, ...checked });
  }
  assert.deepEqual(jsonLines(folder(files).run(['check', '--json', ...names])), expected);
});

test('a partly checked record has the status 3, is not kept, and is a fault with --strict', () => {
  const text = lines({ givens: PUZZLE }, { givens: PUZZLE, rule: CAGE.rules });
  const { run, read } = folder({ 'in.jsonl': text });
  const lenient = run(['check', 'in.jsonl', '--keep', 'good', '--reject', 'bad']);
  assert.equal(lenient.status, 3);
  assert.deepEqual([`${read('good')}`, `${read('bad')}`], text.split(/(?<=\n)/));
  assert.equal(run(['check', 'in.jsonl', '.'.repeat(81)]).status, 1);
  assert.match(lenient.stdout, /^Read as .*\n2 records: 1 sound, 1 partly checked, 0 faulty\n/);
  assert.match(lenient.stderr, /^in\.jsonl:2: Not checked: .*"rule"/);
  const strict = run(['check', 'in.jsonl', '--strict', '--keep', 'good', '--reject', 'bad']);
  assert.equal(strict.status, 1);
  assert.match(strict.stdout, /^in\.jsonl:2: Not checked: .*\nRead as .*\n2 records: 1 sound, 1 faulty\n/);
  assert.deepEqual([`${read('good')}`, `${read('bad')}`], text.split(/(?<=\n)/));
});

test('a record with unread rules gets no solution and no rating, and the command says why', () => {
  const unread = { givens: PUZZLE, rules: 'Knights see far.' };
  const { run } = folder();
  for (const [name, what] of [
    ['solve', 'solution'],
    ['rate', 'rating'],
  ]) {
    const { status, stdout, stderr } = run([name], lines(unread));
    assert.deepEqual([status, stdout], [3, '']);
    assert.match(stderr, RegExp(`^<stdin>:1: No ${what} is given.*Not checked: `));
  }
  const words = ['annotate', '--add', 'solution,level,canonical,verdict'];
  const annotated = run(words, lines(unread));
  const nothing = { solution: null, level: null, canonical: null };
  assert.deepEqual(
    [annotated.status, jsonLines(annotated)],
    [3, [{ ...unread, ...nothing, verdict: 'partly-checked' }]],
  );
  assert.match(annotated.stderr, /unread rules.*no solution/);
  const unanswered = { ...unread, response: 'No idea' };
  assert.deepEqual(jsonLines(run(words, lines(unanswered))), [
    { ...unanswered, ...nothing, verdict: 'solution-missing' },
  ]);
});

test('no command takes a puzzle with rules for one without', () => {
  const broken = { ...CAGE, rules: [{ ...CAGE.rules[0], sum: 11 }] };
  const { run } = folder({ 'in.jsonl': lines(CAGE, broken) });
  const solved = run(['solve', 'in.jsonl']);
  assert.deepEqual([solved.status, solved.stdout], [1, `${SOLVED}\n`]);
  for (const words of [
    'rate',
    'convert --to line',
    'convert --to rows',
    'convert --to boxed',
    'convert --to tsv',
  ]) {
    const { status, stdout, stderr } = run([...words.split(' '), 'in.jsonl']);
    assert.deepEqual([status, stdout, stderr.match(/^in\.jsonl:\d/gm).length], [1, '', 2], words);
  }
  const converted = jsonLines(run(['convert', '--to', 'json', 'in.jsonl']));
  assert.deepEqual([converted[0].rules, converted[1].rules], [CAGE.rules, broken.rules]);
});

test('named fields are graded, and copied into the output', () => {
  const record = (id, text) => ({ id, task: { grid: PUZZLE }, solution: SOLVED, completions: [{ text }] });
  const { run } = folder({ 'in.jsonl': lines(record('a', SOLVED), record('b', 'No idea')) });
  const words = 'check in.jsonl --puzzle-field task.grid --answer-field completions.0.text --fields id'.split(
    ' ',
  );
  assert.match(
    run(words).stdout,
    /^in\.jsonl:2: .*missing.* \[id: "b"\]\n.*puzzles in task\.grid; responses in completions\.0\.text; judged/,
  );
  assert.deepEqual(
    jsonLines(run([...words, '--json'])).map(({ fields, attemptVerdict }) => [fields.id, attemptVerdict]),
    [
      ['a', 'correct'],
      ['b', 'missing'],
    ],
  );
});

test('the examples with a file of records print what the docs show', () => {
  const docs = readFileSync(new URL('../../docs/command.md', import.meta.url), 'utf8');
  const examples = [
    ...docs.matchAll(/```jsonl\n([^`]*)```\s*```console\n\$ npx valid-sudoku (.*)\n([^`]*)```/g),
  ];
  assert.equal(examples.length, 2);
  for (const [, records, line, printed] of examples) {
    const words = line.split(' ');
    assert.equal(folder({ [words[1]]: records }).run(words).stdout, printed);
  }
});

test('--alphabet holds at 9×9, and a comment may stand above the header of a small CSV', () => {
  const csv = '# made today\npuzzle,solution\n1.....2..3.....4,1243342143122134\n';
  const { run, read } = folder({ 'in.csv': csv });
  assert.equal(
    run(
      ['solve', '--alphabet', 'from-0'],
      PUZZLE.replace(/\d/g, (digit) => digit - 1),
    ).stdout,
    `${SOLVED}\n`,
  );
  assert.equal(run(['check', 'in.csv', '--keep', 'out.csv']).status, 0);
  assert.ok(`${read('out.csv')}`.endsWith(csv.slice(csv.indexOf('puzzle'))));
});

test('an interrupt stops a long search, and leaves no file', async () => {
  // Half of a 25×25 is where searches are longest.
  const random = seededRandom(1);
  const hard = () => flat(puzzleOfSize(25, random).solution.map((digit) => (random(100) < 42 ? digit : 0)));
  const text = ['11..............', ...Array.from({ length: 200 }, hard)].join('\n');
  const { cwd } = folder({ 'in.txt': text });
  const running = spawn(command, ['check', 'in.txt', '--keep', 'good.txt'], { cwd });
  await once(running.stdout, 'data');
  running.kill('SIGINT');
  assert.deepEqual([await once(running, 'exit'), readdirSync(cwd)], [[130, null], ['in.txt']]);
});
