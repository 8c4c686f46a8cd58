// What the page says about a board, in each mode.
import { filled, wholeBoard } from './board.js';

/**
 * @typedef {ReturnType<typeof import('./solver-worker.js').TASKS.judge>} Judgement of the givens alone
 * @typedef {{ kind: string, text: string, differs?: number[], highlighted?: number[] }} Verdict
 */

/** With fewer clues than any proper puzzle has, nearly every cell differs. */
const FEWEST_CLUES = 17;

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const placeOf = (/** @type {number} */ cell) =>
  `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;

const solutions = (/** @type {number} */ count) =>
  count > 1000 ? 'over 1,000 solutions' : counted(count, 'solution');

/**
 * @param {string} givens
 * @param {Judgement} judgement
 * @returns {Verdict}
 */
export function ofEntering(givens, { analysis, count, blame }) {
  const [kind, clues] = [analysis.status, counted(filled(givens), 'clue')];
  if (analysis.status === 'conflict')
    return { kind, text: `${clues}, and no solution: the ringed ones are duplicates.` };
  if (analysis.status === 'unsolvable') {
    return { kind, text: `${clues}, and no solution: the dashed ones clash.`, highlighted: blame };
  }
  if (analysis.status === 'unique') {
    return filled(givens) === 81
      ? { kind: 'solved', text: 'A complete grid, with no duplicates.' }
      : { kind, text: `${clues}, and exactly one solution.` };
  }
  const text = `${clues}, and ${solutions(count)}.`;
  if (filled(givens) < FEWEST_CLUES) return { kind, text };
  const [[cell], [first, second]] = [analysis.differingCells, analysis.solutions];
  return {
    kind,
    text: `${text} Two differ in the marked cells: ${placeOf(cell)} is ${first[cell]} or ${second[cell]}.`,
    differs: analysis.differingCells,
  };
}

/**
 * @param {import('./board.js').Board} board
 * @param {Judgement} judgement
 * @param {boolean} isSolved
 * @returns {Verdict}
 */
export function ofSolving(board, { analysis: { status }, count }, isSolved) {
  if (status === 'conflict' || status === 'unsolvable') {
    return {
      kind: status,
      text: 'These clues have no solution. “Enter a puzzle” shows why, and keeps your entries.',
    };
  }
  const left = 81 - filled(wholeBoard(board));
  const progress =
    left > 0 ? `${counted(left, 'cell')} to go.` : 'Every cell is filled, but not all are right.';
  if (status === 'multiple') {
    const text = `${isSolved ? 'Solved, but note:' : progress} The clues alone have ${solutions(count)}.`;
    return { kind: status, text: text.replace(': The', ': the') };
  }
  return isSolved
    ? { kind: 'solved', text: 'Solved. Well done!' }
    : { kind: status, text: `One solution. ${progress}` };
}
