import { ensureGlueWriter } from '../setup/bindgen.js';
import { ensurePackages } from '../setup/packages.js';
import { ensureRust } from '../setup/rust.js';
import { bundle } from './bundle.js';
import { ENTRIES } from './entries.js';
import { writeManifest } from './manifest.js';
import { buildWasm } from './wasm.js';

/** Installs what is missing, then builds dist and www/lib. `--debug` keeps panic messages. */
export async function build() {
  ensurePackages();
  ensureRust();
  ensureGlueWriter();
  const debug = process.argv.includes('--debug');
  for (const [entry, profile] of Object.entries(ENTRIES)) await buildWasm(entry, debug ? 'dev' : profile);
  await bundle(Object.keys(ENTRIES));
  await writeManifest();
}
