// A WebAssembly module as source code. src/js/inline.ts turns it back into bytes.

/**
 * Bytes as ASCII that is safe in any string literal. Unlike base64, it writes a byte the same way
 * wherever it stands, so it gzips a quarter smaller.
 * @param {Uint8Array} bytes
 */
function asText(bytes) {
  const text = Array.from(
    bytes,
    (byte) => ['', '!', '#'][Math.floor(byte / 87)] + String.fromCharCode(40 + (byte % 87)),
  );
  return text.join('').replaceAll('\\', '%').replaceAll('<', '&');
}

/**
 * It is a function, so that a bundler can leave out a module that is never started.
 * @param {Uint8Array} bytes
 */
export const inline = (bytes) =>
  `import { decode } from '../inline.js';\nexport const inlined = () => decode('${asText(bytes)}');\n`;
