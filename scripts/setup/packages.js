// The npm development dependencies.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, attempt, Failure, prependToPath, root } from '../run.js';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function installedAsLocked() {
  const locked = readJson('package-lock.json').packages;
  return Object.keys(locked[''].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(join(root, manifest)) && readJson(manifest).version === locked[folder].version;
  });
}

export function ensurePackages() {
  if (!installedAsLocked()) {
    announce('Installing npm packages');
    if (!attempt('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run'])) {
      throw new Failure('Could not install the npm packages. Check your network, then run `npm ci`.');
    }
  }
  prependToPath(join(root, 'node_modules', '.bin'));
}
