// npm run test:consumers
import { main, run } from './run.js';
import { ensureBrowsers } from './setup/browsers.js';
import { ensurePackages } from './setup/packages.js';
import { ensureRust } from './setup/rust.js';

await main(() => {
  ensurePackages();
  ensureRust();
  ensureBrowsers('chromium');
  run('node', ['--test', '--test-reporter=spec', 'tests/consumers/consumers.test.js']);
});
