import assert from 'node:assert/strict';
import { importWithMemory } from '../tests/support/memory.js';
import { seededRandom, validCells } from '../www/race/workloads.js';
import { figure, printTable, timed } from './report.js';

const RECORDS_A_CHUNK = 1000;

const { format, memorySize, parseAll, parseStream } = await importWithMemory('valid-sudoku/text');
const random = seededRandom(8);
const records = Array.from({ length: RECORDS_A_CHUNK }, (_, id) => {
  const solution = validCells(81, random);
  return `${id},${solution.map((digit) => (random(3) ? '.' : digit)).join('')},${solution.join('')},27,2.2\n`;
});
const chunk = Buffer.from(records.join(''));

const streamed = [];
for (const count of [90_000, 900_000, 9_000_000]) {
  const source = (async function* () {
    yield 'id,puzzle,solution,clues,difficulty\n';
    for (let sent = 0; sent < count; sent += RECORDS_A_CHUNK) yield chunk;
  })();
  let read = 0;
  const start = performance.now();
  for await (const entry of parseStream(source)) read += entry.attempt?.length === 81;
  const rate = (1000 * count) / (performance.now() - start);
  assert.equal(read, count);
  streamed.push([count, rate, memorySize() / 1024].map(figure));
}
printTable(
  'parseStream on a CSV of puzzles and solutions',
  ['records', 'records a second', 'WebAssembly memory, KiB'],
  streamed,
);

// Among these are shapes that would expose a search that starts over at each item.
const board = records[0].split(',')[1];
const shapes = {
  'CSV records': records[0],
  'framed grids': `${format(board, 'boxed')}\n\n`,
  'JSON on one line': `{"puzzle":"${board}"},`,
  'damaged boards on one line': `é${board.slice(1)} `,
  'brackets and quotes': `[("{'`,
  'comment marks': 'a#/',
};
const best = (input) => Math.min(...Array.from({ length: 5 }, () => timed(() => parseAll(input))));
const rows = Object.entries(shapes).map(([name, unit]) => {
  const [small, large] = [1e5, 1e6].map((size) => best(Buffer.alloc(size, unit)));
  return [name, ...[small, large, large / small].map(figure)];
});
printTable('parseAll, ms', ['text', '100 kB', '1 MB', 'ratio'], rows);
