// npm test: sets up, builds, lints, and runs every test but the consumer projects.
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { MODULES } from './build/entries.js';
import { build } from './build/index.js';
import { generated } from './build/module/index.js';
import { hasPublicPuzzles } from './public-puzzles.js';
import { announce, Failure, main, root, runAside, together } from './run.js';
import { BROWSERS, ensureBrowsers } from './setup/browsers.js';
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

/** @param {string} folder */
function testFolder(folder) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith('.test.js'));
  const options = [
    '--test',
    '--test-reporter=spec',
    `--test-concurrency=${Math.min(availableParallelism(), 4)}`,
  ];
  return step(`Tests in ${folder}`, 'node', [...options, ...files.map((name) => `${folder}/${name}`)]);
}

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
  await testFolder('tests/scripts');
  await testFolder('tests/package');
  await testFolder('tests/page');
  if (hasPublicPuzzles) await testFolder('tests/public-puzzles');
  else announce('PUBLIC_DATA names no folder of public puzzles, so their tests are left out');
}

await main(async () => {
  ensureBrowsers('chromium', 'chromedriver', ...BROWSERS);
  ensureRust();
  ensureRustLinters();
  // Most steps of either keep only one core busy.
  await together([checkPackage(), checkRust(step).then(() => checkTraining(step))]);
  await testFolder('tests/browser');
});
