import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { SudokuError } from 'valid-sudoku';
import { ENTRIES, subpath } from '../../scripts/build/entries.js';
import { root } from '../../scripts/run.js';

const require = createRequire(import.meta.url);

/** Whatever is exported once stays for good, so an addition has to be made here too. */
const EXPORTS = {
  index: ['SudokuError', 'Verdict', 'checkAttempt', 'isValid', 'validate', 'validateMany'],
  text: ['format', 'parse', 'parseAll', 'parseStream'],
  solve: [
    'analyze',
    'candidates',
    'canonical',
    'countSolutions',
    'explainUnsolvable',
    'findMistakes',
    'redundantGivens',
  ],
  svg: ['toSvg'],
  methods: ['methods'],
  batch: ['checkStream'],
  logic: ['generate', 'hint', 'rate'],
  scan: ['scan', 'scanFile'],
  grid: ['SudokuGrid'],
  'grid/light': ['SudokuGrid'],
  variants: [
    'analyze',
    'candidates',
    'combinations',
    'countSolutions',
    'explainUnsolvable',
    'findMistakes',
    'formatPuzzle',
    'generate',
    'hint',
    'parsePuzzle',
    'ruleTypes',
    'validate',
  ],
  'variant-grid': ['SudokuVariantGrid'],
  'variant-grid/light': ['SudokuVariantGrid'],
};

for (const [entry, { kB }] of Object.entries(ENTRIES)) {
  const [name, exports] = [`valid-sudoku${subpath(entry).slice(1)}`, EXPORTS[entry]];

  test(`${name} exports the same by import and by require`, async () => {
    assert.deepEqual(Object.keys(await import(name)), exports);
    assert.deepEqual(Object.keys(require(name)).sort(), exports);
  });

  test(`${name} is at most ${kB} kB gzipped`, (context) => {
    const size = gzipSync(readFileSync(new URL(import.meta.resolve(name)))).length;
    context.diagnostic(`${size} bytes`);
    assert.ok(size <= kB * 1000, `${size} bytes`);
  });
}

test('a bundle that reads and writes no puzzle leaves the reader out', async (context) => {
  const contents = "export { analyze, generate, validate } from 'valid-sudoku/variants';";
  const options = { bundle: true, minify: true, format: 'esm', write: false };
  const { outputFiles } = await build({ stdin: { contents, resolveDir: root }, ...options });
  const size = gzipSync(outputFiles[0].contents).length;
  context.diagnostic(`${size} bytes`);
  assert.ok(size < 140_000, `${size} bytes`);
});

test('each module of an entry point is found by require', () => {
  const { analyze, parsePuzzle } = require('valid-sudoku/variants');
  assert.equal(analyze(parsePuzzle('1... ..2. .3.. ...4').puzzle).status, 'unique');
});

test('the methods have their eight names', () => {
  const names =
    'listThreePass bitmapThreePass bitmapOnePass hashSetOnePass hashSetTables booleanTables bitTablesI16 bitTablesU16';
  assert.equal(Object.keys(require('valid-sudoku/methods').methods).join(' '), names);
});

test('an error from a required entry point is an instance of the imported class', () => {
  assert.throws(() => require('valid-sudoku/text').parse(''), SudokuError);
});

test('without WebAssembly, the import says what is needed', () => {
  const { stderr } = spawnSync(process.execPath, ['--jitless', require.resolve('valid-sudoku')], {
    encoding: 'utf8',
  });
  assert.match(stderr, /Error: valid-sudoku could not start WebAssembly\. It needs WebAssembly with SIMD/);
});

test('where WebAssembly cannot start for another reason, the error gives that one', () => {
  const failure = (flags, setUp = '') =>
    spawnSync(process.execPath, [...flags, '-e', `${setUp}; require('valid-sudoku')`], { encoding: 'utf8' })
      .stderr.split('\n')
      .find((line) => line.startsWith('Error: valid-sudoku'));
  assert.match(failure(['--wasm-max-mem-pages=1']), /could not start WebAssembly\. .*memory/i);
  const sandboxed = `require = (name) => vm.runInNewContext(
    fs.readFileSync(${JSON.stringify(require.resolve('valid-sudoku'))}, 'utf8'), { module: {} },
    { contextCodeGeneration: { wasm: false } })`;
  assert.match(failure([], sandboxed), /This host forbids compiling it/);
});

test('each locale has every text, with the same placeholders', async () => {
  const english = readFileSync(new URL('../../src/js/grid/strings.ts', import.meta.url), 'utf8');
  const placeholders = (text) =>
    `${text
      .replace('{reason}', '')
      .match(/\{\w+\}/g)
      ?.sort()}`;
  const expected = [...english.matchAll(/^ {2}(\w+): '(.*)',$/gm)].map(([, name, text]) => [
    name,
    placeholders(text),
  ]);
  for (const language of ['de', 'es', 'fr', 'ja', 'pt', 'zh']) {
    const { default: strings } = await import(`valid-sudoku/locales/${language}`);
    assert.deepEqual(
      Object.entries(strings)
        .slice(0, expected.length)
        .map(([name, text]) => [name, placeholders(text)]),
      expected,
    );
    assert.deepEqual(require(`valid-sudoku/locales/${language}`).default, strings);
  }
});
