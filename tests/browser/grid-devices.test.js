// Input methods, assistive technology and media, which need Chromium's emulation.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { EMPTY, PUZZLE, put } from '../support/boards.js';
import {
  assertAccessible,
  assertShown,
  clickCell,
  ELEMENTS,
  press,
  takeEvents,
  useBrowser,
  useGrid,
} from '../support/browser.js';

const openPath = useBrowser('chromium');
const BUSY = `<sudoku-grid keypad="on" givens="${PUZZLE}" value="${put(PUZZLE, { 2: 4, 6: 5 })}"></sudoku-grid>`;

for (const [name, module] of Object.entries(ELEMENTS)) {
  describe(name, () => {
    const open = useGrid('chromium', module);

    test('digits arrive from the numpad, a phone keyboard and other scripts', async () => {
      const page = await open('<sudoku-grid advance></sudoku-grid>');
      await clickCell(page, 0);
      await page.keyboard.press('Numpad1', { text: '1' });
      await page.evaluate(() => grid.shadowRoot.querySelector('[data-cell="1"]').focus());
      for (const character of '2３٤۵') await page.keyboard.sendCharacter(character);
      await page.evaluate(() => document.execCommand('insertText', false, '6'));
      assert.equal(await page.evaluate(() => grid.value.slice(1, 7)), '23456.');
    });

    test('a composed digit overtypes once, and a cancelled one not at all', async () => {
      const page = await open(`<sudoku-grid advance value="${put(EMPTY, { 0: 1, 1: 2 })}"></sudoku-grid>`);
      const session = await page.createCDPSession();
      const compose = (text) =>
        session.send('Input.imeSetComposition', {
          text,
          selectionStart: text.length,
          selectionEnd: text.length,
        });
      await clickCell(page, 0);
      await compose('７');
      await session.send('Input.insertText', { text: '７' });
      await compose('か');
      await compose('');
      await assertShown(page, { board: put(EMPTY, { 0: 7, 1: 2 }), focused: 1 });
      assert.deepEqual(await takeEvents(page), ['input', 'change']);
    });

    test('browser shortcuts are left alone', async () => {
      const page = await open('<sudoku-grid></sudoku-grid>');
      await page.evaluate(() =>
        addEventListener('keydown', (event) => event.defaultPrevented && events.push(event.key)),
      );
      await clickCell(page, 0);
      await press(page, 'Control+0', 'Alt+ArrowRight', 'F6');
      assert.deepEqual(await takeEvents(page), []);
      await assertShown(page, { board: EMPTY });
    });

    test('a screen reader gets position, value, given state and reason', async () => {
      const page = await open(BUSY);
      const { nodes } = await (await page.createCDPSession()).send('Accessibility.getFullAXTree');
      const withRole = (role) => nodes.filter((node) => node.role?.value === role);
      assert.deepEqual(
        ['grid', 'row', 'gridcell', 'textbox', 'status'].map((role) => withRole(role).length),
        [1, 9, 81, 81, 1],
      );
      const first = withRole('textbox').find(({ name }) => name.value.startsWith('Row 1, column 1'));
      assert.deepEqual(
        [first.name.value, first.value.value],
        ['Row 1, column 1, given, 5 twice in row 1', '5'],
      );
    });

    for (const scheme of ['light', 'dark']) {
      test(`axe finds nothing in the ${scheme} scheme`, async () => {
        const page = await open(`<style>:root { color-scheme: light dark }</style>${BUSY}`, (fresh) =>
          fresh.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]),
        );
        await clickCell(page, 3);
        await press(page, 'n', '2');
        await assertAccessible(page);
      });
    }

    test('on a dark system, the grid is dark only on a page that is', async () => {
      const page = await open('<sudoku-grid></sudoku-grid>', (fresh) =>
        fresh.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]),
      );
      const [light, dark] = ['rgb(255, 255, 255)', 'rgb(25, 29, 37)'];
      for (const [markup, expected] of [
        ['', light],
        ['<style>:root { color-scheme: light dark }</style>', dark],
        ['<style>:root { color-scheme: light }</style>', light],
        ['<meta name="color-scheme" content="light dark">', dark],
      ]) {
        await page.$eval('head', (head, innerHTML) => Object.assign(head, { innerHTML }).id, markup);
        const colour = await page.$eval(
          'sudoku-grid >>> input',
          (cell) => getComputedStyle(cell).backgroundColor,
        );
        assert.equal(colour, expected, markup);
      }
    });

    test('a conflict keeps its shape in forced colours and in print, and nothing moves', async () => {
      // Its own profile, since the emulation would outlast the test.
      const page = await open(BUSY, () => {});
      const session = await page.createCDPSession();
      for (const emulated of [
        { features: [{ name: 'forced-colors', value: 'active' }] },
        { media: 'print' },
      ]) {
        await session.send('Emulation.setEmulatedMedia', emulated);
        const rings = await page.$$eval('sudoku-grid >>> td > span', (spans) =>
          spans.flatMap((span, cell) =>
            getComputedStyle(span, '::after').borderTopWidth === '2px' ? [cell] : [],
          ),
        );
        assert.deepEqual(rings, [0, 6]);
      }
      assert.equal(await page.$eval('sudoku-grid >>> [part=keypad]', (keypad) => keypad.offsetHeight), 0);
      assert.equal(await page.evaluate(() => grid.shadowRoot.getAnimations().length), 0);
    });

    test('in a right-to-left page, column 1 is still on the left', async () => {
      const page = await open(`<div dir="rtl">${BUSY}</div>`);
      const [first, second] = await page.$$eval('sudoku-grid >>> input', (inputs) =>
        inputs.map((input) => input.getBoundingClientRect().x),
      );
      assert.ok(first < second);
    });

    test('on a 320 px phone the keypad shows, nothing scrolls sideways, and text is 16 px or more', async () => {
      const phone = { width: 320, height: 568, isMobile: true, hasTouch: true };
      const page = await open('<sudoku-grid></sudoku-grid>', (fresh) => fresh.setViewport(phone));
      await page.tap('sudoku-grid >>> [data-cell="40"]');
      await page.tap('sudoku-grid >>> [value="8"]');
      await assertShown(page, { board: put(EMPTY, { 40: 8 }) });
      const facts = await page.$eval('sudoku-grid >>> input', (input) => [
        document.documentElement.scrollWidth,
        Number.parseFloat(getComputedStyle(input).fontSize) >= 16,
        input.inputMode,
      ]);
      assert.deepEqual(facts, [320, true, 'none']);
    });

    test('a narrow keypad breaks no word, in English or with longer words', async () => {
      const page = await open('<sudoku-grid keypad="on" style="width: 260px"></sudoku-grid>');
      for (const strings of [{}, { eraseKey: 'Löschen', notesKey: 'Notizen', undoKey: 'Rückgängig' }]) {
        const faulty = await page.$eval(
          'sudoku-grid',
          (grid, strings) => {
            grid.strings = strings;
            const range = new Range();
            const isFaulty = (key) => {
              range.selectNodeContents(key);
              const sticksOut = key.getBoundingClientRect().right > grid.getBoundingClientRect().right + 1;
              return range.getClientRects().length !== 1 || sticksOut;
            };
            return [...grid.shadowRoot.querySelectorAll('button')].filter(isFaulty).map((key) => key.value);
          },
          strings,
        );
        assert.deepEqual(faulty, []);
      }
    });

    test('on a phone on its side, the grid and the keypad are in view together', async () => {
      const phone = { width: 844, height: 390, isMobile: true, hasTouch: true };
      const page = await open('<sudoku-grid></sudoku-grid>', (fresh) => fresh.setViewport(phone));
      const { width, height } = await page.$eval('sudoku-grid', (grid) =>
        grid.getBoundingClientRect().toJSON(),
      );
      assert.ok(width <= 844 && height <= 390, `${width}×${height}`);
      assert.ok((await page.$eval('sudoku-grid >>> [part=keypad]', (keypad) => keypad.offsetHeight)) > 0);
    });

    test('at 12rem, nine pencil marks fit their cell', async () => {
      const page = await open('<sudoku-grid style="--sudoku-size: 12rem"></sudoku-grid>');
      const spare = await page.evaluate(() => {
        grid.notes = Array(81).fill([1, 2, 3, 4, 5, 6, 7, 8, 9]);
        const [note, range] = [grid.shadowRoot.querySelector('[part=note]'), new Range()];
        range.selectNodeContents(note);
        const [outer, inner] = [note, range].map((box) => box.getBoundingClientRect());
        return Math.min(outer.width - inner.width, outer.height - inner.height);
      });
      assert.ok(spare >= 0, `${spare}`);
    });
  });
}

test('discarded grids are collected, leave the memory flat, and add no global listener', async () => {
  const page = await openPath('tests/browser/blank.html');
  const [growth, listeners] = await page.evaluate(async (givens) => {
    let added = 0;
    for (const target of [window, document]) target.addEventListener = () => added++;
    const { importWithMemory } = await import('/tests/support/memory.js');
    const { SudokuGrid, memorySize } = await importWithMemory('/dist/esm/grid.js');
    const churn = (count) => {
      for (let index = 0; index < count; index++) {
        const grid = Object.assign(new SudokuGrid(), { givens });
        globalThis.last = new WeakRef(grid);
        if (index % 2) document.body.appendChild(grid).remove();
      }
      return memorySize();
    };
    return [-churn(10) + churn(300), added];
  }, PUZZLE);
  await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
  assert.deepEqual([growth, listeners, await page.evaluate(() => last.deref() === undefined)], [0, 0, true]);
});

test('a blocked compile names the fix', async () => {
  const page = await openPath('tests/browser/blank.html');
  const message = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('meta'), {
        httpEquiv: 'Content-Security-Policy',
        content: "script-src 'self'",
      }),
    );
    return new Promise((resolve) =>
      setTimeout(() =>
        import('/dist/esm/index.js').then(
          () => resolve('loaded'),
          (error) => resolve(error.message),
        ),
      ),
    );
  });
  assert.match(message, /add 'wasm-unsafe-eval' to script-src/);
});

test('isValid, which takes another way in here than in Node, lets no other UTF-16 unit pass', async () => {
  const page = await openPath('tests/browser/blank.html');
  const passing = await page.evaluate(async () => {
    const { isValid } = await import('/dist/esm/index.js');
    const units = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
    return units
      .filter((unit, code) => isValid(unit.padStart(1 + (code % 81), '.').padEnd(81, '.')))
      .join('');
  });
  assert.equal(passing, '.0123456789');
});
