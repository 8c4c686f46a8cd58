import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { format } from 'valid-sudoku/text';
import { CELLS, EMPTY, expectedReport, HARD, PUZZLE, put, SOLVED, seededRandom } from '../support/boards.js';
import {
  assertShown,
  clickCell,
  clipboard,
  paste,
  press,
  SUBJECTS,
  shown,
  takeEvents,
  useGrid,
} from '../support/browser.js';

const WITH_PUZZLE = `<sudoku-grid givens="${PUZZLE}"></sudoku-grid>`;
const EDIT = ['input', 'change'];

/** Runs in the page: hundreds of edits by synthetic events, each with what it left on show. */
function replay(steps) {
  const inputs = [...grid.shadowRoot.querySelectorAll('input')];
  const options = { bubbles: true, cancelable: true, composed: true };
  return steps.map(({ cell, text, key, value }) => {
    if (text)
      inputs[cell].dispatchEvent(
        new InputEvent('beforeinput', { ...options, inputType: 'insertText', data: text }),
      );
    if (key)
      inputs[cell].dispatchEvent(
        new KeyboardEvent('keydown', { ...options, key, ctrlKey: key.length === 1 }),
      );
    if (value) grid.value = value;
    const marked = (selector) =>
      inputs.flatMap((input, index) => (input.matches(selector) ? [index] : [])).join();
    const board = inputs.map((input) => input.value || '.').join('');
    return [
      board,
      grid.value,
      marked('[aria-invalid=true]'),
      marked('[part~=conflict]'),
      grid.report.conflictCells.join(),
    ].join(' ');
  });
}

for (const [subject, browser, module] of SUBJECTS) {
  describe(`editing in ${subject}`, () => {
    const open = useGrid(browser, module);

    test('a second 5 marks both cells, tints the row and says why', async () => {
      const page = await open(WITH_PUZZLE);
      await clickCell(page, 6);
      await press(page, '5');
      await assertShown(page, {
        invalid: [0, 6],
        tinted: CELLS.slice(0, 9),
        same: [0, 6, 14, 71],
        status: '5 twice in row 1.',
      });
      assert.deepEqual(await takeEvents(page), EDIT);
      await press(page, '9');
      await assertShown(page, {
        board: put(PUZZLE, { 6: 9 }),
        invalid: [],
        tinted: [],
        status: 'No duplicates.',
      });
    });

    test('each erasing key erases, and a key that changes nothing fires nothing', async () => {
      const page = await open(WITH_PUZZLE);
      await clickCell(page, 2);
      for (const key of ['Delete', 'Backspace', '0', '.', ' ']) {
        await press(page, '4', '4', 'q', key, key);
        await assertShown(page, { board: PUZZLE, focused: 2 });
        assert.deepEqual(await takeEvents(page), [...EDIT, ...EDIT]);
      }
    });

    test('a given stays, and says so', async () => {
      const page = await open(WITH_PUZZLE);
      await clickCell(page, 0);
      await press(page, 'Delete', '4');
      await assertShown(page, { board: PUZZLE, status: 'That digit is a given.' });
      assert.deepEqual(await takeEvents(page), []);
    });

    test('keys move about, and the grid is one Tab stop', async () => {
      const page = await open(
        '<button>before</button><sudoku-grid keypad="on"></sudoku-grid><button id="after">after</button>',
      );
      await page.focus('button');
      const moves = {
        Tab: 0,
        ArrowUp: 0,
        ArrowDown: 9,
        End: 17,
        ArrowRight: 17,
        ArrowLeft: 16,
        Home: 9,
        'Control+Home': 0,
        'Control+End': 80,
      };
      for (const [key, focused] of Object.entries(moves)) {
        await press(page, key);
        await assertShown(page, { focused });
      }
      await press(page, 'Tab');
      assert.equal(await page.evaluate(() => document.activeElement.id), 'after');
      await press(page, 'Shift+Tab');
      await assertShown(page, { focused: 80 });
    });

    test('undo and redo work by every shortcut, and return to the cell', async () => {
      const page = await open('<sudoku-grid></sudoku-grid>');
      await clickCell(page, 0);
      await press(page, '1', 'ArrowRight', '1', 'ArrowDown', 'Control+z', 'Meta+z');
      await assertShown(page, { board: EMPTY, focused: 0 });
      await press(page, 'Control+Shift+Z', 'Control+y');
      await assertShown(page, { board: put(EMPTY, { 0: 1, 1: 1 }), invalid: [0, 1], focused: 1 });
    });

    test('with advance, typing 81 characters equals pasting them', async () => {
      const page = await open(`<sudoku-grid advance givens="${PUZZLE}"></sudoku-grid>`);
      const board = put(SOLVED, { 2: '.', 40: '.' });
      await clickCell(page, 0);
      await page.keyboard.type(put(board, { 0: '0' }));
      await assertShown(page, { board, focused: 80 });
      await press(page, 'ArrowLeft', 'Backspace');
      await assertShown(page, { board: put(board, { 78: '.' }), focused: 78 });
    });

    test('a pasted board is one undo step, and solving it is announced', async () => {
      const page = await open(WITH_PUZZLE);
      await clickCell(page, 0);
      await paste(page, format(SOLVED, 'boxed'));
      await assertShown(page, { board: SOLVED, status: 'Solved.' });
      assert.deepEqual(await takeEvents(page), [...EDIT, 'solved']);
      await press(page, 'Control+z');
      await assertShown(page, { board: PUZZLE });
    });

    test('a spreadsheet with an empty first row pastes, one digit fills one cell, and copy gives the string', async () => {
      const page = await open('<sudoku-grid></sudoku-grid>');
      const board = HARD.slice(9).padStart(81, '.');
      await clickCell(page, 4);
      await paste(page, format(board, 'tsv'));
      await paste(page, ' 7\n');
      await press(page, 'Control+c');
      assert.equal(await clipboard(page), put(board, { 4: 7 }));
    });

    test('a paste that cannot be used changes nothing, and says why', async () => {
      const page = await open(WITH_PUZZLE);
      await clickCell(page, 2);
      await paste(page, PUZZLE.slice(1));
      assert.match((await shown(page)).status, /^Nothing was pasted\. Expected 81 cells, but found 80/);
      await paste(page, HARD);
      await assertShown(page, {
        board: PUZZLE,
        status: 'Nothing was pasted. The board changes the given at row 1, column 1.',
      });
      assert.deepEqual(await takeEvents(page), ['rejected:wrong-length', 'rejected:changed-given']);
    });

    test('pencil marks are not entries', async () => {
      const page = await open(WITH_PUZZLE);
      const notes = () => page.evaluate(() => grid.notes[2]);
      await clickCell(page, 2);
      await press(page, 'n', '5', '1', '2', '2');
      await assertShown(page, { board: PUZZLE, invalid: [] });
      assert.deepEqual(await notes(), [1, 5]);
      await press(page, 'n', '4');
      assert.deepEqual(await notes(), []);
      await press(page, 'Control+z');
      assert.deepEqual(await notes(), [1, 5]);
    });

    test('the keypad types, notes, erases and undoes in the current cell', async () => {
      const page = await open('<sudoku-grid keypad="on"></sudoku-grid>');
      await clickCell(page, 10);
      for (const key of ['7', 'eraseKey', 'notesKey', '3', '4', 'undoKey'])
        await page.click(`sudoku-grid >>> [value="${key}"]`);
      await assertShown(page, { board: EMPTY, focused: 10 });
      assert.deepEqual(await page.evaluate(() => grid.notes[10]), [3]);
      assert.equal(
        await page.$eval('sudoku-grid >>> [value=notesKey]', (key) => key.getAttribute('aria-pressed')),
        'true',
      );
    });

    test('a read-only grid moves but does not change', async () => {
      const page = await open('<sudoku-grid readonly></sudoku-grid>');
      await clickCell(page, 0);
      await press(page, '5', 'ArrowDown');
      await paste(page, PUZZLE);
      await assertShown(page, { board: EMPTY, focused: 9 });
    });

    test('a read-only grid can be copied', async () => {
      const page = await open(`<sudoku-grid readonly givens="${HARD}"></sudoku-grid>`);
      await clickCell(page, 1);
      await press(page, 'Control+c');
      assert.equal(await clipboard(page), HARD);
    });

    test('the marks match the oracle through 500 random edits', async () => {
      const random = seededRandom(subject.length);
      const scattered = () =>
        CELLS.map((cell) => (PUZZLE[cell] === '.' && random(9) === 0 ? 1 + random(9) : PUZZLE[cell])).join(
          '',
        );
      let [past, board, future] = [[], PUZZLE, []];
      const edit = (next) => {
        if (next !== board) [past, board, future] = [[...past, board], next, []];
      };
      const write = (cell, symbol) => PUZZLE[cell] === '.' && edit(put(board, { [cell]: symbol }));
      const [steps, expected] = [[], []];
      while (steps.length < 500) {
        const [cell, kind, digit, whole] = [random(81), random(40), `${1 + random(9)}`, scattered()];
        if (kind < 14) {
          steps.push({ cell, text: digit });
          write(cell, digit);
        } else if (kind < 26) {
          steps.push({ cell, key: 'Delete' });
          write(cell, '.');
        } else if (kind < 33) {
          steps.push({ cell, key: 'z' });
          if (past.length) [future, board] = [[board, ...future], past.pop()];
        } else if (kind < 37) {
          steps.push({ cell, key: 'y' });
          if (future.length) [past, board] = [[...past, board], future.shift()];
        } else if (kind < 39) {
          steps.push({ cell, text: format(whole, 'rows') });
          edit(whole);
        } else {
          steps.push({ value: whole });
          if (whole !== board) [past, board, future] = [[], whole, []];
        }
        const marks = expectedReport(board).conflictCells.join();
        expected.push([board, board, marks, marks, marks].join(' '));
      }
      const page = await open(WITH_PUZZLE);
      const found = await page.evaluate(replay, steps);
      for (const [index, step] of steps.entries())
        assert.equal(found[index], expected[index], JSON.stringify({ index, step }));
    });
  });
}
