// Programs written against earlier releases. The element's run in tests/browser, and Rust's in tests/rust.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fingerprint } from '../../scripts/fingerprint.js';
import { attempt, output, root } from '../../scripts/run.js';
import { ensurePackages } from '../../scripts/setup/packages.js';

/**
 * If one of these programs fails, mend the product. Edit one, and its fingerprint here, only for a change that
 * the changelog lists with its upgrade step. To guard a new release, add a folder.
 */
const UNEDITED = {
  '11af3d1': '5b3c57ccc07c2592',
  '17b520c': '3364ed4a934f96ad',
  '1789b3c': '4fad646c397be374',
};

await ensurePackages();
for (const release of readdirSync(join(root, 'tests', 'released'))) {
  const folder = `tests/released/${release}`;

  test(`the programs for ${release} are as they were written`, () =>
    assert.equal(fingerprint([folder]), UNEDITED[release]));

  test(`the JavaScript program for ${release} works`, () =>
    assert.equal(output('node', [`${folder}/functions.js`]), 'works'));

  if (existsSync(join(root, folder, 'command.js'))) {
    test(`the shell script for ${release} works`, () =>
      assert.equal(output('node', [`${folder}/command.js`]), 'works'));
  }

  test(`the TypeScript program for ${release} compiles`, () => {
    const options = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext'];
    assert.ok(attempt('tsc', [...options, `${folder}/types.ts`]));
  });
}
