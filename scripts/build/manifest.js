// The custom-elements manifest, from the element's own doc comments.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.js';

export async function writeManifest() {
  // The analyzer's own types leave its functions out.
  const { create, ts } = /** @type {any} */ (await import('@custom-elements-manifest/analyzer'));
  // The element comes first, and then the class that it inherits from.
  const read = (/** @type {string} */ name) => readFileSync(join(root, `src/js/grid/${name}.ts`), 'utf8');
  const source = (read('element') + read('form-control')).replace(/^import [^;]+;/gm, '');
  // Named after the published file, which is where tools will look for the class.
  const module = ts.createSourceFile(
    'dist/esm/grid.js',
    source,
    ts.ScriptTarget.Latest,
    true,
    ts.ScriptKind.TS,
  );
  const isPrivate = (/** @type {any} */ item) => item?.name?.startsWith?.('#');
  const withoutPrivate = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    Array.isArray(value) ? value.filter((item) => !isPrivate(item)) : value;
  writeFileSync(
    join(root, 'dist/custom-elements.json'),
    JSON.stringify(create({ modules: [module] }), withoutPrivate, 1),
  );
}
