// The picture as it is shown: small enough to keep, and with its grid made square.

/**
 * @import { Corner } from '../../lib/scan.js'
 * @typedef {{ pixels: ImageData, width: number, height: number }} Picture the size is that of the file
 */

const LONGEST_SIDE = 1600;

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/** @returns {Promise<Picture>} */
export async function shrunk(/** @type {File} */ file) {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const pen = Object.assign(penOf(canvas), { fillStyle: '#fff', imageSmoothingQuality: 'high' });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return { pixels: pen.getImageData(0, 0, canvas.width, canvas.height), width, height };
}

/**
 * @param {Picture} picture
 * @param {Corner[]} corners
 * @param {number} side
 */
export function straightened({ pixels, width }, corners, side) {
  const points = corners.map((corner) => corner.map((value) => (value * pixels.width) / width));
  // In perspective, each corner weighs as much as the triangle of the other three.
  const weights = points.map((_, place) => {
    const [a, b, c] = [1, 2, 3].map((further) => points[(place + further) % 4]);
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
  });
  const square = new ImageData(side, side);
  const [from, to] = [pixels, square].map(({ data }) => new Uint32Array(data.buffer));
  for (let place = 0; place < to.length; place++) {
    const [right, down] = [(place % side) / side, Math.floor(place / side) / side];
    let [x, y, total] = [0, 0, 0];
    for (let corner = 0; corner < 4; corner++) {
      const share = weights[corner] * (corner % 3 ? right : 1 - right) * (corner > 1 ? down : 1 - down);
      x += share * points[corner][0];
      y += share * points[corner][1];
      total += share;
    }
    const column = Math.floor(x / total);
    if (column >= 0 && column < pixels.width)
      to[place] = from[Math.floor(y / total) * pixels.width + column] ?? 0;
  }
  return square;
}
