// A WebAssembly module as source code. src/js/inline turns each of the two forms back into bytes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { root } from '../run.js';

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

/** @param {Uint8Array} bytes */
async function pack(bytes) {
  const { code } = await transform(readFileSync(join(root, 'src/js/inline/packed.ts')), { loader: 'ts' });
  const { LEAST_STATE, ONE, unpack } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const bitAt = (/** @type {number} */ place) => (bytes[place >> 3] >> (7 - (place & 7))) & 1;
  /** @type {number[]} */
  const probabilities = [];
  unpack(bytes.length, '', (/** @type {number} */ probability) => bitAt(probabilities.push(probability) - 1));

  // The coder is a stack, so the last bit goes in first.
  const codes = [];
  let state = LEAST_STATE;
  for (let place = probabilities.length - 1; place >= 0; place--) {
    const probability = probabilities[place];
    const [start, size] = bitAt(place) ? [0, probability] : [probability, ONE - probability];
    for (; state >= (LEAST_STATE / ONE) * 64 * size; state >>= 6) codes.push(state & 63);
    state = Math.floor(state / size) * ONE + (state % size) + start;
  }
  for (; state > 0; state >>= 6) codes.push(state & 63);
  const text = Buffer.from(codes.reverse().map((code) => code + (code < 30 ? 62 : 63))).toString();
  if (Buffer.compare(unpack(bytes.length, text), bytes) !== 0) throw new Error('The module does not unpack.');
  return text;
}

/**
 * @param {Uint8Array} bytes
 * @param {string} goal
 */
export async function inline(bytes, goal) {
  const isPacked = goal === 'packing';
  const [name, file] = isPacked ? ['unpack', 'packed'] : ['decode', 'plain'];
  const text = isPacked ? await pack(bytes) : asText(bytes);
  const call = isPacked ? `() => unpack(${bytes.length}, '${text}')` : `decode('${text}')`;
  return `import { ${name} } from '../inline/${file}.js';\nexport const inlined = ${call};\n`;
}
