// npm run build [-- entry points] [-- --debug]
import { build, buildOnly } from './build/index.js';
import { main } from './run.js';

const entries = process.argv.slice(2).filter((word) => !word.startsWith('--'));
await main(() => (entries.length > 0 ? buildOnly(entries) : build()));
