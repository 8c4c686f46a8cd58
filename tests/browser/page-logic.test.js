// Levels, new puzzles and hints on the page.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { hint, rate } from 'valid-sudoku/logic';
import { put } from '../support/boards.js';
import { assertShown, BROWSERS, clickCell, press, useBrowser } from '../support/browser.js';
import {
  boardState,
  cellsWith,
  choose,
  clickButton,
  ready,
  textOf,
  waitForBoard,
  waitForText,
} from '../support/page.js';

for (const browser of BROWSERS) {
  describe(`hints in ${browser}`, () => {
    const open = useBrowser(browser);

    test('a new puzzle shows its level, and a hint comes in stages', async () => {
      const page = await open('www/');
      await ready(page);
      await choose(page, 'New', 'Hard');
      await waitForText(page, '#level', 'Level: hard');
      const { givens } = await boardState(page);
      assert.equal(rate(givens).level, 'hard');
      const { cell, digit, steps } = hint(givens);

      await clickButton(page, 'Hint');
      await waitForText(page, '#verdict', 'Look at');
      assert.equal(await textOf(page, '#reasons'), '');
      // Two quick clicks on one spot are a double-click, which rightly gives one stage.
      await clickCell(page, 0);
      await clickButton(page, 'why?');
      await waitForText(page, '#verdict', 'dashed');
      await clickCell(page, 0);
      await clickButton(page, 'show the digit');
      await waitForText(page, '#reasons', steps.at(-1).message);
      await assertShown(page, { board: givens, highlighted: [cell] });

      const wrong = (digit % 9) + 1;
      await clickCell(page, cell);
      await press(page, `${wrong}`);
      await waitForBoard(page, put(givens, { [cell]: wrong }));
      await clickButton(page, 'Hint');
      await waitForText(page, '#verdict', '1 wrong entry');
      assert.deepEqual([await cellsWith(page, 'wrong'), await textOf(page, '#reasons')], [[cell], '']);
    });
  });
}
