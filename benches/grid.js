// From a real key press to the updated DOM.
import assert from 'node:assert/strict';
import { PUZZLE } from '../tests/support/boards.js';
import { seededRandom } from '../www/race/workloads.js';
import { withPage } from './chromium.js';
import { figure, printTable } from './report.js';

const KEYS = 300;

/** A 16×16 with a cage on every two cells, and a knight's rule. */
const LARGE = {
  size: 16,
  rules: [
    { type: 'antiKnight' },
    ...Array.from({ length: 128 }, (_, pair) => ({ type: 'cage', cells: [2 * pair, 2 * pair + 1], sum: 17 })),
  ],
};

async function prepare(entry, properties, hasMarks) {
  const [Element] = Object.values(await import(`/dist/esm/${entry}.js`));
  const grid = document.body.appendChild(Object.assign(new Element(), properties, { id: 'grid' }));
  if (hasMarks) {
    grid.corners = grid.colors = grid.notes.map((_, cell) => [1 + (cell % 4), 9]);
    grid.press('fill-notes');
  }
  globalThis.times = [];
  addEventListener('keydown', () => Object.assign(globalThis, { start: performance.now() }), {
    capture: true,
  });
  // The element fires `input` once it has painted.
  grid.addEventListener('input', () => times.push(performance.now() - globalThis.start));
}

/** As for a person, the move is on screen before the key comes. */
function moveTo(cursor) {
  Object.assign(document.querySelector('#grid'), { cursor }).focus();
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

const rows = [];
for (const [name, entry, properties, board, hasMarks] of [
  ['classic', 'grid', { givens: PUZZLE }, PUZZLE],
  ['16×16, 128 cages and anti-knight', 'variant-grid', { puzzle: LARGE }, '.'.repeat(256)],
  [
    'the same, with every pencil mark, corner marks and colours',
    'variant-grid',
    { puzzle: LARGE },
    '.'.repeat(256),
    true,
  ],
]) {
  await withPage(async (page) => {
    await page.evaluate(prepare, entry, properties, hasMarks);
    const random = seededRandom(9);
    const open = [...board].flatMap((cell, index) => (cell === '.' ? [index] : []));
    for (let key = 0; key < KEYS; key++) {
      await page.evaluate(moveTo, open[random(open.length)]);
      await page.keyboard.press(random(2) ? `${1 + random(9)}` : '0');
    }
    const times = (await page.evaluate(() => globalThis.times)).sort((a, b) => a - b);
    assert.ok(times.length > KEYS / 3);
    const at = (share) => figure(times[Math.floor(times.length * share)]);
    rows.push([name, times.length, at(0.5), at(0.95)]);
  });
}
printTable('Key to updated DOM in Chromium, ms', ['grid', 'edits', 'median', '95th percentile'], rows);
