// The element as a page's code sees it.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { EMPTY, expectedReport, HARD, PUZZLE, put, SOLVED } from '../support/boards.js';
import { assertShown, clickCell, press, SUBJECTS, shown, takeEvents, useGrid } from '../support/browser.js';

const STARTED = put(PUZZLE, { 2: 4 });

const inRows = (board) => `${board.replace(/.{9}/g, '\n    $&')}\n  `;

for (const [subject, browser, module] of SUBJECTS) {
  describe(`hosting in ${subject}`, () => {
    const open = useGrid(browser, module);

    test('properties update the marks and fire nothing', async () => {
      const page = await open('<sudoku-grid></sudoku-grid>');
      const report = await page.evaluate(
        (givens, value) => Object.assign(grid, { givens, value, highlighted: new Set([9, 3]) }).report,
        PUZZLE,
        put(EMPTY, { 2: 5 }),
      );
      assert.deepEqual(report, expectedReport(put(PUZZLE, { 2: 5 })));
      await assertShown(page, {
        invalid: [0, 2],
        highlighted: [3, 9],
        status: '5 twice in row 1, 5 twice in box 1.',
      });
      await page.evaluate(() => grid.clear());
      await assertShown(page, { board: PUZZLE, invalid: [] });
      await page.evaluate(() => grid.undo());
      await assertShown(page, { invalid: [0, 2] });
      await page.evaluate(() => grid.redo());
      await assertShown(page, { invalid: [] });
      await page.evaluate((givens) => Object.assign(grid, { givens }).undo(), HARD);
      await assertShown(page, { board: HARD });
      assert.deepEqual(await takeEvents(page), []);
    });

    test('a bad property throws and changes nothing', async () => {
      const page = await open(`<sudoku-grid givens="${PUZZLE}" value="${STARTED}"></sudoku-grid>`);
      const bad = [
        { givens: '123' },
        { value: 'x'.repeat(81) },
        { value: 5 },
        { highlighted: [81] },
        { notes: Array(81).fill([10]) },
        { strings: { typo: '' } },
      ];
      const errors = await page.evaluate(
        (changes) =>
          changes.map((change) => {
            try {
              return Object.assign(grid, change) && 'accepted';
            } catch (error) {
              return error instanceof SudokuError ? error.code : error.name;
            }
          }),
        bad,
      );
      assert.deepEqual(errors, [
        'wrong-length',
        'bad-character',
        'TypeError',
        'out-of-range',
        'out-of-range',
        'TypeError',
      ]);
      await assertShown(page, { board: STARTED, highlighted: [] });
    });

    test('the value and the notes may be set before or after the givens', async () => {
      const page = await open(`<sudoku-grid givens="${PUZZLE}"></sudoku-grid>`);
      const notes = Array.from({ length: 81 }, (_, cell) => (cell === 80 ? [3, 4] : []));
      const hard = { givens: HARD, value: put(HARD, { 1: 1 }), notes };
      // Its value also fits the puzzle that it replaces.
      const easy = { givens: put(EMPTY, { 0: HARD[0] }), value: put(HARD, { 1: 2 }), notes };
      for (const order of ['value notes givens', 'notes givens value', 'givens value notes']) {
        for (const props of [hard, easy, { givens: PUZZLE, value: STARTED, notes }]) {
          const state = await page.evaluate(
            (all, names) => {
              for (const name of names) grid[name] = all[name];
              return grid.state;
            },
            props,
            order.split(' '),
          );
          assert.deepEqual(state, props, order);
        }
      }
      await page.evaluate(
        ({ givens, value }) => Object.assign(grid, { value }).setAttribute('givens', givens),
        hard,
      );
      await assertShown(page, { board: hard.value });
      assert.deepEqual(await takeEvents(page), []);
    });

    test('a value that does not fit when the script ends is rejected once, and then forgotten', async () => {
      const page = await open(`<sudoku-grid givens="${PUZZLE}" value="${STARTED}"></sudoku-grid>`);
      const set = (props) => page.evaluate((all) => Object.assign(grid, all).value, props);
      assert.equal(await set({ value: put(HARD, { 1: 1 }) }), STARTED);
      assert.deepEqual(await takeEvents(page), ['rejected:changed-given']);
      assert.equal(await set({ givens: HARD }), HARD);
      assert.equal(await set({ value: put(HARD, { 1: 1 }), givens: PUZZLE }), PUZZLE);
      assert.deepEqual(await takeEvents(page), ['rejected:changed-given']);
    });

    test('a value that was edited, cleared or replaced by a state does not follow the next givens', async () => {
      const page = await open('<sudoku-grid></sudoku-grid>');
      const values = await page.evaluate(
        (value) =>
          [() => grid.press(1), () => grid.clear(), () => Object.assign(grid, { state: null })].map(
            (change) => {
              grid.value = value;
              change();
              return Object.assign(grid, { givens: null }).value;
            },
          ),
        STARTED,
      );
      assert.deepEqual(values, [EMPTY, EMPTY, EMPTY]);
    });

    test('the order of attributes does not matter, in markup or by script', async () => {
      const page = await open(`<sudoku-grid value="${STARTED}" givens="${PUZZLE}"></sudoku-grid>`);
      await assertShown(page, { board: STARTED });
      const setAll = (attributes) =>
        page.evaluate((all) => all.map((pair) => grid.setAttribute(...pair)), Object.entries(attributes));
      await setAll({ value: put(HARD, { 1: 1 }), givens: HARD });
      await assertShown(page, { board: put(HARD, { 1: 1 }) });
      await setAll({ givens: PUZZLE, value: SOLVED });
      await assertShown(page, { board: SOLVED });
      assert.deepEqual(await takeEvents(page), []);
    });

    test('an attribute that cannot be used is rejected once', async () => {
      const page = await open(
        `<sudoku-grid givens="${PUZZLE}" value="${HARD}"></sudoku-grid><sudoku-grid givens="<b>12345"></sudoku-grid>`,
      );
      assert.deepEqual(await takeEvents(page), ['rejected:changed-given', 'rejected:wrong-length']);
      await assertShown(page, { board: PUZZLE });
    });

    test('nine rows are a good attribute', async () => {
      const page = await open(
        `<sudoku-grid givens="${inRows(PUZZLE)}" value="${inRows(STARTED)}"></sudoku-grid>`,
      );
      assert.deepEqual(await page.evaluate(() => [grid.givens, grid.value, events]), [PUZZLE, STARTED, []]);
    });

    test('mistyped givens are explained on the console, and in the status until good ones come', async () => {
      const page = await open('<sudoku-grid></sudoku-grid>');
      await page.evaluate((givens) => {
        globalThis.logged = [];
        console.error = (text) => logged.push(text);
        grid.setAttribute('givens', givens);
      }, PUZZLE.slice(1));
      const [complaint, ...others] = await page.evaluate(() => logged);
      assert.match(complaint, /^<sudoku-grid> could not use its (givens|puzzle)\. .*\b80\b/);
      assert.deepEqual([others, (await shown(page)).status.trim()], [[], complaint]);
      await clickCell(page, 0);
      await press(page, '1');
      await assertShown(page, { status: `${complaint} No duplicates.` });
      await page.evaluate((givens) => grid.setAttribute('givens', givens), PUZZLE);
      await assertShown(page, { board: PUZZLE, status: '' });
    });

    test('the value attribute stops mattering after an edit, and the same givens keep the work', async () => {
      const page = await open(`<sudoku-grid givens="${PUZZLE}"></sudoku-grid>`);
      await clickCell(page, 2);
      await press(page, '4');
      await page.evaluate(
        (givens, value) => [grid.setAttribute('value', value), grid.setAttribute('givens', givens)],
        PUZZLE,
        SOLVED,
      );
      await assertShown(page, { board: STARTED });
    });

    test('it takes part in a form', async () => {
      const page = await open(
        `<form><fieldset><label>Puzzle <sudoku-grid name="board" required givens="${PUZZLE}" value="${STARTED}"></sudoku-grid></label></fieldset></form>`,
      );
      const after = (change) =>
        page.evaluate((properties) => {
          const form = document.forms[0];
          if (properties) Object.assign(grid, properties);
          else form.reset();
          return [
            new FormData(form).get('board'),
            form.checkValidity() && grid.checkValidity(),
            grid.validationMessage,
          ];
        }, change);
      const clash = put(PUZZLE, { 6: 5 });
      assert.deepEqual(await after({}), [STARTED, false, 'Fill every cell.']);
      assert.deepEqual(await after({ value: SOLVED }), [SOLVED, true, '']);
      assert.deepEqual(await after({ value: clash, required: false }), [clash, false, '5 twice in row 1.']);
      assert.deepEqual(await after(), [STARTED, true, '']);
      await assertShown(page, { board: STARTED, invalid: [] });

      await clickCell(page, 3);
      await assertShown(page, { focused: 3 });
      await page.$eval('fieldset', (fieldset) => Object.assign(fieldset, { disabled: true }));
      assert.equal((await after({}))[0], null);
      assert.equal(await page.$$eval('sudoku-grid >>> input:disabled', (inputs) => inputs.length), 81);
    });

    test('it survives being removed and moved, with its history and styles', async () => {
      const page = await open(
        `<sudoku-grid givens="${PUZZLE}"></sudoku-grid><sudoku-grid></sudoku-grid><iframe title="other"></iframe>`,
      );
      await clickCell(page, 2);
      await press(page, '4', '1', 'ArrowRight', 'n', '2');
      const seen = await page.evaluate(() => {
        const home = grid.parentNode;
        const layout = () => grid.ownerDocument.defaultView.getComputedStyle(grid).display;
        grid.remove();
        const whileOut = grid.value[2];
        document.querySelector('iframe').contentDocument.body.append(grid);
        const inFrame = layout();
        home.prepend(grid);
        grid.focus();
        return [
          whileOut,
          inFrame,
          layout(),
          grid.notes[3],
          home.querySelectorAll('sudoku-grid')[1].report.filled,
        ];
      });
      assert.deepEqual(seen, ['1', 'block', 'block', [2], 0]);
      await takeEvents(page);
      await press(page, 'Control+z', 'Control+z');
      await assertShown(page, { board: STARTED });
      assert.equal((await takeEvents(page)).length, 4);
    });

    test('a listener may change or remove the grid', async () => {
      const page = await open('<sudoku-grid advance></sudoku-grid>');
      await page.evaluate((value) => {
        grid.addEventListener('focusin', () => Object.assign(grid, { highlighted: [1] }));
        grid.addEventListener('input', () => Object.assign(grid, { value }).remove());
      }, PUZZLE);
      await clickCell(page, 0);
      await press(page, '1');
      assert.deepEqual(await page.evaluate(() => [grid.value, grid.isConnected]), [PUZZLE, false]);
    });

    test('properties set before the definition are taken, and importing twice is harmless', async () => {
      const page = await open('');
      const values = await page.evaluate(
        async (givens, value) => {
          const early = Object.assign(document.createElement('my-sudoku'), { value, givens, readonly: true });
          document.body.append(early);
          SudokuGrid.define('my-sudoku');
          SudokuGrid.define('my-sudoku');
          await import('/dist/esm/grid.js?again');
          return [
            early.value,
            early.givens,
            early.hasAttribute('readonly'),
            document.createElement('sudoku-grid') instanceof SudokuGrid,
          ];
        },
        PUZZLE,
        STARTED,
      );
      assert.deepEqual(values, [STARTED, PUZZLE, true, true]);
    });

    test('every text can be replaced, and stays text', async () => {
      const page = await open(
        `<sudoku-grid keypad="on" givens="${PUZZLE}" value="${put(PUZZLE, { 6: 5 })}"></sudoku-grid>`,
      );
      const texts = await page.evaluate(() => {
        const hide = (text) => `<b>${text.replace(/\{\w+\}|./g, (part) => (part.length > 1 ? part : ''))}`;
        grid.strings = Object.fromEntries(
          Object.entries(grid.strings).map(([name, text]) => [name, hide(text)]),
        );
        const elements = [...grid.shadowRoot.querySelectorAll('*:not(style)')];
        return elements
          .map((element) => element.textContent + (element.getAttribute('aria-label') ?? ''))
          .join('');
      });
      assert.match(texts, /^[<b>\d]+$/);
      await assertShown(page, { status: '<b><b>5<b>1' });
    });
  });
}
