// From a picture file to its pixels, or to the reason why there are none.
import { SudokuError, wrongType } from '../error.js';

/** How the formats start that every browser decodes: JPEG, PNG, GIF and WebP. */
const COMMON_FORMATS = /^(\xff\xd8|\x89PNG|GIF8|RIFF.{4}WEBP)/s;
const JPEG = { marker: 0xff, start: 0xd8, pixels: 0xda, end: 0xd9 };

const REFUSALS = {
  'no-decoder': 'This host cannot decode pictures. Decode it yourself, and use scan().',
  'empty-file': 'The file is empty.',
  'damaged-picture': 'The picture is cut short or damaged. Copy it or take it again.',
  'picture-format': 'This browser cannot open that kind of picture. Save it as a JPEG or a PNG.',
};

const refusal = (reason: keyof typeof REFUSALS) =>
  new SudokuError('unsupported', REFUSALS[reason], { reason });

/** Some browsers fill in the rest of such a file, and the digits there would be lost without a word. */
function isCutJpeg(bytes: Uint8Array): boolean {
  if (bytes[0] !== JPEG.marker || bytes[1] !== JPEG.start) return false;
  // The segments before the pixels state their lengths. They are skipped, since a thumbnail has an end of its own.
  let place = 2;
  while (bytes[place] === JPEG.marker && bytes[place + 1] !== JPEG.pixels)
    place += bytes[place + 1] === JPEG.marker ? 1 : 2 + 256 * bytes[place + 2] + bytes[place + 3];
  for (; place < bytes.length; place++)
    if (bytes[place] === JPEG.marker && bytes[place + 1] === JPEG.end) return false;
  return true;
}

/** It honours the orientation in the file's EXIF data. */
export async function decoded(file: Blob): Promise<ImageBitmap> {
  if (typeof Object(file).arrayBuffer !== 'function' || typeof file.size !== 'number')
    throw wrongType('a Blob or a File', file);
  if (file.size === 0) throw refusal('empty-file');
  if (!globalThis.createImageBitmap) throw refusal('no-decoder');
  const bytesOf = async (part: Blob) => new Uint8Array(await part.arrayBuffer());
  const isCommon = COMMON_FORMATS.test(String.fromCharCode(...(await bytesOf(file.slice(0, 12)))));
  if (isCommon && isCutJpeg(await bytesOf(file))) throw refusal('damaged-picture');
  try {
    return await createImageBitmap(file);
  } catch {
    throw refusal(isCommon ? 'damaged-picture' : 'picture-format');
  }
}
