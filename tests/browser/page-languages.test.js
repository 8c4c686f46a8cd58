import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../www/app/model/language.js';
import { assertAccessible, press, useBrowser } from '../support/browser.js';
import { dropFile, outOfView, PHONE, ready, textOf, waitForText, wishFor } from '../support/page.js';

const openPath = useBrowser();

async function chooseLanguage(page, code) {
  await page.click('[data-opens=more]');
  await page.waitForSelector('#language');
  await page.select('#language select', code);
  await press(page, 'Escape');
}

const spoken = (page) =>
  page.$eval('#grid', (grid) => [
    document.documentElement.lang,
    grid.strings.solved,
    document.querySelector('#paste').textContent,
  ]);

test('the browser chooses the language, a setting changes it, and only that one is fetched', async () => {
  const fetched = [];
  const page = await openPath('www/', (fresh) => {
    fresh.on('request', (request) => fetched.push(...(request.url().match(/\w+\/locales\/.*/) ?? [])));
    return wishFor(fresh, 'nl', 'de-AT', 'en');
  });
  assert.deepEqual(await spoken(page), ['de', 'Gelöst.', 'Einfügen']);
  assert.deepEqual(fetched.sort(), ['bundle/locales/de.js', 'lib/locales/de.js']);
  await dropFile(page, '12..\n3@12\n2..3\n4..1');
  await waitForText(page, '#notice', 'noch ein leeres Feld. Siehe Zeile 2');

  // This refusal comes from a Worker.
  await page.click('[data-opens=open]');
  await page.waitForSelector('#levels');
  await page.select('#levels label:first-child select', 'killer');
  await page.select('#levels label:last-child select', '4');
  await page.click('#levels [value=hard]');
  await waitForText(page, '#levels .error', 'nicht möglich');
  await page.click('#levels [value=easy]');
  await page.waitForSelector('#about >>> li');
  assert.match(await textOf(page, '#about >>> [part=legend]'), /Käfig: /);

  await chooseLanguage(page, 'en');
  await waitForText(page, '#verdict', 'One solution');
  assert.deepEqual(await spoken(page), ['en', 'Solved.', 'Paste']);
  assert.match(await textOf(page, '#about >>> [part=legend]'), /Cage: /);
  fetched.length = 0;
  await page.reload();
  await ready(page);
  assert.deepEqual([await spoken(page), fetched], [['en', 'Solved.', 'Paste'], []]);
});

test('a language that cannot be fetched leaves the page working in English, and it says so', async () => {
  const page = await openPath('www/', async (fresh) => {
    await wishFor(fresh, 'fr');
    await fresh.setRequestInterception(true);
    fresh.on('request', (request) => (/locales/.test(request.url()) ? request.abort() : request.continue()));
  });
  await waitForText(page, '#verdict', 'Type a puzzle');
  await waitForText(page, '#notice', 'could not be loaded');
  assert.equal((await spoken(page))[0], 'en');
});

test('at 320 px, every language has the board and the pad in the same place, and its words fit', async () => {
  const page = await openPath('www/', (fresh) => fresh.setViewport(PHONE));
  // The verdict's padding may be cut.
  const measure = () =>
    page.evaluate(() => ({
      places: ['#board', '#pad'].map((part) =>
        JSON.stringify(document.querySelector(part).getBoundingClientRect()),
      ),
      cut: [...document.querySelectorAll('html, button, #verdict, dialog')]
        .filter(
          (part) =>
            part.scrollWidth > part.clientWidth ||
            (part.matches('button, p') && part.scrollHeight > part.clientHeight + 4),
        )
        .map(({ textContent }) => textContent),
    }));
  await ready(page);
  const { places } = await measure();
  for (const code of Object.keys(LANGUAGES)) {
    await chooseLanguage(page, code);
    await page.waitForSelector(`html[lang=${code}]`);
    const steps = [
      ['#example', '#hint'],
      ['#hint', '#lesson'],
      ['[data-opens=library]', '#library'],
      ['dialog .close', '#lesson'],
      ['#lesson .close', '#hint'],
      ['[data-opens=open]', '#open'],
      ['#blank', '#further'],
    ];
    for (const [button, shown] of steps) {
      await page.$eval(button, (found) => found.click());
      await page.waitForSelector(shown, { visible: true });
      assert.deepEqual(await measure(), { places, cut: [] }, `${code} ${button}`);
    }
    assert.deepEqual(await outOfView(page, '#grid', '#pad', '#actions'), [], code);
  }
  await assertAccessible(page);
});
