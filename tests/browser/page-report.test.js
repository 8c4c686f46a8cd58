// The page's report on a file of many records.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { EMPTY, HARD, PUZZLE, put, SOLVED } from '../support/boards.js';
import { BROWSERS, paste, useBrowser } from '../support/browser.js';
import {
  boardState,
  catchDownloads,
  cellsWith,
  clickButton,
  dropFile,
  ready,
  textOf,
  waitForBoard,
  waitForText,
} from '../support/page.js';

const SWAPPED = SOLVED.replace(/[12]/g, (digit) => 3 - digit);
const HEADER = 'id,puzzle,solution\n';
const SOUND = `a,${PUZZLE},${SOLVED}\n`;
const FAULTY = `=1+1,${PUZZLE},${SWAPPED}\nc,${put(PUZZLE, { 4: '§' })},${SOLVED}\nd,${PUZZLE},NaN\n`;
const FILE = `${HEADER}${SOUND}${FAULTY}ERROR: <b>gave up\n`;

for (const browser of BROWSERS) {
  describe(`the file report in ${browser}`, () => {
    const openPath = useBrowser(browser);
    async function check(text, repeats) {
      const page = await openPath('www/');
      await ready(page);
      await dropFile(page, text, repeats);
      await waitForText(page, '#batch-summary', 'Checked');
      return page;
    }

    test('comes into view, shows each fault, and outlasts whatever follows', async () => {
      const page = await check(FILE);
      assert.ok(
        await page.$eval('#batch-counts', (counts) => counts.getBoundingClientRect().bottom < innerHeight),
      );
      assert.match(
        await textOf(page, '#batch-counts'),
        /Missing solution1Solutions checked\dLines passed over as text1$/,
      );
      assert.equal(await textOf(page, '#batch-skipped pre'), 'Line 6: ERROR: <b>gave up');
      assert.equal(await textOf(page, '#batch-faults mark'), '§');
      const before = await textOf(page, '#report');

      await clickButton(page, 'Line 3');
      await waitForText(page, '#verdict', 'changes');
      assert.equal((await boardState(page)).givens, PUZZLE);
      assert.deepEqual(
        await cellsWith(page, 'wrong'),
        [...PUZZLE.matchAll(/[12]/g)].map(({ index }) => index),
      );
      await paste(page, HARD);
      await waitForBoard(page, HARD);
      await dropFile(page, 'Nothing but words.\n', 5000);
      await waitForText(page, '#notice', 'Could not read');
      await paste(page, FILE);
      await waitForText(page, '#notice', 'A report is open');
      assert.equal(await textOf(page, '#report'), before);
    });

    test('lets the user choose the columns, and names one that is not there', async () => {
      const page = await check(`id,puzzle,solution,model\n${`a,${PUZZLE},${SOLVED},${SWAPPED}\n`.repeat(3)}`);
      await waitForText(page, '#batch-plan', 'Read as a table. Puzzles are in puzzle.');
      await page.click('#report > details summary');
      await page.click('#columns label:nth-child(2) input');
      await page.keyboard.type('model');
      await clickButton(page, 'Check again');
      await waitForText(page, '#batch-counts', 'Solution changes clues3');
      await page.click('#columns input');
      await page.keyboard.type('nowhere');
      await clickButton(page, 'Check again');
      await waitForText(page, '#report', 'nowhere');
    });

    test('downloads the records as they were, and a report with no formula', async () => {
      const page = await check(FILE);
      const downloaded = await catchDownloads(page);
      async function download(label, name) {
        await clickButton(page, label);
        await waitForText(page, '#batch-saying', `Downloaded <i>boards-${name}`);
        return downloaded();
      }
      assert.equal(await download('sound records', 'sound.txt'), HEADER + SOUND);
      assert.equal(await download('faulty records', 'faulty.txt'), HEADER + FAULTY);
      assert.match(
        await download('Download report', 'report.csv'),
        /\r\n2,3,3,unique,changed-givens,"[^"]+","'=1\+1,/,
      );

      const relabelled = (text) => text.replace(/[12]/g, (digit) => 3 - digit);
      await dropFile(page, HEADER + SOUND + relabelled(SOUND));
      await waitForText(page, '#batch-counts', 'One solution2');
      await page.click('[name=unique]');
      await waitForText(page, '#batch-faults', 'Line 3: The puzzle is equivalent to the one on line 2.');
      assert.equal(await download('sound records', 'sound.txt'), HEADER + SOUND);

      const [sound, partly] = [{ givens: PUZZLE }, { givens: HARD, rules: 'Knights see far.' }].map(
        (record) => `${JSON.stringify(record)}\n`,
      );
      await dropFile(page, sound + partly);
      await waitForText(page, '#batch-counts', 'One solution1Partly checked1');
      assert.equal(await download('faulty records', 'faulty.txt'), partly);
    });

    test('names the cause when the browser cannot unpack a gzip file of several members', async () => {
      const page = await openPath('www/');
      await ready(page);
      await dropFile(page, Buffer.concat([gzipSync(HEADER + SOUND), gzipSync(FAULTY)]));
      await waitForText(
        page,
        '#notice',
        'several files joined, which a browser cannot read. Unpack it first.',
      );
    });

    test('says when its list is cut short, numbers records that share a line, and reads gzip and other sizes', async () => {
      const page = await check(`${put(EMPTY, { 0: 5, 1: 5 })}\n`, 10_007);
      assert.match(await textOf(page, '#batch-summary'), /10,007 boards.*leaves out the last 7 /);
      await dropFile(page, JSON.stringify([EMPTY, PUZZLE, HARD, EMPTY]));
      await waitForText(page, '#batch-summary', 'Checked 4');
      assert.match(await textOf(page, '#batch-faults'), /^Record 1, line 1: .*Record 4, line 1: /);
      await dropFile(
        page,
        gzipSync(
          `${HEADER}${SOUND}b,..34341221434321,1234341221434321\nc,..34341221434321,2134341221434321\n`,
        ),
      );
      await waitForText(page, '#batch-summary', 'Checked 3');
      assert.match(await textOf(page, '#batch-counts'), /^One solution2Wrong solution1/);
      await clickButton(page, 'Line 4');
      await waitForBoard(page, '2134341221434321');
    });
  });
}
