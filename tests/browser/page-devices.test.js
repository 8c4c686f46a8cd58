// What needs Chromium's emulation and its view of the network.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { format } from 'valid-sudoku/text';
import { PUZZLE, TOUGH } from '../support/boards.js';
import { assertAccessible, clickCell, clipboard, press, useBrowser } from '../support/browser.js';
import {
  cellsWith,
  choose,
  clickButton,
  dropFile,
  outOfView,
  PHONE,
  ready,
  verdictIs,
  waitForBoard,
  waitForText,
} from '../support/page.js';

const openPath = useBrowser();

test('it loads at most 85 kB up to its first verdict, all from its own folder', async (context) => {
  const [requests, complaints] = [new Set(), []];
  const page = await openPath('www/', (fresh) => {
    fresh.on('request', (request) => /service-worker/.test(request.url()) || requests.add(request.url()));
    fresh.on('console', (message) => complaints.push(message.text()));
  });
  await verdictIs(page, 'empty');
  await clickCell(page, 0);
  await press(page, '5');
  await verdictIs(page, 'multiple');
  assert.deepEqual([[...requests].filter((url) => !url.startsWith(page.url())), complaints], [[], []]);
  const file = (url) => new URL(`../../www/${url.slice(page.url().length) || 'index.html'}`, import.meta.url);
  const size = [...requests].reduce((sum, url) => sum + gzipSync(readFileSync(file(url))).length, 0);
  context.diagnostic(`${size} bytes`);
  assert.ok(size > 40_000 && size <= 85_000, `${size} bytes`);
  assert.match(
    await page.$eval('meta[http-equiv]', (meta) => meta.content),
    /script-src 'self' 'wasm-unsafe-eval';/,
  );
});

test('a click or a drop that comes before the page works is not lost', async () => {
  const early = async (act) => {
    const page = await openPath('tests/browser/blank.html');
    await page.setRequestInterception(true);
    const held = new Promise((resolve) =>
      page.on('request', (request) =>
        /\/main-\w+\.js$/.test(request.url()) ? resolve(request) : request.continue(),
      ),
    );
    await page.evaluate(() => location.assign('/www/'));
    const request = await held;
    await act(page);
    await request.continue();
    return page;
  };
  await (await early((page) => clickButton(page, 'New'))).waitForSelector('#open[open]');
  await waitForBoard(await early((page) => dropFile(page, PUZZLE)), PUZZLE);
});

test('it copies in each style, and settings persist', async () => {
  const page = await openPath('www/');
  await clickButton(page, 'Try an example');
  for (const [label, style] of Object.entries({
    Line: 'line',
    Rows: 'rows',
    Boxed: 'boxed',
    Spreadsheet: 'tsv',
  })) {
    await choose(page, 'Share', label);
    await waitForText(page, '#notice', 'Copied');
    assert.equal(await clipboard(page), format(PUZZLE, style));
    await clickButton(page, '×');
  }
  await choose(page, 'More');
  for (const name of ['duplicates', 'mistakes']) await page.click(`[name=${name}]`);
  await page.reload();
  await ready(page);
  await clickCell(page, 2);
  await press(page, '5');
  await page.waitForSelector('#grid >>> [part~=wrong]');
  assert.deepEqual([await cellsWith(page, 'wrong'), await cellsWith(page, 'conflict')], [[2], []]);
});

for (const [width, height, scheme] of [
  [320, 568, 'light'],
  [390, 844, 'dark'],
  [844, 390, 'light'],
  [1280, 800, 'dark'],
]) {
  test(`at ${width}×${height}, each action leaves the board, the verdict and its answer in view, and axe finds nothing`, async () => {
    const page = await openPath('www/', async (fresh) => {
      await fresh.setViewport({ width, height, isMobile: width < 900, hasTouch: width < 900 });
      await fresh.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
    });
    const steps = [
      ['Try an example'],
      ['Check my entries'],
      ['Hint'],
      ['More', 'Edit the clues'],
      ['Find spare clues'],
      ['Boards', 'Entering'],
      ['New', 'Several'],
    ];
    for (const [first, second] of steps) {
      if (second) await choose(page, first);
      if (second) await assertAccessible(page);
      await clickButton(page, second ?? first);
      await ready(page);
      if (first === 'Hint') await page.waitForSelector('#reasons');
      if (/Check|Find/.test(first)) await page.waitForSelector('#notice p');
      const answer = { Hint: '#reasons', 'Check my entries': '#notice', 'Find spare clues': '#notice' }[
        first
      ];
      const facts = await page.evaluate(() => [
        document.activeElement.id,
        document.documentElement.scrollWidth,
        [...document.querySelectorAll('button')]
          .filter(
            ({ offsetWidth, offsetHeight }) => offsetWidth > 0 && Math.min(offsetWidth, offsetHeight) < 44,
          )
          .map(({ textContent }) => textContent),
      ]);
      const hidden = await outOfView(page, '#grid', '#verdict', '#pad', answer ?? '#pad');
      assert.deepEqual([hidden, ...facts], [[], 'grid', width, []], first);
    }
    await assertAccessible(page);
  });
}

test('on a phone, quick taps all count, the verdict stays in view over a report, and the board over a long hint', async () => {
  const page = await openPath('www/', (fresh) => fresh.setViewport(PHONE));
  await ready(page);
  await choose(page, 'More');
  await page.click('[name=advance]');
  await press(page, 'Escape');
  const { x, y } = await (await page.$('#pad [value="7"]')).clickablePoint();
  for (let tap = 0; tap < 4; tap++) await page.touchscreen.tap(x, y);
  await waitForBoard(page, '7777'.padEnd(81, '.'));
  await dropFile(page, `${PUZZLE}\n${'.'.repeat(81)}\n`, 20);
  await waitForText(page, '#batch-summary', 'Checked 40');
  assert.deepEqual(await outOfView(page, '#verdict', '#batch-summary'), []);
  await dropFile(page, 'Nothing but words.');
  await waitForText(page, '#notice', 'Could not read');
  assert.deepEqual(await outOfView(page, '#verdict', '#notice', '#pad'), []);
  await dropFile(page, TOUGH);
  await waitForBoard(page, TOUGH);
  await clickButton(page, 'Hint');
  await waitForText(page, '#reasons', 'Step 1 of');
  assert.deepEqual(await outOfView(page, '#verdict', '#grid', '#lesson'), []);
});

test('without WebAssembly it says so', async () => {
  const page = await openPath('www/', (fresh) =>
    fresh.evaluateOnNewDocument(() => delete globalThis.WebAssembly),
  );
  await waitForText(page, 'main', 'It needs WebAssembly');
  assert.equal(await page.$('nav'), null);
});

test('the race charts every contender from a Worker, with the limit apart', async () => {
  let workers = 0;
  const page = await openPath('www/race.html', (fresh) => fresh.on('workercreated', () => workers++));
  // The race may outlast any one request to the driver.
  const patience = AbortSignal.timeout(300_000);
  while (!patience.aborted && !(await page.$('#contenders tr'))) await sleep(250);
  const widths = await page.$$eval('#contenders .bar', (bars) => bars.map((bar) => bar.offsetWidth));
  assert.deepEqual([widths.length, workers], [13, 1]);
  assert.ok(widths.every((width) => width > 0) && new Set(widths).size > 1, `${widths}`);
  await waitForText(page, '#limit', 'only copying');
  await assertAccessible(page);
});
