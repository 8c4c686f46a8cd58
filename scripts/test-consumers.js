// npm run test:consumers
import { checkMinimumRust } from './minimum-rust.js';
import { main, run } from './run.js';
import { ensureBrowsers } from './setup/browsers.js';
import { ensurePackages } from './setup/packages.js';
import { ensureRust } from './setup/rust.js';
import { ensureWasmPack } from './setup/wasm-pack.js';

await main(async () => {
  await ensurePackages();
  ensureRust();
  ensureBrowsers('chromium');
  checkMinimumRust();
  await ensureWasmPack();
  // Side by side, since each keeps only one core busy.
  const files = ['tests/consumers/consumers.test.js', 'tests/consumers/wasm-pack.test.js'];
  run('node', ['--test', '--test-reporter=spec', '--test-concurrency=2', ...files]);
});
