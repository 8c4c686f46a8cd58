// The order of the build. Each entry point is bundled as soon as its modules are there.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../fingerprint.js';
import { announce, Failure, root, together } from '../run.js';
import { ensureGlueWriter } from '../setup/bindgen.js';
import { ensurePackages } from '../setup/packages.js';
import { ensureRust } from '../setup/rust.js';
import { bundleEntry, bundleRest, minifyStyles } from './bundle.js';
import { writeDeclarations } from './declarations.js';
import { ENTRIES, MODULES } from './entries.js';
import { writeManifest } from './manifest.js';
import { buildModule, compilerSettings, generated, moduleInputs } from './module/index.js';
import { buildPage } from './page.js';

const STAMP = join(generated, 'built');
const OUTPUTS = ['dist', 'www/lib'];

const inputs = () => [
  ...moduleInputs(),
  'scripts/build',
  ...readdirSync(join(root, 'src/js')).flatMap((name) => (name === 'generated' ? [] : `src/js/${name}`)),
];

/**
 * Starts to build entry points, and gives a promise for each.
 * @param {string[]} wanted
 * @param {Promise<void>} packages
 */
function startEntries(wanted, packages) {
  const entries = [...new Set(wanted.flatMap((entry) => [entry, ...(ENTRIES[entry].imports ?? [])]))];
  ensureRust();
  const tools = together([packages, ensureGlueWriter()]);
  const styles = tools.then(minifyStyles);
  const names = Object.keys(MODULES).filter((name) =>
    entries.some((own) => ENTRIES[own].modules.includes(name)),
  );
  announce(`Building the WebAssembly modules: ${names.join(', ')}`);
  let count = 0;
  /** @param {string} name */
  const build = async (name) => {
    await buildModule(name, process.argv.includes('--debug') ? 'debug' : MODULES[name], tools);
    console.error(`  ${++count} of ${names.length}: ${name}`);
  };
  const modules = new Map(names.map((name) => [name, build(name)]));
  /** @param {string} entry */
  const bundle = async (entry) => {
    await Promise.all([styles, ...ENTRIES[entry].modules.map((name) => modules.get(name))]);
    await bundleEntry(entry);
  };
  return new Map(entries.map((entry) => [entry, bundle(entry)]));
}

/**
 * Installs what is missing, and builds dist and www/lib anew, unless they are whole and up to date.
 * `--debug` keeps panic messages.
 * @param {string[]} [wanted] the entry points; only all of them together get their types
 * @returns {{ entries: Map<string, Promise<void>>, done: Promise<unknown> }} `entries` has those that are awaited
 */
export function startBuild(wanted = Object.keys(ENTRIES)) {
  const packages = ensurePackages();
  // Taken first, so that an edit made during the build counts as a change.
  const sources = fingerprint(inputs(), [process.argv.includes('--debug'), compilerSettings()]);
  const stamp = () => fingerprint(OUTPUTS, sources);
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp())
    return { entries: new Map(), done: packages };

  for (const folder of OUTPUTS) rmSync(join(root, folder), { recursive: true, force: true });
  const entries = startEntries(wanted, packages);
  const done = together([...entries.values()]).then(async () => {
    if (wanted.length < Object.keys(ENTRIES).length) return bundleRest(wanted);
    await together([bundleRest(wanted), writeDeclarations(), writeManifest()]);
    writeFileSync(STAMP, stamp());
  });
  return { entries, done };
}

/** @param {string[]} [wanted] */
export const build = (wanted) => startBuild(wanted).done.then(() => buildPage());

/**
 * For a quick look at a change: builds these entry points, and leaves the others as they are.
 * @param {string[]} entries
 */
export function buildOnly(entries) {
  const unknown = entries.find((entry) => !Object.hasOwn(ENTRIES, entry));
  if (unknown) {
    throw new Failure(
      `There is no entry point "${unknown}". Choose from ${Object.keys(ENTRIES).join(', ')}.`,
    );
  }
  return together([...startEntries(entries, ensurePackages()).values()])
    .then(() => bundleRest(entries))
    .then(() => buildPage());
}
