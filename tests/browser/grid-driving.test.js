// What a site with its own controls can do with the element.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { CELLS, EMPTY, HARD, PUZZLE, put, SOLVED, shareUnit } from '../support/boards.js';
import { assertShown, clickCell, paste, press, SUBJECTS, takeEvents, useGrid } from '../support/browser.js';

const EXTERNAL = `<sudoku-grid keypad="external" givens="${PUZZLE}"></sudoku-grid>`;
const EDIT = ['input', 'change'];

const partsOf = (page, part) =>
  page.$$eval(`sudoku-grid >>> [part~=${part}]`, (cells) => cells.map((cell) => Number(cell.dataset.cell)));
const styleOf = (page, cell, name) =>
  page.$eval(
    `sudoku-grid >>> [data-cell="${cell}"]`,
    (input, property) => getComputedStyle(input)[property],
    name,
  );

for (const [subject, browser, module] of SUBJECTS) {
  describe(`driving in ${subject}`, () => {
    const open = useGrid(browser, module);

    test("a site's pad has the keypad's events and history, and the cursor shows without focus", async () => {
      const page = await open(EXTERNAL);
      const seen = await page.evaluate(() => {
        grid.cursor = 2;
        return [4, 'undo', 'redo', 'erase', 'notes', '1', 'clear', 'clear'].map((key) => {
          grid.press(key);
          return [grid.value[2], grid.notes[2], +grid.notesMode, +grid.canUndo, +grid.canRedo].join(' ');
        });
      });
      assert.deepEqual(seen, [
        '4  0 1 0',
        '.  0 0 1',
        '4  0 1 0',
        '.  0 1 0',
        '.  1 1 0',
        '. 1 1 1 0',
        '.  1 1 0',
        '.  1 1 0',
      ]);
      assert.deepEqual(await takeEvents(page), Array(6).fill(EDIT).flat());
      assert.deepEqual(await partsOf(page, 'cursor'), [2]);
      assert.deepEqual(
        await partsOf(page, 'peer'),
        CELLS.filter((cell) => shareUnit(cell, 2)),
      );
      assert.equal(await styleOf(page, 2, 'outlineStyle'), 'solid');
      assert.notEqual(await styleOf(page, 3, 'backgroundColor'), await styleOf(page, 40, 'backgroundColor'));
      await assertShown(page, { focused: -1 });
      const facts = ({ shadowRoot }) => [
        shadowRoot.querySelector('[part=keypad]').offsetHeight,
        shadowRoot.querySelector('input').getAttribute('inputmode'),
      ];
      assert.deepEqual(await page.$eval('sudoku-grid', facts), [0, 'none']);
    });

    test('statechange follows each change once, and nothing else', async () => {
      const page = await open(EXTERNAL);
      const counts = await page.evaluate((givens) => {
        let count = 0;
        document.addEventListener('statechange', () => count++);
        const set = (properties) => () => Object.assign(grid, properties);
        const echo = () =>
          Object.assign(grid, {
            state: JSON.parse(JSON.stringify(grid.state)),
            value: grid.value,
            notes: grid.notes,
          });
        const steps = [
          set({ cursor: 2 }),
          set({ cursor: 2 }),
          set({ notesMode: true }),
          () => grid.press(1),
          set({ notesMode: null }),
          () => grid.press(4),
          echo,
          () => grid.undo(),
          set({ marks: { hint: [1] } }),
          set({ state: { givens } }),
        ];
        return steps.map((step) => {
          count = 0;
          step();
          return count;
        });
      }, HARD);
      assert.deepEqual(counts, [1, 0, 1, 1, 1, 1, 0, 1, 0, 1]);
    });

    test('a state is set whole or not at all, and carries the marks under a digit', async () => {
      const page = await open(EXTERNAL);
      const seen = await page.evaluate((other) => {
        grid.cursor = 2;
        for (const key of ['notes', 1, 2, 'notes', 4]) grid.press(key);
        const saved = JSON.stringify(grid.state);
        const codes = [{ givens: other, value: grid.value }, { givens: other, notes: [] }, {}].map(
          (state) => {
            try {
              grid.state = state;
            } catch (error) {
              return error.code ?? error.name;
            }
            return 'accepted';
          },
        );
        const isKept = JSON.stringify(grid.state) === saved;
        const copy = Object.assign(new SudokuGrid(), { state: JSON.parse(saved), cursor: 2 });
        copy.press('erase');
        return [codes, isKept, copy.notes[2]];
      }, HARD);
      assert.deepEqual(seen, [['changed-given', 'wrong-length', 'TypeError'], true, [1, 2]]);
    });

    test('null, undefined and the empty string set each property to its default', async () => {
      const page = await open('');
      const differing = await page.evaluate(
        (givens, value) => {
          const notes = Array(81).fill([1]);
          const others = {
            givens,
            value,
            notes,
            state: { givens },
            cursor: 5,
            selection: [3, 5, 0],
            multiple: true,
            coordinates: true,
            step: { cells: [1] },
            readOnly: true,
            notesMode: true,
            highlighted: [1],
            marks: { a: [1] },
            strings: { valid: '' },
            name: 'n',
            keypad: 'on',
            feedback: 'off',
            readonly: true,
            disabled: true,
            required: true,
            advance: true,
            tidyNotes: true,
          };
          const read = (element, name) => JSON.stringify([element[name], element.getAttributeNames()]);
          return Object.entries(others).flatMap(([name, other]) =>
            [null, undefined, ''].flatMap((unset) => {
              const element = new SudokuGrid();
              const usual = read(element, name);
              const isChanged = read(Object.assign(element, { [name]: other }), name) !== usual;
              return isChanged && read(Object.assign(element, { [name]: unset }), name) === usual
                ? []
                : [name];
            }),
          );
        },
        PUZZLE,
        SOLVED,
      );
      assert.deepEqual(differing, []);
    });

    test('without feedback, nothing gives a duplicate away', async () => {
      const page = await open(`<form><sudoku-grid feedback="off" givens="${PUZZLE}"></sudoku-grid></form>`);
      const facts = (digit) => {
        Object.assign(grid, { cursor: 6 }).press(digit);
        const markup = grid.shadowRoot.innerHTML.replaceAll(/ (value|class)="[\w]*"/g, '');
        return [
          markup,
          grid.validationMessage,
          grid.matches(':state(conflict)'),
          grid.shadowRoot.querySelectorAll('.tinted').length,
        ];
      };
      assert.deepEqual(await page.evaluate(facts, 9), await page.evaluate(facts, 5));
      assert.equal(await page.evaluate(() => grid.report.valid), false);
    });

    test('tidying takes a digit from the marks that see it, in one step', async () => {
      const page = await open('<sudoku-grid tidy-notes></sudoku-grid>');
      await page.evaluate(() => Object.assign(grid, { notes: Array(81).fill([4, 5]), cursor: 40 }).focus());
      await press(page, '4');
      const without = () =>
        page.evaluate(() => grid.state.notes.flatMap((marks, cell) => (marks.includes(4) ? [] : [cell])));
      assert.deepEqual(
        await without(),
        CELLS.filter((cell) => shareUnit(cell, 40)),
      );
      await press(page, 'Control+z');
      assert.deepEqual(await without(), []);
      await assertShown(page, { board: EMPTY, focused: 40 });
    });

    test('marks become parts, and four of them are spoken', async () => {
      const page = await open(EXTERNAL);
      await page.evaluate(
        () => Object.assign(grid, { marks: { wrong: [2], mine: new Set([2, 3]), hint: null } }).id,
      );
      assert.deepEqual([await partsOf(page, 'wrong'), await partsOf(page, 'mine')], [[2], [2, 3]]);
      assert.equal(
        await page.$eval('sudoku-grid >>> [part~=wrong]', (cell) => cell.getAttribute('aria-label')),
        'Row 1, column 3, wrong',
      );
    });

    test('pencil marks outlast a paste, come back from under a digit, and take Shift', async () => {
      const page = await open(`<sudoku-grid keypad="on" givens="${PUZZLE}"></sudoku-grid>`);
      const shifted = (key, code) =>
        grid.shadowRoot.activeElement.dispatchEvent(
          new KeyboardEvent('keydown', { key, code, shiftKey: true, bubbles: true, cancelable: true }),
        );
      for (const cell of [3, 2]) {
        await clickCell(page, cell);
        assert.deepEqual(
          [await page.evaluate(shifted, '*', 'Digit8'), await page.evaluate(shifted, '1', 'Digit1')],
          [false, true],
        );
      }
      await paste(page, put(PUZZLE, { 2: 4 }));
      await press(page, 'n', '1');
      await assertShown(page, { status: 'Erase the digit to write notes here. No duplicates.' });
      await press(page, 'x');
      assert.deepEqual(await page.evaluate(() => grid.notes.slice(2, 4)), [[8], [8]]);
    });

    test('the keypad redoes, and shows which digits are all placed', async () => {
      const page = await open(
        `<sudoku-grid keypad="on" givens="${SOLVED.replace('5', '.').replace(/[1-46-9]/g, '.')}"></sudoku-grid>`,
      );
      const placed = () =>
        page.$$eval('sudoku-grid >>> [part~=placed]', (keys) =>
          keys.map((key) => key.getAttribute('aria-label')),
        );
      for (const [key, expected] of [
        ['5', ['5, all placed']],
        ['undoKey', []],
        ['redoKey', ['5, all placed']],
      ]) {
        await page.click(`sudoku-grid >>> button[value="${key}"]`);
        assert.deepEqual(await placed(), expected);
      }
    });

    test('keys work in an iframe, a detached read-only grid stays so, and an undone edit solves nothing', async () => {
      const page = await open(
        `<sudoku-grid givens="${put(SOLVED, { 1: '.' })}"></sudoku-grid><iframe title="other"></iframe>`,
      );
      const seen = await page.evaluate(() => {
        const [home, frame] = [grid.parentNode, document.querySelector('iframe').contentWindow];
        frame.document.body.append(grid);
        for (const key of ['ArrowRight', 'n']) {
          grid.shadowRoot
            .querySelector('input[tabindex="0"]')
            .dispatchEvent(new frame.KeyboardEvent('keydown', { key, code: '', bubbles: true }));
        }
        const inFrame = [grid.cursor, grid.notesMode];
        Object.assign(grid, { readonly: true, notesMode: false }).remove();
        grid.press(3);
        const whileOut = grid.value[1];
        home.append(Object.assign(grid, { readonly: false }));
        grid.addEventListener('input', () => grid.undo());
        grid.press(3);
        return [inFrame, whileOut];
      });
      assert.deepEqual([seen, await takeEvents(page)], [[[1, true], '.'], EDIT]);
    });

    test('a property set before the upgrade gives way to a later one', async () => {
      const page = await open('');
      const values = await page.evaluate(
        async (early, late) => {
          const elements = ['', 'advance'].map((attribute) => {
            const element = Object.assign(document.createElement('later-grid'), { givens: early });
            if (attribute) element.toggleAttribute(attribute);
            return element;
          });
          SudokuGrid.define('later-grid');
          for (const element of elements) {
            customElements.upgrade(element);
            element.givens = late;
          }
          await new Promise((resolve) => setTimeout(resolve));
          return elements.map((element) => document.body.appendChild(element).givens);
        },
        PUZZLE,
        HARD,
      );
      assert.deepEqual(values, [HARD, HARD]);
    });

    test("a site's own variables and colour scheme come through", async () => {
      const page = await open(`<style>
        :root { --background: rgb(1, 2, 3); color-scheme: dark }
        #own { --sudoku-background: var(--background); color-scheme: light }
      </style><sudoku-grid id="own"></sudoku-grid><sudoku-grid></sudoku-grid>`);
      const colours = await page.$$eval('sudoku-grid >>> [data-cell="40"]', (cells) =>
        cells.map((cell) => [getComputedStyle(cell).backgroundColor, getComputedStyle(cell).color]),
      );
      assert.deepEqual(colours, [
        ['rgb(1, 2, 3)', 'rgb(29, 85, 196)'],
        ['rgb(25, 29, 37)', 'rgb(141, 183, 255)'],
      ]);
    });
  });
}
