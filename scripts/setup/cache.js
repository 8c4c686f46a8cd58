import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Outside the checkout, so that every clone shares the slow installs. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'valid-sudoku');

/** Enough for a few checkouts that are worked on in turn. */
const MOST_KEPT = 20;

/**
 * The folder that `fill` makes, now or in an earlier run with the same key.
 * @param {string} shelf the name of what is made
 * @param {string} key a hash of all that it is made from
 * @param {(folder: string) => Promise<void>} fill
 */
export async function cached(shelf, key, fill) {
  const parent = join(cache, shelf);
  const folder = join(parent, key);
  if (existsSync(folder)) return folder;

  mkdirSync(parent, { recursive: true });
  const kept = readdirSync(parent).map((name) => join(parent, name));
  const madeAt = (/** @type {string} */ path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  for (const old of kept.sort((a, b) => madeAt(b) - madeAt(a)).slice(MOST_KEPT)) {
    rmSync(old, { recursive: true, force: true });
  }
  // It gets its name only once it is whole. Another checkout may have made it meanwhile.
  const partial = mkdtempSync(join(parent, 'partial-'));
  await fill(partial);
  if (existsSync(folder)) rmSync(partial, { recursive: true });
  else renameSync(partial, folder);
  return folder;
}
