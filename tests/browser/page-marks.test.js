// The page's four tools and its digit-first setting, by touch, by keyboard and to a screen reader.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PUZZLE, put } from '../support/boards.js';
import { assertAccessible, clickCell, press, useBrowser } from '../support/browser.js';
import {
  choose,
  clickButton,
  PHONE,
  ready,
  tap,
  textOf,
  waitForBoard,
  waitForText,
} from '../support/page.js';

const openPath = useBrowser();

async function open(viewport) {
  const page = await openPath(
    `www/#v=1&puzzle=${PUZZLE}`,
    (fresh) => viewport && fresh.setViewport(viewport),
  );
  await waitForText(page, '#level', 'Level');
  return page;
}

/** A number is a cell, and a text the value of a key. */
async function touch(page, ...targets) {
  for (const target of targets) {
    const selector =
      typeof target === 'number' ? `#grid >>> [data-cell="${target}"]` : `#side [value="${target}"]`;
    await tap(page, await page.$(selector));
  }
}

const marksIn = (page, cell) =>
  page.$eval('#grid', (grid, at) => [grid.notes[at], grid.corners[at], grid.colors[at]].join(' '), cell);
const pressed = (page) => page.$$eval('#side [aria-pressed=true]', (keys) => keys.map(({ value }) => value));

test('each tool writes its layer by touch, and the marks are undone, saved, cleared and brought back', async () => {
  const page = await open(PHONE);
  const looks = new Set();
  await touch(page, 2);
  for (const [tool, digit] of Object.entries({ notes: '1', corners: '2', colors: '4' })) {
    await touch(page, tool, digit);
    assert.deepEqual(await pressed(page), [tool]);
    const lookOf = (key) => ['font', 'background'].map((name) => getComputedStyle(key)[name]).join();
    looks.add(await page.$eval('#pad [value="1"]', lookOf));
    await assertAccessible(page);
  }
  assert.deepEqual([looks.size, await marksIn(page, 2)], [3, '1 2 4']);
  assert.equal(await page.$eval('#pad [value="4"]', (key) => key.ariaLabel), '4 green');
  await touch(page, 0, '6');
  assert.deepEqual([await marksIn(page, 0), await textOf(page, '#notice')], ['  6', '']);

  await page.reload();
  await ready(page);
  await touch(page, 'undo');
  assert.deepEqual([await marksIn(page, 0), await marksIn(page, 2)], ['  ', '1 2 4']);
  await choose(page, 'More', 'Clear entries');
  assert.equal(await marksIn(page, 2), '  ');
  await choose(page, 'More', 'Bring entries back');
  assert.equal(await marksIn(page, 2), '1 2 4');

  // Clues are typed with no key for colours in sight, so that tool must not stay on.
  await touch(page, 'colors');
  await choose(page, 'More', 'Edit the clues');
  assert.equal(await textOf(page, '#tool'), 'Digits');
});

test('the keys of the tools work wherever the focus is, and the tool is spoken', async () => {
  const page = await open();
  await clickCell(page, 2);
  const spoken = [];
  for (const chord of ['Control+Digit2', 'Control+Shift+Digit3', 't', 't', '4', 't', 't']) {
    await page.focus('#hint');
    await press(page, chord);
    spoken.push(await textOf(page, '#tool'));
  }
  assert.deepEqual([...new Set(spoken), spoken.at(-1)], ['Digits', 'Notes', 'Corners', 'Colours', 'Digits']);
  assert.deepEqual([await marksIn(page, 2), await textOf(page, '#notice')], [' 2,4 3', '']);
});

test('with digit-first, each tapped cell gets the chosen key, until another board opens', async () => {
  const page = await open(PHONE);
  await choose(page, 'More');
  await page.click('[name=digitFirst]');
  await press(page, 'Escape');
  await touch(page, '4', 2, 40);
  await waitForBoard(page, put(PUZZLE, { 2: 4, 40: 4 }));
  assert.deepEqual([await pressed(page), await textOf(page, '#tool')], [['4'], 'Digits, 4']);
  await assertAccessible(page);
  await touch(page, 'erase', 40, 'corners', '6', 3);
  assert.deepEqual([await textOf(page, '#grid'), await marksIn(page, 3)], [put(PUZZLE, { 2: 4 }), ' 6 ']);
  await choose(page, 'New', 'Easy');
  await page.waitForSelector('dialog', { hidden: true });
  assert.deepEqual(await pressed(page), []);
});

test('the first screen has no key for corner marks or colours', async () => {
  const page = await openPath('www/');
  const shown = () => page.$$eval('#marking button', (keys) => keys.filter((key) => key.offsetWidth).length);
  assert.equal(await shown(), 0);
  await clickButton(page, 'Try an example');
  await waitForText(page, '#level', 'Level');
  assert.equal(await shown(), 2);
});
