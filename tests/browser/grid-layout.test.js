// The element in a page that a server wrote, and in a page's own layout.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { toSvg } from 'valid-sudoku/svg';
import { HARD, PUZZLE, put } from '../support/boards.js';
import { assertShown, BROWSERS, takeEvents, useBrowser, useGrid } from '../support/browser.js';
import { examples } from '../support/docs.js';

const PARENTS = [
  'display: flex',
  'display: flex; flex-direction: column; align-items: center',
  'display: grid',
  'display: grid; grid-template-columns: 1fr',
  'display: grid; place-items: center',
];

for (const browser of BROWSERS) {
  describe(`layout in ${browser}`, () => {
    const open = useGrid(browser);

    test('inside a flex or grid parent it has its size, or else the room that there is', async () => {
      const grids = ['<sudoku-grid></sudoku-grid>', '<div><sudoku-grid coordinates></sudoku-grid></div>'];
      const within = (width) =>
        PARENTS.flatMap((style) =>
          grids.map((own) => `<div style="width: ${width}px; ${style}">${own}</div>`),
        );
      const page = await open([...within(359), ...within(700)].join(''));
      const widths = await page.$$eval('sudoku-grid', (all) => all.map((own) => own.offsetWidth));
      assert.deepEqual(widths, [...Array(10).fill(359), ...Array(10).fill(448)]);
    });
  });
}

describe('in Chromium', () => {
  const open = useGrid('chromium');
  const notes = Array.from({ length: 81 }, (_, cell) => (cell === 3 ? [2, 6] : []));
  const state = { givens: PUZZLE, value: put(PUZZLE, { 2: 4 }), notes };

  test('the state attribute is the initial state, until the user works or the puzzle changes', async () => {
    const page = await open(
      `<form><sudoku-grid state='${JSON.stringify(state)}' givens="${PUZZLE}"></sudoku-grid></form>`,
    );
    assert.deepEqual(await page.evaluate(() => grid.state), state);
    const setState = (own) => page.evaluate((text) => grid.setAttribute('state', text), JSON.stringify(own));
    await page.evaluate(() => Object.assign(grid, { cursor: 2 }).press(1));
    await setState({ ...state, notes: null });
    await assertShown(page, { board: put(PUZZLE, { 2: 1 }) });
    await page.evaluate(() => grid.form.reset());
    await assertShown(page, { board: state.value });
    await page.evaluate(() => grid.press(1));
    await setState({ givens: HARD });
    await assertShown(page, { board: HARD, status: '' });
    await takeEvents(page);
    await page.evaluate(() => grid.setAttribute('state', '[object Object]'));
    assert.deepEqual(await takeEvents(page), ['rejected:bad-puzzle']);
  });

  test('the variant grid takes its state as text too', async () => {
    const own = { puzzle: { size: 4 }, value: '1'.padEnd(16, '.') };
    const page = await open(`<sudoku-variant-grid state='${JSON.stringify(own)}'></sudoku-variant-grid>`);
    const values = await page.evaluate(async () => {
      await import('/dist/esm/variant-grid.js');
      const variant = document.querySelector('sudoku-variant-grid');
      return [variant.value, Object.assign(variant, { state: '{ "puzzle": { "size": 6 } }' }).value.length];
    });
    assert.deepEqual(values, [own.value, 36]);
  });

  test('only a conflict is printed in words', async () => {
    const page = await open(`<sudoku-grid state='${JSON.stringify(state)}'></sudoku-grid>`, (fresh) =>
      fresh.emulateMediaType('print'),
    );
    const printed = () =>
      page.$eval('sudoku-grid >>> [part=status]', (own) => own.offsetHeight > 0 && own.textContent);
    assert.equal(await printed(), false);
    await page.evaluate(() => Object.assign(grid, { cursor: 6 }).press(5));
    assert.equal(await printed(), '5 twice in row 1.');
  });
});

describe("the docs' placeholder", () => {
  const open = useBrowser('chromium', undefined, true);
  const [styles] = examples('docs/element.md', 'css');
  const markup = `<style>${styles}</style><h1>Today's puzzle</h1>
    <sudoku-grid givens="${PUZZLE}">${toSvg(PUZZLE)}</sudoku-grid><p>${'More news. '.repeat(300)}</p>`;
  const touch = { isMobile: true, hasTouch: true };

  for (const screen of [
    { width: 1280, height: 800 },
    { width: 375, height: 812, ...touch },
    { width: 667, height: 375, ...touch },
  ]) {
    test(`gives way to the grid with no layout shift at ${screen.width}×${screen.height}`, async (context) => {
      const page = await open('tests/browser/blank.html', (fresh) => fresh.setViewport(screen));
      const { shift, moved } = await page.evaluate(async (html) => {
        const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        const top = () => document.querySelector('p').getBoundingClientRect().top;
        document.body.innerHTML = html;
        await painted();
        const [before, shifts] = [top(), []];
        const observer = new PerformanceObserver((list) => shifts.push(...list.getEntries()));
        observer.observe({ type: 'layout-shift' });
        await import('/dist/esm/grid/light.js');
        await painted().then(painted);
        const shift = [...shifts, ...observer.takeRecords()].reduce((sum, { value }) => sum + value, 0);
        return { shift, moved: top() - before };
      }, markup);
      context.diagnostic(`a shift of ${shift}, by ${moved} px`);
      assert.ok(shift < 0.01 && Math.abs(moved) < 2, `a shift of ${shift}, by ${moved} px`);
    });
  }
});
