// How many pictures are read wholly right, and how fast. Only those that the networks never saw count.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { publicFolder } from '../scripts/public-puzzles.js';
import { withPage } from './chromium.js';
import { figure, printTable } from './report.js';

const photos = publicFolder('photos');
/** Debian's fonts-lato, -cantarell, -karla, -paratype, -manrope, -b612 and -crosextra-caladea. */
const UNSEEN_FONTS = ['Lato', 'Cantarell', 'Karla', '"PT Sans"', '"PT Serif"', 'Manrope', 'B612', 'Caladea'];
/** The styles of lower seeds were tuned on. */
const FIRST_UNSEEN_STYLE = 5000;

/** As in scripts/train/photos.py. The end of a gzip stream is its CRC-32. */
const isHeldOut = ({ file, board, givens = board }) =>
  !/^(printed|pasted|pencil)/.test(file) || gzipSync(givens).subarray(-8).readUInt32LE() % 5 === 0;

/** Runs in the page. */
async function read({ bytes, seed, fonts, variant, isSent, side }) {
  const [{ scan }, { appScreenshot, asSent }] = [
    await import('/dist/esm/scan.js'),
    await import('/tests/support/apps.js'),
  ];
  let [{ image, canvas, ...drawn }, found] = [bytes ? {} : appScreenshot(seed, fonts, variant)];
  if (isSent) image = await asSent(canvas);
  if (bytes) {
    const bitmap = await createImageBitmap(
      new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]),
    );
    const [width, height] = side ?? [bitmap.width, bitmap.height];
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(bitmap, 0, 0, width, height);
    image = pen.getImageData(0, 0, width, height);
  }
  const start = performance.now();
  try {
    found = scan(image);
  } catch {
    found = { board: '', uncertain: [] };
  }
  return { found, time: performance.now() - start, ...drawn };
}

function row(name, results) {
  const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
  const count = (test) => `${results.filter(test).length}`;
  return [
    name,
    results.length,
    count(({ found, board }) => found.board === board),
    count(({ found, board }) =>
      [...board].every((digit, cell) => digit === found.board[cell] || found.uncertain.includes(cell)),
    ),
    results[0].entered ? count(({ found, entered }) => `${found.entered}` === `${entered}`) : '',
    count(({ found, unchecked = [] }) => `${found.unchecked}` === `${unchecked}`),
    median(results.map(({ found }) => found.uncertain.length)),
    figure(median(results.map(({ time }) => time))),
  ];
}

const screenshots = (length, options) =>
  Array.from({ length }, (_, place) => ({
    seed: FIRST_UNSEEN_STYLE + place,
    fonts: UNSEEN_FONTS,
    ...options,
  }));

/** The cells of a labelled photo that are written by hand, if its label tells. */
const enteredIn = ({ board, givens }) =>
  givens && [...board].flatMap((digit, cell) => (digit === givens[cell] ? [] : [cell]));

await withPage(async (page) => {
  const lines = photos ? readFileSync(join(photos, 'labels.jsonl'), 'utf8').trim().split('\n') : [];
  const labels = lines.map((line) => JSON.parse(line)).filter((label) => label.board && isHeldOut(label));
  const photo = (label) => ({ ...label, bytes: readFileSync(join(photos, label.file), 'base64') });
  const of = (kind) => labels.filter(({ file }) => file.startsWith(`${kind}/`)).map(photo);
  const sets = {
    ...Object.fromEntries(['printed', 'pasted', 'pencil', 'awkward', 'pen'].map((kind) => [kind, of(kind)])),
    'awkward, enlarged to 12 MP': of('awkward').map((own) => ({ ...own, side: [3000, 4000] })),
    screenshots: screenshots(70),
    'screenshots, shrunk as JPEGs': screenshots(35, { isSent: true }),
    'screenshots with cages': screenshots(14, { variant: 'cages' }),
    'screenshots with lines': screenshots(14, { variant: 'lines' }),
  };
  const rows = [];
  for (const [name, cases] of Object.entries(sets).filter(([, cases]) => cases.length > 0)) {
    const results = [];
    for (const own of cases)
      results.push({ board: own.board, entered: enteredIn(own), ...(await page.evaluate(read, own)) });
    rows.push(row(name, results));
  }
  printTable(
    'Scanning, in Chromium',
    [
      'pictures',
      'count',
      'wholly right',
      'no fault unflagged',
      'entered right',
      'unchecked right',
      'median uncertain',
      'median, ms',
    ],
    rows,
  );
});
