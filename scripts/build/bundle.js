// TypeScript and WebAssembly to dist: one file for each entry point and kind of host.
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { root } from '../run.js';
import { ELEMENTS, ENTRIES, PROGRAMS } from './entries.js';
import { generated } from './module/index.js';

const dist = join(root, 'dist');

/** Imported late, since set-up may only just have installed it. */
const esbuild = () => import('esbuild');

/**
 * Edge hosts only run a module that they compiled themselves, so there it is imported, not inlined.
 * @param {string} entry
 * @param {string} [query] what the host wants after the module's path
 * @returns {import('esbuild').Plugin}
 */
const importModules = (entry, query = '') => ({
  name: 'import the modules',
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /-module\.ts$/ }, ({ path }) => {
      const toDist = posix.relative(posix.dirname(`host/${entry}`), '.');
      const file = `${toDist}/workerd/${basename(path, '-module.ts')}.wasm${query}`;
      return { contents: `export { default as inlined } from '${file}';` };
    });
    onResolve({ filter: /\.wasm(\?module)?$/ }, ({ path }) => ({ path, external: true }));
  },
});

/**
 * @param {string} source in src/js, without its ending
 * @param {string} outfile in dist
 * @param {string[]} modules the WebAssembly that it holds
 * @param {import('esbuild').BuildOptions} options
 */
async function bundle(source, outfile, modules, options) {
  await (await esbuild()).build({
    absWorkingDir: root,
    entryPoints: [`src/js/${source}.ts`],
    outfile: join(dist, outfile),
    bundle: true,
    minify: true,
    // The glue warns of a way of calling it that we do not use.
    pure: ['console.warn'],
    target: 'es2022',
    // The modules come first, so that few of gzip's blocks hold both them and code.
    inject: [...modules.map((name) => `src/js/generated/${name}-module.ts`), 'src/js/text-codec.ts'],
    // wasm-bindgen lists a module once for each function imported from it.
    logOverride: { 'duplicate-object-key': 'silent' },
    ...options,
  });
}

export async function minifyStyles() {
  mkdirSync(generated, { recursive: true });
  for (const element of Object.keys(ELEMENTS)) {
    const styles = readFileSync(join(root, `src/js/${element}/styles.css`));
    const { code } = await (await esbuild()).transform(styles, {
      loader: 'css',
      minify: true,
      target: 'firefox89',
    });
    writeFileSync(
      join(generated, `${element}-styles.ts`),
      `export const css: string = ${JSON.stringify(code)};\n`,
    );
  }
}

/** @param {string} entry */
export async function bundleEntry(entry) {
  const { modules } = ENTRIES[entry];
  for (const name of modules)
    cpSync(join(generated, `${name}_bg.wasm`), join(dist, 'workerd', `${name}.wasm`));
  /** @type {Record<string, import('esbuild').BuildOptions>} */
  const hosts = {
    esm: { format: 'esm' },
    cjs: { format: 'cjs' },
    workerd: { format: 'esm', plugins: [importModules(entry)] },
    'edge-light': { format: 'esm', plugins: [importModules(entry, '?module')] },
  };
  for (const [folder, options] of Object.entries(hosts))
    await bundle(entry, `${folder}/${entry}.js`, modules, options);
  cpSync(join(dist, 'esm', `${entry}.js`), join(root, 'www', 'lib', `${entry}.js`));
}

async function bundleLocales() {
  const types =
    "import type { VariantStrings } from '../../cjs/variant-grid/strings.js';\ndeclare const strings: VariantStrings;\nexport default strings;\n";
  for (const name of readdirSync(join(root, 'src/js/locales')).map((file) => basename(file, '.ts'))) {
    for (const format of /** @type {const} */ (['esm', 'cjs'])) {
      await bundle(`locales/${name}`, `${format}/locales/${name}.js`, [], {
        format,
        minify: false,
        inject: [],
      });
      writeFileSync(join(dist, format, 'locales', `${name}.d.ts`), types);
    }
  }
}

/** The command has its own copy of `batch`, whose parts it needs, and imports the other entry points. */
async function bundleCommand() {
  /** @type {import('esbuild').Plugin} */
  const entryPoints = {
    name: 'import the entry points',
    setup: ({ onResolve }) =>
      onResolve({ filter: /^\.\.\/\w+\.js$/ }, ({ path, kind }) => {
        if (kind !== 'dynamic-import') return undefined;
        const entry = basename(path, '.js');
        if (PROGRAMS['cli.js'].includes(entry)) return { path: `./esm/${entry}.js`, external: true };
        return { errors: [{ text: `Add ${entry} to PROGRAMS in scripts/build/entries.js.` }] };
      }),
  };
  const banner = { js: '#!/usr/bin/env node' };
  await bundle('cli/main', 'cli.js', ['batch'], {
    format: 'esm',
    platform: 'node',
    banner,
    plugins: [entryPoints],
  });
  chmodSync(join(dist, 'cli.js'), 0o755);
}

/**
 * All that is no entry point, as far as it can be made from those that were built.
 * @param {string[]} built
 */
export async function bundleRest(built) {
  await bundleLocales();
  if (built.includes('batch')) await bundleCommand();
  if (PROGRAMS['valid-sudoku.js'].every((entry) => built.includes(entry))) {
    await bundle('script-tag', 'valid-sudoku.js', ['index', 'grid'], { format: 'iife' });
  }
  writeFileSync(join(dist, 'cjs', 'package.json'), '{ "type": "commonjs" }\n');
}
