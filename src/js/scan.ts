import { SudokuError, wrongType } from './error.js';
import { initSync, Picture } from './generated/scan.js';
import { inlined } from './generated/scan-module.js';
import { instantiate } from './instantiate.js';
import { checkedOptions } from './options.js';
import { decoded } from './scan/decode.js';
import type { Corner, Scan, ScanOptions } from './scan/results.js';

export type { Corner, Scan, ScanOptions };

instantiate(initSync, inlined);

/** So many bytes are passed at a time. */
const BAND = 1 << 20;
/** Phones refuse a canvas much larger than this, and no more detail is needed. */
const CANVAS_PIXELS = 12_600_000;

/** As `ImageData` is: four bytes of RGBA for each pixel, row by row. */
export interface Image {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

function cornersOf(options: ScanOptions): number[] {
  const { corners } = checkedOptions(options, ['corners']);
  if (corners === undefined) return [];
  const isPoint = (point: unknown) =>
    Array.isArray(point) && point.length === 2 && point.every((own) => typeof own === 'number');
  if (!Array.isArray(corners) || !corners.every(isPoint))
    throw wrongType('the corners as [x, y] pairs', corners);
  if (corners.length !== 4)
    throw new SudokuError('bad-option', `Expected 4 corners, but found ${corners.length}.`);
  return corners.flat();
}

/**
 * Reads a 9×9 board from a picture. The rules of Sudoku never change what is read.
 * @throws {SudokuError} `no-board`, `too-large`, `wrong-length` or `bad-option`
 */
export function scan(image: Image, options: ScanOptions = {}): Scan {
  const { width, height, data } = Object(image) as Image;
  const isBytes = ArrayBuffer.isView(data) && /^Uint8/.test(data[Symbol.toStringTag]);
  if (typeof width !== 'number' || typeof height !== 'number' || !isBytes)
    throw wrongType('a picture: a width, a height, and bytes as its data', image);
  if (![width, height].every((side) => Number.isInteger(side) && side >= 0))
    throw new SudokuError('wrong-length', `A picture cannot be ${width} by ${height} pixels.`);
  const corners = Float32Array.from(cornersOf(options));
  const [picture, step] = [new Picture(width, height, data.length), 4 * width * Math.ceil(BAND / 4 / width)];
  for (let start = 0; start < data.length; start += step)
    picture.push(data.subarray(start, start + step) as Uint8Array);
  return picture.scan(corners);
}

/**
 * As `scan`, for a picture file, where the host can decode one. Corners are those of the upright picture.
 * @throws {SudokuError} as `scan` does, or `unsupported`
 */
export async function scanFile(file: Blob, options: ScanOptions = {}): Promise<Scan> {
  cornersOf(options);
  const bitmap = await decoded(file);
  const scale = Math.min(1, Math.sqrt(CANVAS_PIXELS / bitmap.width / bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = globalThis.OffscreenCanvas
    ? new OffscreenCanvas(width, height)
    : Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const scaled = (corners: ScanOptions['corners'], factor: number) =>
    corners?.map(([x, y]): Corner => [x * factor, y * factor]);
  const found = scan(context.getImageData(0, 0, width, height), { corners: scaled(options.corners, scale) });
  return { ...found, corners: scaled(found.corners, 1 / scale) ?? [] };
}
