// Making a WebAssembly module faster and smaller. This runs in a thread of its own.
import { readFileSync, writeFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import binaryen from 'binaryen';
import { run } from '../run.js';
import { erasePanicPlaces } from './panic-places.js';

/**
 * Each import's name holds a hash, which does not compress and stands in the glue as well.
 * @param {binaryen.Module} module
 */
function shortenImports(module) {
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
    // An inner module has these two imports too, and the bundler gives a name only one meaning.
    const shared = ['__wbindgen_init_externref_table', '__wbindgen_throw'].findIndex((part) =>
      base.includes(part),
    );
    shortNames[base] = shared < 0 ? `_${index.toString(36)}` : `$${shared}`;
    // Adding an import that exists renames it.
    module.addFunctionImport(name, from, shortNames[base], params, results);
  }
  return shortNames;
}

/** @param {any} module binaryen's types lack the methods for data segments */
function withoutPanicPlaces(module) {
  const binary = Buffer.from(module.emitBinary());
  // Only the panic hook reads them.
  if (binary.includes('console_error_panic_hook')) return binary;
  for (let index = 0; index < module.getNumDataSegments(); index++) {
    const { data, offset } = module.getDataSegmentInfo(module.getDataSegmentByIndex(index));
    const start = binary.indexOf(Buffer.from(data));
    if (data.byteLength > 16) erasePanicPlaces(binary.subarray(start, start + data.byteLength), offset ?? 0);
  }
  return binary;
}

// Rewrites the module in place, and answers with the new name of each import that the glue must rename.
const { file, goal } = workerData;
const module = binaryen.readBinary(readFileSync(file));
const shortNames = shortenImports(module);
writeFileSync(file, withoutPanicPlaces(module));
const level = /speed|lean/.test(goal) ? ['-O3'] : ['--flatten', '--rereloop', '-Oz', '-Oz', '--converge'];
const strip = ['--strip-debug', '--strip-producers', '--strip-target-features'];
// The lowest kilobyte is the far end of a 1 MiB stack. Knowing it idle shortens addressing.
run('wasm-opt', [...level, '--low-memory-unused', ...strip, file, '-o', file]);
parentPort?.postMessage(shortNames);
