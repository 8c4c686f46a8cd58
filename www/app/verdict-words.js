// What the page says about a board, in each mode.
import { filled, sizeOf, wholeBoard } from './board.js';

/**
 * @typedef {import('../lib/solve.js').Analysis | { status: 'undecided' }} Analysis
 * @typedef {{ analysis: Analysis, count: number, blame: number[] }} Judgement of the clues alone; a count of 0 is unknown
 * @typedef {{ kind: string, text: string, tone?: string, differs?: number[], highlighted?: number[] }} Verdict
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

export const placeOf = (/** @type {number} */ cell, size = 9) =>
  `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;

const solutions = (/** @type {number} */ count) =>
  count > 1000 ? 'over 1,000 solutions' : count > 0 ? counted(count, 'solution') : 'several solutions';

/**
 * Names the first duplicate or broken clue, or gives nothing if there is none.
 * @param {{ conflicts: { digit: number, cells: number[], unit: string, index: number }[] } | { violations: { message: string }[] }} report
 */
export function ofConflicts(report) {
  const [first, ...more] =
    'violations' in report
      ? report.violations.map(({ message }) => message)
      : report.conflicts.map(
          ({ digit, cells, unit, index }) =>
            `${digit} ${cells.length === 2 ? 'twice' : `appears ${cells.length} times`} in ${unit} ${index + 1}`,
        );
  return first && `${first}${more.length > 0 ? `, and ${counted(more.length, 'more conflict')}` : ''}.`;
}

export const ofWrongEntries = (/** @type {number} */ count) =>
  `${counted(count, 'entry is', 'entries are')} wrong, and struck through.`;

const UNDECIDED = { kind: 'undecided', text: 'Undecided: the search ended before it had an answer.' };

/**
 * @param {import('./board.js').Work} work
 * @param {Judgement} judgement
 * @returns {Verdict}
 */
export function ofEntering({ givens, variant }, { analysis, count, blame }) {
  const [kind, clues] = [analysis.status, counted(filled(givens) + (variant?.rules.length ?? 0), 'clue')];
  if (analysis.status === 'undecided') return UNDECIDED;
  if (analysis.status === 'conflict')
    return {
      kind,
      text: `${clues}, and no solution: the ringed ones ${variant ? 'break a rule' : 'are duplicates'}.`,
    };
  if (analysis.status === 'unsolvable') {
    return {
      kind,
      text: `${clues}, and no solution${variant ? '' : ': the dashed ones clash'}.`,
      highlighted: blame,
    };
  }
  if (analysis.status === 'unique') {
    return givens.includes('.')
      ? { kind, text: `${clues}, and exactly one solution.` }
      : { kind: 'solved', text: `A complete grid, with ${variant ? 'no rule broken' : 'no duplicates'}.` };
  }
  const text = `${clues}, and ${solutions(count)}.`;
  if (
    variant
      ? 2 * analysis.differingCells.length > givens.length || count > 1000
      : filled(givens) < FEWEST_CLUES
  )
    return { kind, text };
  const [[cell], [first, second]] = [analysis.differingCells, analysis.solutions];
  return {
    kind,
    text: `${text} Two differ in the marked cells: ${placeOf(cell, sizeOf({ variant }))} is ${first[cell]} or ${second[cell]}.`,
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
  const left = board.givens.length - filled(wholeBoard(board));
  const progress =
    left > 0 ? `${counted(left, 'cell')} to go.` : 'Every cell is filled, but not all are right.';
  if (status === 'undecided')
    return { ...UNDECIDED, text: `${isSolved ? 'No rule is broken.' : progress} ${UNDECIDED.text}` };
  if (status === 'multiple') {
    const text = `${isSolved ? 'Solved, but note:' : progress} The clues alone have ${solutions(count)}.`;
    return { kind: status, text: text.replace(': The', ': the') };
  }
  if (isSolved) return { kind: 'solved', text: 'Solved. Well done!' };
  return left > 0
    ? { kind: status, text: `One solution. ${progress}` }
    : { kind: status, text: progress, tone: 'conflict' };
}
