// Saved work and shared links. The files in fixtures/stored are what users hold: never edit them.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'valid-sudoku/text';
import { CELLS, HARD, PUZZLE, put, seededRandom } from '../support/boards.js';
import { clickCell, clipboard, paste, press, useBrowser } from '../support/browser.js';
import {
  boardState,
  catchDownloads,
  choose,
  clickButton,
  dropFile,
  ready,
  tap,
  textOf,
  visit,
  waitForBoard,
  waitForText,
} from '../support/page.js';

const openPath = useBrowser();
const OWN = { givens: PUZZLE, value: put(PUZZLE, { 2: 4 }) };
const LINK = `#v=1&puzzle=${HARD}`;

async function openWithWork(prepare) {
  const page = await openPath('www/', prepare);
  await clickButton(page, 'Try an example');
  await clickCell(page, 2);
  await press(page, '4');
  return page;
}

async function secondTab(page) {
  const other = await page.browserContext().newPage();
  await other.goto(page.url());
  await ready(other);
  return other;
}

const notesOf = (page) => page.$eval('#grid', (grid) => grid.notes);
const stored = new URL('../fixtures/stored/', import.meta.url);
for (const file of readdirSync(stored)) {
  const { links, saved, file: backup } = JSON.parse(readFileSync(new URL(file, stored)));

  test(`the links and saved boards of ${file} open whole`, async () => {
    const page = await openPath('www/');
    const assertOpen = async ({ givens, value, notes = {}, rules }) =>
      assert.deepEqual(
        [
          await boardState(page),
          await notesOf(page),
          await page.$eval('#grid', (grid) => grid.puzzle?.rules),
        ],
        [{ givens, value }, [...value].map((_, cell) => notes[cell] ?? []), rules],
      );
    for (const link of links) {
      await visit(page, link.fragment);
      await assertOpen(link);
    }
    for (const board of saved) {
      const { history } = board;
      for (const { key, text } of history ? [board, history] : [board])
        await page.evaluate((...item) => localStorage.setItem(...item), key, text);
      await visit(page);
      await assertOpen(board);
      if (history) {
        await press(page, 'Control+y');
        await assertOpen({ ...board, ...history.redone });
        await press(page, 'Control+z', 'Control+z');
        await assertOpen({ ...board, ...history.undone });
      }
      if (backup) await page.evaluate(() => localStorage.clear());
    }
    if (!backup) return;
    await visit(page);
    await dropFile(page, backup);
    await waitForText(page, '#library-note', `Loaded ${saved.length} boards.`);
    await visit(page);
    await assertOpen(saved.at(-1));
  });
}

test('work is saved and shared in the documented form, goes on from its own link, and comes back from a file', async () => {
  const { links, saved } = JSON.parse(readFileSync(new URL('version-2.json', stored)));
  const page = await openWithWork();
  await press(page, 'ArrowRight', 'n', '2', '6');
  await visit(page);
  const [text] = await page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes(':board:'))
      .map((key) => localStorage[key]),
  );
  const passing = { changed: 0, time: 0, level: '' };
  assert.deepEqual({ ...JSON.parse(text), ...passing }, { ...JSON.parse(saved[0].text), ...passing });
  await choose(page, 'Share', 'Copy a link');
  await waitForText(page, '#notice', 'Copied');
  const link = await clipboard(page);
  assert.deepEqual([link, parse(link)], [page.url() + links[0].fragment.replace('&', '&more=85&'), PUZZLE]);

  await visit(page, links[0].fragment);
  await clickCell(page, 5);
  await press(page, '8');
  await page.reload();
  await waitForBoard(page, put(OWN.value, { 5: 8 }));

  const downloaded = await catchDownloads(page);
  await choose(page, 'Boards', 'Save all to a file');
  const file = await downloaded();
  await page.evaluate(() => localStorage.clear());
  await visit(page);
  await dropFile(page, file);
  await waitForText(page, '#library-note', 'Loaded 1 board.');
  await clickButton(page, '2 of 51');
  await waitForBoard(page, put(OWN.value, { 5: 8 }));
});

test("version 1's work on a link is offered with that link, and is not one's own board", async () => {
  const page = await openWithWork();
  const work = { givens: HARD, value: put(HARD, { 1: 1 }) };
  const text = JSON.stringify({ version: 1, ...work, notes: CELLS.map((cell) => (cell === 2 ? '29' : '')) });
  await page.evaluate(
    (...item) => localStorage.setItem(...item),
    `valid-sudoku:link:${LINK.slice(1).replaceAll('.', '0')}`,
    text,
  );
  await visit(page);
  assert.deepEqual(await boardState(page), OWN);
  await visit(page, `${LINK}).`);
  assert.deepEqual(await boardState(page), { givens: HARD, value: HARD });
  await clickButton(page, 'Continue my work');
  assert.deepEqual([await boardState(page), (await notesOf(page))[2]], [work, [2, 9]]);
  await choose(page, 'New', 'Empty grid');
  await page.goBack();
  await waitForBoard(page, work.value);
});

test('a damaged link gets a plain message and your own board', async () => {
  const page = await openWithWork();
  const links = {
    [`#v=1&puzzle=${HARD.slice(5)}`]: /found 76/,
    [`${LINK}&state=${PUZZLE}`]: /changes a given/,
    [`#v=2&puzzle=${HARD}&notes=99-1`]: /pencil marks/,
    [`#v=3&puzzle=${HARD}`]: /newer version/,
    '#v=1&puz%': /missing/,
  };
  for (const [fragment, reason] of Object.entries(links)) {
    await visit(page, fragment);
    assert.match(await textOf(page, '#notice'), reason);
    assert.deepEqual(await boardState(page), OWN);
  }
});

test('what cannot be read stays stored', async () => {
  const page = await openWithWork();
  await page.evaluate(
    () =>
      Object.assign(localStorage, { 'valid-sudoku': '{', 'valid-sudoku:board:x': '{"version":9}' }).length,
  );
  await visit(page);
  assert.match(await textOf(page, '#notice'), /could not be read/);
  await choose(page, 'Boards');
  assert.match(await textOf(page, '#library-note'), /1 more cannot be read/);
  assert.deepEqual(
    await page.evaluate(() => [localStorage['valid-sudoku'], localStorage['valid-sudoku:board:x']]),
    ['{', '{"version":9}'],
  );
});

test('with storage blocked or full, the page works, and says so for as long as it lasts', async () => {
  const block = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  const blocked = await openWithWork((fresh) => fresh.evaluateOnNewDocument(block));
  await choose(blocked, 'New', 'No solution');
  await choose(blocked, 'Boards', '1 of 51');
  assert.deepEqual(await boardState(blocked), OWN);
  assert.match(
    await blocked.$eval('#unsaved:not([hidden])', (banner) => banner.textContent),
    /will not let the page save/,
  );

  const page = await openWithWork();
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`${count}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await choose(page, 'New', 'No solution');
  assert.match(await page.$eval('#unsaved:not([hidden])', (banner) => banner.textContent), /is full/);
  await page.evaluate(() => localStorage.removeItem('0'));
  await press(page, '1');
  await page.waitForSelector('#unsaved[hidden]');
});

test('tabs on one board follow each other, and a tab that missed an edit does not undo it', async () => {
  const page = await openWithWork();
  const other = await secondTab(page);
  await clickCell(other, 3);
  await press(other, '6');
  await waitForBoard(page, put(PUZZLE, { 2: 4, 3: 6 }));
  await other.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes(':board:'));
    localStorage[key] = localStorage[key].replace('"entries":"..46..', '"entries":"..46.8');
    Object.assign(document.querySelector('#grid'), { cursor: 6 }).press(9);
  });
  await waitForBoard(page, put(PUZZLE, { 2: 4, 3: 6, 5: 8, 6: 9 }));
});

test('through random actions, reloads and two tabs, every edited board can still be reached', async () => {
  const random = seededRandom(31);
  const first = await openWithWork();
  const tabs = [first, await secondTab(first)];
  const look = (page) =>
    page.evaluate(() => [
      history.state.id,
      JSON.stringify(document.querySelector('#grid').state),
      document.querySelector('#grid').dataset.mode,
    ]);
  /** An action ends at the board, or in a dialog, which is fetched on demand. */
  const settled = (page) => page.waitForSelector('#grid:focus-within, dialog[open]');
  /** What was last typed on each board, in each mode, unless the other mode was typed in since. */
  const typed = new Map();
  const actions = [
    (page) =>
      choose(page, 'New', ['Empty grid', 'One solution', 'Several', 'No solution'][random(4)], {
        count: 1 + random(2),
      }),
    async (page) => {
      await choose(page, 'More');
      const buttons = await page.$$('#more .buttons button');
      await tap(page, buttons[random(2) && random(buttons.length)], 1 + random(2));
    },
    async (page) => {
      await page.$$eval('#notice .close', ([dismiss]) => dismiss?.click());
      await paste(page, [HARD, PUZZLE, put(PUZZLE, { 0: '.' })][random(3)]);
      await page.waitForFunction(() => /Opened|saved work/.test(document.body.textContent), { polling: 20 });
    },
    (page) => press(page, ...Array(1 + random(3)).fill('Control+z'), 'Control+y'),
    (page) => page.$eval('#pad [value=fill-notes]', (key) => key.click()),
    async (page) => {
      // The buttons' code comes with the dialogs, and then they act at once.
      await choose(page, 'More', '×');
      const buttons = await page.$$('#actions :is(#start, #check, #spare):not([hidden])');
      if (buttons.length > 0) await tap(page, buttons[random(buttons.length)], 1 + random(2));
    },
    (page) => visit(page, random(2) ? LINK : ''),
    (page) => page.reload(),
    (page) => choose(page, 'Boards', 'Delete', { count: 1 + random(2) }).then(() => press(page, 'Escape')),
  ];
  for (let step = 0; step < 50; step++) {
    const page = tabs[random(2)];
    await page.bringToFront();
    await page.$eval('#grid', (grid) => grid.focus());
    await actions[random(actions.length)](page);
    await ready(page);
    await settled(page);
    if (await page.$('#offer[open]'))
      await page.click(`#offers li:${random(2) ? 'first' : 'last'}-child button`);
    else if (await page.$('dialog[open]')) await press(page, 'Escape');
    await clickCell(page, [3, 5, 6, 7][random(4)]);
    await press(page, `${1 + random(9)}`);
    const [id, state, mode] = await look(page);
    typed.set(id, [state, mode]);
  }
  await first.bringToFront();
  await visit(first);
  assert.ok(typed.size > 5);
  for (const [id, [state, mode]] of typed) {
    await choose(first, 'Boards');
    await first.click(`[data-board="${id}"] button`);
    if ((await look(first))[2] !== mode)
      await choose(first, 'More', mode === 'solve' ? 'Start solving' : 'Edit the clues');
    assert.deepEqual(await look(first), [id, state, mode]);
  }
});
