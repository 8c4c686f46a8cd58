// TypeScript and WebAssembly to dist: one file for each entry point and kind of host.
import { chmodSync, cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { root } from '../run.js';
import { ELEMENTS, ENTRIES, PROGRAMS } from './entries.js';
import { generated } from './module/index.js';
import { importModules, importOthers, readModules } from './sharing.js';

const dist = join(root, 'dist');

/** Each has a folder in dist, and says what it wants after the path of a module. */
const EDGE_HOSTS = { workerd: '', 'edge-light': '?module' };

/** Imported late, since set-up may only just have installed it. */
const esbuild = () => import('esbuild');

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

/** Repeats each of the host's colours with its light half alone. Such an engine may lack color-mix() too. */
function withLightFallback(/** @type {string} */ css) {
  const colours = css.match(/--[\w-]+: ?var\([\w-]+, ?light-dark\([^;}]+/g);
  if (!colours) return css;
  const light = colours.map((line) => line.replace(/light-dark\((#\w+), ?#\w+\)/, '$1')).join(';');
  const peer = '--_sg-peer:var(--sudoku-peer-background,var(--_sg-background))';
  return `${css}@supports not (color:light-dark(red,red)){:host{${light};${peer}}}`;
}

export async function minifyStyles() {
  mkdirSync(generated, { recursive: true });
  for (const element of Object.keys(ELEMENTS)) {
    const { outputFiles } = await (await esbuild()).build({
      entryPoints: [join(root, `src/js/${element}/styles.css`)],
      bundle: true,
      minify: true,
      target: 'firefox89',
      write: false,
    });
    writeFileSync(
      join(generated, `${element}-styles.ts`),
      `export const css: string = ${JSON.stringify(withLightFallback(outputFiles[0].text))};\n`,
    );
  }
}

/** @param {string} entry */
async function bundleForEdge(entry) {
  const { modules } = ENTRIES[entry];
  for (const [host, query] of Object.entries(EDGE_HOSTS)) {
    const outfile = `${host}/${entry}.js`;
    await bundle(entry, outfile, modules, { format: 'esm', plugins: [importModules(outfile, query)] });
  }
  for (const name of modules) {
    cpSync(join(generated, `${name}_bg.wasm`), join(dist, 'workerd', `${name}.wasm`));
  }
}

/**
 * Edge hosts have no DOM, so there an element only has to exist.
 * @param {string} entry
 * @param {string} element
 */
function writeEdgeElement(entry, element) {
  for (const host of Object.keys(EDGE_HOSTS)) {
    const file = join(dist, host, `${entry}.js`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `export class ${element} {\n  static define() {}\n}\n`);
  }
}

/**
 * @param {string} name in src/js
 * @param {string[]} modules
 * @param {string[]} imports
 */
async function bundleBothWays(name, modules, imports) {
  const others = importOthers(name, imports);
  await bundle(name, `esm/${name}.js`, modules, { format: 'esm', plugins: [others] });
  // A tool that knows nothing of `exports` gets the main entry point as CommonJS, so that one stays whole.
  const plugins = name === 'index' ? [] : [others, readModules(`cjs/${name}.js`, 'cjs')];
  await bundle(name, `cjs/${name}.js`, modules, { format: 'cjs', external: ['node:*'], plugins });
  cpSync(join(dist, 'esm', `${name}.js`), join(root, 'www', 'lib', `${name}.js`));
}

/** @param {string} entry */
export async function bundleEntry(entry) {
  const { modules, element, imports = [], prelude } = ENTRIES[entry];
  if (prelude) await bundleBothWays(prelude, [], imports);
  await bundleBothWays(entry, modules, prelude ? [prelude, ...imports] : imports);
  if (element) writeEdgeElement(entry, element);
  else await bundleForEdge(entry);
}

async function bundleLocales() {
  const types =
    "import type { HintWords } from '../../cjs/hints/phrases.js';\nimport type { VariantStrings } from '../../cjs/variant-grid/strings.js';\nexport declare const hints: HintWords;\ndeclare const strings: VariantStrings;\nexport default strings;\n";
  const files = readdirSync(join(root, 'src/js/locales')).filter((file) => file.endsWith('.ts'));
  for (const name of files.map((file) => basename(file, '.ts'))) {
    for (const format of /** @type {const} */ (['esm', 'cjs'])) {
      await bundle(`locales/${name}`, `${format}/locales/${name}.js`, [], {
        format,
        minify: false,
        inject: [],
      });
      writeFileSync(join(dist, format, 'locales', `${name}.d.ts`), types);
    }
    cpSync(join(dist, 'esm', 'locales', `${name}.js`), join(root, 'www', 'lib', 'locales', `${name}.js`));
  }
}

/** The command has its own copy of the code of `batch`, whose parts it needs, and imports the other entry points. */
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
    plugins: [entryPoints, readModules('cli.js', 'esm')],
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
