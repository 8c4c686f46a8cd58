import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useGrid } from '../support/browser.js';
import { examples, resultsShown, withChecks } from '../support/docs.js';

const open = useGrid('chromium');

test('each example in docs/element.md gives the result that it shows', async () => {
  const [pages, scripts] = ['html', 'js'].map((language) => examples('docs/element.md', language));
  assert.ok(pages.length > 0 && pages.length === scripts.length);
  for (const [index, markup] of pages.entries()) {
    const code = withChecks(scripts[index]).replace(/valid-sudoku\/([\w-]+)/, 'ORIGIN/dist/esm/$1.js');
    const results = await (await open(markup)).evaluate(async (source) => {
      const pairs = [];
      globalThis.check = (...pair) => pairs.push(pair);
      await import(
        URL.createObjectURL(
          new Blob([source.replace('ORIGIN', location.origin)], { type: 'text/javascript' }),
        )
      );
      return pairs;
    }, code);
    assert.equal(results.length, resultsShown(scripts[index]));
    for (const [actual, expected] of results) assert.deepEqual(actual, expected);
  }
});
