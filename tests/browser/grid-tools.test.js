// Corner marks, colours, the tool that writes them, and choosing the digit first.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { PUZZLE, put } from '../support/boards.js';
import {
  assertAccessible,
  assertShown,
  clickCell,
  press,
  SUBJECTS,
  takeEvents,
  useGrid,
} from '../support/browser.js';

const markup = (attributes = '') =>
  `<sudoku-grid keypad="on" givens="${PUZZLE}" ${attributes}></sudoku-grid>`;
const key = (value) => `sudoku-grid >>> button[value="${value}"]`;
const cell = (index) => `sudoku-grid >>> [data-cell="${index}"]`;
const label = (page, selector) => page.$eval(selector, (element) => element.getAttribute('aria-label'));
const marksOf = (page, index) =>
  page.evaluate((at) => [grid.notes[at], grid.corners[at], grid.colors[at]], index);
const phone = (page) => page.setViewport({ width: 390, height: 800, isMobile: true, hasTouch: true });

for (const [subject, browser, module] of SUBJECTS) {
  describe(`tools in ${subject}`, () => {
    const open = useGrid(browser, module);

    test('the keyboard writes each layer, a screen reader hears them, and undo takes them back', async () => {
      const page = await open(markup());
      await clickCell(page, 2);
      await press(page, 't', '1', 't', '2', 'Control+4', 't', '6');
      assert.deepEqual(await marksOf(page, 2), [[1], [2, 4], [6]]);
      assert.equal(await label(page, cell(2)), 'Row 1, column 3, notes 1, corner marks 2 4, blue');
      assert.equal(await label(page, key(1)), '1 red');
      if (browser === 'chromium') await assertAccessible(page);
      await press(page, 't', '4');
      await assertShown(page, { board: put(PUZZLE, { 2: 4 }) });
      assert.deepEqual(await marksOf(page, 2), [[], [], [6]]);
      await press(page, 'Control+z', 'Control+z', 'Control+z');
      assert.deepEqual(await marksOf(page, 2), [[1], [2], []]);
    });

    test('the state has a layer only if a cell uses it, and an echo keeps the history', async () => {
      const page = await open(markup());
      const seen = await page.evaluate(() => {
        const fields = [Object.keys(grid.state)];
        Object.assign(grid, { cursor: 2, tool: 'corner' }).press(1);
        Object.assign(grid, { tool: null }).press(4);
        const { state, corners } = grid;
        Object.assign(grid, { state, corners, notesMode: false });
        fields.push(Object.keys(state));
        const echoed = [grid.canUndo, grid.state.corners[2]];
        grid.state = { givens: grid.givens, colors: Array(81).fill([9]) };
        return [...fields, Object.keys(grid.state), echoed].map(String);
      });
      const usual = 'givens,value,notes';
      assert.deepEqual(seen, [usual, `${usual},corners`, `${usual},colors`, 'true,1']);
    });

    test('a bad layer or tool is refused, and changes nothing', async () => {
      const page = await open(markup());
      const errors = await page.evaluate(() =>
        [{ colors: Array(81).fill([10]) }, { corners: 7 }, { tool: 'pen' }, { tool: 2 }].map((bad) => {
          try {
            return Object.assign(grid, bad).tool;
          } catch (error) {
            return `${error.code ?? error.name} ${Object.keys(grid.state).length} ${grid.tool}`;
          }
        }),
      );
      const codes = ['out-of-range', 'TypeError', 'bad-option', 'TypeError'];
      assert.deepEqual(
        errors,
        codes.map((code) => `${code} 3 digit`),
      );
    });

    test("the pad's digits look different with each tool, and each colour has its own pattern", async () => {
      const page = await open(markup());
      const looks = new Set();
      for (const tool of ['notesKey', 'cornersKey', 'colorsKey', 'colorsKey']) {
        await page.click(key(tool));
        looks.add(
          await page.$eval(key(1), (button) => {
            const { fontSize, textAlign, backgroundImage } = getComputedStyle(button);
            return fontSize + textAlign + backgroundImage;
          }),
        );
      }
      const patterns = await page.evaluate(() => {
        grid.colors = Array(81).fill([1, 2, 3, 4, 5, 6, 7, 8, 9]);
        const bands = [...grid.shadowRoot.querySelector('[part=colors]').children];
        return bands.map((band) => getComputedStyle(band).backgroundImage.replace(/rgba?\(.*?\)/g, ''));
      });
      assert.deepEqual([looks.size, new Set(patterns).size], [4, 9]);
    });

    for (const attributes of ['digit-first', 'digit-first multiple']) {
      test(`with ${attributes}, a click or Enter gives a cell the chosen key, once`, async () => {
        const page = await open(markup(attributes));
        await clickCell(page, 2);
        await page.click(key(4));
        await assertShown(page, { board: PUZZLE, status: '4 chosen.' });
        assert.equal(await page.$eval(key(4), (button) => button.getAttribute('aria-pressed')), 'true');
        await clickCell(page, 3);
        assert.deepEqual(await takeEvents(page), ['input', 'change']);
        await press(page, 'ArrowLeft', 'Enter');
        // As a screen reader may: with no pointer.
        await page.$eval(cell(10), (input) => input.click());
        await clickCell(page, 3);
        await assertShown(page, { board: put(PUZZLE, { 2: 4, 10: 4 }) });
        await page.click(key('eraseKey'));
        await clickCell(page, 2);
        await assertShown(page, { board: put(PUZZLE, { 10: 4 }) });
        const chosen = await page.evaluate(() => [
          grid.chosenKey,
          Object.assign(grid, { digitFirst: false }).chosenKey,
        ]);
        assert.deepEqual(chosen, ['erase', null]);
      });

      if (browser !== 'chromium') continue;
      test(`with ${attributes}, a finger colours cells, givens too`, async () => {
        const page = await open(markup(attributes), phone);
        for (const target of [key('colorsKey'), key(3), cell(0), cell(40)]) await page.tap(target);
        assert.deepEqual(await page.evaluate(() => [grid.colors[0], grid.colors[40]]), [[3], [3]]);
      });
    }
  });
}

describe('a killer at 390 px', () => {
  const open = useGrid('chromium', '/dist/esm/variant-grid/light.js');

  test('has marks of 11 px that keep clear of each other and of the sum', async () => {
    const page = await open('<sudoku-variant-grid keypad="on"></sudoku-variant-grid>', phone);
    const faults = await page.$eval('sudoku-variant-grid', (killer) => {
      killer.puzzle = { size: 9, rules: [{ type: 'cage', cells: [0, 1], sum: 17 }] };
      const upTo = (count) => Array(81).fill(Array.from({ length: count }, (_, place) => place + 1));
      const root = killer.shadowRoot;
      const overlap = (a, b) =>
        Math.min(
          Math.min(a.right, b.right) - Math.max(a.left, b.left),
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
        );
      return [
        [9, 0],
        [9, 3],
        [5, 6],
      ].filter(([notes, corners]) => {
        Object.assign(killer, { notes: upTo(notes), corners: upTo(corners) });
        const marks = [...root.querySelector('td').querySelectorAll(':scope > * > :not(:empty)')];
        const boxes = [root.querySelector('.over .fill-paper'), ...marks].map((mark) =>
          mark.getBoundingClientRect(),
        );
        const isSmall = marks.some((mark) => Number.parseFloat(getComputedStyle(mark).fontSize) < 11);
        const isCrowded = boxes.some((a, place) => boxes.slice(0, place).some((b) => overlap(a, b) > 1.5));
        return marks.length !== notes + corners || isSmall || isCrowded;
      });
    });
    assert.deepEqual(faults, []);
  });
});
