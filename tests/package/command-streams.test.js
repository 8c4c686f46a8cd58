// What the command does with awkward inputs, pipes and terminals.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { PUZZLE } from '../support/boards.js';
import { command, folder, jsonLines } from '../support/command.js';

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
