// What a file report calls a record's verdict.

/** @import { Checked } from '../lib/batch.js' */

export const KINDS = {
  unique: 'One solution',
  solved: 'Solved',
  multiple: 'Several solutions',
  unsolvable: 'No solution',
  conflict: 'Duplicates',
  unreadable: 'Unreadable',
  wrong: 'Wrong solution',
  'changed-givens': 'Solution changes clues',
  incomplete: 'Unfinished solution',
  missing: 'Missing solution',
  garbled: 'Unreadable solution',
};

/** @typedef {keyof typeof KINDS} Kind */

/**
 * A record counts once: under its puzzle's fault, or else its solution's.
 * @param {Checked} checked
 * @returns {Kind}
 */
export function kindOf({ puzzleVerdict, attemptVerdict, board }) {
  if (puzzleVerdict !== 'unique' && puzzleVerdict !== 'valid') return puzzleVerdict;
  if (attemptVerdict === 'unreadable') return 'garbled';
  if (attemptVerdict && attemptVerdict !== 'correct') return attemptVerdict;
  return board?.includes('.') ? 'unique' : 'solved';
}

/** @param {number} count */
export const inWords = (count) => count.toLocaleString('en');
