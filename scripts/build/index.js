import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../fingerprint.js';
import { root } from '../run.js';
import { ensureGlueWriter } from '../setup/bindgen.js';
import { ensurePackages } from '../setup/packages.js';
import { ensureRust } from '../setup/rust.js';
import { bundle } from './bundle.js';
import { ENTRIES, MODULES } from './entries.js';
import { listEntries } from './listings.js';
import { writeManifest } from './manifest.js';
import { buildWasm } from './wasm.js';

const STAMP = join(root, 'src', 'js', 'generated', 'built');

/** @param {string} folder @param {string} [except] */
const within = (folder, except) =>
  readdirSync(join(root, folder))
    .filter((name) => name !== except)
    .map((name) => `${folder}/${name}`);

const inputs = () => [
  ...['Cargo.toml', 'Cargo.lock', 'package-lock.json', '.cargo', 'scripts/build'],
  ...within('src', 'js'),
  ...within('src/js', 'generated'),
];

/** Installs what is missing, then builds dist and www/lib. `--debug` keeps panic messages. */
export async function build() {
  ensurePackages();
  listEntries();
  const debug = process.argv.includes('--debug');
  // Taken first, so that an edit made during the build counts as a change.
  const sources = fingerprint(inputs(), [debug, process.env.RUSTFLAGS, process.env.CARGO_ENCODED_RUSTFLAGS]);
  const stamp = () => fingerprint(['dist', 'www/lib'], sources);
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp()) return;

  ensureRust();
  ensureGlueWriter();
  // Each module is optimised while the next compiles. The slowest are last in the table.
  const entries = [...MODULES].reverse();
  await Promise.all(
    entries.map(([entry, { goal }]) => buildWasm(entry, debug && goal !== 'packing' ? 'debug' : goal)),
  );
  await bundle(Object.keys(ENTRIES));
  await writeManifest();
  writeFileSync(STAMP, stamp());
}
