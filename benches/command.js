// The command on a CSV with solutions, beside `analyze` alone and qqwing.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { analyze } from 'valid-sudoku/solve';
import { hasPublicPuzzles, publicBoards } from '../scripts/public-puzzles.js';
import { root } from '../scripts/run.js';
import { figure, printTable, timed } from './report.js';

if (!hasPublicPuzzles) {
  console.log('\nThe command benchmark needs the public puzzles: see docs/architecture.md.');
  process.exit();
}

const MILLION = 1_000_000;
const command = join(root, JSON.parse(readFileSync(join(root, 'package.json'))).bin['valid-sudoku']);
const folder = mkdtempSync(join(tmpdir(), 'valid-sudoku-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

const puzzles = publicBoards('exchange-diabolical.txt');
const block = puzzles.map((puzzle) => `${puzzle},${analyze(puzzle).solution}\n`).join('');

function csv(rows) {
  const file = join(folder, `${rows}.csv`);
  writeFileSync(file, 'puzzle,solution\n');
  for (let written = 0; written < rows; written += puzzles.length) appendFileSync(file, block);
  return { file, rows };
}

const PEAK = join(folder, 'peak.cjs');
writeFileSync(
  PEAK,
  "process.on('exit', () => require('fs').writeSync(2, process.resourceUsage().maxRSS + ' '));",
);

function check({ file, rows }, cores) {
  const words = [process.execPath, '-r', PEAK, command, 'check', file, '--jobs', cores];
  // Without this, compiling and collecting garbage would use a second core.
  if (cores === 1 && process.platform === 'linux') words.unshift('taskset', '-c', 0);
  let result;
  const ms = timed(() => {
    result = spawnSync(words[0], words.slice(1), { encoding: 'utf8' });
  });
  assert.match(result.stdout, new RegExp(`Solutions checked: ${rows.toLocaleString('en')}`));
  assert.equal(result.status, 0);
  return { ms, megabytes: Math.max(...result.stderr.split(' ').map(Number)) / 1024 };
}

function analyzeAlone() {
  const ms = timed(() => {
    for (let row = 0; row < MILLION; row++)
      assert.ok(analyze(puzzles[row % puzzles.length]).status === 'unique');
  });
  return { ms };
}

const million = csv(MILLION);
const rounds = [1, 2, 3].map(() => [analyzeAlone(), check(million, 1), check(million, 2)]);
const [alone, one, two] = [0, 1, 2].map(
  (place) => rounds.map((round) => round[place]).sort((a, b) => a.ms - b.ms)[0],
);
const results = [
  ['`analyze` alone', alone],
  ['`check`, one core', one],
  ['`check`, two cores', two],
  ['`check`, two cores, ten million rows', check(csv(10 * MILLION), 2)],
];
if (spawnSync('qqwing', ['--version']).error) console.log('qqwing is not installed, so it is left out.');
else {
  const input = puzzles.join('\n');
  const ms = timed(() =>
    assert.match(
      `${spawnSync('qqwing', ['--solve', '--count-solutions', '--nosolution'], { input }).stdout}`,
      /unique/,
    ),
  );
  results.push([`qqwing, scaled up from ${figure(puzzles.length)}`, { ms: (ms * MILLION) / puzzles.length }]);
}
printTable(
  'A million rows',
  ['', 'seconds', 'time', 'peak MB'],
  results.map(([name, { ms, megabytes }]) => [
    name,
    figure(ms / 1000),
    `${figure(ms / alone.ms)}×`,
    megabytes ? figure(megabytes) : '',
  ]),
);
