// Other sizes and rules on the page.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { formatPuzzle, generate, hint, parsePuzzle } from 'valid-sudoku/variants';
import { PUZZLE, withGreenLine } from '../support/boards.js';
import { assertAccessible, BROWSERS, clipboard, paste, press, useBrowser } from '../support/browser.js';
import {
  cellsWith,
  choose,
  clickButton,
  dropFile,
  PHONE,
  ready,
  textOf,
  verdictIs,
  visit,
  waitForBoard,
  waitForText,
} from '../support/page.js';

/** Each cage of a killer: its sum, and then its cells. */
// biome-ignore format: a table
const CAGES = [
  [17, 0, 1, 10], [12, 2, 11, 20], [6, 3, 4], [7, 5, 6, 15], [15, 7, 16], [11, 8, 17], [16, 9, 18, 19],
  [10, 12, 13], [22, 14, 22, 23], [12, 21, 30], [20, 24, 25, 34], [10, 26, 35], [9, 27, 28],
  [14, 29, 38, 47], [10, 31, 32, 33], [17, 36, 45], [11, 37, 46, 55], [15, 39, 48], [7, 40, 49],
  [9, 41, 50], [9, 42, 51, 52], [17, 43, 44, 53], [9, 54, 63], [7, 56, 57, 66], [15, 58, 59],
  [22, 60, 69, 70], [4, 61, 62], [20, 64, 65, 74], [12, 67, 76], [15, 68, 77, 78], [7, 71, 80],
  [8, 72, 73], [6, 75], [4, 79],
];

const SOLVED = '1234341221434321';
const SMALL = {
  givens: `..${SOLVED.slice(2)}`,
  rules: [{ type: 'cage', cells: [0, 1], sum: 3 }],
  title: '<img src=x>',
  author: 'A & B',
};
/** No digits can have these sums, and nothing short of trying them all shows it. */
const ENDLESS = {
  size: 25,
  rules: ['left', 'right'].map((side, place) => ({ type: 'sandwich', side, index: 0, sum: 150 + place })),
};

const click = (page, cell) => page.click(`#grid >>> [data-cell="${cell}"]`);
const puzzleOf = (page) => page.$eval('#grid', (grid) => grid.puzzle);

for (const browser of BROWSERS) {
  describe(`a variant in ${browser}`, () => {
    const open = useBrowser(browser);

    test('a pasted link opens with its words as text, and is checked, solved and kept', async () => {
      const page = await open('www/');
      await ready(page);
      await click(page, 0);
      await paste(page, formatPuzzle(SMALL, 'fpuzzles'));
      await waitForText(page, '#verdict', 'One solution. 2 cells to go.');
      await waitForText(page, '#about', '<img src=x>by A & B');
      await press(page, '2');
      await clickButton(page, 'Check my entries');
      await waitForText(page, '#verdict', '1 entry is wrong');
      assert.deepEqual(await cellsWith(page, 'wrong'), [0]);
      await press(page, '1', 'ArrowRight', '1');
      await waitForText(page, '#verdict[data-tone=conflict]', 'twice in row 1');
      await press(page, '2');
      await verdictIs(page, 'solved');
      await page.reload();
      await waitForBoard(page, SOLVED);
      await choose(page, 'New', 'One solution');
      await waitForBoard(page, PUZZLE);
      await page.goBack();
      await waitForBoard(page, SOLVED);
    });
  });
}

describe('variants on the page', () => {
  const open = useBrowser();

  test('a classic board fetches neither their grid nor their solver, and what is not checked qualifies the verdict', async () => {
    const fetched = [];
    const page = await open('www/', (fresh) => fresh.on('request', (request) => fetched.push(request.url())));
    await ready(page);
    await dropFile(page, PUZZLE.replace(/.{9}/g, '$&\n'));
    await verdictIs(page, 'unique');
    assert.deepEqual(
      fetched.filter((address) => /variant(-grid)?\.js/.test(address)),
      [],
    );
    await dropFile(page, JSON.stringify({ ...SMALL, attempt: SOLVED, mist: true }));
    await waitForText(page, '#verdict', 'By the checked rules only: Solved.');
    await page.waitForSelector('#caveat');
    assert.equal(await textOf(page, '#caveat'), 'Not checked: the unknown key "mist".');
    await assertAccessible(page);
  });

  test('a sentence is shown with the rule that it was read as, and can be switched off for good', async () => {
    const page = await open('www/');
    await dropFile(page, withGreenLine('1'.padEnd(16, '.')));
    await waitForText(page, '#readings label', 'Neighbours on a green line');
    await page.waitForSelector('#readings .legend >>> [part=legend]');
    assert.match(
      await page.$eval('#readings .legend >>> [part=legend]', (list) => list.textContent),
      /whispers/i,
    );
    await press(page, 'ArrowRight', '2');
    await waitForText(page, '#verdict[data-tone=undecided]', 'If the rules were read rightly');
    await assertAccessible(page);
    await page.click('#readings input');
    await page.reload();
    await page.waitForSelector('#readings input:not(:checked)');
    await waitForText(page, '#verdict', 'By the checked rules only: 14 cells to go.');
  });

  test('a damaged grid is judged by its own size, and an unclear one is offered each way', async () => {
    const page = await open('www/');
    for (const [text, words] of [
      ['12..\n3@12\n2..3\n4..1', 'but found "@" (line 2, column 2). ×'],
      ['1'.padEnd(255, '.'), 'Expected 256 cells, but found 255'],
      [PUZZLE.slice(11), 'Expected 81 cells, but found 70'],
      ['https://sudokupad.app/abc123', 'https://sudokupad.app/api/puzzle/abc123'],
    ]) {
      await dropFile(page, text);
      await waitForText(page, '#notice', words);
    }
    await dropFile(page, 'AB'.padEnd(256, '.'));
    await clickButton(page, 'A is the lowest digit');
    await waitForBoard(page, '12'.padEnd(256, '.'));
  });

  test('it is shared as a link, as JSON and for SudokuPad, and a damaged link opens nothing', async () => {
    const page = await open(`www/#${formatPuzzle(SMALL, 'fpuzzles').split('app/')[1]}`);
    await verdictIs(page, 'unique');
    const [{ puzzle }, copies] = [parsePuzzle(JSON.stringify(SMALL)), []];
    for (const label of ['Copy a link', 'JSON', 'SudokuPad link', 'Line', 'Rows']) {
      await choose(page, 'Share', label);
      await page.waitForSelector('dialog[open]', { hidden: true });
      copies.push(await clipboard(page));
    }
    assert.deepEqual(
      copies.slice(1, 3).map((text) => parsePuzzle(text).puzzle),
      [puzzle, puzzle],
    );
    assert.deepEqual(copies.slice(3), [SMALL.givens, '..34\n3412\n2143\n4321']);
    await waitForText(page, '#notice', 'without the rules');
    await page.evaluate(() => localStorage.clear());
    await visit(page, new URL(copies[0]).hash);
    assert.deepEqual(await puzzleOf(page), puzzle);
    const rules = Buffer.from(
      JSON.stringify({ size: 4, regions: puzzle.regions, rules: [{ type: 'fog' }] }),
    ).toString('base64url');
    await visit(page, `#v=3&rules=${rules}&puzzle=${'0'.repeat(16)}`);
    await waitForText(page, '#notice', 'no known rule');
    assert.equal(
      await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('board')).length),
      1,
    );
  });

  test('a puzzle is entered from paper, by pointer and keyboard, a step at a time', async () => {
    const page = await open('www/');
    await choose(page, 'New');
    await page.click('#others summary');
    await (await page.waitForSelector('#others select')).select('4');
    await clickButton(page, 'Enter such a puzzle');
    const use = (tool) => page.select('#clue select', tool);
    await page.waitForSelector('#clue select');
    await press(page, '1', 'Shift+ArrowRight', 'Shift+ArrowDown', '7', 'Enter');
    await use('sandwich');
    await click(page, 4);
    await press(page, '5', 'Enter');
    await use('region');
    for (const cell of [0, 1, 2, 5]) {
      const { x, y, width } = await (await page.$(`#grid >>> [data-cell="${cell}"]`)).boundingBox();
      await page.mouse.move(x + width / 2, y + width / 2);
      if (cell === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await clickButton(page, 'Add');
    await use('xv');
    await press(page, 'Enter');
    await waitForText(page, '#notice', 'Select two cells side by side.');
    await page.click('#rules summary');
    await page.click('[name=antiKing]');
    await assertAccessible(page);
    const { rules, regions } = await puzzleOf(page);
    assert.deepEqual(rules, [
      { type: 'cage', cells: [0, 1, 5], sum: 7 },
      { type: 'sandwich', side: 'left', index: 1, sum: 5 },
      { type: 'antiKing' },
    ]);
    assert.deepEqual(regions.slice(0, 8), [0, 0, 0, 1, 1, 0, 1, 1]);
    await page.click('#clues [aria-label^=Remove]');
    await page.reload();
    await ready(page);
    const steps = [];
    for (const chord of [...Array(6).fill('Control+z'), 'Control+y']) {
      await press(page, chord);
      steps.push(
        await page.$eval(
          '#grid',
          ({ puzzle, value }) => `${puzzle.rules.length}${puzzle.regions[2]}${value[0]}`,
        ),
      );
    }
    assert.deepEqual(steps, ['301', '201', '211', '111', '011', '01.', '011']);
  });

  test('on a phone, a killer takes at most 120 actions and no scrolling, and its digits can be pasted', async () => {
    const givens = '................................................7............................2...';
    const rules = CAGES.map(([sum, ...cells]) => ({ type: 'cage', cells, sum }));
    const page = await open('www/', (fresh) => fresh.setViewport(PHONE));
    await choose(page, 'New', 'Enter a killer');
    await page.waitForSelector('#clue select');
    await page.select('#clue select', 'cage');
    const middles = (selector) =>
      page.$$eval(selector, (all) =>
        all
          .map((one) => one.getBoundingClientRect())
          .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
      );
    // Taken once, so that any scroll or shift would make the taps miss.
    const [cells, keys] = [await middles('#grid >>> [data-cell]'), await middles('#pad button')];
    const touches = (one, other) => [1, 9].includes(Math.abs(one - other));
    let actions = 4;
    for (const { cells: own, sum } of rules) {
      // A bent cage is dragged over from one end.
      const middle = own.find(
        (cell) => own.length === 3 && own.every((other) => other === cell || touches(cell, other)),
      );
      const path = own.length < 3 ? own : own.filter((cell) => cell !== middle).toSpliced(1, 0, middle);
      await page.touchscreen.touchStart(...cells[path[0]]);
      for (const cell of path.slice(1)) await page.touchscreen.touchMove(...cells[cell]);
      await page.touchscreen.touchEnd();
      for (const digit of `${sum}`) await page.touchscreen.tap(...keys[(Number(digit) + 9) % 10]);
      actions += 1 + `${sum}`.length;
    }
    await page.tap('#pad [value=add]');
    const sorted = (cages) => cages.map(({ cells: own, sum }) => `${sum}: ${own.toSorted()}`);
    assert.deepEqual(sorted((await puzzleOf(page)).rules), sorted(rules));
    assert.ok(actions + 1 <= 120, `${actions}`);
    await dropFile(page, givens);
    await waitForText(page, '#verdict', '36 clues, and exactly one solution.');
  });

  test('the last cage outlives Share, a reload and solving, and a print has the title and the rules', async () => {
    const page = await open('www/');
    await choose(page, 'New', 'Enter a killer');
    await (await page.waitForSelector('#texts summary')).click();
    await page.type('#title', 'Monday');
    await page.emulateMediaType('print');
    assert.equal(
      await page.$eval('#about h2', (title) => title.offsetHeight > 0 && title.textContent),
      'Monday',
    );
    await page.emulateMediaType('screen');
    const ways = [
      () => choose(page, 'Share', '×'),
      () => page.reload(),
      () => clickButton(page, 'Start solving'),
    ];
    for (const [row, leave] of ways.entries()) {
      await page.waitForSelector('#clue');
      await click(page, 9 * row);
      await press(page, 'Shift+ArrowRight', `${5 + row}`);
      await leave();
      await ready(page);
      assert.deepEqual((await puzzleOf(page)).rules.at(row), {
        type: 'cage',
        cells: [9 * row, 9 * row + 1],
        sum: 5 + row,
      });
    }
  });

  test('New makes a killer, and a wrong sum in it is marked and explained', async () => {
    const page = await open('www/');
    await choose(page, 'New');
    await page.select('#levels label:first-child select', 'killer');
    await page.select('#levels label:last-child select', '4');
    await clickButton(page, 'Hard');
    await waitForText(page, '#levels .error', 'hard');
    await page.select('#levels label:last-child select', '6');
    await clickButton(page, 'Medium');
    await waitForText(page, '#about', 'Medium 6×6 killer');
    await verdictIs(page, 'unique');
    const { cells, sum } = (await puzzleOf(page)).rules.find(
      (rule) => rule.cells.length === 2 && rule.sum < 11,
    );
    await choose(page, 'More', 'Edit the clues');
    await page.waitForSelector('#clue select');
    await click(page, cells[0]);
    await page.keyboard.down('Shift');
    await click(page, cells[1]);
    await page.keyboard.up('Shift');
    await press(page, ...`${sum + 1}`, 'Enter');
    await waitForText(page, '#verdict', 'No solution. The cages');
    await waitForText(page, '#verdict', 'The fault is among the marked cages.');
    assert.ok(await page.$eval('#grid', (grid) => grid.highlightedRules.length > 0));
  });

  test('a killer has hints, whose clues stand out, and which can be applied', async () => {
    const page = await open('www/');
    await ready(page);
    const { puzzle } = generate({ kind: 'killer', level: 'hard', seed: 2 });
    await dropFile(page, JSON.stringify(puzzle));
    await waitForText(page, '#verdict', 'One solution');
    await click(page, 40);
    await waitForText(page, '#level', 'This cage: 4+9, 5+8, 6+7.');
    await clickButton(page, 'Hint');
    const { steps, cell, digit } = hint(puzzle);
    await waitForText(page, '#reasons', steps[0].message);
    assert.equal(await page.$$eval('#grid >>> g.highlighted', (all) => all.length > 0), true);
    for (const { message } of steps.slice(1)) {
      await clickButton(page, 'Next');
      await waitForText(page, '#reasons', message);
    }
    await clickButton(page, 'Apply');
    await waitForBoard(page, `${'.'.repeat(cell)}${digit}`.padEnd(81, '.'));
  });

  test('a long search shows, does not hold up typing, and can be stopped', async () => {
    const page = await open('www/');
    await ready(page);
    await dropFile(page, JSON.stringify(ENDLESS));
    await verdictIs(page, 'searching');
    await press(page, 'p');
    await waitForBoard(page, 'P'.padEnd(625, '.'));
    await clickButton(page, 'Stop');
    await waitForText(page, '#verdict', 'Undecided');
    await clickButton(page, 'Search longer');
    await verdictIs(page, 'searching');
  });
});
