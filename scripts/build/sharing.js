// The package holds each WebAssembly module twice: inlined in dist/esm, which needs no set-up, and as a file for edge
// hosts. These plugins give the other builds one of those two, in place of a copy of their own.
import { basename, posix } from 'node:path';
import { ENTRIES } from './entries.js';
import { inline } from './module/inline.js';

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
      return { contents: `export { default as inlined } from './${file}${query}';` };
    });
    onResolve({ filter: /\.wasm(\?module)?$/ }, ({ path }) => ({ path, external: true }));
  },
});

/** How the text of every inlined module starts: with WebAssembly's magic number and version. */
const OPENING = inline(Buffer.from('\0asm\x01\0\0\0')).split("'").at(-2);

/**
 * Node 20 and Jest cannot `require` an ES module, but they can read the inlined text out of one.
 * @param {string} outfile in dist
 * @param {'esm' | 'cjs'} format of that file
 * @returns {import('esbuild').Plugin}
 */
export const readModules = (outfile, format) => ({
  name: 'read the modules',
  setup({ onLoad }) {
    onLoad({ filter: MODULE_SOURCE }, ({ path }) => {
      const name = basename(path, '-module.ts');
      const holder = Object.keys(ENTRIES).find((entry) => ENTRIES[entry].modules.join() === name);
      const file = JSON.stringify(pathFrom(outfile, `esm/${holder}.js`));
      const place = format === 'cjs' ? `join(__dirname, ${file})` : `new URL(${file}, import.meta.url)`;
      const contents = `
        import { readFileSync } from 'node:fs';
        import { join } from 'node:path';
        import { decode } from '../inline.js';
        const source = readFileSync(${place}, 'latin1');
        const start = source.indexOf('${OPENING}');
        const quote = source[start - 1];
        export const inlined = decode(source.slice(start, source.indexOf(quote, start)));`;
      return { contents, loader: 'ts' };
    });
  },
});
