// Telling whether files have changed since a step last ran.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from './run.js';

/**
 * A hash of the names and contents of files and folders. A missing one counts as empty.
 * @param {string[]} paths absolute, or from the checkout
 * @param {unknown} [settings] whatever else decides the result
 */
export function fingerprint(paths, settings) {
  const hash = createHash('sha256').update(JSON.stringify(settings ?? null));
  /** @param {string} path @param {string} name */
  const add = (path, name) => {
    if (!existsSync(path)) return;
    if (statSync(path).isFile()) hash.update(`${name}\0`).update(readFileSync(path));
    else for (const child of readdirSync(path).sort()) add(join(path, child), `${name}/${child}`);
  };
  for (const [place, path] of paths.entries()) add(resolve(root, path), `${place}`);
  return hash.digest('hex').slice(0, 16);
}
