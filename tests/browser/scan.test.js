// Reading real picture files, by the package and on the page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { put, SOLVED } from '../support/boards.js';
import { assertAccessible, BROWSERS, press, useBrowser } from '../support/browser.js';
import {
  boardState,
  cellsWith,
  choose,
  clickButton,
  dropFile,
  outOfView,
  PHONE,
  ready,
  waitForBoard,
  waitForText,
} from '../support/page.js';

const NEWSPAPER = '5..7....1.1..6..2...74..9......7.8.6.8.....5.1.4.3......1..25...9..1..3.2....6..7';
const HANDWRITING = {
  givens: '...7...8..9...31....68.5.7..2.6...49...2...5...8.4...7...9...3.37......61.5..4...',
  value: '253716984897423165416895273721658349964237851538149627642971538379582416185364792',
};

/** Runs in the page: drops a fixture, a drawn screenshot by its seed, or else a blank picture or a false one. */
async function drop(name) {
  const { screenshot } = await import('/tests/support/pictures.js');
  const { canvas, board } =
    typeof name === 'number'
      ? screenshot(name, ['sans-serif'])
      : { canvas: document.createElement('canvas') };
  const parts = { 'false.heic': 'ftypheic' };
  const blob = `${name}`.endsWith('.jpg')
    ? globalThis.fixture
    : (parts[name] ?? (await new Promise((resolve) => canvas.toBlob(resolve))));
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([blob], `${name}`));
  document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
  return board;
}

async function dropPicture(page, name) {
  if (`${name}`.endsWith('.jpg')) {
    // The page may fetch nothing, so the file comes in as text.
    const bytes = readFileSync(new URL(`../fixtures/pictures/${name}`, import.meta.url)).toString('base64');
    await page.evaluate(
      (text) =>
        Object.assign(globalThis, { fixture: Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)) })
          .length,
      bytes,
    );
  }
  return page.evaluate(drop, name);
}

for (const browser of BROWSERS) {
  describe(`pictures in ${browser}`, () => {
    const open = useBrowser(browser);

    test('print becomes the givens and handwriting the entries, and a file that is no picture is named', async () => {
      const page = await open('www/');
      await ready(page);
      await dropPicture(page, 'newspaper-exif.jpg');
      await waitForBoard(page, NEWSPAPER);
      await waitForText(page, '#verdict', 'One solution.');
      await dropPicture(page, 'handwriting.jpg');
      await page.waitForFunction((before) => document.querySelector('#grid').value !== before, {}, NEWSPAPER);
      await page.waitForSelector('#review');
      for (let left = 9; left > 0 && (await cellsWith(page, 'uncertain')).length > 0; left--)
        await press(page, 'Enter');
      assert.deepEqual(await boardState(page), HANDWRITING);
      await dropPicture(page, 'false.heic');
      await waitForText(page, '#notice', 'cannot open that kind of picture');
    });
  });
}

describe('scanning', () => {
  const open = useBrowser();

  async function withScanner() {
    const page = await open('tests/browser/blank.html');
    await page.evaluate(
      async () =>
        Object.assign(
          globalThis,
          await import('/dist/esm/scan.js'),
          await import('/tests/support/pictures.js'),
        ).length,
    );
    return page;
  }

  test('a photo is read whichever way it is turned, and its corners follow the EXIF orientation', async () => {
    const found = await (await withScanner()).evaluate(async () => {
      const file = await (await fetch('/tests/fixtures/pictures/newspaper-exif.jpg')).blob();
      const [upright, bitmap] = [await scanFile(file), await createImageBitmap(file)];
      const turned = [25, 90, 180, 270].map((degrees) => {
        const pen = new OffscreenCanvas(800, 800).getContext('2d');
        pen.translate(400, 400);
        pen.rotate((degrees * Math.PI) / 180);
        pen.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2);
        return scan(pen.getImageData(0, 0, 800, 800));
      });
      const nudged = upright.corners.map(([x, y]) => [x + 5, y - 4]);
      return [upright, ...turned, await scanFile(file, { corners: [...nudged.slice(1), nudged[0]] })];
    });
    assert.deepEqual(
      found.map(({ board, givens }) => [board, givens]),
      Array(6).fill([NEWSPAPER, NEWSPAPER]),
    );
    const [[left, top], , [right, bottom]] = found[0].corners;
    assert.ok(left < right && top < bottom && bottom > 480, `${found[0].corners}`);
  });

  test('screenshots are read as they are, duplicates and all, and other pictures give no board', async () => {
    const [pairs, invented] = await (await withScanner()).evaluate(() => [
      [0, 1, 2, 3, 4, 5]
        .map((seed) => screenshot(seed, ['sans-serif', 'serif']))
        .map(({ image, board }) => [scan(image).board, board]),
      Object.entries(otherPictures()).flatMap(([name, image]) => {
        try {
          return [name, scan(image).board];
        } catch (error) {
          return error.code === 'no-board' ? [] : [error.message];
        }
      }),
    ]);
    for (const [found, drawn] of pairs) assert.equal(found, drawn);
    assert.deepEqual(invented, []);
  });

  test('a digit as bright as its cell is read by its colour', async () => {
    const pairs = await (await withScanner()).evaluate(() =>
      [
        [2, { cell: '#484848', tints: ['#444', '#3a4a60'], ink: ['#eee', '#c81e1e'] }],
        [2, { cell: '#404040', tints: ['#444', '#3c3c3c'], ink: ['#eee', '#2020ff'] }],
        [1, { cell: '#c0c0c0', tints: ['#c8c8c8', '#ffb0b0'], ink: ['#000', '#40ff40'] }],
      ]
        .map(([seed, colours]) => screenshot(seed, ['sans-serif'], colours))
        .map(({ image, board }) => [scan(image).board, board]),
    );
    for (const [found, drawn] of pairs) assert.equal(found, drawn);
  });

  test('on a phone, an app’s entries are checked, doubts outlive a reload, and lines are named as not read', async () => {
    const fixture = (name) => readFileSync(new URL(`../fixtures/pictures/${name}`, import.meta.url));
    const { board, entered } = JSON.parse(fixture('expected.json'))['blue-entries.png'];
    const givens = put(board, Object.fromEntries(entered.map((cell) => [cell, '.'])));
    const wrong = entered.filter((cell) => board[cell] !== SOLVED[cell]);
    const page = await open('www/', (fresh) => fresh.setViewport(PHONE));
    await dropFile(page, fixture('blue-entries.png'));
    await waitForText(page, '#verdict[data-tone=conflict]', '1 entry is wrong');
    await page.waitForSelector('#review');
    assert.deepEqual(await outOfView(page, '#verdict', '#grid', '#review', '#pad'), []);
    await page.tap(`#grid >>> [data-cell="${wrong[0]}"]`);
    await clickButton(page, 'Make it a clue');
    await waitForText(page, '#review', `${board[wrong[0]]}, a clue`);
    await clickButton(page, 'Make it an entry');
    await clickButton(page, 'Swap all');
    assert.deepEqual(await boardState(page), {
      givens: put('.'.repeat(81), Object.fromEntries(entered.map((cell) => [cell, board[cell]]))),
      value: board,
    });
    await clickButton(page, 'Swap all');
    const doubts = await cellsWith(page, 'uncertain');
    await page.reload();
    await waitForText(page, '#verdict[data-tone=conflict]', '1 entry is wrong');
    assert.deepEqual([await cellsWith(page, 'wrong'), await cellsWith(page, 'uncertain')], [wrong, doubts]);
    await choose(page, 'More', 'Edit the clues');
    await waitForBoard(page, givens);

    await dropFile(page, fixture('variant-lines.png'));
    await waitForText(page, '#caveat', 'Not checked: the lines in the picture.');
    while ((await cellsWith(page, 'uncertain')).length > 0) await press(page, 'Enter');
    await waitForText(page, '#verdict[data-tone=undecided]', 'By the checked rules only');
    await clickButton(page, 'No rule is missing');
    await waitForText(page, '#verdict', 'over 1,000 solutions');
  });

  test('Enter steps through the uncertain cells, and the corners can be placed by hand', async () => {
    const page = await open('www/');
    await ready(page);
    const board = await dropPicture(page, 6);
    await waitForBoard(page, board);
    await page.waitForSelector('#review');
    const cells = await cellsWith(page, 'uncertain');
    assert.deepEqual(await cellsWith(page, 'cursor'), cells.slice(0, 1));
    await press(page, 'Enter', 'Delete');
    assert.deepEqual(
      [await cellsWith(page, 'uncertain'), await cellsWith(page, 'cursor')],
      [cells.slice(2), [cells[1]]],
    );
    await assertAccessible(page);

    await dropPicture(page, 'newspaper-exif.jpg');
    await waitForBoard(page, NEWSPAPER);
    await clickButton(page, 'Corners');
    const { x, y, width } = await (await page.waitForSelector('.dot')).boundingBox();
    await page.mouse.move(x + width / 2, y + width / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 100, y + width / 2 + 100);
    await page.mouse.up();
    await assertAccessible(page);
    assert.equal(Math.round((await (await page.$('.dot')).boundingBox()).y - y), 100);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 2, y + width / 2 + 2);
    await page.mouse.up();
    await clickButton(page, 'Read this grid');
    await page.waitForSelector('dialog[open]', { hidden: true });
    await waitForBoard(page, NEWSPAPER);
    await dropPicture(page, 'blank');
    await waitForText(page, 'dialog[open]', 'Found no 9×9 grid');
    await press(page, 'Escape');
    assert.ok(await page.$('#photo canvas'));
  });

  test('the Paste button takes a picture', async () => {
    const page = await open('www/');
    await page
      .browserContext()
      .overridePermissions(page.url(), ['clipboard-read', 'clipboard-sanitized-write']);
    const board = await page.evaluate(async () => {
      const { canvas, board } = (await import('/tests/support/pictures.js')).screenshot(1, ['sans-serif']);
      const picture = await new Promise((resolve) => canvas.toBlob(resolve));
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
      return board;
    });
    await clickButton(page, 'Paste');
    await waitForBoard(page, board);
  });
});
