// Cargo.toml and package.json are written by hand, and have to agree with the table of entry points.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ENTRIES, MODULES, subpath } from '../../scripts/build/entries.js';
import { root } from '../../scripts/run.js';

const read = (file) => readFileSync(join(root, file), 'utf8');

test('package.json exports each entry point to each kind of host', () => {
  const { exports, typesVersions } = JSON.parse(read('package.json'));
  const entries = Object.keys(ENTRIES);
  assert.deepEqual(Object.keys(exports), [...entries.map(subpath), './locales/*', './package.json']);
  for (const entry of entries) {
    const from = (folder, types) => ({
      types: `./dist/${types}/${entry}.d.ts`,
      default: `./dist/${folder}/${entry}.js`,
    });
    assert.deepEqual(Object.entries(exports[subpath(entry)]), [
      ['workerd', from('workerd', 'esm')],
      ['edge-light', from('edge-light', 'esm')],
      ['module', `./dist/esm/${entry}.js`],
      ['import', from('esm', 'esm')],
      ['default', from('cjs', 'cjs')],
    ]);
    if (entry !== 'index') assert.deepEqual(typesVersions['*'][entry], [`./dist/cjs/${entry}.d.ts`]);
  }
});

test('Cargo.toml has a feature for each module', () => {
  const features = [...read('Cargo.toml').matchAll(/^js-([\w-]+) = \[/gm)].map(([, name]) => name);
  assert.deepEqual(features.sort(), Object.keys(MODULES).sort());
});
