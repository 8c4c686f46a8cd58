// Several cells at once, candidates, a hint's step, and a history of the host's own.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { candidates } from 'valid-sudoku/solve';
import { EMPTY, PUZZLE, put } from '../support/boards.js';
import {
  assertAccessible,
  assertShown,
  clickCell,
  ELEMENTS,
  press,
  SUBJECTS,
  takeEvents,
  useGrid,
} from '../support/browser.js';

const MULTIPLE = '<sudoku-grid multiple></sudoku-grid>';
const EDIT = ['input', 'change'];

const asPhone = (page) => page.setViewport({ width: 375, height: 667, isMobile: true, hasTouch: true });
const selection = (page) => page.evaluate(() => grid.selection);
const count = (page, selector) =>
  page.evaluate((own) => grid.shadowRoot.querySelectorAll(own).length, selector);
const middleOf = (page, cell) =>
  page.$eval(`sudoku-grid >>> [data-cell="${cell}"]`, (input) => {
    const { x, y, width, height } = input.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  });

async function clickWith(page, key, cell) {
  await page.keyboard.down(key);
  await clickCell(page, cell);
  await page.keyboard.up(key);
}

// The driver for WebKit cannot drag.
for (const [subject, browser, module] of SUBJECTS.filter(([, browser]) => browser !== 'webkit')) {
  describe(`selecting in ${subject}`, () => {
    const open = useGrid(browser, module);

    test("a quick drag misses no cell, the cursor's included, and a key acts on all as one step", async () => {
      const page = await open(MULTIPLE);
      await page.mouse.move(...(await middleOf(page, 0)));
      await page.mouse.down();
      for (const cell of [4, 24]) await page.mouse.move(...(await middleOf(page, cell)));
      await page.mouse.up();
      await clickWith(page, 'Shift', 40);
      await clickWith(page, 'Control', 80);
      await clickWith(page, 'Control', 1);
      assert.deepEqual(await selection(page), [0, 2, 3, 4, 14, 24, 40, 80]);
      await press(page, '7');
      assert.deepEqual([await count(page, '[value="7"][part~=selected]'), await takeEvents(page)], [8, EDIT]);
      await press(page, 'Control+z');
      await clickCell(page, 3);
      await assertShown(page, { board: EMPTY, focused: 3 });
      assert.deepEqual(await selection(page), [3]);
    });
  });
}

for (const [name, module] of Object.entries(ELEMENTS)) {
  describe(name, () => {
    const open = useGrid('chromium', module);

    test('keys select only with multiple, and a screen reader hears it', async () => {
      const page = await open(MULTIPLE);
      await clickCell(page, 0);
      await press(page, 'Shift+ArrowRight', 'Shift+ArrowDown', 'Control+ArrowDown', 'Control+ArrowDown');
      assert.deepEqual(
        [await selection(page), await count(page, 'td[aria-selected=true]')],
        [[0, 1, 10, 28], 4],
      );
      assert.equal(await count(page, '[aria-multiselectable] [aria-label$=", selected"]'), 4);
      await assertShown(page, { status: '4 cells selected.', focused: 28 });
      await assertAccessible(page);
      await press(page, 'Escape');
      assert.deepEqual(await selection(page), [28]);
      await press(page, 'Control+a');
      assert.equal((await selection(page)).length, 81);
      await page.evaluate(() => grid.removeAttribute('multiple'));
      await press(page, 'Shift+ArrowRight');
      assert.deepEqual(await selection(page), [29]);
    });

    test('a finger drags a selection, and the keypad writes in it', async () => {
      const page = await open(MULTIPLE, asPhone);
      await page.touchscreen.touchStart(...(await middleOf(page, 27)));
      await page.touchscreen.touchMove(...(await middleOf(page, 0)));
      await page.touchscreen.touchEnd();
      for (const key of ['notesKey', '3'])
        await page.$eval(`sudoku-grid >>> button[value="${key}"]`, (own) => own.click());
      const noted = await page.evaluate(() => grid.selection.map((cell) => [cell, ...grid.notes[cell]]));
      assert.deepEqual(
        noted,
        [27, 18, 9, 0].map((cell) => [cell, 3]),
      );
    });

    test("a tap that slides over a cell's edge selects one cell, and the digit goes there alone", async () => {
      const page = await open(MULTIPLE, asPhone);
      for (const [cell, neighbour] of [
        [40, 41],
        [20, 29],
      ]) {
        const [from, to] = [await middleOf(page, cell), await middleOf(page, neighbour)];
        const nearEdge = (pixels) =>
          from.map((start, axis) => (start + to[axis]) / 2 + pixels * Math.sign(to[axis] - start));
        await page.touchscreen.touchStart(...nearEdge(-3));
        await page.touchscreen.touchMove(...nearEdge(3));
        await page.touchscreen.touchEnd();
        assert.deepEqual(await selection(page), [cell]);
      }
      await page.tap('sudoku-grid >>> button[value="7"]');
      await assertShown(page, { board: put(EMPTY, { 20: 7 }) });
    });

    test('a tap selects one cell and presses nothing else, although the page moves as it begins', async () => {
      const page = await open(
        `<button style="width: 100%; height: 100px" hidden>Erase all</button>${MULTIPLE}`,
        asPhone,
      );
      await page.evaluate(() => {
        globalThis.clicked = [];
        addEventListener('click', ({ target }) => clicked.push(target.localName));
        grid.addEventListener('statechange', () =>
          document.querySelector('button').removeAttribute('hidden'),
        );
      });
      for (const cell of [4, 40]) {
        await page.tap(`sudoku-grid >>> [data-cell="${cell}"]`);
        assert.deepEqual(await selection(page), [cell]);
      }
      await page.waitForFunction(() => clicked.length > 0);
      assert.deepEqual(await page.evaluate(() => clicked), ['sudoku-grid']);
      await page.evaluate(() => {
        grid.addEventListener('statechange', () => document.querySelector('button').remove());
      });
      await page.tap('sudoku-grid >>> [data-cell="0"]');
      assert.deepEqual(await selection(page), [0]);
    });

    test('the selection can be set, and its echo changes nothing', async () => {
      const page = await open(MULTIPLE);
      const seen = await page.evaluate(() => {
        let changes = 0;
        grid.addEventListener('statechange', () => changes++);
        return [
          { selection: [5, 2, 5, 3] },
          { cursor: 3, selection: [5, 2, 3] },
          { selection: [] },
          { cursor: 4 },
        ].map((own) => `${Object.assign(grid, own).selection} ${grid.cursor} ${changes}`);
      });
      assert.deepEqual(seen, ['5,2,3 3 1', '5,2,3 3 1', '3 3 2', '4 4 3']);
    });

    test('filling the marks is one step, and the current digit is lit in them', async () => {
      const page = await open(`<sudoku-grid givens="${PUZZLE}"></sudoku-grid>`);
      await clickCell(page, 0);
      await page.evaluate(() => grid.press('fill-notes'));
      const expected = candidates(PUZZLE);
      assert.deepEqual([await page.evaluate(() => grid.notes), await takeEvents(page)], [expected, EDIT]);
      for (const digit of [5, 3]) {
        const lit = await page.$$eval('sudoku-grid >>> [part=lit]', (all) =>
          all.map((own) => Number(own.textContent)),
        );
        assert.deepEqual(
          lit,
          expected.flat().filter((own) => own === digit),
        );
        await press(page, 'ArrowRight');
      }
      await press(page, 'Control+z');
      assert.equal(await count(page, '[part=note] > :not(:empty)'), 0);
    });

    test('a step is drawn where the player has no marks, and a bad one changes nothing', async () => {
      const page = await open(`<sudoku-grid coordinates givens="${PUZZLE}"></sudoku-grid>`);
      const [from, to, gone] = [2, 3, 20].map((cell) => ({ cell, digit: 4 }));
      const step = {
        units: [{ unit: 'box', index: 1 }],
        candidates: [from, to],
        links: [
          { from, to, strong: true },
          { from, to: gone, strong: false },
        ],
        removes: [gone],
        message: '<b>Why</b>',
      };
      const seen = await page.evaluate((own) => {
        grid.step = own;
        let code;
        try {
          grid.step = { removes: [{ cell: 81, digit: 1 }] };
        } catch (error) {
          code = error.code;
        }
        const [root, picture] = [grid.shadowRoot, grid.shadowRoot.querySelector('[part=step]')];
        const cellUnder = (text) => {
          const { x, y, width, height } = text.getBoundingClientRect();
          return `${text.textContent} at ${root.elementFromPoint(x + width / 2, y + height / 2).dataset.cell}`;
        };
        const dashes = (name) => getComputedStyle(picture.querySelector(name)).strokeDasharray !== 'none';
        return [
          code,
          picture.ariaLabel,
          [...picture.querySelectorAll('text')].map(cellUnder),
          ['.strong', '.weak'].map(dashes),
        ];
      }, step);
      assert.deepEqual(seen, ['out-of-range', step.message, ['4 at 2', '4 at 3', '4 at 20'], [false, true]]);
      await assertAccessible(page);
      await page.evaluate(() => Object.assign(grid, { step: null }).id);
      assert.equal(await count(page, '[part=step]'), 0);
    });

    test("a host's history serves the keys, the keypad and the methods", async () => {
      const page = await open('<sudoku-grid keypad="on"></sudoku-grid>');
      await page.evaluate(() => {
        const log = (name) => () => events.push(name);
        grid.history = { canUndo: true, canRedo: false, undo: log('undo'), redo: log('redo') };
      });
      await clickCell(page, 0);
      await press(page, '1', 'Control+z', 'Control+y');
      for (const key of ['undoKey', 'redoKey']) await page.click(`sudoku-grid >>> [value=${key}]`);
      await page.evaluate(() => [grid.undo(), grid.redo()]);
      assert.deepEqual(await takeEvents(page), [...EDIT, 'undo', 'undo', 'undo']);
      await assertShown(page, { board: put(EMPTY, { 0: 1 }), focused: 0 });
      const disabled = await page.$$eval('sudoku-grid >>> [aria-disabled=true]', (keys) =>
        keys.map((key) => key.value),
      );
      assert.deepEqual(disabled, ['redoKey']);
    });
  });
}
