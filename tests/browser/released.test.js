import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, test } from 'node:test';
import { BROWSERS, useBrowser } from '../support/browser.js';

for (const browser of BROWSERS) {
  describe(`in ${browser}`, () => {
    const open = useBrowser(browser);
    for (const release of readdirSync(new URL('../released', import.meta.url))) {
      test(`a site's script for ${release} works`, async () => {
        const page = await open('tests/browser/blank.html');
        const run = async (path) => (await import(path)).main();
        assert.equal(await page.evaluate(run, `/tests/released/${release}/element.js`), 'works');
      });
    }
  });
}
