// Saved work and shared links. The files in fixtures/stored are what users hold: never edit them.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'valid-sudoku/text';
import { CELLS, HARD, PUZZLE, put } from '../support/boards.js';
import { clickCell, clipboard, press, useBrowser } from '../support/browser.js';
import { boardState, clickButton, textOf, waitForText } from '../support/page.js';

const openPath = useBrowser();
const ready = (page) => page.waitForSelector('#grid[data-verdict]');
const OWN = { givens: PUZZLE, value: put(PUZZLE, { 2: 4 }) };

/** Loads the page anew, which a mere change of fragment would not do. */
async function visit(page, fragment = '') {
  const address = page.url().split('#')[0];
  await page.goto('about:blank');
  await page.goto(address + fragment);
  await ready(page);
}

async function openWithWork(prepare) {
  const page = await openPath('www/', prepare);
  await ready(page);
  await clickCell(page, 2);
  await press(page, '4');
  return page;
}

const stored = new URL('../fixtures/stored/', import.meta.url);
for (const file of readdirSync(stored)) {
  const { links, saved } = JSON.parse(readFileSync(new URL(file, stored)));

  test(`the links and saved boards of ${file} open whole`, async () => {
    const page = await openPath('www/');
    for (const { fragment, ...board } of links) {
      await visit(page, fragment);
      assert.deepEqual(await boardState(page), board);
    }
    for (const { key, text, notes, ...board } of saved) {
      await page.evaluate((...item) => localStorage.setItem(...item), key, text);
      await visit(page);
      assert.deepEqual(await boardState(page), board);
      assert.deepEqual(
        await page.$eval('#grid', (grid) => grid.notes),
        CELLS.map((cell) => notes[cell] ?? []),
      );
    }
  });
}

test('work survives a reload, and is saved and shared in the documented form', async () => {
  const { links, saved } = JSON.parse(readFileSync(new URL('version-1.json', stored)));
  const page = await openWithWork();
  await press(page, 'ArrowRight', 'n', '2', '6');
  await visit(page);
  assert.deepEqual(await boardState(page), OWN);
  assert.equal(await page.evaluate(() => localStorage.getItem('valid-sudoku')), saved[0].text);
  await clickButton(page, 'Link to share');
  await waitForText(page, '#notice', 'Copied');
  const link = await clipboard(page);
  assert.deepEqual([link, parse(link)], [page.url() + links[0].fragment, PUZZLE]);
});

test('work on a link and your own work both survive', async () => {
  const page = await openWithWork();
  await page.evaluate((hash) => Object.assign(location, { hash }), `v=1&puzzle=${HARD}`);
  await waitForText(page, '#notice', 'came from a link');
  await clickCell(page, 1);
  await press(page, '1');
  await visit(page, `#v=1&puzzle=${HARD}`);
  assert.deepEqual(await boardState(page), { givens: HARD, value: put(HARD, { 1: 1 }) });
  await clickButton(page, 'Open my board');
  assert.deepEqual(await boardState(page), OWN);
  await visit(page);
  assert.deepEqual(await boardState(page), OWN);
});

test('a damaged link gets a plain message and your own board', async () => {
  const page = await openWithWork();
  const links = {
    [`#v=1&puzzle=${HARD.slice(5)}`]: /found 76/,
    [`#v=1&puzzle=${HARD}&state=${PUZZLE}`]: /changes the given/,
    [`#v=2&puzzle=${HARD}`]: /newer version/,
    '#v=1&puz%': /missing/,
  };
  for (const [fragment, reason] of Object.entries(links)) {
    await visit(page, fragment);
    assert.match(await textOf(page, '#notice'), reason);
    assert.deepEqual(await boardState(page), OWN);
  }
});

test('saved state that cannot be read is set aside, not lost', async () => {
  const page = await openWithWork();
  await page.evaluate(() => localStorage.setItem('valid-sudoku', '{"version":9}'));
  await visit(page);
  assert.match(await textOf(page, '#notice'), /could not be read/);
  await clickCell(page, 2);
  await press(page, '4');
  assert.ok((await page.evaluate(() => Object.values(localStorage))).includes('{"version":9}'));
});

test('with storage blocked, the page works and says so', async () => {
  const block = () => {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  };
  const page = await openWithWork((fresh) => fresh.evaluateOnNewDocument(block));
  assert.match(await textOf(page, '#notice'), /will not let the page save/);
  assert.deepEqual(await boardState(page), OWN);
});
