import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

test('no module of the page imports itself, even by way of one that is fetched on demand', () => {
  const done = new Set();
  function visit(address, path) {
    assert.ok(!path.includes(address), [...path, address].join('\n'));
    if (done.has(address) || address.includes('/www/lib/')) return;
    const code = readFileSync(new URL(address), 'utf8').replace(/\/\*.*?\*\//gs, '');
    for (const [, name] of code.matchAll(/(?:from |import\()'(\.[^']+)'/g))
      visit(new URL(name, address).href, [...path, address]);
    done.add(address);
  }
  visit(new URL('../../www/app/boot.js', import.meta.url).href, []);
  assert.ok(done.size > 50, `${done.size}`);
});
