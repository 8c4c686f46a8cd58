import { homedir } from 'node:os';
import { join } from 'node:path';

/** Outside the checkout, so that every clone shares the slow installs. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'valid-sudoku');
