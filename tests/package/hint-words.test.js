import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { hints as de } from 'valid-sudoku/locales/de';
import { hints as es } from 'valid-sudoku/locales/es';
import { hints as fr } from 'valid-sudoku/locales/fr';
import { hints as ja } from 'valid-sudoku/locales/ja';
import { hints as pt } from 'valid-sudoku/locales/pt';
import { hints as zh } from 'valid-sudoku/locales/zh';
import { hint } from 'valid-sudoku/logic';
import { generate } from 'valid-sudoku/variants';
import { stepsOf } from '../support/variant-hints.js';

const source = readFileSync(new URL('../../src/js/locales/hints/en.ts', import.meta.url), 'utf8');
const { code } = transformSync(source, { loader: 'ts' });
const { ENGLISH } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

/** A language may write a digit with its article or without. */
const slotsOf = (template) =>
  [...new Set(template.replaceAll('{aDigit}', '{digit}').match(/\{\w+\}/g))].sort();

const KILLER = generate({ kind: 'killer', level: 'hard', seed: 3 }).puzzle;
const CLASSIC = '1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..';
const ENGLISH_WORDS = /\b(row|column|cells|cannot|only|the)\b/i;

for (const [language, words] of Object.entries({ de, es, fr, ja, pt, zh })) {
  test(`${language} has every template, with the values that English fills in`, () => {
    for (const [name, template] of Object.entries(ENGLISH))
      assert.deepEqual(slotsOf(words[name]), slotsOf(template), name);
  });

  test(`${language} tells both kinds of hint`, () => {
    const steps = [...hint(CLASSIC, CLASSIC, { words }).steps, ...stepsOf(KILLER, { words })];
    assert.ok(new Set(steps.map(({ technique }) => technique)).size > 4);
    for (const { message } of steps) {
      assert.doesNotMatch(message, ENGLISH_WORDS);
      assert.doesNotMatch(message, /[{}]/);
    }
  });
}
