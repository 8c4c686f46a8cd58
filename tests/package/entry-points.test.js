import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { SudokuError } from 'valid-sudoku';

const require = createRequire(import.meta.url);

/** Whatever is exported once stays for good, so an addition has to be made here too. */
const ENTRY_POINTS = {
  '': { exports: ['SudokuError', 'Verdict', 'checkAttempt', 'isValid', 'validate', 'validateMany'], kB: 14 },
  '/text': { exports: ['format', 'parse', 'parseAll', 'parseStream'], kB: 30 },
  '/solve': { exports: ['analyze', 'countSolutions', 'explainUnsolvable'], kB: 22 },
  '/methods': { exports: ['methods'], kB: 14 },
  '/grid': { exports: ['SudokuGrid'], kB: 50 },
};

for (const [path, { exports, kB }] of Object.entries(ENTRY_POINTS)) {
  const name = `valid-sudoku${path}`;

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
