// A game from its first button to the next puzzle, and its timer. The page's clock moves only when a test moves it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze } from 'valid-sudoku/solve';
import { assertAccessible, clickCell, press, useBrowser } from '../support/browser.js';
import { choose, clickButton, PHONE, ready, textOf, waitForText } from '../support/page.js';

const openPath = useBrowser();

const holdClock = (page) =>
  page.evaluateOnNewDocument(() => {
    globalThis.now = 0;
    globalThis.ticks = [];
    performance.now = () => globalThis.now;
    const repeat = setInterval;
    globalThis.setInterval = (tick, interval) => globalThis.ticks.push(tick) && repeat(tick, interval);
  });

/** Lets the seconds pass in so many steps, and gives the time that the page then shows. */
async function after(page, seconds, steps = seconds) {
  await page.evaluate(
    (step, count) => {
      for (let done = 0; done < count; done++) {
        globalThis.now += step;
        for (const tick of globalThis.ticks) tick();
      }
    },
    (1000 * seconds) / steps,
    steps,
  );
  return textOf(page, '#time');
}

async function startGame(label) {
  const page = await openPath('www/', (fresh) => Promise.all([holdClock(fresh), fresh.setViewport(PHONE)]));
  await clickButton(page, label);
  await waitForText(page, '#level', 'Level');
  return page;
}

test('a puzzle is played, timed and listed, and the next is of the kind and level last chosen', async () => {
  const page = await startGame('New puzzle');
  await waitForText(page, '#level', 'Level: easy');
  for (let ask = 0; ask < 2; ask++) {
    await clickButton(page, 'Hint');
    await clickButton(page, '×');
  }
  await after(page, 75);
  const puzzle = await textOf(page, '#grid');
  await page.$eval(
    '#grid',
    (grid, solution) => {
      for (const [cell, digit] of [...solution].entries()) {
        grid.selection = [cell];
        if (grid.value[cell] === '.') grid.press(Number(digit));
      }
    },
    analyze(puzzle).solution,
  );
  await after(page, 5);
  assert.equal(await textOf(page, '#verdict'), 'Solved. It took 01:15, with 1 hint.');
  await assertAccessible(page);
  await clickButton(page, 'Next puzzle');
  await waitForText(page, '#verdict', 'One solution');
  assert.equal(await after(page, 2), '00:02');

  await choose(page, 'New');
  await page.select('#levels label:first-child select', 'killer');
  await page.select('#levels label:last-child select', '6');
  await clickButton(page, 'Medium');
  await waitForText(page, '#about', 'Medium 6×6 killer');
  await choose(page, 'New', 'Empty grid');
  await page.reload();
  await ready(page);
  await clickButton(page, 'New puzzle');
  await waitForText(page, '#about', 'Medium 6×6 killer');

  await choose(page, 'Boards');
  const rows = await page.$$eval('#kept .board > :last-child', (all) =>
    all.map(({ textContent }) => textContent),
  );
  assert.match(rows[0], /^Medium 6×6 killer Killer, 0 of \d+ filled\n/);
  assert.match(rows[2], /^Classic, easy \d+ clues, 0 of \d+ filled, 00:02\n/);
  assert.match(rows[3], /^✓ Classic, easy \d+ clues, solved, 01:15\n/);
  await assertAccessible(page);
});

test('the timer stands while paused, under a dialog, out of view and asleep, and runs while hidden', async () => {
  const page = await startGame('Try an example');
  assert.equal(await after(page, 3), '00:03');
  await page.click('#pause');
  await page.reload();
  await waitForText(page, '#verdict', 'Paused');
  assert.equal(await after(page, 60), '00:03');
  await assertAccessible(page);
  await clickCell(page, 2);
  assert.equal(await after(page, 1), '00:04');

  await choose(page, 'More');
  assert.equal(await after(page, 60), '00:04');
  await page.click('[name=timer]');
  await press(page, 'Escape');
  await page.waitForSelector('dialog', { hidden: true });
  assert.deepEqual(
    [await after(page, 1), await page.$eval('#timer', ({ hidden }) => hidden)],
    ['00:05', true],
  );
  assert.equal(await after(page, 3600, 1), '00:10');

  await page.evaluate(async () => {
    document.querySelector('footer').style.height = '200vh';
    scrollTo(0, 1000);
    await new Promise((seen) => new IntersectionObserver(seen).observe(document.querySelector('#board')));
  });
  assert.equal(await after(page, 60), '00:10');
});

test('a reload loses no time, and of two tabs only the one in front counts', async () => {
  const page = await startGame('Try an example');
  await after(page, 3);
  await page.reload();
  await ready(page);
  assert.equal(await after(page, 4), '00:07');
  const other = await page.browserContext().newPage();
  await holdClock(other);
  await other.goto(page.url());
  await clickButton(other, 'Try an example');
  await waitForText(other, '#time', '00:07');
  await after(page, 60);
  assert.equal(await after(other, 2), '00:09');
  await page.bringToFront();
  await waitForText(page, '#time', '00:09');
  await other.close();
  await page.waitForFunction(() => document.hasFocus());
  assert.equal(await after(page, 1), '00:10');
});
