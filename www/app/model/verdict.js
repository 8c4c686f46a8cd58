// The one verdict, and the marks that go with it. Green means that all is well with everything that the page knows.
import { cellsWhere, entryCount, filled, hasClues, hasWork, sizeOf, wholeBoard } from './board.js';
import { conflictsIn } from './conflicts.js';
import { mistakesOf } from './mistakes.js';
import { isGuessed } from './sentences.js';
import { cursorOf, judgementOf, remarkOf } from './state.js';
import { counted, placeOf, sentences } from './words.js';

/**
 * @import { Board } from './board.js'
 * @import { Mistakes } from './mistakes.js'
 * @import { Judgement, State } from './state.js'
 * @import { Conflict, Report } from './conflicts.js'
 * @typedef {{ tone: string, text: string }} Line only the tones `unique` and `solved` are green
 *
 * @typedef {object} Facts
 * @property {Board} board
 * @property {Conflict[]} conflicts those that may be told
 * @property {number} cursor
 * @property {boolean} [showsWhere] a solver has asked where two solutions differ
 * @property {Judgement} judgement
 * @property {Mistakes} [mistakes]
 * @property {string} [fault] what a file's report found
 * @property {boolean} isLive duplicates are marked as they are typed
 * @property {boolean} isSolved
 *
 * @typedef {Line & { kind: string, conflicts: Conflict[], marks: Record<string, number[]>, highlighted?: number[], highlightedRules?: number[] }} Verdict
 */

/** With fewer clues than any proper puzzle has, nearly every cell differs. */
const FEWEST_CLUES = 17;
/** The page counts no further. */
export const MANY = 1000;

const solutions = (count = 0) =>
  count > MANY ? 'over 1,000 solutions' : count > 0 ? counted(count, 'solution') : 'several solutions';

const clues = (/** @type {Board} */ { givens, variant }) =>
  counted(filled(givens) + (variant?.rules.length ?? 0), 'clue');

/** The cells in which two solutions differ, where a solver asks, or they are few enough to help a setter. */
function differing(/** @type {Facts} */ { board, judgement, showsWhere }) {
  const { solutions: [one, other] = [], count = 0 } = judgement;
  if (!other || board.variant?.unchecked?.length) return [];
  const cells = cellsWhere(one, (cell) => one[cell] !== other[cell]);
  if (board.mode === 'solve') return showsWhere ? cells : [];
  const isOpen = board.variant
    ? 2 * cells.length > one.length || count > MANY
    : filled(board.givens) < FEWEST_CLUES;
  return isOpen ? [] : cells;
}

/** One that the selected cell is in, or else the first. */
function conflict(/** @type {Facts} */ { conflicts, cursor }) {
  const told = conflicts.find(({ cells }) => cells.includes(cursor)) ?? conflicts[0];
  return (
    told &&
    `${told.text}${conflicts.length > 1 ? `, and ${counted(conflicts.length - 1, 'more conflict')}` : ''}.`
  );
}

function mistake(/** @type {Facts} */ { board, mistakes, fault }) {
  const [entries, marks] = [mistakes?.entries.length ?? 0, mistakes?.marks.length ?? 0];
  const by = board.solution ? ' by the setter’s solution' : '';
  return sentences(
    fault,
    entries > 0 && `${counted(entries, 'entry is', 'entries are')} wrong${by}, and struck through.`,
    marks > 0 &&
      `The marks in ${counted(marks, 'struck cell')} lack the right digit${entries > 0 ? '' : by}.`,
  );
}

/** @returns {Line | undefined} */
function search(/** @type {Facts} */ { board, judgement: { status, reason = '' } }) {
  // A player with the setter's solution need not wait for ours.
  if (board.solution && board.mode === 'solve') return undefined;
  if (status === 'checking') return { tone: status, text: 'Checking…' };
  if (status === 'searching') return { tone: status, text: 'Searching for solutions…' };
  if (status === 'failed') return { tone: status, text: reason };
  if (status === 'undecided')
    return { tone: status, text: 'Undecided: the search ended before it had an answer.' };
  return undefined;
}

/** @returns {Line | undefined} */
function puzzleFault(/** @type {Facts} */ facts) {
  const { board, judgement } = facts;
  const {
    status: tone,
    count,
    blame = [],
    blamedRules = [],
    reason,
    solutions: [one, other] = [],
  } = judgement;
  if (tone === 'conflict' || tone === 'unsolvable') {
    if (board.mode === 'solve')
      return {
        tone,
        text: 'These clues have no solution. “Edit the clues”, under More, shows why.',
      };
    const marked = blamedRules.length > 0 ? 'marked' : blame.length > 0 && 'dashed';
    const areCages =
      blamedRules.length > 0 && blamedRules.every((place) => board.variant?.rules[place].type === 'cage');
    if (reason)
      return {
        tone,
        text: sentences(`No solution. ${reason}.`, areCages && 'The fault is among the marked cages.'),
      };
    return { tone, text: `${clues(board)}, and no solution${marked ? `: the ${marked} ones clash` : ''}.` };
  }
  // Rules that are not checked may well leave only one solution.
  if (tone !== 'multiple' || board.variant?.unchecked?.length) return undefined;
  if (board.mode === 'solve') {
    const lead = facts.isSolved ? 'Solved, but note: the' : `${progress(facts).text} The`;
    const where = facts.showsWhere && 'Two differ in the marked cells.';
    return { tone, text: sentences(`${lead} clues alone have ${solutions(count)}.`, where) };
  }
  const [cell] = differing(facts);
  const example = cell >= 0 && `${placeOf(cell, sizeOf(board))} is ${one[cell]} or ${other[cell]}`;
  const where = example && `Two differ in the marked cells: ${example}.`;
  return { tone, text: sentences(`${clues(board)}, and ${solutions(count)}.`, where) };
}

/** @returns {Line} */
function progress(/** @type {Facts} */ { board, judgement: { status }, mistakes, isLive, isSolved }) {
  if (board.mode === 'enter') {
    if (isSolved)
      return {
        tone: 'solved',
        text: `A complete grid, with no ${board.variant ? 'rule broken' : 'duplicates'}.`,
      };
    if (status !== 'unique') return { tone: 'neutral', text: `${clues(board)}, and none is broken.` };
    const text = `${clues(board)}, and exactly one solution.`;
    // Entries are out of sight here, and may be wrong.
    return entryCount(board) > 0
      ? { tone: 'neutral', text: `${text} Your entries are kept.` }
      : { tone: 'unique', text };
  }
  if (isSolved)
    return { tone: 'solved', text: board.solution ? 'Solved: it matches the setter’s solution.' : 'Solved.' };
  const left = board.givens.length - filled(wholeBoard(board));
  const by = board.solution ? ' by the setter’s solution' : '';
  if (left === 0) return { tone: 'conflict', text: `Every cell is filled, but not all are right${by}.` };
  const toGo = `${counted(left, 'cell')} to go.`;
  if (mistakes?.isWhole && hasWork(board)) {
    const hasMarks = status === 'unique' || board.solution ? board.notes.some(Boolean) : false;
    const entries = counted(entryCount(board), 'entry', 'entries');
    const checked = !hasMarks ? entries : entryCount(board) > 0 ? `${entries} or the marks` : 'the marks';
    return { tone: 'unique', text: `No mistakes in ${checked}${by}. ${toGo}` };
  }
  if (status !== 'unique') return { tone: 'neutral', text: toGo };
  // Work that nobody has checked earns no green.
  return { tone: isLive && !hasWork(board) ? 'unique' : 'neutral', text: `One solution. ${toGo}` };
}

/**
 * In order: a duplicate or a broken clue, a mistake that was asked for, anything unchecked or in doubt,
 * the puzzle's own faults, and progress.
 * @param {Facts} facts
 * @returns {Line}
 */
function headline(facts) {
  const { board, mistakes, isSolved } = facts;
  const doubt = board.doubts && `${counted(board.doubts.length, 'cell')} of the picture may be misread.`;
  const wrong = sentences(conflict(facts), mistake(facts));
  const isGuess = isGuessed(board) && facts.conflicts.every(({ isOfClue }) => isOfClue);
  const guess = (/** @type {string} */ text) => ({
    tone: 'undecided',
    text: `If the rules were read rightly: ${text}`,
  });
  if (wrong) return isGuess ? guess(wrong) : { tone: 'conflict', text: sentences(wrong, doubt) };
  if (!hasClues(board) && !doubt) {
    const text = board.variant
      ? 'Type the digits, and add the rules.'
      : 'Type a puzzle, paste one, or read a photo.';
    return { tone: 'empty', text };
  }
  const waiting = search(facts);
  const line = waiting ?? puzzleFault(facts) ?? progress(facts);
  const isRed = /conflict|unsolvable|failed/.test(line.tone);
  if (doubt) return { tone: isRed ? line.tone : 'undecided', text: sentences(doubt, isRed && line.text) };
  if (isRed && isGuess) return guess(line.text);
  const isCompared = board.solution && board.mode === 'solve' && (isSolved || mistakes?.isWhole || isRed);
  if (!board.variant?.unchecked?.length || waiting || isCompared) return line;
  return { tone: isRed ? line.tone : 'undecided', text: `By the checked rules only: ${line.text}` };
}

/**
 * @param {State} state
 * @param {Report | undefined} report the grid's, once it shows this board
 * @returns {Verdict}
 */
export function verdict(state, report) {
  if (!report || !state.isReady)
    return { kind: 'checking', tone: 'checking', text: 'Checking…', conflicts: [], marks: {} };
  const [{ board, settings }, judgement, mistakes] = [state, judgementOf(state), mistakesOf(state)];
  const { fault, wrong = [], highlighted, showsWhere } = remarkOf(state);
  const isEntering = board.mode === 'enter';
  const isSolved =
    board.solution && !isEntering ? report.solved && wholeBoard(board) === board.solution : report.solved;
  const isLive = settings.duplicates || isEntering;
  const conflicts = isLive ? conflictsIn(report, settings) : [];
  const facts = {
    board,
    conflicts,
    cursor: cursorOf(state),
    showsWhere,
    judgement,
    mistakes,
    fault,
    isSolved,
    isLive,
  };
  const line = headline(facts);
  const { doubts = [], givens } = board;
  return {
    ...line,
    conflicts,
    kind: /empty|solved/.test(line.tone) ? line.tone : judgement.status,
    marks: {
      wrong: [...wrong, ...(mistakes?.entries ?? []), ...(mistakes?.marks ?? [])],
      differs: differing(facts),
      uncertain: doubts,
      clue: isEntering ? [] : doubts.filter((cell) => givens[cell] !== '.'),
    },
    highlighted: highlighted ?? (isEntering ? judgement.blame : undefined),
    highlightedRules: isEntering ? judgement.blamedRules : undefined,
  };
}
