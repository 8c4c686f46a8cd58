// npm run test:consumers
import { checkMinimumRust } from './minimum-rust.js';
import { main, run } from './run.js';
import { ensureBrowsers } from './setup/browsers.js';
import { ensurePackages } from './setup/packages.js';
import { ensureRust } from './setup/rust.js';

await main(async () => {
  await ensurePackages();
  ensureRust();
  ensureBrowsers('chromium');
  checkMinimumRust();
  run('node', ['--test', '--test-reporter=spec', 'tests/consumers/consumers.test.js']);
});
