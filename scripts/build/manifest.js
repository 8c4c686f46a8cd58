// The custom-elements manifest, from the element's own doc comments.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.js';
import { ELEMENTS } from './entries.js';

export async function writeManifest() {
  // The analyzer's own types leave its functions out.
  const { create, ts } = /** @type {any} */ (await import('@custom-elements-manifest/analyzer'));
  const read = (/** @type {string} */ path) => readFileSync(join(root, `src/js/${path}.ts`), 'utf8');
  const modules = Object.keys(ELEMENTS).flatMap((element) => {
    // The element comes first, and then the classes that it inherits from.
    const classes = [`${element}/element`, 'grid/base', 'grid/form-control'].map(read);
    const source = classes
      .join('')
      .replace(/^import [^;]+;/gm, '')
      .replace(/^export const/gm, 'const');
    // Named after the published file, which is where tools will look for the class.
    const module = ts.createSourceFile(
      `dist/esm/${element}.js`,
      source,
      ts.ScriptTarget.Latest,
      true,
      ts.ScriptKind.TS,
    );
    return create({ modules: [module] }).modules;
  });
  const isPrivate = (/** @type {any} */ item) => item?.name?.startsWith?.('#') || item?.kind === 'variable';
  const withoutPrivate = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    Array.isArray(value) ? value.filter((item) => !isPrivate(item)) : value;
  writeFileSync(
    join(root, 'dist/custom-elements.json'),
    JSON.stringify({ schemaVersion: '1.0.0', modules }, withoutPrivate),
  );
}
