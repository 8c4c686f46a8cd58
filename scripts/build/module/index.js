// A WebAssembly module with its glue, in src/js/generated. What the same inputs have made before is reused.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../../fingerprint.js';
import { Failure, output, root, runAside } from '../../run.js';
import { TOOL_SOURCES } from '../../setup/bindgen.js';
import { cached } from '../../setup/cache.js';
import { compile, GOALS } from './compile.js';
import { inline } from './inline.js';

export const generated = join(root, 'src', 'js', 'generated');

/** The steps and the tools that make a module. The lock file has the version of wasm-opt. */
const RECIPE = ['scripts/build/module', ...TOOL_SOURCES, 'package-lock.json'];

/** Every file that decides what a module is. */
export const moduleInputs = () => [
  ...RECIPE,
  ...['Cargo.toml', 'Cargo.lock', '.cargo'],
  ...readdirSync(join(root, 'src')).flatMap((name) => (name === 'js' ? [] : `src/${name}`)),
];

/** All else that does. */
export const compilerSettings = () => [
  output('rustc', ['--version']),
  Object.entries(process.env)
    .filter(([name]) => /RUSTFLAGS$|^CARGO_PROFILE_/.test(name))
    .sort(),
];

/**
 * Writes the glue, and the module both as a file and as source code.
 * @param {string} name
 * @param {import('./compile.js').Goal} goal
 * @param {string} compiled
 * @param {string} folder
 */
async function finish(name, goal, compiled, folder) {
  await runAside('write-glue', [compiled, folder, name]);
  const file = join(folder, `${name}_bg.wasm`);
  const strip = ['--strip-debug', '--strip-producers', '--strip-target-features'];
  // The lowest kilobyte is the far end of a 1 MiB stack. Knowing it idle shortens addressing.
  const options = [GOALS[goal].shrinking, '--low-memory-unused', ...strip];
  if (goal !== 'debug') await runAside('wasm-opt', [...options, file, '-o', file]);
  writeFileSync(join(folder, `${name}-module.ts`), inline(readFileSync(file)));
}

/**
 * @param {string} name
 * @param {import('./compile.js').Goal} goal
 * @param {Promise<unknown>} tools settles when write-glue and wasm-opt are there; compiling need not wait
 */
export async function buildModule(name, goal, tools) {
  const currentKey = () => fingerprint(moduleInputs(), [goal, compilerSettings()]);
  const key = currentKey();
  const made = await cached(`modules/${name}`, key, async (folder) => {
    await compile(name, goal, folder);
    // Otherwise the cache would give this module for sources that it was not made from.
    if (currentKey() !== key) throw new Failure('The Rust sources changed during the build. Run it again.');
    await tools;
    // Most changes to the crate leave most modules as they were.
    const compiled = join(folder, `${name}.wasm`);
    const finished = await cached(`finished/${name}`, fingerprint([compiled, ...RECIPE], goal), (inner) =>
      finish(name, goal, compiled, inner),
    );
    rmSync(compiled);
    cpSync(finished, folder, { recursive: true });
  });
  cpSync(made, generated, { recursive: true });
}
