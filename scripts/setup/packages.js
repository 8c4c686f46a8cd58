// The npm development dependencies.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, prependToPath, root, runAside } from '../run.js';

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

export async function ensurePackages() {
  prependToPath(join(root, 'node_modules', '.bin'));
  if (installedAsLocked()) return;
  announce('Installing npm packages');
  await runAside('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run', '--no-audit'], {
    advice: 'Could not install the npm packages. Check your network, then run `npm ci`.',
  });
}
