// Keeping package.json and Cargo.toml in step with the table of entry points.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.js';
import { ENTRIES, MODULES, subpath } from './entries.js';

/**
 * @param {string} file
 * @param {(text: string) => string} edit
 */
function rewrite(file, edit) {
  const text = readFileSync(join(root, file), 'utf8');
  const edited = edit(text);
  if (edited !== text) writeFileSync(join(root, file), edited);
}

/** @param {(manifest: any) => void} edit */
export function editPackage(edit) {
  rewrite('package.json', (text) => {
    const manifest = JSON.parse(text);
    edit(manifest);
    return `${JSON.stringify(manifest, null, 2)}\n`;
  });
}

/** @param {string} entry */
function conditions(entry) {
  const from = (/** @type {string} */ folder, types = folder) => ({
    types: `./dist/${types}/${entry}.d.ts`,
    default: `./dist/${folder}/${entry}.js`,
  });
  return {
    workerd: from('workerd', 'esm'),
    'edge-light': from('edge-light', 'esm'),
    import: from('esm'),
    default: from('cjs'),
  };
}

export function listEntries() {
  const names = Object.keys(ENTRIES);
  editPackage((manifest) => {
    const exports = names.map((entry) => [subpath(entry), conditions(entry)]);
    const { import: esm, default: cjs } = conditions('locales/*');
    const locales = { import: esm, default: cjs };
    manifest.exports = {
      ...Object.fromEntries(exports),
      './locales/*': locales,
      './package.json': './package.json',
    };
    const types = [...names.slice(1), 'locales/*'].map((entry) => [entry, [`./dist/cjs/${entry}.d.ts`]]);
    manifest.typesVersions = { '*': Object.fromEntries(types) };
    // Puts back what scripts/pack.js takes out.
    manifest.scripts.prepare = 'node scripts/build.js';
  });
  const features = MODULES.map(([entry, { needs }]) => `js-${entry} = ["${needs.join('", "')}"]\n`);
  rewrite('Cargo.toml', (text) => text.replace(/(^js-[\w-]+ = \[.*\n)+/m, features.join('')));
}
