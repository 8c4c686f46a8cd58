// The memory that check --unique takes for each distinct puzzle. With --long, also at ten million.
import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { PUZZLE, SOLVED, seededRandom } from '../tests/support/boards.js';
import { figure, printTable } from './report.js';
import { runCommand } from './run-command.js';

const BLOCK = 10_000;
const COUNTS = process.argv.includes('--long') ? [1e6, 1e7] : [1e6];

/** Boards that keep three eighths of a grid's digits, by chance. There are far too many for two to match. */
function* boards(count) {
  const random = seededRandom(8);
  for (let made = 0; made < count; made += BLOCK) {
    const bytes = Buffer.alloc(82 * BLOCK, `${SOLVED}\n`);
    for (let place = 0; place < bytes.length; place++)
      if (place % 82 < 81 && random(8) >= 3) bytes[place] = '.'.charCodeAt(0);
    yield bytes;
  }
}

async function check(count, ...words) {
  const result = await runCommand(['check', '--rules-only', ...words], {
    input: Readable.from(boards(count)),
  });
  assert.match(result.stdout, new RegExp(`${figure(count)} sound`));
  return result;
}

// This does the same work, but remembers only one puzzle, so its memory is flat.
const flat = await check(COUNTS[0], '--exclude', PUZZLE);
const rows = [['`--exclude` with one puzzle', figure(COUNTS[0]), figure(flat.peak / 1e6), '']];
for (const count of COUNTS) {
  const { peak } = await check(count, '--unique');
  rows.push(['`--unique`', ...[count, peak / 1e6, (peak - flat.peak) / count].map(figure)]);
}
printTable('Memory for repeats', ['', 'puzzles', 'peak MB', 'more bytes a puzzle'], rows);
