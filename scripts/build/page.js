// www/app to www/bundle, and the service worker that keeps the whole site for use offline.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fingerprint } from '../fingerprint.js';
import { root } from '../run.js';

const www = join(root, 'www');
const WORKERS = ['classic', 'variant', 'scanner', 'records'];
const SERVICE_WORKER = 'service-worker.js';

/** Imported late, since set-up may only just have installed it. */
const esbuild = () => import('esbuild');

/**
 * The package stays in www/lib, so that the page can be bundled before it is built.
 * @type {import('esbuild').Plugin}
 */
const leaveLib = {
  name: 'leave the package out',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^(\.\.\/)+lib\// }, ({ path }) => ({
      path: path.replace(/^(\.\.\/)+/, '../'),
      external: true,
    })),
};

/**
 * esbuild cuts a chunk for each set of scripts that share code. If every later script is told that it needs
 * all of the first screen, that stays one chunk, which gzips a tenth smaller.
 * @type {import('esbuild').Plugin}
 */
const keepFirstScreenWhole = {
  name: 'keep the first screen whole',
  setup: ({ onLoad }) =>
    onLoad({ filter: /app[\\/]later[\\/]/ }, ({ path }) => ({
      contents: `import '../main.js';${readFileSync(path, 'utf8')}`,
    })),
};

/** @type {import('esbuild').BuildOptions} */
const OPTIONS = {
  absWorkingDir: www,
  outdir: 'bundle',
  entryNames: '[name]',
  bundle: true,
  minify: true,
  sourcemap: true,
  format: 'esm',
  target: 'es2022',
  charset: 'utf8',
  plugins: [leaveLib],
};

/** @param {boolean} isLive only a developer's scripts name their source maps, since that adds to the first load */
async function bundle(isLive) {
  rmSync(join(www, 'bundle'), { recursive: true, force: true });
  const { build } = await esbuild();
  await build({
    ...OPTIONS,
    entryPoints: ['app/boot.js', 'app/style.css', 'app/later.css'],
    splitting: true,
    sourcemap: isLive ? 'linked' : 'external',
    plugins: [leaveLib, keepFirstScreenWhole],
  });
  await build({ ...OPTIONS, entryPoints: WORKERS.map((name) => `app/workers/${name}.js`) });
  // English is part of the code.
  const translations = readdirSync(join(www, 'app/locales')).filter((file) => !file.startsWith('en'));
  await build({
    ...OPTIONS,
    outdir: 'bundle/locales',
    entryPoints: translations.map((file) => `app/locales/${file}`),
  });
}

/** @type {{ sources: string, done: Promise<void> } | undefined} */
let last;

/** Does nothing if this process has bundled the same sources. */
export function bundlePage(isLive = false) {
  const sources = fingerprint(['www/app', 'www/dom.js', 'www/style.css', 'src/js/grid/tools.css']);
  if (last?.sources !== sources) last = { sources, done: bundle(isLive) };
  return last.done;
}

/** The files that a browser may ask for. */
function siteFiles(/** @type {string} */ folder) {
  const isUsed = (/** @type {string} */ path) =>
    !/^(app\/|\.)|\.(map|ts)$|^lib\/grid\.js$/.test(path) && path !== SERVICE_WORKER;
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .filter(isUsed)
    .sort();
}

/**
 * It lists every file with its hash, so it needs the whole site.
 * @param {string} folder
 * @param {boolean} isLive for a developer, whose browser then asks the server first
 */
export function writeServiceWorker(folder, isLive = false) {
  const hashOf = (/** @type {string} */ path) =>
    `sha256-${createHash('sha256')
      .update(readFileSync(join(folder, path)))
      .digest('base64')}`;
  const hashes = Object.fromEntries(siteFiles(folder).map((path) => [path, hashOf(path)]));
  const site = { version: fingerprint([], hashes), hashes, isLive };
  const source = readFileSync(join(www, 'app/workers/service.js'), 'utf8');
  writeFileSync(join(folder, SERVICE_WORKER), `globalThis.SITE = ${JSON.stringify(site)};\n${source}`);
}

export const buildPage = (isLive = false) => bundlePage(isLive).then(() => writeServiceWorker(www, isLive));
