// npm run bench [-- names] [-- --chart] [-- --long]
import { cpus } from 'node:os';
import { build } from './build/index.js';
import { Failure, main, run } from './run.js';
import { ensureBrowsers } from './setup/browsers.js';

const BENCHMARKS = [
  'validators',
  'text',
  'reader',
  'solver',
  'stalls',
  'canonical',
  'command',
  'repeats',
  'logic',
  'variants',
  'hints',
  'archive',
  'setting',
  'scan',
  'grid',
  'endurance',
];

await main(async () => {
  const words = process.argv.slice(2);
  const chosen = words.filter((word) => !word.startsWith('--'));
  const unknown = chosen.find((name) => !BENCHMARKS.includes(name));
  if (unknown)
    throw new Failure(`There is no benchmark "${unknown}". Choose from: ${BENCHMARKS.join(', ')}.`);

  ensureBrowsers('chromium');
  await build();
  console.log(`\n${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
  // Each in a process of its own, so that none inherits another's heap or compiled code.
  for (const name of chosen.length > 0 ? chosen : BENCHMARKS) {
    run('node', [`benches/${name}.js`, ...words.filter((word) => word.startsWith('--'))]);
  }
});
