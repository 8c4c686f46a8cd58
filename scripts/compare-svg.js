// node scripts/compare-svg.js: renders each public variant's SVG in Chromium and in rsvg-convert, and compares the pixels.
import { execFileSync } from 'node:child_process';
import { toSvg } from 'valid-sudoku/svg';
import { parsePuzzle } from 'valid-sudoku/variants';
import { launch } from './browser.js';
import { publicVariants } from './public-puzzles.js';

const WIDTH = 450;
/** A picture is unlike the other if more than this share of its pixels are. */
const MOST_UNLIKE = 0.001;

/**
 * Runs in the page. Smoothing differs, so a pixel is unlike only if its colour is far outside the range
 * of the nine pixels around it in the other picture.
 * @param {string[]} sources
 */
async function shareUnlike(sources) {
  const images = sources.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(images.map((image) => image.decode()));
  const { width, height } = images[1];
  const [one, other] = images.map((image) => {
    const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext('2d')
    );
    canvas.fillStyle = '#fff';
    canvas.fillRect(0, 0, width, height);
    canvas.drawImage(image, 0, 0, width, height);
    return canvas.getImageData(0, 0, width, height).data;
  });
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1].map((step) => 4 * step));
  /** @type {(own: Uint8ClampedArray, theirs: Uint8ClampedArray, at: number) => boolean} */
  const isFar = (own, theirs, at) =>
    around.every((step) => own[at] > theirs[at + step] + 48) ||
    around.every((step) => own[at] < theirs[at + step] - 48);
  const unlike = new Set();
  for (let at = 0; at < one.length; at++) {
    if (Math.abs(one[at] - other[at]) > 48 && (isFar(one, other, at) || isFar(other, one, at)))
      unlike.add(at >> 2);
  }
  return unlike.size / (width * height);
}

const browser = await launch();
const page = await browser.newPage();
/** @type {number[]} */
const shares = [];
for (const [index, { source }] of publicVariants('fpuzzles').entries()) {
  const svg = toSvg(parsePuzzle(source).puzzle);
  const png = execFileSync('rsvg-convert', ['--width', `${WIDTH}`], { input: svg });
  const sources = [
    `data:image/svg+xml,${encodeURIComponent(svg)}`,
    `data:image/png;base64,${png.toString('base64')}`,
  ];
  const share = await page.evaluate(shareUnlike, sources);
  if (share > MOST_UNLIKE)
    console.log(`Line ${index + 1}: ${(100 * share).toFixed(3)}% of the pixels are unlike.`);
  shares.push(share);
}
await browser.close();
const worst = Math.max(...shares);
console.log(`${shares.length} puzzles. In the worst, ${(100 * worst).toFixed(3)}% of the pixels are unlike.`);
process.exitCode = worst > MOST_UNLIKE ? 1 : 0;
