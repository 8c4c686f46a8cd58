// Making a WebAssembly module faster and smaller.
import { readFileSync, writeFileSync } from 'node:fs';
import { run } from '../run.js';

/**
 * Each import's name holds a hash, which does not compress and stands in the glue as well.
 * @param {string} file
 */
async function shortenImports(file) {
  const { default: binaryen } = await import('binaryen');
  const module = binaryen.readBinary(readFileSync(file));
  /** @type {Record<string, string>} */
  const shortNames = {};
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const {
      name,
      module: from,
      base,
      params,
      results,
    } = binaryen.getFunctionInfo(module.getFunctionByIndex(index));
    if (!from || !base?.startsWith('__wb')) continue;
    shortNames[base] = `_${index.toString(36)}`;
    // Adding an import that exists renames it.
    module.addFunctionImport(name, from, shortNames[base], params, results);
  }
  writeFileSync(file, module.emitBinary());
  return shortNames;
}

/**
 * Rewrites the module in place. Returns the new name of each import that the glue must rename.
 * @param {string} file
 * @param {string} profile
 */
export async function optimise(file, profile) {
  const shortNames = await shortenImports(file);
  const level = profile === 'release' ? ['-O3'] : ['--flatten', '--rereloop', '-Oz', '-Oz', '--converge'];
  const strip = ['--strip-debug', '--strip-producers', '--strip-target-features'];
  // The lowest kilobyte is the far end of a 1 MiB stack. Knowing it idle shortens addressing.
  run('wasm-opt', [...level, '--low-memory-unused', ...strip, file, '-o', file]);
  return shortNames;
}
