// What was meant by a text. `parsePuzzle` alone says what it is, and a refusal's `reason` what to try next.
import { analyze, parsePuzzle, validate } from '../../lib/variants.js';
import {
  blank,
  filled,
  hasWork,
  keeps,
  symbolsOf,
  wholeBoard,
  withMode,
  withoutWork,
  workOf,
} from './board.js';
import { hasRules, simplest, workFor, workFrom } from './puzzles.js';
import { sentences } from './words.js';

/**
 * @import { Board, Opening, Work } from './board.js'
 * @import { ParseOptions } from '../../lib/variants.js'
 * @typedef {{ work: Work, attempt?: string, shift?: string }} Found `attempt` even if it changes a given
 * @typedef {{ work: Opening, text: string, other?: { label: string, work: Opening } }} Meant
 */

/** @type {Record<string, string>} */
const SHIFTS = {
  'from-0': 'Its symbols start at 0, so each shows one higher here: 0 as 1, 9 as A, and so on.',
  'from-A': 'Its symbols start at A, so A shows as 1 here, B as 2, and so on.',
};

/** @type {Record<string, [string, ParseOptions][]>} the options that can settle each doubt of the reader */
const READINGS = {
  'unclear-alphabet': [
    ['1 is the lowest digit', { alphabet: 'from-1' }],
    ['0 is the lowest digit', { alphabet: 'from-0' }],
    ['A is the lowest digit', { alphabet: 'from-A' }],
  ],
  'unclear-size': [['One 16×16', { size: 16 }]],
  'unclear-boxes': [],
};
for (let rows = 2; rows <= 12; rows++)
  for (let columns = 2; rows * columns <= 25; columns++)
    READINGS['unclear-boxes'].push([`Boxes ${rows} tall and ${columns} wide`, { box: [rows, columns] }]);

/**
 * Throws the reader's refusal.
 * @param {string | Uint8Array} text
 * @param {ParseOptions} [options]
 * @returns {Found}
 */
export function read(text, options) {
  const parsed = parsePuzzle(text, options);
  const attempt = parsed.attempt && symbolsOf(parsed.attempt);
  return { work: simplest(workFrom(parsed)), attempt, shift: SHIFTS[parsed.alphabet ?? ''] };
}

/**
 * Each way in which a text can be read that was refused as unclear.
 * @param {string | Uint8Array} text
 * @param {string} reason
 */
export const readings = (text, reason) =>
  (READINGS[reason] ?? []).flatMap(([words, options]) => {
    try {
      return [{ words, found: read(text, options) }];
    } catch {
      return [];
    }
  });

/**
 * The digits of a plain grid that fits the variant which is being entered, whatever its boxes.
 * @param {string | Uint8Array} text
 * @param {Board} board
 */
export function digitsFor(text, { variant, mode }) {
  if (!variant || mode !== 'enter') return undefined;
  /** @type {{ size: number, box: [number, number] }} */
  const shape = { size: variant.size, box: [1, variant.size] };
  try {
    const { work, attempt, shift } = read(text, shape);
    const isPlain = !attempt && JSON.stringify(work.variant) === JSON.stringify(workFor(shape).variant);
    return isPlain ? { givens: work.givens, shift } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Found} found
 * @param {Board} shown the board that is on the page
 * @param {string} name of the text
 * @returns {Meant}
 */
export function meant({ work, attempt, shift }, shown, name) {
  const { givens, variant } = work;
  const opened = sentences(`Opened ${name}.`, shift);
  const isPlayable =
    givens.includes('.') &&
    (variant
      ? withMode(work).mode === 'solve'
      : filled(givens) > 0 && (shown.mode === 'solve' || analyze(givens).status === 'unique'));
  /** @type {Opening} */
  const puzzle = { ...withoutWork(work), mode: isPlayable ? 'solve' : 'enter' };

  if (attempt && [...attempt].some((digit, cell) => digit !== '.' && !keeps(digit, givens[cell]))) {
    const other = { label: 'Open that', work: withMode(workOf(blank(givens), attempt, undefined, variant)) };
    return {
      work: puzzle,
      text: `Opened the puzzle in ${name}. The solution there changes its clues.`,
      other,
    };
  }
  const tried = attempt ? { ...work, ...workOf(givens, attempt, undefined, variant) } : work;
  if (hasWork(tried)) {
    // A post that gives its solution too should not spoil the puzzle.
    if (variant || !validate(givens, wholeBoard(tried)).solved)
      return { work: withMode(tried), text: opened };
    const other = { label: 'Show it', work: withMode(tried) };
    return { work: puzzle, text: `${opened} It has a right solution too.`, other };
  }
  const goesOn =
    shown.mode === 'solve' &&
    !hasRules(work) &&
    !variant?.title &&
    givens.length === shown.givens.length &&
    filled(givens) > filled(shown.givens) &&
    filled(shown.givens) > 0 &&
    keeps(givens, shown.givens);
  if (!goesOn) return { work: puzzle, text: opened };
  return {
    work: withMode({
      ...withoutWork(shown),
      entries: workOf(shown.givens, givens, undefined, shown.variant).entries,
    }),
    text: `Opened ${name} as entries to the same puzzle, on a board of its own.`,
    other: { label: 'Use all as clues', work: puzzle },
  };
}
