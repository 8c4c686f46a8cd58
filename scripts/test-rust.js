// The part of npm test that lints and tests the crate.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MODULES } from './build/entries.js';
import { wasmEnvironment } from './build/module/rustflags.js';
import { hasPublicPuzzles } from './public-puzzles.js';
import { root } from './run.js';
import { ensureTestRunner, TOOLS_CRATE } from './setup/bindgen.js';
import { CHROMIUM_FLAGS, pathOf } from './setup/browsers.js';
import { TARGET } from './setup/rust.js';

/** @typedef {(title: string, command: string, args: string[], env?: NodeJS.ProcessEnv) => Promise<void>} Step */

/** The features of the modules that are built without the standard library. */
function withoutStd() {
  const manifest = readFileSync(join(root, 'Cargo.toml'), 'utf8');
  const features = Object.keys(MODULES).map((name) => `js-${name}`);
  return features.filter((name) => !new RegExp(`^${name} = .*"(std|panic-hook)"`, 'm').test(manifest));
}

/** @param {Step} step */
async function lint(step) {
  for (const crate of ['.', 'scripts/tools', 'tests/fuzz']) {
    await step(`Formatting of ${crate}`, 'cargo', [
      'fmt',
      '--check',
      '--manifest-path',
      `${crate}/Cargo.toml`,
    ]);
  }
  const fuzz = [
    '--manifest-path',
    'tests/fuzz/Cargo.toml',
    '--target-dir',
    process.env.CARGO_TARGET_DIR ?? 'target',
  ];
  const subjects = {
    'the tools': [...TOOLS_CRATE, '--all-features'],
    'the fuzz targets': ['--locked', ...fuzz, '--no-default-features'],
    'native code': ['--locked', '--all-targets'],
    WebAssembly: ['--locked', '--all-targets', '--all-features', '--target', TARGET],
    'WebAssembly without std': [
      '--locked',
      '--no-default-features',
      '--features',
      withoutStd().join(),
      '--target',
      TARGET,
    ],
  };
  for (const [subject, options] of Object.entries(subjects)) {
    const env = options.includes(TARGET) ? wasmEnvironment() : process.env;
    await step(
      `Clippy on ${subject}`,
      'cargo',
      ['clippy', '--quiet', ...options, '--', '-D', 'warnings'],
      env,
    );
  }
}

function chromiumSettings() {
  const capabilities = join(root, 'target', 'webdriver.json');
  const options = { binary: pathOf('chromium'), args: CHROMIUM_FLAGS };
  mkdirSync(join(root, 'target'), { recursive: true });
  writeFileSync(capabilities, JSON.stringify({ 'goog:chromeOptions': options }));
  return {
    CHROMEDRIVER: pathOf('chromedriver'),
    WASM_BINDGEN_USE_BROWSER: '1',
    WASM_BINDGEN_TEST_TIMEOUT: '300',
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
  };
}

/** @param {Step} step */
export async function checkRust(step) {
  await lint(step);
  const strictDocs = { ...process.env, RUSTDOCFLAGS: '-D warnings' };
  await step("The crate's docs", 'cargo', ['doc', '--quiet', '--locked', '--no-deps'], strictDocs);
  await step("The crate's package", 'cargo', ['package', '--quiet', '--locked', '--allow-dirty']);
  await step('Rust tests, natively', 'cargo', ['test', '--locked']);
  if (hasPublicPuzzles) {
    await step('Rust tests on public puzzles', 'cargo', ['test', '--locked', '--lib', '--', '--ignored']);
  }

  await ensureTestRunner();
  const inWasm = ['test', '--locked', '--target', TARGET, '--test', 'rust'];
  await step('Rust tests as WebAssembly, in Node', 'cargo', inWasm, wasmEnvironment());
  await step('Rust tests as WebAssembly, in Chromium', 'cargo', inWasm, {
    ...wasmEnvironment(),
    ...chromiumSettings(),
  });
}
