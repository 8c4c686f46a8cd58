// One undo history for a board: its clues, entries, marks and rules. A step holds only the text that changed
// in each field's JSON, so that a long history is small enough to store.
import { hashOf } from './hash.js';

/**
 * @import { Board, Mode } from './board.js'
 * @typedef {[field: string, at: number, before: string, after: string]} Splice
 * @typedef {{ mode: Mode, splices: Splice[] }} Step
 * @typedef {{ done: Step[], undone: Step[] }} History
 */

const FIELDS = [
  'givens',
  'entries',
  'notes',
  'variant',
  'solution',
  'cleared',
  'doubts',
  'corners',
  'colors',
];
const MOST_STEPS = 1000;

/** @type {History} */
export const NO_HISTORY = { done: [], undone: [] };

/**
 * @param {Board} board
 * @param {string} field
 */
const textOf = (board, field) => JSON.stringify(Object(board)[field] ?? null);

/** A history fits only the board that has the stamp which it was stored with. */
export function stampOf(/** @type {Board} */ board) {
  const texts = FIELDS.map((field) => textOf(board, field)).join();
  // Earlier releases had no corner marks or colours, and their stamps must still fit.
  return hashOf(texts.replace(/,null,null$/, ''));
}

/**
 * @param {string} field
 * @param {string} before
 * @param {string} after
 * @returns {Splice}
 */
function spliceOf(field, before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [field, start, before.slice(start, before.length - end), after.slice(start, after.length - end)];
}

/**
 * The history with one more step, or the same one if nothing has changed.
 * @param {History} history
 * @param {Board} before
 * @param {Board} after
 * @returns {History}
 */
export function recorded(history, before, after) {
  const splices = FIELDS.map((field) => spliceOf(field, textOf(before, field), textOf(after, field))).filter(
    ([, , old, text]) => old !== text,
  );
  if (splices.length === 0) return history;
  return { done: [...history.done, { mode: after.mode, splices }].slice(-MOST_STEPS), undone: [] };
}

/**
 * Takes a step back, or makes it again. The board that it gives has that step's mode.
 * @param {History} history
 * @param {Board} board
 * @param {'undo' | 'redo'} way
 * @returns {{ history: History, board: Board } | undefined}
 */
export function retraced({ done, undone }, board, way) {
  const step = (way === 'undo' ? done : undone).at(-1);
  if (!step) return undefined;
  const fields = step.splices.map(([field, at, before, after]) => {
    const [text, [from, to]] = [textOf(board, field), way === 'undo' ? [after, before] : [before, after]];
    return [field, JSON.parse(text.slice(0, at) + to + text.slice(at + from.length)) ?? undefined];
  });
  return {
    board: { ...board, ...Object.fromEntries(fields), mode: step.mode },
    history:
      way === 'undo'
        ? { done: done.slice(0, -1), undone: [...undone, step] }
        : { done: [...done, step], undone: undone.slice(0, -1) },
  };
}
