// The package's types.
import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { root, runAside } from '../run.js';
import { ELEMENTS, ENTRIES } from './entries.js';

const published = join(root, 'dist', 'cjs');
const declarations = join(root, 'target', 'declarations');

/**
 * Copies a declaration file and those that it imports, which leaves out the private ones.
 * @param {string} file
 * @param {Set<string>} copied
 */
function publish(file, copied) {
  if (copied.has(file)) return;
  copied.add(file);
  cpSync(join(declarations, file), join(published, file));
  for (const [, path] of readFileSync(join(declarations, file), 'utf8').matchAll(/['"](\..+)\.js['"]/g)) {
    publish(join(dirname(file), `${path}.d.ts`), copied);
  }
}

/**
 * One set of types serves both module kinds, so a program that mixes them sees one class.
 * @param {string} folder
 * @param {string} entry
 */
function forward(folder, entry) {
  const file = join(root, folder, `${entry}.d.ts`);
  const path = relative(dirname(file), join(published, `${entry}.js`)).replaceAll('\\', '/');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `export * from '${path}';\n`);
}

/** This is also the type check of src/js. */
export async function writeDeclarations() {
  rmSync(declarations, { recursive: true, force: true });
  await runAside('tsc', ['--project', 'src/js', '--outDir', relative(root, declarations)]);
  // This is written by hand, since tsc would drop the comments that let it do without React.
  cpSync(join(root, 'src/js/grid/jsx.d.ts'), join(declarations, 'grid/jsx.d.ts'));
  for (const entry of Object.values(ELEMENTS))
    appendFileSync(join(declarations, `${entry}.d.ts`), "import '../grid/jsx.js';\n");
  const copied = new Set();
  for (const entry of Object.keys(ENTRIES)) {
    publish(`${entry}.d.ts`, copied);
    for (const folder of ['dist/esm', 'www/lib']) forward(folder, entry);
  }
}
