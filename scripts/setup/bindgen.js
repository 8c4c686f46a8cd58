// wasm-bindgen's tools, compiled from scripts/tools.
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../fingerprint.js';
import { announce, Failure, isWindows, prependToPath, root, runAside } from '../run.js';
import { cache } from './cache.js';

export const TOOL_SOURCES = ['Cargo.toml', 'Cargo.lock', 'write_glue.rs', 'test_runner.rs', 'bindgen.rs'].map(
  (file) => `scripts/tools/${file}`,
);

/** Cargo's options for the tools' crate. What is compiled for one tool serves the other too. */
export const TOOLS_CRATE = [
  ...['--locked', '--manifest-path', 'scripts/tools/Cargo.toml'],
  ...['--target-dir', join(cache, 'tools-target')],
];

/** The tools only read modules built with the very same version of the crate. */
function checkVersions() {
  const [crate, tools] = ['Cargo.lock', 'scripts/tools/Cargo.lock'].map(
    (file) =>
      /name = "wasm-bindgen-shared"\s+version = "(.+)"/.exec(readFileSync(join(root, file), 'utf8'))?.[1],
  );
  if (crate === tools) return;
  throw new Failure(`Cargo.lock has wasm-bindgen ${crate}, so scripts/tools needs it too, not ${tools}.`);
}

/**
 * @param {string} name
 * @param {string[]} options
 */
async function ensureTool(name, options) {
  checkVersions();
  const folder = join(cache, `tools-${fingerprint(TOOL_SOURCES)}`);
  const file = isWindows ? `${name}.exe` : name;
  prependToPath(folder);
  if (existsSync(join(folder, file))) return;

  announce(`Compiling ${name} (once)`);
  await runAside('cargo', ['build', ...TOOLS_CRATE, '--bin', name, ...options], {
    advice: `Could not compile ${name}. It needs a network and a linker: check both.`,
  });
  mkdirSync(folder, { recursive: true });
  // In two steps, so that an interrupted copy is never taken for the tool.
  const partial = join(folder, `${file}.${process.pid}`);
  copyFileSync(join(cache, 'tools-target', 'debug', file), partial);
  renameSync(partial, join(folder, file));
}

export const ensureGlueWriter = () => ensureTool('write-glue', []);

export const ensureTestRunner = () => ensureTool('wasm-bindgen-test-runner', ['--features', 'for-tests']);

export const ensureBindgen = () => ensureTool('wasm-bindgen', ['--features', 'for-tests']);
