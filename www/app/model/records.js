// The records of a file, as `checkStream` gives them: what to call each, and how to write it in a spreadsheet.
import { EMPTY, workOf } from './board.js';
import { language, sentences, t } from './texts.js';

/**
 * @typedef {import('../../lib/batch.js').VariantChecked} Checked
 * @typedef {Checked & { sharesLine: boolean }} Fault
 * @typedef {keyof typeof import('../locales/en-later.js').default} Name
 * @typedef {{ [Own in Name]: Own extends `record.${infer Kind}` ? Kind : never }[Name]} Kind
 *
 * @typedef {object} Tally
 * @property {number} progress from 0 to 1
 * @property {Partial<Record<Kind, number>>} counts so far
 * @property {boolean} [hasVariants] some record has another size, or other rules
 * @property {import('../../lib/batch.js').Plan} [plan] how the file is read
 * @property {number} solutions how many were checked
 * @property {Fault[]} faults since it was last told
 * @property {number} unlisted faults that are counted, but too many to list
 * @property {number} skipped how many lines were passed over as text
 * @property {{ line: number, text: string }[]} firstSkipped
 */

/** @returns {Tally} */
export const newTally = () => ({
  progress: 0,
  counts: {},
  solutions: 0,
  faults: [],
  unlisted: 0,
  skipped: 0,
  firstSkipped: [],
});

/**
 * A faulty record counts once: under its puzzle's fault, or else its solution's, or else as a repeat.
 * @param {Checked} checked
 * @returns {Kind}
 */
export function kindOf({ standing, puzzleVerdict, attemptVerdict = 'correct', board }) {
  if (standing === 'sound') return board?.includes('.') ? 'unique' : 'solved';
  if (standing === 'partly-checked') return standing;
  if (puzzleVerdict !== 'unique' && puzzleVerdict !== 'valid') return puzzleVerdict;
  if (attemptVerdict === 'correct') return 'repeat';
  return attemptVerdict === 'unreadable' ? 'garbled' : attemptVerdict;
}

export function planInWords(/** @type {import('../../lib/batch.js').Plan} */ plan) {
  const all = new Intl.ListFormat(language.code);
  const lists = /** @type {const} */ (['puzzles', 'responses', 'solutions', 'passedOver', 'rules']).map(
    (part) => plan[part].some(Boolean) && t(`plan.${part}`, { paths: all.format(plan[part]) }),
  );
  return sentences(t(`container.${plan.container}`), ...lists, !lists.at(-1) && t('classicRules'));
}

/** The checker's own message says more than the fault's name, but only in English. */
export function reasonOf(/** @type {Checked} */ checked) {
  const { message, reason = '', unchecked = [] } = checked;
  if (!message) return unchecked.length > 0 ? t('unchecked', { list: unchecked.join('; ') }) : '';
  return language.reasons ? (language.reasons[reason] ?? t(`record.${kindOf(checked)}`)) : message;
}

export function sourceOf(/** @type {Fault} */ { record, line, endLine, sharesLine }) {
  // An editor takes a line's number without a mark for the thousands.
  const values = { record, line: `${line}`, endLine: `${endLine}` };
  return t(sharesLine ? 'recordInLine' : endLine > line ? 'recordInLines' : 'line', values);
}

/** A record's puzzle, without its attempt. */
export function workIn(/** @type {Checked} */ { board = EMPTY, puzzle, unchecked = [] }) {
  if (!puzzle) return workOf(board);
  const { version: _, givens: __, ...variant } = puzzle;
  return workOf(board, board, undefined, unchecked.length > 0 ? { ...variant, unchecked } : variant);
}

/** The byte order mark tells a spreadsheet that this is UTF-8. */
export const CSV_HEADER = '\ufeffrecord,line,end line,puzzle verdict,solution verdict,reason,text\r\n';

/** The apostrophe keeps a spreadsheet from running text as a formula, or rounding it as a number. */
const asText = (text = '') => text && `"'${text.trimEnd().replaceAll('"', '""')}"`;

export function csvRow(/** @type {Checked} */ checked) {
  const { record, line, endLine, puzzleVerdict, attemptVerdict, text } = checked;
  const words = reasonOf(checked);
  const reason = /^\w|^$/.test(words) ? `"${words.replaceAll('"', '""')}"` : asText(words);
  return `${[record, line, endLine, puzzleVerdict, attemptVerdict, reason, asText(text)].join()}\r\n`;
}
