// The records of a file, as `checkStream` gives them: what to call each, and how to write it in a spreadsheet.
import { EMPTY, workOf } from './board.js';
import { inWords, sentences } from './words.js';

/**
 * @typedef {import('../../lib/batch.js').VariantChecked} Checked
 * @typedef {Checked & { sharesLine: boolean }} Fault
 * @typedef {keyof typeof KINDS} Kind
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

export const KINDS = {
  unique: 'One solution',
  solved: 'Solved',
  'partly-checked': 'Partly checked',
  undecided: 'Undecided',
  multiple: 'Several solutions',
  unsolvable: 'No solution',
  conflict: 'Duplicates',
  unreadable: 'Unreadable',
  wrong: 'Wrong solution',
  'changed-givens': 'Solution changes clues',
  incomplete: 'Unfinished solution',
  missing: 'Missing solution',
  garbled: 'Unreadable solution',
  repeat: 'Repeats',
};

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

const CONTAINERS = {
  table: 'a table',
  json: 'JSON',
  'json-lines': 'JSON Lines',
  markup: 'markup',
  text: 'plain text',
};

export function planInWords(/** @type {import('../../lib/batch.js').Plan} */ plan) {
  /** @type {(words: string, paths: string[]) => string | false} */
  const list = (words, paths) => paths.some(Boolean) && `${words} ${paths.join(', ')}.`;
  return sentences(
    `Read as ${CONTAINERS[plan.container]}.`,
    list('Puzzles are in', plan.puzzles),
    list('Responses are in', plan.responses),
    list('Solutions are in', plan.solutions),
    list('Passed over:', plan.passedOver),
    list('Rules are in', plan.rules) || 'Judged by the classic rules.',
  );
}

export const reasonOf = (/** @type {Checked} */ { message, unchecked = [] }) =>
  message ?? (unchecked.length > 0 ? `Not checked: ${unchecked.join('; ')}` : '');

export function sourceOf(/** @type {Fault} */ { record, line, endLine, sharesLine }) {
  if (sharesLine) return `Record ${inWords(record)}, line ${line}`;
  return endLine > line ? `Record ${inWords(record)}, lines ${line}–${endLine}` : `Line ${line}`;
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
  const [{ record, line, endLine, puzzleVerdict, attemptVerdict, text }, words] = [
    checked,
    reasonOf(checked),
  ];
  const reason = /^\w|^$/.test(words) ? `"${words.replaceAll('"', '""')}"` : asText(words);
  return `${[record, line, endLine, puzzleVerdict, attemptVerdict, reason, asText(text)].join()}\r\n`;
}
