// The stored form of a board. docs/page.md describes it, and later releases must keep reading it.

/** @typedef {import('./board.js').BoardState} BoardState */

/** @param {Required<BoardState>} board */
export function writeState({ givens, value, notes }) {
  return JSON.stringify({ version: 1, givens, value, notes: notes.map((digits) => digits.join('')) });
}

/**
 * The stored board, not yet checked. Throws if the text is of no known version.
 * @param {string} text
 * @returns {BoardState}
 */
export function readState(text) {
  const { version, givens, value, notes } = JSON.parse(text);
  if (version !== 1) throw new Error(`Unknown version ${version}.`);
  return { givens, value, notes: notes.map((/** @type {string} */ digits) => [...digits].map(Number)) };
}
