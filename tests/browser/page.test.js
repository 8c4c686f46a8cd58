// The page's two modes, and pasting. It is served from a sub-path, under its own content security policy.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { analyze, explainUnsolvable, redundantGivens } from 'valid-sudoku/solve';
import { format } from 'valid-sudoku/text';
import { EMPTY, HARD, PUZZLE, put, SOLVED, UNSOLVABLE } from '../support/boards.js';
import { assertShown, BROWSERS, clickCell, paste, press, useBrowser } from '../support/browser.js';
import {
  boardState,
  cellsWith,
  choose,
  clickButton,
  dropFile,
  ready,
  textOf,
  verdictIs,
  waitForBoard,
  waitForText,
} from '../support/page.js';

const AMBIGUOUS = put(PUZZLE, { 20: '.' });

for (const browser of BROWSERS) {
  describe(`the page in ${browser}`, () => {
    const openPath = useBrowser(browser);
    async function open(isSolving) {
      const page = await openPath('www/');
      await verdictIs(page, 'empty');
      if (isSolving) await clickButton(page, 'Try an example');
      await ready(page);
      return page;
    }

    test('entering a puzzle, the verdict is about its clues', async () => {
      const page = await open();
      await clickCell(page, 0);
      await press(page, '5', 'ArrowRight', '5');
      await assertShown(page, { invalid: [0, 1] });
      await waitForText(page, '#verdict', '5 twice in row 1, and 1 more conflict.');
      await clickButton(page, 'List');
      await clickButton(page, '5 twice in box 1');
      await press(page, '3');
      await waitForText(page, '#verdict', 'over 1,000 solutions');

      await choose(page, 'New', 'Several solutions');
      await waitForText(page, '#verdict', '29 clues, and 8 solutions');
      const { solutions, differingCells } = analyze(AMBIGUOUS);
      assert.deepEqual(await cellsWith(page, 'differs'), differingCells);
      const [one, other] = solutions.map((solution) => solution[differingCells[0]]);
      await waitForText(page, '#verdict', `is ${one} or ${other}.`);
      await clickCell(page, 20);
      await press(page, '8');
      await clickButton(page, 'Find spare clues');
      await waitForText(page, '#notice', 'spare');
      await assertShown(page, { highlighted: redundantGivens(PUZZLE) });
      await choose(page, 'New', 'No solution');
      await verdictIs(page, 'unsolvable');
      await assertShown(page, { highlighted: explainUnsolvable(UNSOLVABLE) });
    });

    test('solving it, a wrong digit shows only on request, and a clue can be mended', async () => {
      const page = await open(true);
      await clickCell(page, 2);
      await press(page, '1', 'ArrowRight', '6');
      await waitForText(page, '#verdict', 'One solution. 49 cells to go.');
      assert.deepEqual(await cellsWith(page, 'wrong'), []);
      await clickButton(page, 'Check my entries');
      await waitForText(page, '#verdict', '1 entry is wrong');
      assert.deepEqual(await cellsWith(page, 'wrong'), [2]);
      await choose(page, 'More', 'Show solution');
      await page.waitForSelector('#solution sudoku-grid');
      assert.equal(await textOf(page, '#solution sudoku-grid'), SOLVED);
      await press(page, 'Escape');

      await choose(page, 'More', 'Edit the clues');
      await clickCell(page, 20);
      await press(page, 'Delete');
      await clickButton(page, 'Start solving');
      await verdictIs(page, 'multiple');
      await waitForText(page, '#verdict', '1 entry is wrong');
      assert.deepEqual(await boardState(page), { givens: AMBIGUOUS, value: put(AMBIGUOUS, { 2: 1, 3: 6 }) });
      await clickCell(page, 2);
      await press(page, 'Delete');
      await waitForText(page, '#verdict', 'The clues alone have 8 solutions');
      await clickButton(page, 'Show where');
      assert.deepEqual(await cellsWith(page, 'differs'), analyze(AMBIGUOUS).differingCells);
      await paste(page, SOLVED);
      await waitForText(page, '#verdict', 'Solved, but note');
    });

    test('the headline names a duplicate, and is not green beside a mistake or without live checking', async () => {
      const page = await open(true);
      const headline = () => page.$eval('#verdict', (line) => [line.dataset.tone, line.textContent]);
      await clickCell(page, 6);
      await press(page, '5');
      assert.deepEqual(await headline(), ['conflict', '5 twice in row 1.']);
      await press(page, '1');
      await clickButton(page, 'Check my entries');
      await waitForText(page, '#verdict', '1 entry is wrong');
      await clickCell(page, 2);
      await press(page, '4');
      assert.deepEqual(await headline(), ['conflict', '1 entry is wrong, and struck through.']);

      await choose(page, 'More');
      await page.click('[name=duplicates]');
      await press(page, 'Escape');
      await clickCell(page, 6);
      await press(page, '5');
      assert.deepEqual(await headline(), ['neutral', 'One solution. 49 cells to go.']);
    });

    test('clearing can be undone after a double click and a reload, and the cursor takes keys from anywhere', async () => {
      const page = await open(true);
      await clickCell(page, 2);
      await press(page, '4');
      await choose(page, 'More', 'Clear entries', { count: 2 });
      await waitForBoard(page, PUZZLE);
      await press(page, 'Control+z');
      await waitForBoard(page, put(PUZZLE, { 2: 4 }));
      await page.reload();
      await ready(page);
      await page.focus('nav button');
      await press(page, 'Control+y');
      await waitForBoard(page, PUZZLE);
      await choose(page, 'More', 'Bring entries back');
      await waitForBoard(page, put(PUZZLE, { 2: 4 }));
      await page.focus('nav button');
      await press(page, 'ArrowRight', 'ArrowRight');
      await page.focus('nav button');
      await press(page, '1');
      await waitForBoard(page, put(PUZZLE, { 2: 1 }));
    });

    test('a puzzle pasted on the first screen is solved, and neither a key nor Undo changes its clues', async () => {
      const page = await open();
      await paste(page, PUZZLE);
      await waitForText(page, '#verdict', 'One solution. 51 cells to go.');
      await press(page, '1');
      await waitForText(page, '#notice', 'That is a clue.');
      await clickCell(page, 2);
      await press(page, '4');
      assert.deepEqual(await boardState(page), { givens: PUZZLE, value: put(PUZZLE, { 2: 4 }) });
      await press(page, 'Control+z', 'Control+z');
      assert.deepEqual(await boardState(page), { givens: PUZZLE, value: PUZZLE });
    });

    test('a post that gives its solution too opens as one puzzle', async () => {
      const page = await open(true);
      await paste(
        page,
        `Try this:\n${format(HARD, 'boxed')}\nSolution:\n${format(analyze(HARD).solution, 'rows')}`,
      );
      await waitForBoard(page, HARD);
      await waitForText(page, '#notice', 'It has a right solution too.');
    });

    test('so does one that repeats its puzzle', async () => {
      const page = await open(true);
      await paste(
        page,
        `Try ${HARD}\n\n${format(HARD, 'boxed')}\nSolution:\n${format(analyze(HARD).solution, 'rows')}`,
      );
      await waitForBoard(page, HARD);
    });

    test('a paste does what was meant, wherever the focus is', async () => {
      const page = await open(true);
      await paste(page, AMBIGUOUS);
      await verdictIs(page, 'multiple');
      assert.deepEqual(await boardState(page), { givens: AMBIGUOUS, value: AMBIGUOUS });

      await page.focus('nav button');
      await paste(page, `${UNSOLVABLE}\nor\n${PUZZLE}`);
      await clickButton(page, 'Line 3');
      await waitForBoard(page, PUZZLE);

      await choose(page, 'New');
      await page.focus('#text');
      await page.keyboard.type('12');
      await page.evaluate((text) => {
        const event = Object.assign(new Event('paste', { bubbles: true }), {
          clipboardData: { getData: () => text },
        });
        document.querySelector('#text').dispatchEvent(event);
      }, UNSOLVABLE);
      await waitForBoard(page, UNSOLVABLE);
      await paste(page, `(see ${page.url()}#v=1&puzzle=${HARD}&state=${put(HARD, { 1: 1 })}).`);
      await waitForBoard(page, put(HARD, { 1: 1 }));
      await paste(page, 'no board here');
      await waitForText(page, '#notice', 'Paste 81 cells on a line');
      await dropFile(page, '%PDF-1.7 and so on', 9000);
      await waitForText(page, '#notice', 'Could not read <i>boards.txt. This is a PDF');
      await clickCell(page, 3);
      await press(page, '1');
      assert.equal(await textOf(page, '#notice'), '');
      assert.notEqual((await boardState(page)).givens, EMPTY);
    });
  });
}
