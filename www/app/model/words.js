// Phrases that several parts of the page share.
import { entryCount, filled } from './board.js';

export const inWords = (/** @type {number} */ count) => count.toLocaleString('en');

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (count, one, many = `${one}s`) => `${inWords(count)} ${count === 1 ? one : many}`;

export const placeOf = (/** @type {number} */ cell, size = 9) =>
  `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;

export const capitalised = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {...unknown} parts those that are not text are left out */
export const sentences = (...parts) => parts.filter((part) => part && typeof part === 'string').join(' ');

/** A board in a few words, for a list. */
export function summaryOf(/** @type {import('./board.js').Opening} */ work) {
  const [{ variant, givens }, entries] = [work, entryCount(work)];
  const name = variant ? variant.title || `${variant.size}×${variant.size}` : counted(filled(givens), 'clue');
  if (work.mode === 'enter' && entries === 0) return `Entering, ${name}`;
  return `${name}, ${entries} of ${givens.length - filled(givens)} filled${work.notes.some(Boolean) ? ', with marks' : ''}`;
}
