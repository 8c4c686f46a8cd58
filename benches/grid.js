// From a real key press to the updated DOM.
import assert from 'node:assert/strict';
import { PUZZLE } from '../tests/support/boards.js';
import { seededRandom } from '../www/race/workloads.js';
import { withPage } from './chromium.js';
import { figure, printTable } from './report.js';

const KEYS = 1000;

async function prepare(givens) {
  const { SudokuGrid } = await import('/dist/esm/grid.js');
  const grid = document.body.appendChild(Object.assign(new SudokuGrid(), { givens }));
  globalThis.times = [];
  addEventListener('keydown', () => Object.assign(globalThis, { start: performance.now() }), {
    capture: true,
  });
  // The element fires `input` once it has painted.
  grid.addEventListener('input', () => times.push(performance.now() - globalThis.start));
}

await withPage(async (page) => {
  await page.evaluate(prepare, PUZZLE);
  const random = seededRandom(9);
  const open = [...PUZZLE].flatMap((cell, index) => (cell === '.' ? [index] : []));
  for (let key = 0; key < KEYS; key++) {
    await page.focus(`sudoku-grid >>> [data-cell="${open[random(open.length)]}"]`);
    // As for a person, the move is on screen before the key comes.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    await page.keyboard.press(random(2) ? `${1 + random(9)}` : '0');
  }
  const times = (await page.evaluate(() => globalThis.times)).sort((a, b) => a - b);
  assert.ok(times.length > KEYS / 2);
  const at = (share) => figure(times[Math.floor(times.length * share)]);
  printTable(
    'Key to updated DOM in Chromium, ms',
    ['edits', 'median', '95th percentile'],
    [[times.length, at(0.5), at(0.95)]],
  );
});
