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

/** As in scripts/train/samples.py. The end of a gzip stream is its CRC-32. */
const isHeldOut = ({ file, board, givens = board }) =>
  !/^(printed|pasted)/.test(file) || gzipSync(givens).subarray(-8).readUInt32LE() % 5 === 0;

/** Runs in the page. */
async function read({ bytes, seed, fonts, side }) {
  const [{ scan }, { screenshot }] = [
    await import('/dist/esm/scan.js'),
    await import('/tests/support/pictures.js'),
  ];
  let [{ image, board }, found] = [bytes ? {} : screenshot(seed, fonts)];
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
  return { found, time: performance.now() - start, ...(board && { board }) };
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
    median(results.map(({ found }) => found.uncertain.length)),
    figure(median(results.map(({ time }) => time))),
  ];
}

await withPage(async (page) => {
  const lines = photos ? readFileSync(join(photos, 'labels.jsonl'), 'utf8').trim().split('\n') : [];
  const labels = lines.map((line) => JSON.parse(line)).filter((label) => label.board && isHeldOut(label));
  const photo = (label) => ({ ...label, bytes: readFileSync(join(photos, label.file), 'base64') });
  const of = (kind) => labels.filter(({ file }) => file.startsWith(kind)).map(photo);
  const sets = {
    ...Object.fromEntries(['printed', 'pasted', 'awkward', 'pen'].map((kind) => [kind, of(kind)])),
    'awkward, enlarged to 12 MP': of('awkward').map((own) => ({ ...own, side: [3000, 4000] })),
    screenshots: Array.from({ length: 120 }, (_, seed) => ({ seed: 5000 + seed, fonts: UNSEEN_FONTS })),
  };
  const rows = [];
  for (const [name, cases] of Object.entries(sets).filter(([, cases]) => cases.length > 0)) {
    const results = [];
    for (const own of cases) results.push({ board: own.board, ...(await page.evaluate(read, own)) });
    rows.push(row(name, results));
  }
  printTable(
    'Scanning, in Chromium',
    ['pictures', 'count', 'wholly right', 'no fault unflagged', 'median uncertain', 'median, ms'],
    rows,
  );
});
