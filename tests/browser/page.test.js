// The page is served from a sub-path, under its own content security policy.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { explainUnsolvable } from 'valid-sudoku/solve';
import { format } from 'valid-sudoku/text';
import { EMPTY, HARD, PUZZLE, put, SOLVED, UNSOLVABLE } from '../support/boards.js';
import {
  assertAccessible,
  assertShown,
  clickCell,
  clipboard,
  paste,
  press,
  useBrowser,
} from '../support/browser.js';
import { boardState, clickButton, dropFile, textOf, verdictIs, waitForText } from '../support/page.js';

const openPath = useBrowser();

async function open(prepare) {
  const page = await openPath('www/', prepare);
  await verdictIs(page, 'unique');
  return page;
}

test('it opens on a puzzle, marks a second 5, and asks for nothing outside its folder', async () => {
  const [requests, complaints] = [[], []];
  const page = await open((fresh) => {
    fresh.on('request', (request) => requests.push(request.url()));
    fresh.on('console', (message) => complaints.push(message.text()));
  });
  await clickCell(page, 6);
  await press(page, '5');
  await assertShown(page, { invalid: [0, 6], status: '5 twice in row 1.' });
  assert.deepEqual([requests.filter((url) => !url.startsWith(page.url())), complaints], [[], []]);
  assert.match(
    await page.$eval('meta[http-equiv]', (meta) => meta.content),
    /script-src 'self' 'wasm-unsafe-eval';/,
  );
});

test('each example gets its verdict', async () => {
  const page = await open();
  const examples = [
    ['No solution', 'unsolvable', 'No duplicates, but no solution: see the dashed cells.'],
    ['Several solutions', 'multiple', 'No duplicates, and several solutions.'],
    ['Duplicates', 'conflict', '5 twice in row 1.'],
    ['Solved', 'solved', 'Solved.'],
    ['One solution', 'unique', 'No duplicates, and exactly one solution.'],
    ['Empty grid', 'multiple', 'No duplicates, and several solutions.'],
  ];
  for (const [name, verdict, status] of examples) {
    await clickButton(page, name);
    await verdictIs(page, verdict);
    await assertShown(page, {
      status,
      highlighted: verdict === 'unsolvable' ? explainUnsolvable(UNSOLVABLE) : [],
    });
  }
  await clickButton(page, 'Go back');
  await assertShown(page, { board: PUZZLE });
});

test('an answer for an earlier board is never shown', async () => {
  const page = await open();
  const seen = await page.evaluate(async () => {
    const [grid, verdicts] = [document.querySelector('#grid'), new Set()];
    const choose = (name) =>
      [...document.querySelectorAll('#examples button')].find((one) => one.textContent === name).click();
    choose('No solution');
    choose('Empty grid');
    verdicts.add(grid.dataset.verdict);
    await new Promise((resolve) => {
      const note = () => verdicts.add(grid.dataset.verdict).has('multiple') && resolve();
      new MutationObserver(note).observe(grid, { attributes: true });
    });
    return [...verdicts];
  });
  assert.deepEqual(seen, ['checking', 'multiple']);
});

test('the solution shows only on request, and goes with the next edit', async () => {
  const page = await open();
  assert.equal(await page.$('#solution sudoku-grid'), null);
  await clickButton(page, 'Show solution');
  assert.equal(await textOf(page, '#solution sudoku-grid'), SOLVED);
  await assertShown(page, { board: PUZZLE });
  await clickCell(page, 2);
  await press(page, '1');
  assert.equal(await page.$('#solution sudoku-grid'), null);
});

test('the string edits both ways, and digits can be locked and unlocked', async () => {
  const page = await open();
  await clickButton(page, 'Empty grid');
  await clickCell(page, 1);
  await press(page, '7');
  assert.equal(await textOf(page, '#flat'), put(EMPTY, { 1: 7 }));
  await page.focus('#flat');
  await press(page, 'Control+End', 'Backspace');
  assert.match(await textOf(page, '#flat-error'), /found 80/);
  await press(page, '3');
  const value = put(EMPTY, { 1: 7, 80: 3 });
  await clickButton(page, 'Lock as givens');
  assert.deepEqual(
    [await boardState(page), await textOf(page, '#flat-error')],
    [{ givens: value, value }, ''],
  );
  await clickButton(page, 'Unlock givens');
  assert.deepEqual(await boardState(page), { givens: EMPTY, value });
});

test('it copies in each style', async () => {
  const page = await open();
  for (const style of ['line', 'rows', 'boxed', 'tsv']) {
    await page.$eval('#notice', (notice) => notice.replaceChildren());
    await page.click(`#copy [value=${style}]`);
    await waitForText(page, '#notice', 'Copied');
    assert.equal(await clipboard(page), format(PUZZLE, style));
  }
});

test('another puzzle pasted on the grid is offered, and one pasted elsewhere or picked is opened', async () => {
  const page = await open();
  await clickCell(page, 2);
  await paste(page, format(HARD, 'boxed'));
  await assertShown(page, { board: PUZZLE });
  await clickButton(page, 'Open it');
  assert.deepEqual(await boardState(page), { givens: HARD, value: HARD });

  await page.focus('#clear');
  await paste(page, UNSOLVABLE);
  await verdictIs(page, 'unsolvable');
  await (await page.$('#file')).uploadFile(
    fileURLToPath(new URL('../fixtures/formats/rows-utf16.txt', import.meta.url)),
  );
  await waitForText(page, '#notice', 'Opened rows-utf16.txt');
  await assertShown(page, { board: PUZZLE });
  await dropFile(page, 'no board here');
  await waitForText(page, '#notice', 'Could not read <i>boards.txt');
});

test('a collection is counted, and a faulty line loads into the grid', async () => {
  const page = await open();
  const wrong = put(SOLVED, { 2: 1 });
  const lines = [
    `${PUZZLE},${SOLVED}`,
    `${PUZZLE},${wrong}`,
    `${HARD},${SOLVED}`,
    UNSOLVABLE,
    EMPTY,
    '1'.repeat(81),
    SOLVED,
    PUZZLE.slice(1),
  ];
  await clickCell(page, 2);
  await paste(page, lines.join('\n'));
  await waitForText(page, '#batch-summary', 'Checked 8 boards');
  const texts = (selector) =>
    page.$$eval(selector, (items) => items.map((item) => item.textContent).join('|'));
  assert.equal(
    await texts('#batch-counts > *'),
    'One solution|1|Solved|1|Several solutions|1|No solution|1|Duplicates|1|Wrong solution|2|Unreadable|1',
  );
  assert.match(
    await texts('#batch-faults li'),
    /^Line 2: wrong solution\|Line 3.*\|Line 8: Expected 81 cells/,
  );
  await clickButton(page, 'Line 2');
  assert.deepEqual(await boardState(page), { givens: PUZZLE, value: wrong });
  await clickButton(page, 'Line 3');
  assert.deepEqual(await boardState(page), { givens: EMPTY, value: SOLVED });
  await assertAccessible(page);
});

test('a large file shows progress, leaves the grid usable, and can be cancelled', async () => {
  const page = await open();
  await dropFile(page, `${HARD}\n${EMPTY}\n`, 300_000);
  await page.waitForFunction(() => document.querySelector('#batch-progress').value > 0);
  await clickCell(page, 6);
  await press(page, '5');
  await assertShown(page, { invalid: [0, 6] });
  await clickButton(page, 'Cancel');
  assert.match(await textOf(page, '#batch-summary'), /^Cancelled after [\d,]+ boards/);
  await clickButton(page, 'Show more');
  assert.equal(await page.$$eval('#batch-faults li', (items) => items.length), 100);
});

for (const scheme of ['light', 'dark']) {
  test(`at 320 px in the ${scheme} scheme, axe finds nothing and nothing scrolls sideways`, async () => {
    const page = await open(async (fresh) => {
      await fresh.setViewport({ width: 320, height: 568, isMobile: true, hasTouch: true });
      await fresh.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
    });
    await clickButton(page, 'Several solutions');
    await clickButton(page, 'Show a solution');
    await assertAccessible(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}

test('without WebAssembly it says so', async () => {
  const page = await openPath('www/', (fresh) =>
    fresh.evaluateOnNewDocument(() => delete globalThis.WebAssembly),
  );
  await waitForText(page, '[role=alert]', 'It needs WebAssembly');
  assert.equal(await page.$eval('#tools', (tools) => tools.hidden), true);
});

test('the race charts every contender from a Worker', async () => {
  let workers = 0;
  const page = await openPath('www/race.html', (fresh) => fresh.on('workercreated', () => workers++));
  await page.waitForSelector('#chart li', { timeout: 120_000 });
  const rows = await page.$$eval('#chart li', (items) =>
    items.map(
      (item) => item.querySelector('p').textContent !== '' && item.querySelector('.bar').offsetWidth > 0,
    ),
  );
  assert.deepEqual([rows, workers], [Array(14).fill(true), 1]);
  await assertAccessible(page);
});
