// Phrases that several parts of the page share.
import { entryCount, filled } from './board.js';
import { facts, language, t } from './language.js';

export const placeOf = (/** @type {number} */ cell, size = 9) =>
  t('place', { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });

export const capitalised = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);

export const sizeName = (/** @type {number} */ size) => `${size}×${size}`;

/**
 * What the grid's translation calls a kind of rule, or with `rule` what it says that it asks. English has none.
 * @param {string} type
 * @param {'name' | 'rule'} [part]
 */
export function ruleName(type, part = 'name') {
  const text = language.strings?.[part + capitalised(type)];
  return text && capitalised(text);
}

/** A board in a few words, for a list. */
export function summaryOf(/** @type {import('./board.js').Opening} */ work) {
  const { variant, givens, notes } = work;
  const entries = entryCount(work);
  const name = variant ? variant.title || sizeName(variant.size) : t('clues', { count: filled(givens) });
  if (work.mode === 'enter' && entries === 0) return facts(t('entering'), name);
  const progress = t('filled', { entries, cells: givens.length - filled(givens) });
  return facts(name, progress, notes.some(Boolean) && t('withMarks'));
}
