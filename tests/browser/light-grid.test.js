// The grid without the text reader, as a module and as a script tag.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { format } from 'valid-sudoku/text';
import { root } from '../../scripts/run.js';
import { EMPTY, HARD, PUZZLE } from '../support/boards.js';
import { assertShown, clickCell, paste, press, shown, takeEvents, useGrid } from '../support/browser.js';
import { examples } from '../support/docs.js';

const open = useGrid('chromium', '/dist/esm/grid/light.js');

test('it reads plain rows, says what to import for more, and reads that once it is imported', async () => {
  const page = await open('<sudoku-grid></sudoku-grid>');
  await clickCell(page, 0);
  await paste(page, format(HARD, 'tsv'));
  await assertShown(page, { board: EMPTY });
  assert.match((await shown(page)).status, /import 'valid-sudoku\/grid'/);
  assert.deepEqual(await takeEvents(page), ['rejected:unsupported']);
  await paste(page, format(PUZZLE, 'boxed'));
  await assertShown(page, { board: PUZZLE });
  await page.evaluate(async () => Boolean(await import('/dist/esm/grid.js')));
  await paste(page, format(HARD, 'tsv'));
  await assertShown(page, { board: HARD });
});

test('its givens may be nine rows, as JSX joins them too, and a short row is named', async () => {
  const rows = PUZZLE.match(/.{9}/g);
  for (const separator of ['\n', '\r\n  ', ' '])
    await assertShown(await open(`<sudoku-grid givens="${rows.join(separator)}"></sudoku-grid>`), {
      board: PUZZLE,
    });
  const page = await open(`<sudoku-grid givens="${rows.with(3, '8...6..3').join('\n')}"></sudoku-grid>`);
  assert.match((await shown(page)).status, /its givens\. Expected 9 cells in row 4, but found 8\./);
});

test('the light variant grid takes JSON and flat strings, and other texts once the reader is imported', async () => {
  const rules = [{ type: 'cage', cells: [0, 1], sum: 3 }];
  const page = await open(
    `<sudoku-variant-grid puzzle='${JSON.stringify({ size: 4, rules })}'></sudoku-variant-grid>`,
  );
  const set = (puzzle) =>
    page.$eval(
      'sudoku-variant-grid',
      (grid, text) => {
        try {
          grid.puzzle = text;
          return grid.value;
        } catch (error) {
          return error.message;
        }
      },
      puzzle,
    );
  await page.evaluate(async () => Boolean(await import('/dist/esm/variant-grid/light.js')));
  assert.deepEqual(await page.$eval('sudoku-variant-grid', (grid) => grid.puzzle.rules), rules);
  assert.equal(await set('1... ..2. .3.. ...4'), '1.....2..3.....4');
  assert.match(await set('2x2:1o'), /import 'valid-sudoku\/variant-grid'/);
  await page.evaluate(async () => Boolean(await import('/dist/esm/variant-grid.js')));
  assert.equal(await set('2x2:1o'), '1'.padEnd(16, '.'));
});

test("the README's HTML file works from file://", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'valid-sudoku-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const [html] = examples('README.md', 'html');
  const file = join(folder, 'index.html');
  writeFileSync(file, html.replace('node_modules/valid-sudoku/', pathToFileURL(root).href));
  const page = await open('');
  await page.goto(pathToFileURL(file).href);
  await clickCell(page, 6);
  await press(page, '5');
  await assertShown(page, { invalid: [0, 6] });
  const exported = Object.keys(await import('valid-sudoku'));
  assert.deepEqual(await page.evaluate(() => Object.keys(validSudoku).sort()), exported);
  assert.equal(
    await page.evaluate(() => validSudoku.isValid(document.querySelector('sudoku-grid').value)),
    false,
  );
});
