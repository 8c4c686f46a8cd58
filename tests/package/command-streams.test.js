// What the command does with awkward inputs, pipes and terminals.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { checkStream } from 'valid-sudoku/batch';
import { HARD, PUZZLE, SOLVED } from '../support/boards.js';
import { command, folder, jsonLines } from '../support/command.js';
import { examples } from '../support/docs.js';

test('a run that was cut short by its reader has the status 2, unless it finishes its copies', () => {
  const text = `${PUZZLE}\n`.repeat(50_000);
  const { cwd, read } = folder({ 'in.txt': text });
  const statusBeforeHead = (words) =>
    spawnSync('sh', ['-c', `("${command}" ${words}; echo $? >&2) | head -1`], { cwd, encoding: 'utf8' })
      .stderr;
  for (const words of ['check --json', 'solve', 'convert --to rows', 'annotate --add clues'])
    assert.equal(statusBeforeHead(`${words} in.txt`), '2\n', words);
  assert.equal(statusBeforeHead('check --json in.txt --keep out.txt'), '0\n');
  assert.ok(`${read('out.txt')}` === text);
});

test('an input without a board is named, and the run goes on to the next', () => {
  const files = {
    'words.txt': 'Nothing here yet.\n',
    'a.pdf': '%PDF-1.7 and so on',
    empty: '',
    'empty.gz': gzipSync(''),
    'in.txt': PUZZLE,
  };
  const { cwd, run } = folder(files);
  for (const [words, printed] of [
    ['check', 'Read as plain text'],
    ['check --keep out.txt', 'Read as plain text'],
    ['solve', SOLVED],
  ]) {
    const { status, stdout, stderr } = run([...words.split(' '), ...Object.keys(files)]);
    assert.deepEqual([status, stdout.startsWith(printed)], [2, true], words);
    assert.match(
      stderr,
      /words\.txt: Found no board.*\n.*a\.pdf: .*PDF.*\n.*empty: The text is empty.*\n.*empty\.gz: The text is empty/,
    );
  }
  assert.deepEqual(readdirSync(cwd).sort(), Object.keys(files).sort());
});

test('an argument that names no file is a board only if the reader finds one', () => {
  const { run } = folder();
  for (const word of ['puzzles.csv', 'data/run-2026-01-15/part_0001', '12', '-5']) {
    const { status, stdout, stderr } = run(['check', word]);
    assert.deepEqual([status, stdout], [2, ''], word);
    assert.ok(stderr.startsWith(`valid-sudoku: There is no file "${word}".`), stderr);
  }
  const damaged = run(['check', PUZZLE.slice(1)]);
  assert.equal(damaged.status, 2);
  assert.match(damaged.stderr, /There is no file .* Nor can it be read as a board\. .*80/);
  const boards = ['.234341221434321', '-234341221434321', `Try ${PUZZLE}`, HARD];
  assert.equal(
    run(['convert', ...boards, '--to', 'line']).stdout,
    `${boards[0]}\n${boards[0]}\n${PUZZLE}\n${HARD}\n`,
  );
});

test('no command reads its own output', () => {
  const { shell, read } = folder({ 'in.txt': `${PUZZLE}\n` });
  for (const words of [
    'solve in.txt',
    'check in.txt',
    'rate < in.txt',
    'convert --to line in.txt',
    `check ${PUZZLE} --exclude in.txt`,
  ]) {
    const { status, stderr } = shell(`${words} >> in.txt`);
    assert.deepEqual([status, `${read('in.txt')}`], [2, `${PUZZLE}\n`], words);
    assert.match(stderr, /also the output/);
  }
  assert.equal(shell('solve in.txt 2>> in.txt').status, 2);
});

test('all members of a gzip file are read, and what follows zero padding is refused', async () => {
  const [one, other] = [PUZZLE, HARD].map((board) => gzipSync(`${board}\n`));
  async function count(bytes, size) {
    async function* pieces() {
      for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
    }
    let records = 0;
    for await (const _ of checkStream(pieces())) records++;
    return records;
  }
  for (const padding of [1, 512, 300_000].map((length) => Buffer.alloc(length))) {
    const sizes = padding.length > 512 ? [4096] : [1, one.length, one.length + padding.length, 4096];
    const whole = Buffer.concat([one, other, padding]);
    const { status, stdout } = folder({ 'in.gz': whole }).run(['check', 'in.gz']);
    assert.deepEqual([status, stdout.split('\n')[1]], [0, '2 records: 2 sound, 0 faulty']);
    for (const size of sizes) assert.equal(await count(whole, size), 2);
    for (const rest of [other, Buffer.from(HARD)]) {
      const bytes = Buffer.concat([one, padding, rest]);
      const { status, stderr } = folder({ 'in.gz': bytes }).run(['check', 'in.gz']);
      assert.deepEqual([status, /zero padding/.test(stderr)], [2, true]);
      for (const size of sizes) await assert.rejects(count(bytes, size), /zero padding/);
    }
  }
});

test('with named fields, each line of standard input is answered before the next is sent', {
  timeout: 60_000,
}, async (context) => {
  const words = 'check --json --puzzle-field task --answer-field reply --jobs 3'.split(' ');
  const running = spawn(command, words, { stdio: ['pipe', 'pipe', 'ignore'] });
  context.after(() => running.kill());
  const answers = createInterface(running.stdout)[Symbol.asyncIterator]();
  async function ask(task, reply, times) {
    running.stdin.write(`${JSON.stringify({ task, reply })}\n`.repeat(times));
    const verdicts = new Set();
    for (let count = 0; count < times; count++)
      verdicts.add(JSON.parse((await answers.next()).value).attemptVerdict);
    return [...verdicts];
  }
  // The many start the helper threads, and a large board goes to one at once.
  for (const times of [1, 4000, 1]) {
    assert.deepEqual(await ask(PUZZLE, SOLVED, times), ['correct']);
    assert.deepEqual(await ask(PUZZLE, 'No idea', 1), ['missing']);
    assert.deepEqual(await ask(`1${'.'.repeat(255)}`, 'No idea', 1), ['missing']);
  }
  running.stdin.end();
  assert.deepEqual(await once(running, 'exit'), [1, null]);
});

test('no control character or direction override of a file or its name reaches a terminal', () => {
  const signs = '\x1b[2J\x7f\x9b\u202e\u2066\u2028';
  const name = `a${signs}.jsonl`;
  const record = { givens: PUZZLE, title: signs, rules: `Knights ${signs} see far.`, [signs]: signs };
  const { cwd, run } = folder({
    [name]: `${JSON.stringify(record).replaceAll('\u2028', '\\u2028')}\n`,
    'in.csv': `note,puzzle\n${signs.slice(0, -1)},${PUZZLE}\n`,
    'in.txt': `Words ${signs}\n${PUZZLE}\n`,
  });
  for (const words of [
    'check "$NAME" "$NAME" in.txt --unique --fields "$SIGNS" --group-by "$SIGNS"',
    'check "$NAME" in.txt --json --fields title',
    'check in.csv --keep /dev/stdout',
    'check in.csv --keep "no/$SIGNS"',
    'check in.csv "--x$SIGNS"',
    'check "no$NAME"',
    'annotate in.csv --add clues',
    'solve "$NAME"',
    'convert "$NAME" --to json',
    'convert "$NAME" --to svg',
  ]) {
    // util-linux's script gives a command a terminal.
    const { stdout } = spawnSync('script', ['-qec', `"${command}" ${words}`, '/dev/null'], {
      cwd,
      env: { ...process.env, TERM: 'dumb', NAME: name, SIGNS: signs },
      encoding: 'utf8',
    });
    assert.match(stdout, /\[2J/, words);
    assert.doesNotMatch(stdout.replaceAll('\r\n', ''), /[\p{Cc}\p{Bidi_Control}\u2028]/u, words);
  }
  const [{ file, fields }] = jsonLines(run(['check', name, 'in.txt', '--json', '--fields', 'title']));
  assert.deepEqual([file, fields.title], [name, signs]);
  assert.ok(run(['annotate', 'in.csv', '--add', 'clues']).stdout.includes(signs.slice(0, -1)));
});

test('the reward function in the docs keeps one process, and prints what they show', () => {
  const [code] = examples('docs/command.md', 'python').filter((example) => example.includes('def reward'));
  const program = code.replace('"npx", "valid-sudoku"', JSON.stringify(command));
  const printed = execFileSync('python3', ['-c', `${program}\nchecker.communicate()`], { stdio: 'pipe' });
  assert.deepEqual(`${printed}`.trim().split('\n'), code.match(/(?<=# )[\d.]+$/gm));
});
