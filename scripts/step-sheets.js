// node scripts/step-sheets.js: draws one step of each technique, with its message, into target/sheets, to look at.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { hint, rate } from 'valid-sudoku/logic';
import * as variants from 'valid-sudoku/variants';
import { launch } from './browser.js';
import { publicBoards, publicVariants } from './public-puzzles.js';
import { root } from './run.js';
import { serve } from './serve.js';

const PER_SHEET = 6;
/** Hints take other ways than a rating does, so some puzzles lack the step that they promise. */
const MOST_TRIES = 60;

/** @type {Map<string, { givens?: string, puzzle?: variants.Puzzle, value: variants.Cells, step: import('valid-sudoku/logic').Step }>} */
const examples = new Map();
/** @type {Record<string, number>} */
const tries = {};
for (const givens of ['rated.txt', 'exchange-diabolical.txt', 'norvig-hardest.txt'].flatMap(publicBoards)) {
  const wanted = rate(givens).techniques.filter(
    (name) => !examples.has(name) && (tries[name] ?? 0) < MOST_TRIES,
  );
  for (const name of wanted) tries[name] = (tries[name] ?? 0) + 1;
  for (let value = givens; wanted.length > 0; ) {
    const next = hint(givens, value);
    if (next.kind !== 'place') break;
    for (const step of next.steps.filter(({ technique }) => !examples.has(technique)))
      examples.set(step.technique, { givens, value, step });
    value = value.slice(0, next.cell) + next.digit + value.slice(next.cell + 1);
  }
}
for (const { source } of ['solo', 'fpuzzles'].flatMap(publicVariants).filter(({ solution }) => solution)) {
  const { puzzle } = variants.parsePuzzle(source);
  for (const value = [...puzzle.givens]; puzzle.size === 9; ) {
    const next = variants.hint(puzzle, value);
    if (next.kind !== 'place') break;
    for (const step of next.steps) {
      const name = `${step.technique} ${step.technique === 'clue' ? puzzle.rules[step.rules[0]].type : 'in a variant'}`;
      if (!examples.has(name)) examples.set(name, { puzzle, value: [...value], step });
    }
    if (next.steps.some(({ technique }) => technique.endsWith('contradiction'))) break;
    value[next.cell] = next.digit;
  }
}
console.log(
  `Found ${examples.size} techniques.`,
  ...Object.keys(tries)
    .filter((name) => !examples.has(name))
    .map((name) => `No ${name}.`),
);

const folder = join(root, 'target', 'sheets');
mkdirSync(folder, { recursive: true });
const [server, browser] = [await serve(root), await launch()];
const page = await browser.newPage();
await page.setViewport({ width: 1400, height: 600 });
await page.goto(`${server.url}tests/browser/blank.html`);
for (let first = 0; first < examples.size; first += PER_SHEET) {
  await page.evaluate(
    async (sheet, modules) => {
      const [{ SudokuGrid }, { SudokuVariantGrid }] = await Promise.all(modules.map((path) => import(path)));
      document.body.style.cssText =
        'display: grid; grid-template-columns: repeat(3, 1fr); gap: 16px; font: 14px sans-serif';
      document.body.replaceChildren();
      for (const example of sheet) {
        const { step } = example;
        const grid = example.puzzle ? new SudokuVariantGrid() : new SudokuGrid();
        Object.assign(grid, { ...example, coordinates: true, feedback: 'off' });
        document.body
          .appendChild(document.createElement('div'))
          .append(grid, `${step.technique}: ${step.message}`);
      }
    },
    [...examples.values()].slice(first, first + PER_SHEET),
    ['/dist/esm/grid/light.js', '/dist/esm/variant-grid/light.js'],
  );
  await page.screenshot({ path: `${join(folder, `steps-${first / PER_SHEET + 1}`)}.png`, fullPage: true });
}
await browser.close();
server.close();
