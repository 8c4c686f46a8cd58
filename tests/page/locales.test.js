import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, test } from 'node:test';
import { parse } from 'valid-sudoku/text';
import first from '../../www/app/locales/en.js';
import later from '../../www/app/locales/en-later.js';
import { withMode } from '../../www/app/model/board.js';
import { explained, LANGUAGES, languageFor, speak } from '../../www/app/model/language.js';
import { workFor } from '../../www/app/model/puzzles.js';
import { t } from '../../www/app/model/texts.js';
import { nameOf, TOOLS } from '../../www/app/model/tools.js';
import { durationOf } from '../../www/app/model/words.js';
import { PUZZLE, put } from '../support/boards.js';
import { openTab, type, verdictOf, work } from '../support/store.js';

const CODES = Object.keys(LANGUAGES).filter((code) => code !== 'en');
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

async function load(code) {
  const { default: texts, reasons } = await import(`../../www/app/locales/${code}.js`);
  const { default: strings } = await import(`valid-sudoku/locales/${code}`);
  return { code, texts, reasons, strings };
}

/** For each text, the different sets of placeholders that its forms have. */
function shapeOf(table) {
  const formsOf = (text) => (typeof text === 'string' ? [text] : [text.other, ...Object.values(text)]);
  const placeholders = (form) => `${form.match(/{\w+}/g)?.sort() ?? ''}`;
  return Object.fromEntries(
    Object.entries(table).map(([name, text]) => [name, [...new Set(formsOf(text).map(placeholders))]]),
  );
}

afterEach(() => speak({ code: 'en' }));

test('the page has the languages of the grid, and each English text once', () => {
  const files = readdirSync(new URL('../../src/js/locales/', import.meta.url));
  assert.deepEqual(files.filter((name) => name !== 'hints').sort(), CODES.map((code) => `${code}.ts`).sort());
  assert.deepEqual(
    Object.keys(first).filter((name) => name in later),
    [],
  );
  const named = [...read('www/index.html').matchAll(/data-(?:text|label)="(.*?)"/g)].map(([, name]) => name);
  assert.deepEqual([named.length > 10, named.filter((name) => !(name in first))], [true, []]);
});

for (const code of CODES) {
  test(`${code} has every text, with the same placeholders, and names every rule`, async () => {
    const language = await load(code);
    assert.deepEqual(shapeOf(language.texts), shapeOf({ ...first, ...later }));
    assert.deepEqual(
      Object.keys(language.texts).filter((name) => !language.texts[name] && name !== 'betweenSentences'),
      [],
    );
    assert.deepEqual(shapeOf(language.reasons), shapeOf((await load('de')).reasons));
    speak(language);
    assert.deepEqual(
      Object.keys(TOOLS).filter((tool) => nameOf(tool) === tool),
      [],
    );
  });
}

test('each reason that is translated is one that the manual lists', async () => {
  const names = Object.keys((await load('de')).reasons).filter((name) => !/^at[A-Z]/.test(name));
  assert.deepEqual(
    names.filter((name) => !read('docs/api.md').includes(`\`${name}\``)),
    [],
  );
});

test('the first wish that the page can meet is the language', () => {
  const wishes = [['', 'pt-BR', 'en'], ['ja', 'de'], ['nl', 'zh-Hans-CN'], ['nl'], ['constructor'], [null]];
  assert.deepEqual(wishes.map(languageFor), ['pt', 'ja', 'zh', 'en', 'en', 'en']);
});

test('plurals, numbers and times follow the language', async () => {
  const say = () => [0, 1, 1234].map((count) => t('cells', { count }));
  assert.deepEqual(say(), ['0 cells', '1 cell', '1,234 cells']);
  speak(await load('de'));
  assert.deepEqual(say(), ['0 Felder', '1 Feld', '1.234 Felder']);
  speak(await load('fr'));
  assert.deepEqual(say().slice(0, 2), ['0 case', '1 case']);
  assert.deepEqual([999, 61_000, 3_600_000, 90_061_000].map(durationOf), [
    '00:00',
    '01:01',
    '1:00:00',
    '25:01:01',
  ]);
});

test('an error is told by its reason, with its place', async () => {
  speak(await load('de'));
  assert.throws(
    () => parse(`\n${put(PUZZLE, { 1: '@' })}`),
    (error) => explained(error) === 'Die Zahl der Felder stimmt nicht. Siehe Zeile 2, Zeichen 3.',
  );
  assert.equal(explained(new Error('Anything else.')), 'Anything else.');
});

test('a verdict is wholly in the language, also for a variant', async () => {
  speak(await load('ja'));
  const store = openTab();
  store.open(work(PUZZLE));
  assert.equal(verdictOf(store).text, '解は1つ。残り51マス。');
  type(store, 6, '5');
  assert.equal(verdictOf(store).text, '1行目に5が2つあります。');
  speak(await load('de'));
  store.open(withMode(workFor({ size: 4, rules: [{ type: 'cage', cells: [0, 1], sum: 3 }] })));
  type(store, 0, '3');
  type(store, 1, '4');
  assert.equal(verdictOf(store).text, 'Regel verletzt: Käfig bei Zeile 1, Spalte 1.');
  // The 9 leaves a cage of 17 nothing to hold, and the verdict names the cage's cell.
  store.open(withMode(workFor({ size: 9, rules: [{ type: 'cage', cells: [6, 7], sum: 17 }] })));
  type(store, 1, '9');
  assert.equal(verdictOf(store).text, 'Regel verletzt: Käfig bei Zeile 1, Spalte 7.');
});
