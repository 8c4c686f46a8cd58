// Under real touches, the board and the pad hold still, and a double tap acts once.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PUZZLE, put, TOUGH } from '../support/boards.js';
import { useBrowser } from '../support/browser.js';
import {
  cellsWith,
  dropFile,
  findButton,
  outOfView,
  PHONE,
  ready,
  tap,
  textOf,
  waitForBoard,
  waitForText,
} from '../support/page.js';

const openPath = useBrowser();
const open = (width, height) => openPath('www/', (fresh) => fresh.setViewport({ ...PHONE, width, height }));
const PICTURE = readFileSync(new URL('../fixtures/pictures/tiny-serif.png', import.meta.url));

/** A number is a cell, and a text a button. */
async function touch(page, target, count) {
  const selector =
    typeof target === 'number' ? `#grid >>> [data-cell="${target}"]` : await findButton(page, target);
  await tap(page, await page.$(selector), count);
}

/** Where the table and the pad are on the screen. */
const places = (page) =>
  page.evaluate(() =>
    [document.querySelector('#grid').shadowRoot.querySelector('table'), document.querySelector('#pad')].map(
      (part) => JSON.stringify(part.getBoundingClientRect()),
    ),
  );

async function drag(page, cells) {
  const points = [];
  for (const cell of cells)
    points.push(await (await page.$(`#grid >>> [data-cell="${cell}"]`)).clickablePoint());
  await page.touchscreen.touchStart(points[0].x, points[0].y);
  for (const { x, y } of points.slice(1)) await page.touchscreen.touchMove(x, y);
  await page.touchscreen.touchEnd();
}

/** Each step is something to touch, or a function. */
async function assertStill(page, steps) {
  await ready(page);
  const before = await places(page);
  for (const step of steps) {
    await (typeof step === 'function' ? step() : touch(page, step));
    await ready(page);
    assert.deepEqual(await places(page), before, `${step}`);
    if (!(await page.$('dialog[open]')))
      assert.deepEqual(await outOfView(page, '#grid', '#pad'), [], `${step}`);
  }
}

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [568, 320],
  [1280, 800],
]) {
  test(`at ${width}×${height}, no action moves the board or the pad`, async () => {
    const page = await open(width, height);
    const shows = (selector, text) => () => waitForText(page, selector, text);
    await assertStill(page, [
      '5',
      () => dropFile(page, TOUGH).then(() => waitForBoard(page, TOUGH)),
      ...['Fill notes', 'Hint', 'Next', 'Apply', shows('#reasons', 'Step 3'), '×'],
      ...[
        'Corners',
        'Colours',
        'Colours',
        0,
        '1',
        shows('#notice', 'That is a clue'),
        1,
        '8',
        'List',
        'twice in box',
      ],
      ...[
        'Check my entries',
        'More',
        'Clear entries',
        'More',
        'Edit the clues',
        'Find spare clues',
        'Start solving',
      ],
      () => dropFile(page, PICTURE),
      ...['Right', 'Make it'],
    ]);

    await touch(page, 'New');
    await touch(page, 'Enter a killer');
    await page.waitForSelector('#clue');
    const use = (tool) => () => page.select('#clue select', tool);
    await assertStill(page, [
      ...[() => drag(page, [0, 1, 2]), '9', use('thermometer'), () => drag(page, [9, 10, 11])],
      ...[() => drag(page, [18, 19]), use('region'), () => drag(page, [30, 31, 32, 41, 40, 39, 48, 49, 58])],
      ...[
        () => drag(page, [79, 80]),
        shows('#clue', 'Region: 2 cells'),
        '+ Cells',
        70,
        79,
        shows('#clue', 'Region: 2 cells'),
      ],
      ...['Start solving', shows('#notice', 'dropped')],
    ]);
    const { rules, regions } = await page.$eval('#grid', (grid) => grid.puzzle);
    assert.deepEqual(
      [rules.map(({ cells }) => cells), regions[58] === regions[30]],
      [
        [
          [0, 1, 2],
          [9, 10, 11],
          [18, 19],
        ],
        true,
      ],
    );
  });
}

test('a double tap on a button acts once, and on the pad twice', async () => {
  const page = await open(320, 568);
  await touch(page, 'Try an example', 2);
  await waitForBoard(page, PUZZLE);
  await touch(page, 'Hint');
  await touch(page, 'Next');
  await touch(page, 'Apply', 2);
  await waitForBoard(page, put(PUZZLE, { 5: 8 }));
  await touch(page, 2);
  await touch(page, 'Notes', 2);
  await touch(page, '4');
  await waitForBoard(page, put(PUZZLE, { 2: 4, 5: 8 }));

  // The second tap comes down on the board, or on the pad.
  await touch(page, 'More');
  await touch(page, 'Clear entries', 2);
  assert.deepEqual([await textOf(page, '#grid'), await cellsWith(page, 'cursor')], [PUZZLE, [2]]);

  await dropFile(page, PICTURE);
  await page.waitForSelector('#review');
  const doubts = await cellsWith(page, 'uncertain');
  await touch(page, 'Right', 2);
  assert.deepEqual(await cellsWith(page, 'uncertain'), doubts.slice(1));
});
