// Shared links. docs/page.md describes the format, which later releases must keep reading.
import { EMPTY } from './examples.js';

/**
 * @param {{ givens: string, value: string }} board
 * @param {string} address the page's own
 */
export function writeLink({ givens, value }, address) {
  const fields = new URLSearchParams({ v: '1' });
  if (givens !== EMPTY) fields.set('puzzle', givens);
  if (value !== givens || givens === EMPTY) fields.set('state', value);
  // Zeros, because chat programs cut trailing dots off a link.
  return new URL(`#${fields}`.replaceAll('.', '0'), address).href;
}

/**
 * The boards in a link's fragment, not yet checked.
 * @param {string} hash
 * @returns {import('./board.js').BoardState}
 */
export function readLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const [version, puzzle, state] = ['v', 'puzzle', 'state'].map((name) => fields.get(name));
  if (Number(version) > 1) throw new Error('It was made by a newer version of this page.');
  if (version !== '1' || (puzzle ?? state) === null) throw new Error('Part of it is missing.');
  return { givens: puzzle ?? EMPTY, value: state ?? undefined };
}
