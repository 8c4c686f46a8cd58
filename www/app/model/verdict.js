// The one verdict, and the marks that go with it. Green means that all is well with everything that the page knows.
import { cellsWhere, entryCount, filled, hasAnswers, hasClues, sizeOf, wholeBoard } from './board.js';
import { conflictsIn } from './conflicts.js';
import { language, sentences, t } from './language.js';
import { mistakesOf } from './mistakes.js';
import { isGuessed } from './sentences.js';
import { cursorOf, isPaused, judgementOf, remarkOf } from './state.js';
import { durationOf, placeOf } from './words.js';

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
 * @typedef {Line & { kind: string, play?: 'open' | 'solved', conflicts: Conflict[], marks: Record<string, number[]>, highlighted?: number[], highlightedRules?: number[] }} Verdict
 *   `play` is for a board that is shown for solving
 */

/** With fewer clues than any proper puzzle has, nearly every cell differs. */
const FEWEST_CLUES = 17;
/** The page counts no further. */
export const MANY = 1000;

const solutions = (count = 0) =>
  count > MANY
    ? t('overSolutions', { count: MANY })
    : t(count > 0 ? 'solutions' : 'severalSolutions', { count });

const cluesOf = (/** @type {Board} */ { givens, variant }) =>
  t('clues', { count: filled(givens) + (variant?.rules.length ?? 0) });

/** By what the entries are judged, unless by the rules. */
const judgeOf = (/** @type {Board} */ board) => (board.solution ? t('bySetter') : '');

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
  const count = conflicts.length - 1;
  return told && t(count > 0 ? 'conflicts' : 'conflict', { conflict: told.text, count });
}

function mistake(/** @type {Facts} */ { board, mistakes, fault }) {
  const [entries, marks] = [mistakes?.entries.length ?? 0, mistakes?.marks.length ?? 0];
  const by = judgeOf(board);
  return sentences(
    fault,
    entries > 0 && t('wrongEntries', { count: entries, by }),
    marks > 0 && t('wrongMarks', { count: marks, by: entries > 0 ? '' : by }),
  );
}

/** @returns {Line | undefined} */
function search(/** @type {Facts} */ { board, judgement: { status, reason = '' } }) {
  // A player with the setter's solution need not wait for ours.
  if (board.solution && board.mode === 'solve') return undefined;
  if (status === 'failed') return { tone: status, text: reason };
  if (status === 'checking' || status === 'searching' || status === 'undecided')
    return { tone: status, text: t(status) };
  return undefined;
}

/** @returns {Line | undefined} */
function puzzleFault(/** @type {Facts} */ facts) {
  const { board, judgement } = facts;
  const { status: tone, count, blame = [], blamedRules = [], reason } = judgement;
  const clues = cluesOf(board);
  if (tone === 'conflict' || tone === 'unsolvable') {
    if (board.mode === 'solve') return { tone, text: t('unsolvable') };
    const areCages =
      blamedRules.length > 0 && blamedRules.every((place) => board.variant?.rules[place].type === 'cage');
    // The solver gives its reason only in English.
    if (reason && language.code === 'en')
      return { tone, text: sentences(t('unsolvableBecause', { reason }), areCages && t('amongCages')) };
    const name = blamedRules.length > 0 ? 'markedClash' : blame.length > 0 ? 'dashedClash' : 'noSolution';
    return { tone, text: t(name, { clues }) };
  }
  // Rules that are not checked may well leave only one solution.
  if (tone !== 'multiple' || board.variant?.unchecked?.length) return undefined;
  const values = { clues, solutions: solutions(count) };
  if (board.mode === 'solve') {
    const lead = facts.isSolved
      ? t('solvedAmbiguous', values)
      : sentences(progress(facts).text, t('cluesAlone', values));
    return { tone, text: sentences(lead, facts.showsWhere && t('twoDiffer')) };
  }
  const [one, other] = judgement.solutions ?? [];
  const [cell] = differing(facts);
  const where =
    cell >= 0 &&
    t('twoDifferAt', { place: placeOf(cell, sizeOf(board)), one: one[cell], other: other[cell] });
  return { tone, text: sentences(t('ambiguous', values), where) };
}

/** @returns {Line} */
function progress(/** @type {Facts} */ { board, judgement: { status }, mistakes, isLive, isSolved }) {
  if (board.mode === 'enter') {
    if (isSolved) return { tone: 'solved', text: t(board.variant ? 'completeVariant' : 'complete') };
    if (status !== 'unique') return { tone: 'neutral', text: t('noneBroken', { clues: cluesOf(board) }) };
    const text = t('unique', { clues: cluesOf(board) });
    // Entries are out of sight here, and may be wrong.
    return entryCount(board) > 0
      ? { tone: 'neutral', text: sentences(text, t('entriesKept')) }
      : { tone: 'unique', text };
  }
  if (isSolved) return { tone: 'solved', text: t(board.solution ? 'solvedAsSet' : 'solved') };
  const left = board.givens.length - filled(wholeBoard(board));
  const by = judgeOf(board);
  if (left === 0) return { tone: 'conflict', text: t('notAllRight', { by }) };
  const toGo = t('toGo', { count: left });
  if (mistakes?.isWhole && hasAnswers(board)) {
    const hasMarks = status === 'unique' || board.solution ? board.notes.some(Boolean) : false;
    const entries = t('entries', { count: entryCount(board) });
    const checked = !hasMarks ? 'rightEntries' : entryCount(board) > 0 ? 'rightBoth' : 'rightMarks';
    return { tone: 'unique', text: sentences(t(checked, { entries, by }), toGo) };
  }
  if (status !== 'unique') return { tone: 'neutral', text: toGo };
  // Work that nobody has checked earns no green.
  return {
    tone: isLive && !hasAnswers(board) ? 'unique' : 'neutral',
    text: sentences(t('oneSolution'), toGo),
  };
}

/**
 * In order: a duplicate or a broken clue, a mistake that was asked for, anything unchecked or in doubt,
 * the puzzle's own faults, and progress.
 * @param {Facts} facts
 * @returns {Line}
 */
function headline(facts) {
  const { board, mistakes, isSolved } = facts;
  const doubt = board.doubts && t('misread', { count: board.doubts.length });
  const wrong = sentences(conflict(facts), mistake(facts));
  const isGuess = isGuessed(board) && facts.conflicts.every(({ isOfClue }) => isOfClue);
  const guess = (/** @type {string} */ verdict) => ({
    tone: 'undecided',
    text: t('ifReadRightly', { verdict }),
  });
  if (wrong) return isGuess ? guess(wrong) : { tone: 'conflict', text: sentences(wrong, doubt) };
  if (!hasClues(board) && !doubt) return { tone: 'empty', text: t(board.variant ? 'emptyVariant' : 'empty') };
  const waiting = search(facts);
  const line = waiting ?? puzzleFault(facts) ?? progress(facts);
  const isRed = /conflict|unsolvable|failed/.test(line.tone);
  if (doubt) return { tone: isRed ? line.tone : 'undecided', text: sentences(doubt, isRed && line.text) };
  if (isRed && isGuess) return guess(line.text);
  const isCompared = board.solution && board.mode === 'solve' && (isSolved || mistakes?.isWhole || isRed);
  if (!board.variant?.unchecked?.length || waiting || isCompared) return line;
  return { tone: isRed ? line.tone : 'undecided', text: t('byCheckedRules', { verdict: line.text }) };
}

/**
 * @param {State} state
 * @param {Report | undefined} report the grid's, once it shows this board
 * @returns {Verdict}
 */
export function verdict(state, report) {
  if (!report || !state.isReady)
    return { kind: 'checking', tone: 'checking', text: t('checking'), conflicts: [], marks: {} };
  const [{ board, settings }, judgement, mistakes] = [state, judgementOf(state), mistakesOf(state)];
  const { fault, wrong = [], highlighted, showsWhere } = remarkOf(state);
  const isEntering = board.mode === 'enter';
  const isSolved =
    board.solution && !isEntering ? report.solved && wholeBoard(board) === board.solution : report.solved;
  const isLive = settings.duplicates || isEntering;
  const conflicts = isLive ? conflictsIn(report, state) : [];
  const cursor = cursorOf(state);
  const facts = { board, conflicts, cursor, showsWhere, judgement, mistakes, fault, isSolved, isLive };
  const line = isPaused(state) ? { tone: 'neutral', text: t('paused') } : headline(facts);
  const { doubts = [], givens, time, hints: count = 0 } = board;
  const play = isEntering ? undefined : isSolved ? 'solved' : 'open';
  const result =
    play === 'solved' && time && t(count > 0 ? 'result' : 'resultAlone', { time: durationOf(time), count });
  return {
    tone: line.tone,
    text: sentences(line.text, result),
    play,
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
