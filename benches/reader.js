// Reading and checking without solving, beside `JSON.parse` on the same lines.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkStream } from 'valid-sudoku/batch';
import { analyze } from 'valid-sudoku/solve';
import { hasPublicPuzzles, publicBoards, publicFolder } from '../scripts/public-puzzles.js';
import { figure, printTable, timed } from './report.js';

if (!hasPublicPuzzles || !publicFolder('answers')) {
  console.log('\nThe reader benchmark needs the public puzzles and answers: see docs/contributing.md.');
  process.exit();
}

const records = publicBoards('exchange-diabolical.txt').map((puzzle, id) => ({
  id,
  puzzle,
  solution: analyze(puzzle).solution,
}));
const answers = readFileSync(join(publicFolder('answers'), 'answers.jsonl'), 'utf8');
const repeated = (lines) => Array(10).fill(lines).flat();
const FILES = {
  'CSV with solutions': repeated(records.map((record) => `${Object.values(record)}`)),
  'JSON Lines with solutions': repeated(records.map((record) => JSON.stringify(record))),
  "models' answers": repeated(answers.trim().split('\n')),
};

async function checking(lines) {
  const file = new Blob([lines.join('\n')]);
  const start = performance.now();
  let count = 0;
  for await (const { board } of checkStream(file, { rulesOnly: true, variants: true })) if (board) count++;
  assert.equal(count, lines.length);
  return performance.now() - start;
}

const rows = [];
for (const [name, lines] of Object.entries(FILES)) {
  const ms = Math.min(await checking(lines), await checking(lines), await checking(lines));
  const parsing = () => timed(() => lines.every((line) => JSON.parse(line)));
  const ratio = lines[0].startsWith('{') ? `${figure(ms / Math.min(parsing(), parsing(), parsing()))}×` : '';
  rows.push([name, figure((1000 * ms) / lines.length), ratio]);
}
printTable('`checkStream` without solving', ['', 'µs a record', 'time of `JSON.parse`'], rows);
