// Phrases that several parts of the page share.
import { entryCount, filled, hasMarks, isSolved } from './board.js';
import { facts, language, t } from './language.js';

export const placeOf = (/** @type {number} */ cell, size = 9) =>
  t('place', { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });

export const capitalised = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);

export const sizeName = (/** @type {number} */ size) => `${size}×${size}`;

export function durationOf(/** @type {number} */ milliseconds) {
  const hours = Math.floor(milliseconds / 3_600_000);
  const rest = new Date(milliseconds).toLocaleTimeString(language.code, {
    timeZone: 'UTC',
    minute: '2-digit',
    second: '2-digit',
  });
  return hours > 0 ? `${hours}:${rest}` : rest;
}

/** What the grid's translation calls a kind of rule. English has none. */
export function ruleName(/** @type {string} */ type) {
  const text = language.strings?.[`name${capitalised(type)}`];
  return text && capitalised(text);
}

/**
 * A board in a few words, for a list.
 * @param {import('./board.js').Opening} work
 * @param {string} [title] in place of the puzzle's
 */
export function summaryOf(work, title = work.variant?.title) {
  const { variant, givens } = work;
  const entries = entryCount(work);
  const name = title || (variant ? sizeName(variant.size) : t('clues', { count: filled(givens) }));
  if (work.mode === 'enter' && entries === 0) return facts(t('entering'), name);
  if (isSolved(work)) return facts(name, t('isSolved'));
  const progress = t('filled', { entries, cells: givens.length - filled(givens) });
  return facts(name, progress, hasMarks(work) && t('withMarks'));
}
