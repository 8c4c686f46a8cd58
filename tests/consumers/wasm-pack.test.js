// Runs wasm-pack as a user would, in a copy of the sources, and uses each package that it makes.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { cache } from '../../scripts/setup/cache.js';
import { TARGET } from '../../scripts/setup/rust.js';
import { anyBoard, expectedReport, PUZZLE, put, SOLVED, seededRandom } from '../support/boards.js';
import { useBrowser } from '../support/browser.js';
import { examples } from '../support/docs.js';
import { copySources, runnerIn } from './commands.js';

const TARGETS = ['web', 'nodejs', 'bundler'];
const CLASH = put(PUZZLE, { 6: 5 });

const scratch = mkdtempSync(join(tmpdir(), 'valid-sudoku-'));
const clone = join(scratch, 'clone');
const fixtures = join(clone, 'tests', 'consumers', 'wasm-pack');
const run = runnerIn(clone);
/** A folder of its own keeps the compiled dependencies, and never waits for the npm package's build. */
const cargo = { CARGO_TARGET_DIR: join(cache, 'wasm-pack-target') };

describe('wasm-pack', () => {
  const packageFor = (target) => join(scratch, target, 'pkg');
  before(() => {
    copySources(clone);
    for (const target of TARGETS) {
      run('wasm-pack', ['build', '--target', target], clone, cargo);
      cpSync(join(fixtures, 'typed.ts'), join(scratch, target, 'typed.ts'));
      renameSync(join(clone, 'pkg'), packageFor(target));
    }
  });
  after(() => rmSync(scratch, { recursive: true, force: true }));

  for (const target of TARGETS) {
    test(`for ${target}, the whole package is under 20 kB gzipped`, (context) => {
      const [{ size }] = JSON.parse(run('npm', ['pack', '--dry-run', '--json'], packageFor(target)));
      context.diagnostic(`${size} bytes`);
      assert.ok(size < 20_000, `${size} bytes`);
    });

    test(`for ${target}, it is typed`, () => {
      run('tsc', ['--noEmit', '--strict', '--module', 'preserve', 'typed.ts'], join(scratch, target));
    });
  }

  describe('in Node', () => {
    const load = () => createRequire(import.meta.url)(packageFor('nodejs'));

    test('it exports the two functions, which agree with the oracle', () => {
      const { isValid, validate, ...others } = load();
      assert.deepEqual(others, {});
      const random = seededRandom(1);
      for (const board of [PUZZLE, SOLVED, CLASH, ...Array.from({ length: 2000 }, () => anyBoard(random))]) {
        const expected = expectedReport(board);
        assert.deepEqual([isValid(board), validate(board)], [expected.valid, expected], board);
      }
    });

    test('a damaged board is not valid, and its error says where', () => {
      const { isValid, validate } = load();
      const damaged = [
        ['', /found 0/],
        [`${PUZZLE}\n`, /found 82/],
        [`é${PUZZLE.slice(2)}`, /found 80/],
        [put(PUZZLE, { 11: 'x' }), /'x' at row 2, column 3/],
        [put(PUZZLE, { 80: '😀' }), /'😀' at row 9, column 9/],
        [put(PUZZLE, { 0: '\ud800' }), /at row 1, column 1/],
      ];
      for (const [board, message] of damaged) {
        assert.equal(isValid(board), false);
        assert.throws(() => validate(board), { name: 'Error', message });
      }
    });

    test('anything but a string is a TypeError', () => {
      for (const call of Object.values(load())) {
        for (const value of [5, null, undefined, [...PUZZLE], {}])
          assert.throws(() => call(value), TypeError);
      }
    });

    test("the README's commands print what it shows", () => {
      const commands = examples('README.md', 'sh').find((code) => code.includes('wasm-pack'));
      assert.match(commands, /^wasm-pack build --target nodejs /m);
      const [, code, shown] = /^node -p "(.+)" +# (.+)$/m.exec(commands);
      assert.equal(run('node', ['-p', code], join(scratch, 'nodejs')), shown);
    });

    test('the package for bundlers runs as ES modules', () => {
      const code = `import('./pkg/valid_sudoku.js').then(({ validate }) =>
        console.log(JSON.stringify(validate('${CLASH}'))))`;
      const printed = run('node', ['--experimental-wasm-modules', '-e', code], join(scratch, 'bundler'));
      assert.deepEqual(JSON.parse(printed), expectedReport(CLASH));
    });
  });

  describe('in Chromium', () => {
    const open = useBrowser('chromium', scratch);

    test('the package for the web validates a board', async () => {
      writeFileSync(join(scratch, 'web', 'index.html'), '<!doctype html>');
      const page = await open('web/');
      const judge = async (boards) => {
        const { default: init, isValid, validate } = await import('./pkg/valid_sudoku.js');
        await init();
        return boards.map((board) => [isValid(board), validate(board)]);
      };
      assert.deepEqual(await page.evaluate(judge, [PUZZLE, CLASH]), [
        [true, expectedReport(PUZZLE)],
        [false, expectedReport(CLASH)],
      ]);
    });
  });

  test("it has the npm package's SIMD kernel, which looks digits up with a swizzle", () => {
    const file = join(packageFor('web'), 'valid_sudoku_bg.wasm');
    assert.ok(run('wasm-opt', ['--all-features', '--print', file]).includes('i8x16.swizzle'));
  });

  test('a crate that depends on this one can leave the exports out', async () => {
    run('cargo', ['build', '--target', TARGET], join(fixtures, 'dependent'), cargo);
    const file = join(cargo.CARGO_TARGET_DIR, TARGET, 'debug', 'dependent.wasm');
    const { exports } = (await WebAssembly.instantiate(readFileSync(file))).instance;
    const functions = Object.keys(exports).filter((name) => typeof exports[name] === 'function');
    assert.deepEqual(functions, ['allows_everywhere']);
    assert.deepEqual([0, 1].map(exports.allows_everywhere), [1, 0]);
  });
});
