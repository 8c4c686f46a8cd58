// What the scanner makes of apps, pencil marks, variants and broken files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { PUZZLE, put, SOLVED } from '../support/boards.js';
import { BROWSERS, useBrowser } from '../support/browser.js';

const EXPECTED = JSON.parse(readFileSync(new URL('../fixtures/pictures/expected.json', import.meta.url)));
const FONTS = ['sans-serif', 'serif'];

/** The fields of a result that `wanted` has. */
const fieldsLike = (wanted, found) => Object.fromEntries(Object.keys(wanted).map((key) => [key, found[key]]));

async function withScanner(open) {
  const page = await open('tests/browser/blank.html');
  await page.evaluate(async () => {
    const modules = ['/dist/esm/scan.js', '/tests/support/apps.js', '/tests/support/pictures.js'];
    for (const path of modules) Object.assign(globalThis, await import(path));
    globalThis.fixture = async (name) => (await fetch(`/tests/fixtures/pictures/${name}`)).blob();
  });
  return page;
}

for (const browser of BROWSERS) {
  describe(`broken pictures in ${browser}`, () => {
    const open = useBrowser(browser);

    test('each is refused with its own reason, and only another format is told to become a JPEG', async () => {
      const errors = await (await withScanner(open)).evaluate(async () => {
        const [jpeg, png] = [await fixture('handwriting.jpg'), await fixture('open-lines.png')];
        const cut = [jpeg.slice(0, 3), jpeg.slice(0, 200), jpeg.slice(0, 0.9 * jpeg.size), png.slice(0, 20)];
        const refusal = (file) =>
          scanFile(file).catch(({ code, reason, message }) => ({ code, reason, message }));
        return Promise.all([new Blob([]), ...cut, new Blob(['ftypheic'])].map(refusal));
      });
      assert.deepEqual(
        errors.map(({ code, reason, message }) => [code, reason, /Save it as/.test(message)]),
        [
          ['unsupported', 'empty-file', false],
          ...Array(4).fill(['unsupported', 'damaged-picture', false]),
          ['unsupported', 'picture-format', true],
        ],
      );
    });
  });
}

describe('kinds of picture', () => {
  const open = useBrowser();

  test('small digits, open lines, pencil marks, entries, variants and a table', async () => {
    const page = await withScanner(open);
    for (const [name, wanted] of Object.entries(EXPECTED)) {
      const found = await page.evaluate(
        async (name) => scanFile(await fixture(name)).catch(({ code }) => ({ code })),
        name,
      );
      assert.deepEqual(fieldsLike(wanted, found), wanted, name);
    }
  });

  test("every way of ruling a board is read, and the player's digits are told from the clues", async () => {
    const page = await withScanner(open);
    const cases = [...Array.from({ length: 14 }, (_, seed) => [seed]), [14, 'cages'], [15, 'lines']];
    for (const [seed, variant] of cases) {
      const [drawn, found] = await page.evaluate(
        (seed, fonts, variant) => {
          const { image, board, entered, unchecked } = appScreenshot(seed, fonts, variant);
          return [variant ? { unchecked } : { board, entered, unchecked }, scan(image)];
        },
        seed,
        FONTS,
        variant,
      );
      assert.deepEqual(fieldsLike(drawn, found), drawn, `style ${seed}`);
    }
  });

  test('coloured clues, shaded boxes and buttons hide neither the board nor its entries', async () => {
    const board = SOLVED.slice(0, 45) + PUZZLE.slice(45);
    const entered = [...board].flatMap((digit, cell) => (digit === PUZZLE[cell] ? [] : [cell]));
    const wanted = { board, entered, unchecked: [] };
    const results = await (await withScanner(open)).evaluate(
      (...boards) =>
        Object.entries(PLAIN_STYLES).map(([name, style]) => [name, scan(plainApp(...boards, style))]),
      PUZZLE,
      board,
    );
    for (const [name, found] of results) assert.deepEqual(fieldsLike(wanted, found), wanted, name);
  });

  test('a red digit is an entry, whichever kind of ink the clues have', async () => {
    const board = put(SOLVED.slice(0, 45) + PUZZLE.slice(45), { 47: 1 });
    const entered = [...board].flatMap((digit, cell) => (digit === PUZZLE[cell] ? [] : [cell]));
    const styles = [{}, { clue: '#8a8a8a', entry: '#000' }, { clue: '#14c', entry: '#000' }];
    const page = await withScanner(open);
    for (const style of styles) {
      const found = await page.evaluate((...drawn) => scan(plainApp(...drawn)), PUZZLE, board, {
        ...style,
        redCell: 47,
      });
      assert.deepEqual([found.board, found.entered], [board, entered], JSON.stringify(style));
    }
  });

  test('a samurai gives one of its grids, and corners around no grid give none', async () => {
    const [{ board }, code] = await (await withScanner(open)).evaluate(async () => {
      const file = await fixture('samurai.png');
      const corners = [
        [20, 5],
        [400, 5],
        [400, 70],
        [20, 70],
      ];
      return [await scanFile(file), await scanFile(file, { corners }).catch((error) => error.code)];
    });
    const bottomRight = '9..7..8....2.9.....5...4....2.6.......3......8..9...17.8.3..7..13..8..9...7.4..2.';
    assert.deepEqual([board, code], [bottomRight, 'no-board']);
  });

  test('in a photo, a digit that is too small to read is flagged', async () => {
    const results = await (await withScanner(open)).evaluate((puzzle) => {
      let noise = 1;
      return [16, 17, 18, 19, 20, 21].map((size) => {
        const { pen, fill, write } = canvasOf(640, 640, '#d8d4c8');
        pen.setTransform(new DOMMatrix().translate(20, -20).rotate(4));
        for (let line = 0; line < 10; line++) {
          fill('#333', 49 + 60 * line, 49, line % 3 ? 1 : 3, 543);
          fill('#333', 49, 49 + 60 * line, 543, line % 3 ? 1 : 3);
        }
        for (const [cell, digit] of [...puzzle].entries())
          if (digit !== '.')
            write(
              '#333',
              `${size}px sans-serif`,
              digit,
              80 + 60 * (cell % 9),
              80 + 60 * Math.floor(cell / 9),
            );
        const image = pen.getImageData(0, 0, 640, 640);
        for (let at = 0; at < image.data.length; at += 4) {
          noise = (noise * 48271) % 2147483647;
          for (let plane = 0; plane < 3; plane++) image.data[at + plane] += (noise % 17) - 8;
        }
        return scan(image);
      });
    }, PUZZLE);
    for (const { board, uncertain } of results)
      assert.deepEqual(
        [...PUZZLE].flatMap((digit, cell) =>
          digit === board[cell] || uncertain.includes(cell) ? [] : [cell],
        ),
        [],
      );
  });

  test('a screenshot that was shrunk and sent as a JPEG keeps its entries', async () => {
    const found = await (await withScanner(open)).evaluate(async () =>
      scan(await asSent(await createImageBitmap(await fixture('blue-entries.png')))),
    );
    const { board, entered } = EXPECTED['blue-entries.png'];
    assert.deepEqual([found.board, found.entered], [board, entered]);
  });

  test('on paper, the entries are what is written by hand, and bytes after a JPEG do no harm', async () => {
    const { board, givens, entered } = await (await withScanner(open)).evaluate(async () =>
      scanFile(new Blob([await fixture('handwriting.jpg'), 'a motion photo ends in a film'])),
    );
    const written = [...board].flatMap((digit, cell) => (digit === givens[cell] ? [] : [cell]));
    assert.deepEqual([entered.length, entered], [55, written]);
  });

  test('a grid with ink in its cells is never empty and sure', async () => {
    const page = await withScanner(open);
    const results = await page.evaluate(
      (fonts) =>
        [5, 6, 7.2, 11, 14]
          .flatMap((size) => fonts.map((family) => `${size}px ${family}`))
          .map((font) => {
            const { pen, fill, write } = canvasOf(600, 600, '#fff');
            for (let line = 0; line < 10; line++) {
              fill('#000', 29 + 60 * line, 29, line % 3 ? 1 : 3, 543);
              fill('#000', 29, 29 + 60 * line, 543, line % 3 ? 1 : 3);
            }
            for (let cell = 0; cell < 81; cell += 4)
              write('#000', font, 1 + (cell % 7), 60 + 60 * (cell % 9), 60 + 60 * Math.floor(cell / 9));
            return scan(pen.getImageData(0, 0, 600, 600));
          }),
      FONTS,
    );
    for (const name of ['tiny-serif.png', 'tiny-in-large-cells.png', 'small-serif.jpg'])
      results.push(await page.evaluate(async (name) => scanFile(await fixture(name)), name));
    for (const { board, uncertain } of results)
      for (let cell = 0; cell < 81; cell += 4)
        assert.ok(
          board[cell] === `${1 + (cell % 7)}` || uncertain.includes(cell),
          `cell ${cell} of ${board}`,
        );
  });
});
