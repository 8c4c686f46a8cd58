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
import { sentences, t } from './texts.js';

/**
 * @import { Board, Opening, Work } from './board.js'
 * @import { ParseOptions } from '../../lib/variants.js'
 * @typedef {{ work: Work, attempt?: string, shift?: string }} Found `attempt` even if it changes a given
 * @typedef {{ work: Opening, text: string, other?: { label: string, work: Opening } }} Meant
 */

/**
 * The options that can settle a doubt of the reader.
 * @param {string} reason
 * @returns {Generator<[string, ParseOptions]>}
 */
function* optionsFor(reason) {
  if (reason === 'unclear-size') yield [t('oneLarge'), { size: 16 }];
  if (reason === 'unclear-alphabet')
    for (const digit of /** @type {const} */ (['1', '0', 'A']))
      yield [t('lowestDigit', { digit }), { alphabet: `from-${digit}` }];
  if (reason !== 'unclear-boxes') return;
  for (let rows = 2; rows <= 12; rows++)
    for (let columns = 2; rows * columns <= 25; columns++)
      yield [t('boxesOf', { rows, columns }), { box: [rows, columns] }];
}

/**
 * Throws the reader's refusal.
 * @param {string | Uint8Array} text
 * @param {ParseOptions} [options]
 * @returns {Found}
 */
export function read(text, options) {
  const parsed = parsePuzzle(text, options);
  const attempt = parsed.attempt && symbolsOf(parsed.attempt);
  const { alphabet = 'from-1' } = parsed;
  const shift = alphabet === 'from-1' ? undefined : t(`shift.${alphabet}`);
  return { work: simplest(workFrom(parsed)), attempt, shift };
}

/**
 * Each way in which a text can be read that was refused as unclear.
 * @param {string | Uint8Array} text
 * @param {string} reason
 */
export const readings = (text, reason) =>
  [...optionsFor(reason)].flatMap(([words, options]) => {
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
  const opened = sentences(t('opened', { name }), shift);
  const isPlayable =
    givens.includes('.') &&
    (variant
      ? withMode(work).mode === 'solve'
      : filled(givens) > 0 && (shown.mode === 'solve' || analyze(givens).status === 'unique'));
  /** @type {Opening} */
  const puzzle = { ...withoutWork(work), mode: isPlayable ? 'solve' : 'enter' };

  if (attempt && [...attempt].some((digit, cell) => digit !== '.' && !keeps(digit, givens[cell]))) {
    const other = {
      label: t('openThat'),
      work: withMode(workOf(blank(givens), attempt, undefined, variant)),
    };
    return { work: puzzle, text: t('openedPuzzle', { name }), other };
  }
  const tried = attempt ? { ...work, ...workOf(givens, attempt, undefined, variant) } : work;
  if (hasWork(tried)) {
    // A post that gives its solution too should not spoil the puzzle.
    if (variant || !validate(givens, wholeBoard(tried)).solved)
      return { work: withMode(tried), text: opened };
    const other = { label: t('showIt'), work: withMode(tried) };
    return { work: puzzle, text: sentences(opened, t('hasSolution')), other };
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
    text: t('openedEntries', { name }),
    other: { label: t('useAsClues'), work: puzzle },
  };
}
