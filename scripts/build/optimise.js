// Making a WebAssembly module faster and smaller. This runs in a thread of its own.
import { readFileSync, writeFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import binaryen from 'binaryen';
import { run } from '../run.js';

/**
 * Each import's name holds a hash, which does not compress and stands in the glue as well.
 * @param {string} file
 */
function shortenImports(file) {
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

// Rewrites the module in place, and answers with the new name of each import that the glue must rename.
const { file, goal } = workerData;
const shortNames = shortenImports(file);
const level = goal === 'speed' ? ['-O3'] : ['--flatten', '--rereloop', '-Oz', '-Oz', '--converge'];
const strip = ['--strip-debug', '--strip-producers', '--strip-target-features'];
// The lowest kilobyte is the far end of a 1 MiB stack. Knowing it idle shortens addressing.
run('wasm-opt', [...level, '--low-memory-unused', ...strip, file, '-o', file]);
parentPort?.postMessage(shortNames);
