/**
 * Undoes the build's `asText`. The 87 characters from `(` on are bytes 0 to 86, with `%` and `&`
 * standing in for the two that are unsafe. A `!` before one adds 87, and a `#` twice that.
 */
export function decode(text: string): Uint8Array<ArrayBuffer> {
  const plain = text.replaceAll('%', '\\').replaceAll('&', '<');
  const bytes = new Uint8Array(plain.length);
  let length = 0;
  for (let index = 0; index < plain.length; index++) {
    const code = plain.charCodeAt(index);
    if (code < 40) bytes[length] = code === 33 ? 87 : 174;
    else bytes[length++] += code - 40;
  }
  return bytes.subarray(0, length);
}
