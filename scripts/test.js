// npm test: sets up, builds, lints, and runs every test but the consumer projects.
// npm test -- NAME: builds what the test files with NAME in their paths need, and runs only those.
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { MODULES } from './build/entries.js';
import { build } from './build/index.js';
import { generated } from './build/module/index.js';
import { entriesUsedBy } from './needs.js';
import { hasPublicPuzzles } from './public-puzzles.js';
import { announce, Failure, main, root, run, runAside, together } from './run.js';
import { BROWSERS, ensureBrowsers } from './setup/browsers.js';
import { ensurePackages } from './setup/packages.js';
import { ensureRust, ensureRustLinters } from './setup/rust.js';
import { checkRust } from './test-rust.js';
import { checkTraining } from './test-training.js';

/**
 * Prints a step's output in one piece, since two steps run at a time.
 * @type {import('./test-rust.js').Step}
 */
async function step(title, command, args, env) {
  const start = performance.now();
  const printed = await runAside(command, args, { env });
  announce(`${title}: passed in ${Math.round((performance.now() - start) / 1000)} s`);
  process.stdout.write(printed);
}

const BROWSER_FOLDER = 'tests/browser';
const NODE_FOLDERS = ['tests/scripts', 'tests/package', 'tests/page'];
if (hasPublicPuzzles) NODE_FOLDERS.push('tests/public-puzzles');

const NODE_TEST = [
  '--test',
  '--test-reporter=spec',
  '--import=./tests/support/clock.js',
  `--test-concurrency=${Math.min(availableParallelism(), 4)}`,
];

/** @param {string} folder */
const testsIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => `${folder}/${name}`);

/** @param {string} folder */
const testFolder = (folder) => step(`Tests in ${folder}`, 'node', [...NODE_TEST, ...testsIn(folder)]);

/** Clippy sees the modules all at once. What is unused in one alone shows when that one is compiled. */
function refuseWarnings() {
  const logs = Object.keys(MODULES).map((name) => readFileSync(join(generated, `${name}.log`), 'utf8'));
  if (logs.some(Boolean)) throw new Failure(`${logs.join('')}\nThe modules must compile without a warning.`);
}

async function checkPackage() {
  await build();
  refuseWarnings();
  await step('Formatting and lints of JavaScript and CSS', 'biome', ['ci', '--error-on-warnings']);
  // The build has checked src/js.
  await step('Types of www and scripts', 'tsc', ['--project', '.']);
  for (const folder of NODE_FOLDERS) await testFolder(folder);
  if (!hasPublicPuzzles)
    announce('PUBLIC_DATA names no folder of public puzzles, so their tests are left out');
}

async function testAll() {
  ensureBrowsers('chromium', 'chromedriver', ...BROWSERS);
  ensureRust();
  ensureRustLinters();
  // Most steps of either keep only one core busy.
  await together([checkPackage(), checkRust(step).then(() => checkTraining(step))]);
  await testFolder(BROWSER_FOLDER);
}

/** @param {string} name */
function testsNamed(name) {
  const all = [...NODE_FOLDERS, BROWSER_FOLDER].flatMap(testsIn);
  const matching = all.filter((path) => path.includes(name.replaceAll('\\', '/')));
  if (matching.length > 0) return matching;
  throw new Failure(
    `${all.join('\n')}\n\nNone of these has "${name}" in its path. For Rust's tests, run \`cargo test ${name}\`.`,
  );
}

/**
 * @param {string[]} names
 * @param {string[]} options for Node's test runner
 */
async function testSome(names, options) {
  if (names.length === 0) throw new Failure(`Name the test files too: npm test -- NAME ${options.join(' ')}`);
  const tests = [...new Set(names.flatMap(testsNamed))];
  if (tests.some((path) => path.startsWith(BROWSER_FOLDER))) ensureBrowsers('chromium', ...BROWSERS);
  await ensurePackages();
  const entries = await entriesUsedBy(tests);
  if (entries.length > 0) await build(entries);
  announce(`Running ${tests.join(', ')}`);
  run('node', [...NODE_TEST, ...options, ...tests]);
}

const words = process.argv.slice(2);
const names = words.filter((word) => !word.startsWith('--'));
const options = words.filter((word) => word.startsWith('--'));
await main(() => (words.length > 0 ? testSome(names, options) : testAll()));
