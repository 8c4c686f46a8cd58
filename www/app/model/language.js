// The language that the page speaks, and its texts. English comes with the code, and actions/language.js fetches any other.
import { messageOf } from '../../dom.js';
import english from '../locales/en.js';

/**
 * @typedef {string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>)} Text
 *
 * @typedef {object} Language English has only its code
 * @property {string} code
 * @property {Record<string, Text>} [texts]
 * @property {Record<string, string>} [reasons] what to say of a `SudokuError`, by its reason or else its code
 * @property {Record<string, string>} [strings] for the grid
 * @property {any} [hints] the `words` of the hint functions
 */

/**
 * The names in the braces of a text.
 * @template Text
 * @typedef {Text extends { other: infer Form } ? 'count' | Names<Form>
 *   : Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never} Names
 */

/**
 * The compiler refuses a name that the table lacks, and a call that leaves braces unfilled.
 * @template Table
 * @typedef {<Name extends keyof Table & string>(name: Name, ...values: [Names<Table[Name]>] extends [never]
 *   ? [values?: object] : [values: Record<Names<Table[Name]>, string | number>]) => string} Translate
 */

/** Each in its own words. */
export const LANGUAGES = {
  de: 'Deutsch',
  en: 'English',
  es: 'Español',
  fr: 'Français',
  pt: 'Português',
  ja: '日本語',
  zh: '中文',
};

/** @type {Language} */
export let language = { code: 'en' };

export function speak(/** @type {Language} */ next) {
  language = next;
}

/** @param {readonly string[]} wishes such as `pt-BR`, the dearest first */
export const languageFor = (wishes) =>
  wishes.map((wish) => `${wish}`.split('-')[0]).find((code) => Object.hasOwn(LANGUAGES, code)) ?? 'en';

/** @param {number} number */
export const numeral = (number, decimals = 0) =>
  number.toLocaleString(language.code, { minimumFractionDigits: decimals });

/**
 * @template {Record<string, Text>} Table
 * @param {Table} table the English texts
 * @returns {Translate<Table>}
 */
export const translator =
  (table) =>
  (name, /** @type {any} */ values = {}) => {
    const text = language.texts?.[name] ?? table[name] ?? name;
    const form =
      typeof text === 'string'
        ? text
        : (text[new Intl.PluralRules(language.code).select(values.count)] ?? text.other);
    return form.replace(/{(\w+)}/g, (_, key) =>
      typeof values[key] === 'number' ? numeral(values[key]) : values[key],
    );
  };

/** A text of the first screen. texts.js has the function that knows them all. */
export const t = /* @__PURE__ */ translator(english);

/** @param {...unknown} parts those that are not text are left out */
const textsIn = (...parts) => parts.filter((part) => part && typeof part === 'string');

export const sentences = (/** @type {unknown[]} */ ...parts) => textsIn(...parts).join(t('betweenSentences'));

/** Facts in a row, with no "and". */
export const facts = (/** @type {unknown[]} */ ...parts) => textsIn(...parts).join(t('betweenParts'));

/** The package words its errors in English, so another language goes by their reasons. */
export function explained(/** @type {unknown} */ error) {
  const { reason, code, line, column, cell } = Object(error);
  const { reasons = {} } = language;
  const text = reasons[reason] ?? reasons[code];
  if (!text) return messageOf(error);
  const place = line ? (column ? 'atColumn' : 'atLine') : cell >= 0 && 'atCell';
  return sentences(text, place && translator(reasons)(place, { line, column, cell: cell + 1 }));
}
