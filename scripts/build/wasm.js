// Rust to WebAssembly, with its glue, in src/js/generated.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, output, root, run } from '../run.js';
import { TARGET } from '../setup/rust.js';
import { optimise } from './optimise.js';
import { wasmEnvironment } from './rustflags.js';

const generated = join(root, 'src', 'js', 'generated');

/**
 * @param {string} entry
 * @param {string} profile
 */
function compile(entry, profile) {
  const options = ['--target', TARGET, '--profile', profile, '--no-default-features'];
  const features = ['--features', `js-${entry}${profile === 'dev' ? ',panic-hook' : ''}`];
  run('cargo', ['rustc', '--locked', '--lib', '--crate-type', 'cdylib', ...options, ...features], {
    env: wasmEnvironment(),
  });
  const metadata = output('cargo', ['metadata', '--no-deps', '--format-version', '1']) ?? '';
  const folder = profile === 'dev' ? 'debug' : profile;
  return join(JSON.parse(metadata).target_directory, TARGET, folder, 'valid_sudoku.wasm');
}

/**
 * Bytes as ASCII that is safe in any string literal; src/js/instantiate.ts decodes it. Unlike
 * base64, it writes a byte the same way wherever it stands, so it gzips a quarter smaller.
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
 * @param {string} entry
 * @param {string} profile
 */
export async function buildWasm(entry, profile) {
  announce(`Compiling the ${entry} entry point`);
  const compiled = compile(entry, profile);

  // The remaining steps take seconds, so skip them when their input and this recipe are unchanged.
  const inputs = [compiled, new URL(import.meta.url), new URL('optimise.js', import.meta.url)];
  const hash = createHash('sha256').update(Buffer.concat(inputs.map((file) => readFileSync(file))));
  const stamp = `// ${hash.digest('hex')}\n`;
  const inlined = join(generated, `${entry}-module.ts`);
  if (existsSync(inlined) && readFileSync(inlined, 'utf8').startsWith(stamp)) return;

  run('write-glue', [compiled, generated, entry]);
  const module = join(generated, `${entry}_bg.wasm`);
  const shortNames = profile === 'dev' ? {} : await optimise(module, profile);
  writeFileSync(join(generated, `${entry}-imports.json`), JSON.stringify(shortNames));
  writeFileSync(inlined, `${stamp}export const inlined: string = '${asText(readFileSync(module))}';\n`);
}
