// Levels, new puzzles and hints on the page.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { hint, rate } from 'valid-sudoku/logic';
import { candidates } from 'valid-sudoku/solve';
import { HARD, put } from '../support/boards.js';
import { assertShown, BROWSERS, clickCell, press, useBrowser } from '../support/browser.js';
import {
  boardState,
  cellsWith,
  choose,
  clickButton,
  dropFile,
  ready,
  waitForBoard,
  waitForText,
} from '../support/page.js';

for (const browser of BROWSERS) {
  describe(`hints in ${browser}`, () => {
    const open = useBrowser(browser);

    test('a new puzzle shows its level, and a hint goes a step at a time, and the marks can be filled and checked', async () => {
      const page = await open('www/');
      await ready(page);
      await choose(page, 'New', 'Hard');
      await waitForText(page, '#level', 'Level: hard');
      const { givens } = await boardState(page);
      assert.equal(rate(givens).level, 'hard');
      const { cell, digit, steps } = hint(givens);

      await clickButton(page, 'Hint');
      await waitForText(page, '#reasons', steps.length > 1 ? 'Step 1 of' : 'Look at');
      for (const { message } of steps.slice(steps.length > 1 ? 1 : 0)) {
        await clickButton(page, 'Next');
        await waitForText(page, '#reasons', message);
      }
      await assertShown(page, { board: givens });
      assert.deepEqual(await page.$eval('#grid', (grid) => [grid.step.places, grid.coordinates]), [
        { cell, digit },
        true,
      ]);

      const wrong = (digit % 9) + 1;
      await clickCell(page, cell);
      await press(page, `${wrong}`);
      await waitForBoard(page, put(givens, { [cell]: wrong }));
      await clickButton(page, 'Hint');
      await waitForText(page, '#verdict', '1 entry is wrong');
      assert.deepEqual(
        [await cellsWith(page, 'wrong'), await page.$$eval('#reasons', (all) => all.length)],
        [[cell], 0],
      );

      await press(page, 'Control+z');
      await clickButton(page, 'Fill notes');
      assert.deepEqual(await page.$eval('#grid', (grid) => grid.notes), candidates(givens));
      await clickButton(page, 'Check my entries');
      await waitForText(page, '#verdict[data-tone=unique]', 'No mistakes in the marks');
    });

    test('where no short reason exists, the page says so and offers a digit', async () => {
      const page = await open('www/');
      await ready(page);
      await dropFile(page, HARD);
      await clickButton(page, 'Hint');
      await waitForText(page, '#notice', 'No short step');
      await clickButton(page, 'Reveal one digit');
      const { cell, digit } = hint(HARD);
      await waitForBoard(page, put(HARD, { [cell]: digit }));
    });

    test('a digit tidies the marks unless it is a duplicate, and partial marks get a hint without them', async () => {
      const page = await open('www/');
      await clickButton(page, 'Try an example');
      const marks = () => page.$eval('#grid', (grid) => grid.notes[3]);
      await clickCell(page, 3);
      await press(page, 'n', '3', '4', 'n', 'ArrowLeft', '3');
      assert.deepEqual(await marks(), [3, 4]);
      await press(page, '4');
      assert.deepEqual(await marks(), [3]);
      await clickButton(page, 'Hint');
      await clickButton(page, 'Hint without my marks');
      await waitForText(page, '#reasons', 'Look at');
    });
  });
}
