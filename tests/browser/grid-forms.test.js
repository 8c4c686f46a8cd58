// The element beside an <input> in the same form.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { HARD, PUZZLE, put, SOLVED } from '../support/boards.js';
import { assertShown, clickCell, press, SUBJECTS, useBrowser, useGrid } from '../support/browser.js';

const form = (attributes = '', more = '') =>
  `<form><label for="g">Grid</label><sudoku-grid id="g" givens="${PUZZLE}" ${attributes}></sudoku-grid>
  <label for="i">Text</label><input id="i" ${attributes}>${more}</form>`;

for (const [subject, browser, module] of SUBJECTS) {
  describe(`forms in ${subject}`, () => {
    const open = useGrid(browser, module);

    test('it validates as an input does', async () => {
      const page = await open(form('required'));
      const [own, native] = await page.evaluate(() =>
        [grid, document.querySelector('#i')].map((control) =>
          [
            () => {},
            () => control.setCustomValidity('Mine.'),
            () => control.toggleAttribute('readonly'),
            () => control.setCustomValidity(''),
            () => control.toggleAttribute('readonly'),
            () => control.toggleAttribute('disabled'),
          ].map((step) => {
            step();
            const { willValidate, validity, validationMessage, labels } = control;
            const message = validationMessage === 'Mine.' || validationMessage.length > 0;
            return [
              willValidate,
              willValidate && validity.valueMissing,
              validity.customError,
              message,
              labels.length,
            ];
          }),
        ),
      );
      assert.deepEqual(own, native);
      assert.equal(await page.$$eval('sudoku-grid >>> [aria-required=true]', (cells) => cells.length), 81);
    });

    test('Enter submits through the default button, unless that is disabled', async () => {
      const page = await open(form('', '<button name="first">Go</button><button>Other</button>'));
      await page.evaluate(() => {
        globalThis.submitters = [];
        addEventListener('submit', (event) => [
          event.preventDefault(),
          submitters.push(event.submitter.name),
        ]);
      });
      for (const disabled of [false, true]) {
        await page.$eval('button', (button, off) => button.toggleAttribute('disabled', off), disabled);
        await clickCell(page, 2);
        await press(page, 'Enter');
        assert.deepEqual(await page.evaluate(() => submitters), ['first']);
      }
    });

    test('the message points at the fault, the states follow, and a reset ends notes mode', async () => {
      const page = await open(form('required'));
      const after = (value) =>
        page.evaluate((board) => {
          Object.assign(grid, { value: board, cursor: 80, notesMode: true }).reportValidity();
          return [grid.matches(':state(conflict)'), grid.matches(':state(solved)')];
        }, value);
      assert.deepEqual(await after(SOLVED), [false, true]);
      for (const [value, focused] of [
        [put(PUZZLE, { 6: 5 }), 6],
        [put(SOLVED, { 40: '.' }), 40],
      ]) {
        assert.deepEqual(await after(value), [focused === 6, false]);
        await assertShown(page, { focused });
      }
      assert.equal(await page.evaluate(() => [grid.form.reset(), grid.notesMode][1]), false);
    });
  });

  describe(`going back in ${subject}`, () => {
    const open = useBrowser(browser);

    test("entries and marks return to a script's puzzle, and to no other", async () => {
      const page = await open(`tests/browser/form.html?${module}`);
      await page.waitForFunction(() => customElements.get('sudoku-grid'));
      const setPuzzles = (...puzzles) =>
        page.$$eval(
          'sudoku-grid',
          (grids, all) => grids.map((grid, place) => Object.assign(grid, { givens: all[place] }).value),
          puzzles,
        );
      await setPuzzles(PUZZLE, PUZZLE);
      await page.focus('input');
      await page.keyboard.type('kept');
      await clickCell(page, 2);
      await press(page, '4', 'ArrowRight', 'n', '2');
      await page.evaluate(() => Object.assign(globalThis, { isSamePage: true }).length);
      await page.goto(new URL('blank.html', page.url()).href);
      // Not by the page's own script: WebKit never answers a script whose page goes into its cache meanwhile.
      await page.goBack();
      await page.waitForFunction(
        () =>
          document.querySelector('input')?.value === 'kept' && document.querySelector('sudoku-grid').value,
      );
      if (await page.evaluate(() => globalThis.isSamePage)) {
        // WebKit caches the page regardless, so a restore is all that is left to try.
        assert.equal(browser, 'webkit');
        return assertShown(page, { board: put(PUZZLE, { 2: 4 }) });
      }
      assert.deepEqual(await setPuzzles(HARD, HARD), [HARD, HARD]);
      assert.deepEqual(await setPuzzles(PUZZLE, PUZZLE), [put(PUZZLE, { 2: 4 }), PUZZLE]);
      assert.deepEqual(await page.$eval('sudoku-grid', (grid) => grid.notes[3]), [2]);
    });
  });
}
