// The package holds each WebAssembly module twice: inlined in dist/esm, which needs no set-up, and as a file for edge
// hosts. These plugins give the other builds one of those two, in place of a copy of their own.
// CommonJS and the command read theirs from the disk, so the export condition `module` steers bundlers away from them.
import { readFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { root } from '../run.js';
import { ENTRIES } from './entries.js';

const MODULE_SOURCE = /-module\.ts$/;

/**
 * @param {string} outfile in dist
 * @param {string} other in dist
 */
const pathFrom = (outfile, other) => posix.relative(posix.dirname(outfile), other);

/**
 * Edge hosts only run a module that they compiled themselves, so there it is imported.
 * @param {string} outfile in dist
 * @param {string} [query] what the host wants after the module's path
 * @returns {import('esbuild').Plugin}
 */
export const importModules = (outfile, query = '') => ({
  name: 'import the modules',
  setup({ onLoad, onResolve }) {
    onLoad({ filter: MODULE_SOURCE }, ({ path }) => {
      const file = pathFrom(outfile, `workerd/${basename(path, '-module.ts')}.wasm`);
      return { contents: `import module from './${file}${query}'; export const inlined = () => module;` };
    });
    onResolve({ filter: /\.wasm(\?module)?$/ }, ({ path }) => ({ path, external: true }));
  },
});

/**
 * Leaves out what has a bundle of its own.
 * @param {string} source in src/js, without its ending
 * @param {string[]} others the same
 * @returns {import('esbuild').Plugin}
 */
export const importOthers = (source, others) => ({
  name: 'import the other bundles',
  setup: ({ onResolve }) =>
    onResolve({ filter: /\.js$/ }, ({ path, resolveDir }) => {
      const other = others.find((name) => join(resolveDir, path) === join(root, `src/js/${name}.js`));
      return other ? { path: `./${pathFrom(`${source}.js`, `${other}.js`)}`, external: true } : undefined;
    }),
});

/**
 * Node 20 and Jest cannot `require` an ES module, but they can read the inlined text out of one.
 * That may hold several modules, so each is known by its length.
 * @param {string} outfile in dist
 * @param {'esm' | 'cjs'} format of that file
 * @returns {import('esbuild').Plugin}
 */
export const readModules = (outfile, format) => ({
  name: 'read the modules',
  setup({ onLoad }) {
    onLoad({ filter: MODULE_SOURCE }, ({ path }) => {
      const name = basename(path, '-module.ts');
      const holders = Object.entries(ENTRIES).filter(([, { modules }]) => modules.includes(name));
      const [holder] = holders.find(([, entry]) => entry.modules.length === 1) ?? holders[0];
      const file = JSON.stringify(pathFrom(outfile, `esm/${holder}.js`));
      const place = format === 'cjs' ? `join(__dirname, ${file})` : `new URL(${file}, import.meta.url)`;
      const { length } = readFileSync(path, 'utf8').split("'").at(-2) ?? '';
      const contents = `
        import { readFileSync } from 'node:fs';
        import { join } from 'node:path';
        import { decode } from '../inline.js';
        export function inlined() {
          const texts = readFileSync(${place}, 'latin1').split(/["']/);
          return decode(texts.find((text) => text.length === ${length}));
        }`;
      return { contents, loader: 'ts' };
    });
  },
});
