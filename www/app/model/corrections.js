// What a person can correct in how a picture or a text was read. Each gives the fields that change.
import { flat, wholeBoard } from './board.js';
import { asking } from './edits.js';
import { isOn, without } from './sentences.js';

/**
 * @import { Board, Work } from './board.js'
 * @import { Reading } from './sentences.js'
 */

/**
 * Makes each clue among these cells an entry, and each entry a clue.
 * @param {Board} board
 * @param {number[]} cells
 * @returns {Partial<Board>}
 */
export function withOtherLayer(board, cells) {
  const whole = wholeBoard(board);
  const givens = flat(whole, (cell) =>
    (board.givens[cell] === '.') === cells.includes(cell) ? whole[cell] : '.',
  );
  const entries = flat(whole, (cell) => (givens[cell] === '.' ? whole[cell] : '.'));
  return { givens, entries, mode: 'solve', ...asking({ ...board, entries }) };
}

/**
 * A sentence that is switched off is not checked, and the verdict must say so.
 * @param {Work} work
 * @param {Reading} reading
 * @returns {Partial<Work>}
 */
export function switched(work, reading) {
  if (!work.variant) return {};
  const quoted = `"${reading.sentence}"`;
  const rules = without(work.variant.rules, reading.rules);
  const unchecked = (work.variant.unchecked ?? []).filter((part) => part !== quoted);
  if (isOn(work, reading)) unchecked.push(quoted);
  else rules.push(...reading.rules);
  return { variant: { ...work.variant, rules, unchecked: unchecked.length > 0 ? unchecked : undefined } };
}
