// The samples are in needs.json, since here they would count as this test's own needs.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ENTRIES } from '../../scripts/build/entries.js';
import { entriesUsedBy } from '../../scripts/needs.js';

const { helper, samples } = JSON.parse(readFileSync(new URL('needs.json', import.meta.url)));
const folder = mkdtempSync(join(tmpdir(), 'valid-sudoku-'));
after(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, 'helper.js'), helper);

for (const [name, [code, entries]] of Object.entries(samples)) {
  test(`a test's needs are read from ${name}`, async () => {
    const file = join(folder, 'sample.test.js');
    writeFileSync(file, code);
    assert.deepEqual(await entriesUsedBy([file]), entries === 'all' ? Object.keys(ENTRIES) : entries);
  });
}
