// What only the variant grid does. The other tests of the grid run against it too.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { toSvg } from 'valid-sudoku/svg';
import { formatPuzzle, validate } from 'valid-sudoku/variants';
import { seededRandom } from '../support/boards.js';
import { assertAccessible, BROWSERS, paste, press, takeEvents, useGrid } from '../support/browser.js';
import { ruleMakers } from '../support/rules.js';

const CAGE = { type: 'cage', cells: [0, 1, 6], sum: 12 };
const SMALL = {
  size: 6,
  rules: [CAGE, { type: 'thermometer', cells: [2, 1, 7, 8, 9] }, { type: 'antiKnight' }],
};
const EVERY_RULE = { size: 9, rules: Object.values(ruleMakers(9, seededRandom(2))).map((make) => make()) };

const phone = (fresh) => fresh.setViewport({ width: 320, height: 568, isMobile: true, hasTouch: true });
const labelOf = (page, cell) =>
  page.$eval(`#grid >>> [data-cell="${cell}"]`, (input) => input.getAttribute('aria-label'));
const textsOf = (page, selector) =>
  page.$$eval(`#grid >>> ${selector}`, (all) => all.map((own) => own.textContent));
const start = (page, count = 1) => page.evaluate((end) => grid.value.slice(0, end), count);

function useVariantGrid(browser) {
  const open = useGrid(browser, '/dist/esm/variant-grid.js');
  return async (puzzle, attributes = '', prepare = undefined) => {
    const page = await open(`<sudoku-variant-grid id="grid" ${attributes}></sudoku-variant-grid>`, prepare);
    await page.evaluate((own) => {
      globalThis.grid = Object.assign(document.querySelector('#grid'), { puzzle: own });
      grid.focus();
    }, puzzle);
    return page;
  };
}

for (const browser of BROWSERS) {
  describe(`variants in ${browser}`, () => {
    const open = useVariantGrid(browser);

    test('a puzzle that is given as an object names its drawings as unchecked', async () => {
      const page = await open({
        size: 4,
        drawings: [
          {
            type: 'line',
            points: [
              [0.5, 0.5],
              [1.5, 0.5],
            ],
            stroke: '#00ff00',
          },
        ],
      });
      assert.deepEqual(await page.evaluate(() => grid.unchecked), ['a drawing of the kind "line"']);
    });

    test('a selected cage shows its combinations, and selected cells their sum where the cages fix it', async () => {
      const cages = [
        { type: 'cage', cells: [0, 1], sum: 7 },
        { type: 'cage', cells: [2, 3], sum: 5 },
      ];
      const page = await open({ size: 6, rules: cages }, 'multiple');
      const sums = async () => (await textsOf(page, '[part=sums]')).join();
      assert.equal(await sums(), 'This cage: 1+6, 2+5, 3+4.');
      await press(page, 'ArrowDown', '6', 'ArrowUp');
      assert.equal(await sums(), 'This cage: 2+5, 3+4.');
      await press(page, 'End');
      assert.equal(await sums(), '');
      await press(page, 'Shift+ArrowLeft');
      assert.equal(await sums(), 'The selected cells add up to 9.');
    });

    test('a broken clue is marked, with its cells and its words, and each cell names its clues', async () => {
      const page = await open(formatPuzzle(SMALL, 'fpuzzles'));
      assert.equal(
        await labelOf(page, 1),
        'Row 1, column 2, in a cage of 3 cells adding up to 12; thermometer, 2 of 5',
      );
      assert.equal((await textsOf(page, '[part=legend] li')).length, 3);
      await press(page, '6', 'ArrowDown', '3');
      const message = 'The cage at row 1, column 1 cannot add up to 12';
      assert.deepEqual(await textsOf(page, '[part=status]'), [`${message}.`]);
      assert.match(await labelOf(page, 0), RegExp(`${message}$`));
      assert.deepEqual(await textsOf(page, '.over .broken'), ['12']);
      assert.deepEqual(await page.evaluate(() => grid.report), validate(SMALL, '6.....3'.padEnd(36, '.')));
      await page.evaluate(() => Object.assign(grid, { feedback: 'off' }).id);
      assert.deepEqual(await textsOf(page, '.broken'), []);
    });

    test('above 9, a value is a letter or two quick digits, and shows as the host chooses', async () => {
      const page = await open({ size: 25 }, 'keypad="on"');
      await press(page, 'f', 'ArrowRight');
      await page.evaluate(() => {
        for (const data of '15')
          grid.shadowRoot.activeElement.dispatchEvent(
            new InputEvent('beforeinput', { bubbles: true, cancelable: true, inputType: 'insertText', data }),
          );
      });
      await press(page, 'ArrowRight', 'n', 'ArrowRight', '/', 'p', '/');
      assert.deepEqual([await start(page, 4), await page.evaluate(() => grid.notes[3])], ['FFN.', [25]]);
      await press(page, 'Control+z', 'Control+z', 'Control+z');
      assert.equal(await start(page, 3), 'F..');
      await page.evaluate(() => {
        grid.symbols = 'numbers';
        for (const key of [1, 2, 'C']) grid.press(key);
      });
      assert.deepEqual(
        await page.$$eval('#grid >>> input', (all) => [all.length, all[0].value, all[1].value]),
        [625, '15', '12'],
      );
      assert.deepEqual((await textsOf(page, 'button')).slice(23, 26), ['24', '25', 'Erase']);
    });
  });
}

describe('the variant grid', () => {
  const open = useVariantGrid('chromium');

  test('another puzzle takes its place whole, with the focus, and a bad one changes nothing', async () => {
    const page = await open(SMALL);
    const seen = await page.evaluate(() => {
      grid.press(3);
      const codes = [
        { puzzle: { size: 3 } },
        { puzzle: '1'.padEnd(16, '.'), value: '2'.padEnd(16, '.') },
      ].map((state) => {
        try {
          return Object.assign(grid, { state }).id;
        } catch (error) {
          return error.code;
        }
      });
      grid.state = JSON.parse(JSON.stringify(grid.state));
      const kept = [grid.value[0], grid.canUndo];
      grid.state = { puzzle: { size: 4 }, value: [4, ...Array(15).fill(0)] };
      const { shadowRoot } = grid;
      return [
        codes,
        kept,
        grid.value.length,
        shadowRoot.querySelectorAll('input').length,
        shadowRoot.querySelector('svg'),
        shadowRoot.activeElement.value,
      ];
    });
    assert.deepEqual(seen, [['bad-puzzle', 'changed-given'], ['3', true], 16, 16, null, '4']);
  });

  test('a new element takes its puzzle, value and notes in any order', async () => {
    const page = await open(SMALL);
    const props = {
      puzzle: '1'.padEnd(16, '.'),
      value: '12'.padEnd(16, '.'),
      notes: [[], [], [3, 4], ...Array(13).fill([])],
    };
    for (const order of [
      'value notes puzzle',
      'notes value puzzle',
      'notes puzzle value',
      'value puzzle notes',
    ]) {
      const state = await page.evaluate(
        (own, names) => {
          const fresh = document.createElement('sudoku-variant-grid');
          for (const name of names) fresh[name] = own[name];
          return document.body.appendChild(fresh).state;
        },
        props,
        order.split(' '),
      );
      assert.deepEqual(
        [state.puzzle.givens.slice(0, 2), state.value, state.notes],
        [[1, 0], props.value, props.notes],
        order,
      );
    }
  });

  test('a value may come before its puzzle of another size, and is rejected if none follows', async () => {
    const page = await open(SMALL);
    const value = '1G'.padEnd(256, '.');
    const set = (props) => page.evaluate((all) => Object.assign(grid, all).value, props);
    assert.equal(await set({ value, notes: Array(256).fill([16]), puzzle: { size: 16 } }), value);
    assert.deepEqual([await page.evaluate(() => grid.notes[255]), await takeEvents(page)], [[16], []]);
    assert.equal(await set({ value: '.'.repeat(36) }), value);
    assert.deepEqual(await takeEvents(page), ['rejected:wrong-length']);
  });

  test('a grid of its size can be pasted, and what is not checked is said', async () => {
    const page = await open(JSON.stringify({ size: 4, '<b>': 1 }));
    await paste(page, '1 2 | 3 4\n3 4 | 1 2\n2 1 | 4 3\n4 3 | 2 1');
    await paste(page, '.'.repeat(36));
    assert.deepEqual(await takeEvents(page), ['input', 'change', 'solved', 'rejected:wrong-length']);
    await page.evaluate(() => Object.assign(grid, { state: JSON.stringify(grid.state) }).id);
    assert.deepEqual(await textsOf(page, 'li'), ['Not checked: the unknown key "<b>".']);
  });

  test('every rule has words in every language, and all but those of moves and neighbours a drawing', async () => {
    const page = await open(EVERY_RULE, 'keypad="on"');
    const undrawn = await page.evaluate(() =>
      grid.puzzle.rules
        .filter((_, index) => !grid.shadowRoot.querySelector(`.board [data-rules="${index}"] > *`))
        .map(({ type }) => type),
    );
    assert.match(`${undrawn}`, /^disjointGroups,antiKnight,antiKing,nonConsecutive(,negative\w+){3}$/);
    for (const language of ['de', 'es', 'fr', 'ja', 'pt', 'zh']) {
      const [names, own, shown] = await page.evaluate(async (name) => {
        const [{ default: strings }, { SudokuGrid }] = [
          await import(`/dist/esm/locales/${name}.js`),
          await import('/dist/esm/grid.js'),
        ];
        Object.assign(new SudokuGrid(), { strings });
        Object.assign(grid, { strings, value: '123456789'.repeat(9) });
        const labels = [...grid.shadowRoot.querySelectorAll('input')].map((input) => input.ariaLabel);
        return [
          Object.keys(grid.strings).sort(),
          Object.keys(strings).sort(),
          labels + grid.shadowRoot.textContent,
        ];
      }, language);
      assert.deepEqual(own, names);
      assert.doesNotMatch(shown, /[{}]|undefined|\b(the|at|of)\b/);
    }
  });

  test("it has the shapes of toSvg, the setter's too, and a text stays text", async () => {
    const text = '<image href="x"/> & more';
    const puzzle = {
      ...EVERY_RULE,
      drawings: [{ type: 'text', points: [[4, -2]], text, size: 0.3, fill: '#f00' }],
    };
    const page = await open(puzzle);
    const [own, written, isInside] = await page.evaluate((source) => {
      const shapes = (root) =>
        [...root.querySelectorAll('path, circle, rect, text')].map(
          (shape) =>
            ['d', 'x', 'y', 'cx', 'cy', 'fill', 'stroke'].map((name) => shape.getAttribute(name)) +
            shape.textContent,
        );
      const board = grid.shadowRoot.querySelector('.board');
      const top = (element) => element.getBoundingClientRect().top;
      const parsed = new DOMParser().parseFromString(source, 'image/svg+xml');
      return [shapes(board), shapes(parsed), top(board.querySelector('text')) >= top(grid) - 1];
    }, toSvg(puzzle));
    // The document also has the paper, and the thin and the thick lines.
    assert.deepEqual([own.filter((shape) => !written.includes(shape)), written.length - own.length], [[], 3]);
    assert.ok(own[0].endsWith(text) && isInside);
  });

  test('outside clues on one spot, and the sums of cages in one cell, do not cover each other', async () => {
    const top = { side: 'top', index: 2 };
    const page = await open({
      size: 6,
      rules: [
        { type: 'sandwich', sum: 10, ...top },
        { type: 'xSum', sum: 11, ...top },
        { type: 'skyscraper', count: 3, ...top },
        { type: 'littleKiller', cells: [3, 10, 17], sum: 12 },
        { type: 'littleKiller', cells: [1, 6], sum: 10 },
        { type: 'cage', cells: [20, 21], sum: 10 },
        { type: 'cage', cells: [20, 26], sum: 11 },
      ],
    });
    const boxes = await page.$$eval('#grid >>> .board text', (all) =>
      all.map((own) => own.getBoundingClientRect().toJSON()),
    );
    const overlap = (one, other) =>
      one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
    assert.deepEqual(
      boxes.map((one) => boxes.filter((other) => overlap(one, other)).length),
      Array(7).fill(1),
    );
  });

  test('the rules that the host marks stand out, in the legend and for a screen reader too', async () => {
    const page = await open(SMALL);
    await page.evaluate(() => Object.assign(grid, { highlightedRules: [0, 2] }).id);
    assert.deepEqual(await textsOf(page, '.over .highlighted'), ['12']);
    assert.match(`${await textsOf(page, 'li mark')}`, /^Cage: [^:]*Anti-knight: [^:]*$/);
    assert.match(await labelOf(page, 1), /12, highlighted; thermometer, 2 of 5$/);
    await page.evaluate(() => Object.assign(grid, { highlightedRules: null }).id);
    assert.deepEqual(await textsOf(page, ':is(.highlighted, mark)'), []);
  });

  test('what is said of several rules is in separate sentences', async () => {
    const page = await open(SMALL);
    await page.evaluate(() => Object.assign(grid, { value: '.12...2'.padEnd(36, '.') }).id);
    assert.match(`${await textsOf(page, '[part=status]')}`, /^2 twice in box 1\.( The [^.]*\.){3}$/);
  });

  for (const value of ['light', 'dark']) {
    test(`axe finds nothing in the ${value} scheme`, async () => {
      const page = await open(SMALL, 'keypad="on"', (fresh) =>
        fresh.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]),
      );
      await page.addStyleTag({ content: ':root { color-scheme: light dark }' });
      await press(page, '6', 'ArrowDown', '3');
      await assertAccessible(page);
    });
  }

  // A font's ascent and descent decide where its digits stand. The second is taller than Noto Sans.
  for (const [family, source] of [
    ['monospace', ''],
    ['tall', 'src: local("DejaVu Serif"), local("Georgia"); ascent-override: 116%; descent-override: 34%'],
  ]) {
    test(`on a phone, pencil marks stay clear of a cage's sum in a ${family} font`, async () => {
      const page = await open({ size: 9, rules: [{ ...CAGE, cells: [0, 1] }] }, '', phone);
      const face = source && `@font-face { font-family: ${family}; ${source} }`;
      await page.addStyleTag({ content: `${face} #grid::part(note) { font-family: ${family} }` });
      const gaps = await page.evaluate(async (name) => {
        await document.fonts.load(`1em ${name}`);
        grid.notes = Array(81).fill([1, 2, 3, 4, 5, 6, 7, 8, 9]);
        const [note, range] = [grid.shadowRoot.querySelector('[part=note]'), new Range()];
        range.selectNodeContents(note);
        const [marks, sum, cell] = [range, grid.shadowRoot.querySelector('.over .fill-paper'), note].map(
          (part) => part.getBoundingClientRect(),
        );
        return [marks.top - sum.bottom, cell.bottom - marks.bottom];
      }, family);
      assert.ok(Math.min(...gaps) >= 0, `${gaps}`);
    });
  }

  test('a 16×16 fits a phone', async () => {
    const page = await open({ size: 16 }, '', phone);
    await page.tap('#grid >>> [data-cell="0"]');
    await page.tap('#grid >>> button[value=G]');
    assert.deepEqual(
      [await start(page), await page.evaluate(() => document.documentElement.scrollWidth)],
      ['G', 320],
    );
  });
});
