// A build without `std` never shows where it panicked, but the linker still keeps every place.

/**
 * Zeroes each record of a place (the address and length of a file's name, a line and a column), and
 * the names themselves. wasm-opt then leaves the zeros out.
 * @param {Uint8Array} data a data segment
 * @param {number} address of its first byte
 */
export function erasePanicPlaces(data, address) {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const ranges = [];
  for (let at = -address & 3; at + 16 <= bytes.length; at += 4) {
    const [pointer, length, line, column] = [0, 4, 8, 12].map((field) => bytes.readUInt32LE(at + field));
    const start = pointer - address;
    const isPlace = start >= 0 && length < 300 && line < 1e5 && column < 1e3;
    if (isPlace && /^[ -~]+\.rs$/.test(bytes.toString('latin1', start, start + length))) {
      ranges.push([at, at + 16], [start, start + length]);
    }
  }
  for (const [start, end] of ranges) bytes.fill(0, start, end);
}
