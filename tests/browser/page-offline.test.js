// The service worker, on a copy of the site under a sub-path.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { writeServiceWorker } from '../../scripts/build/page.js';
import { root } from '../../scripts/run.js';
import { serve } from '../../scripts/serve.js';
import { PUZZLE, put } from '../support/boards.js';
import { clickCell, press, useBrowser } from '../support/browser.js';
import { clickButton, dropFile, ready, textOf, waitForBoard, waitForText, wishFor } from '../support/page.js';

const folder = mkdtempSync(join(tmpdir(), 'valid-sudoku-'));
const site = join(folder, 'a', 'b');
cpSync(join(root, 'www'), site, { recursive: true });
after(() => rmSync(folder, { recursive: true }));
const openPath = useBrowser();

function publish(heading, isLive) {
  const path = join(site, 'index.html');
  writeFileSync(path, readFileSync(path, 'utf8').replace(/<h1>.*<\/h1>/, `<h1>${heading}</h1>`));
  writeServiceWorker(site, isLive);
}

async function visitOnce(context, language = 'en') {
  const server = await serve(folder);
  context.after(server.close);
  const page = await openPath('tests/browser/blank.html');
  await wishFor(page, language);
  await page.goto(`${server.url}a/b/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 50 });
  return [page, server];
}

test('an update waits until it is asked for, and then the page checks, hints and reads photos offline', async (context) => {
  publish('first');
  const [page, server] = await visitOnce(context);
  const session = await page.createCDPSession();
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
  await page.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(globalThis, { hasAsked: true });
  });
  await clickButton(page, 'Try an example');
  await clickCell(page, 2);
  await press(page, '4');
  assert.equal(await page.evaluate(() => globalThis.hasAsked), true);

  publish('second');
  await page.reload();
  await page.waitForSelector('#update:not([hidden])');
  assert.equal(await textOf(page, 'h1'), 'first');
  await Promise.all([page.waitForNavigation(), page.click('#update')]);
  assert.equal(await textOf(page, 'h1'), 'second');

  server.close();
  await page.reload();
  await waitForBoard(page, put(PUZZLE, { 2: 4 }));
  await clickButton(page, 'Check my entries');
  await waitForText(page, '#verdict', 'No mistakes');
  await clickButton(page, 'Hint');
  await waitForText(page, '#reasons', 'Look at');
  await dropFile(page, readFileSync(new URL('../fixtures/pictures/newspaper-exif.jpg', import.meta.url)));
  await page.waitForSelector('#photo');
  await waitForText(page, '#verdict', 'One solution');
});

test('only the languages that were used are kept, also through an update, and they work offline', async (context) => {
  publish('first');
  const [page, server] = await visitOnce(context, 'de');
  const keeps = async (expected) => {
    const cache = await caches.open((await caches.keys()).at(-1));
    const kept = (await cache.keys()).flatMap(({ url }) => url.match(/(?<=locales\/)\w+/) ?? []);
    return `${kept.sort()}` === expected;
  };
  await page.waitForFunction(keeps, { polling: 50 }, 'de,de');
  await clickButton(page, 'Mehr');
  await page.waitForSelector('#language');
  await page.select('#language select', 'es');
  await waitForText(page, '#more', 'Idioma');
  publish('second');
  await page.reload();
  await page.waitForSelector('#update:not([hidden])');
  await page.waitForFunction(keeps, { polling: 50 }, 'de,de,es,es');
  await Promise.all([page.waitForNavigation(), page.click('#update')]);

  server.close();
  await page.reload();
  await waitForText(page, '#verdict', 'Escribe un sudoku');
  await clickButton(page, 'Más');
  await page.waitForSelector('#language');
  await page.select('#language select', '');
  await waitForText(page, '#verdict', 'Rätsel eintippen');
});

test('a developer’s browser gets each change at once', async (context) => {
  publish('first', true);
  const [page] = await visitOnce(context);
  publish('second', true);
  await page.reload();
  await ready(page);
  assert.equal(await textOf(page, 'h1'), 'second');
});

test('on a host that rewrites the links in pages, both pages work offline', async (context) => {
  publish('first');
  const path = join(site, 'index.html');
  writeFileSync(path, readFileSync(path, 'utf8').replace('"race.html"', '"race"'));
  const [page, server] = await visitOnce(context);
  server.close();
  await page.reload();
  await ready(page);
  await Promise.all([page.waitForNavigation(), page.click('footer a')]);
  assert.deepEqual([page.url(), await textOf(page, 'h1')], [`${server.url}a/b/race`, 'The race']);
});

test('on a host that changes a script, the page says that it will not work offline', async (context) => {
  publish('first');
  appendFileSync(join(site, 'dom.js'), '\n');
  const server = await serve(folder);
  context.after(server.close);
  const page = await openPath('tests/browser/blank.html');
  await page.goto(`${server.url}a/b/`);
  await page.waitForSelector('#online-only:not([hidden])');
});
