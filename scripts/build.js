// npm run build
import { build } from './build/index.js';
import { main } from './run.js';

await main(build);
