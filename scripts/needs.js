// Which parts of the package some tests use. It is read from their code at each run, so no list can go stale.
// A part that is missed here is not built, and its test fails for the lack of it, rather than pass on an old build.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { ENTRIES, PROGRAMS } from './build/entries.js';
import { root } from './run.js';

/** Any entry point may be behind the page, the released programs, or a name that is computed. */
const OPEN_ENDED = /[(,]["`]www\b|\breleased["/]|valid-sudoku\/?\$\{|dist\/esm\/\$\{/;
const IMPORTED = /["']valid-sudoku(?:\/([\w/-]+))?["']/g;
const SERVED = /\b(?:dist\/esm|lib)\/([\w/-]+)\.js/g;
/** A script that a browser is told to fetch, or a page of the manual whose examples are run. */
const FURTHER_FILE = /\b(?:tests\/[\w/-]+\.js|docs\/[\w-]+\.md|README\.md)(?=["`])/g;

/**
 * A file's code with all that it uses of the files that it imports, and without comments.
 * @param {string} file
 */
async function codeOf(file) {
  if (file.endsWith('.md')) return readFileSync(resolve(root, file), 'utf8');
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [file],
    bundle: true,
    write: false,
    format: 'esm',
    minifyWhitespace: true,
    packages: 'external',
    plugins: [
      {
        name: 'leave out what is built or served',
        setup: ({ onResolve }) =>
          onResolve({ filter: /^\/(dist|tests|www)\/|\/lib\/|\/scripts\// }, ({ path, kind }) =>
            kind === 'entry-point' ? undefined : { path, external: true },
          ),
      },
    ],
  });
  return outputFiles[0].text;
}

/**
 * The entry points that these test files use.
 * @param {string[]} tests
 */
export async function entriesUsedBy(tests) {
  const files = new Set(tests);
  const used = new Set();
  for (const file of files) {
    const code = await codeOf(file);
    if (OPEN_ENDED.test(code)) return Object.keys(ENTRIES);
    for (const [, entry] of [...code.matchAll(IMPORTED), ...code.matchAll(SERVED)])
      used.add(entry ?? 'index');
    for (const [program, entries] of Object.entries(PROGRAMS)) {
      if (code.includes(program)) for (const entry of entries) used.add(entry);
    }
    for (const [path] of code.matchAll(FURTHER_FILE)) if (existsSync(resolve(root, path))) files.add(path);
  }
  return Object.keys(ENTRIES).filter((entry) => used.has(entry));
}
