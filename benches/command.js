// The command on a CSV with solutions, beside `analyze` alone and qqwing.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { analyze } from 'valid-sudoku/solve';
import { hasPublicPuzzles, publicBoards } from '../scripts/public-puzzles.js';
import { figure, printTable, timed } from './report.js';
import { runCommand } from './run-command.js';

if (!hasPublicPuzzles) {
  console.log('\nThe command benchmark needs the public puzzles: see docs/contributing.md.');
  process.exit();
}

const MILLION = 1_000_000;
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

async function check({ file, rows }, cores) {
  const result = await runCommand(['check', file], { cores });
  assert.match(result.stdout, new RegExp(`Solutions checked: ${rows.toLocaleString('en')}`));
  return result;
}

function analyzeAlone() {
  const ms = timed(() => {
    for (let row = 0; row < MILLION; row++)
      assert.ok(analyze(puzzles[row % puzzles.length]).status === 'unique');
  });
  return { ms };
}

const million = csv(MILLION);
const rounds = [];
while (rounds.length < 3) rounds.push([analyzeAlone(), await check(million, 1), await check(million, 2)]);
const [alone, one, two] = [0, 1, 2].map(
  (place) => rounds.map((round) => round[place]).sort((a, b) => a.ms - b.ms)[0],
);
const results = [
  ['`analyze` alone', alone],
  ['`check`, one core', one],
  ['`check`, two cores', two],
  ['`check`, two cores, ten million rows', await check(csv(10 * MILLION), 2)],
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
  results.map(([name, { ms, peak }]) => [
    name,
    figure(ms / 1000),
    `${figure(ms / alone.ms)}×`,
    peak ? figure(peak / 1e6) : '',
  ]),
);

const [list, out] = [csv(puzzles.length).file, join(folder, 'out.csv')];
const JOBS = {
  '`rate`, 10,000 rows': ['rate', list],
  '`annotate --add clues,canonical`, a million rows': [
    'annotate',
    million.file,
    '--add',
    'clues,canonical',
    '-o',
    out,
  ],
};
const rows = [];
for (const [name, args] of Object.entries(JOBS)) {
  const [one, two] = [await runCommand(args, { cores: 1 }), await runCommand(args, { cores: 2 })];
  rows.push([name, figure(one.ms / 1000), figure(two.ms / 1000), `${figure(one.ms / two.ms)}×`]);
}
printTable('Seconds', ['', 'one core', 'two cores', 'speed'], rows);
