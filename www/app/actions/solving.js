// What a person can ask about the board, and do to it with a button.

import {
  digitsOf,
  entryCount,
  hasAnswers,
  hasWork,
  isClassic,
  put,
  puzzleKey,
  puzzleOf,
  wholeBoard,
  withoutWork,
} from '../model/board.js';
import { asking, cleared } from '../model/edits.js';
import { lessonOf } from '../model/hint.js';
import { language } from '../model/language.js';
import { solutionOf } from '../model/mistakes.js';
import { momentOf } from '../model/state.js';
import { explained, t } from '../model/texts.js';
import { store } from '../store.js';
import { classic, NOTICEABLE, variants } from './judging.js';

/**
 * Gives nothing if the question failed, or the board has changed meanwhile.
 * @template Answer
 * @param {Promise<Answer>} question
 */
async function whileCurrent(question) {
  const about = momentOf(store.state.board);
  const answer = await question.catch((error) => store.say(explained(error)));
  return answer && about === momentOf(store.state.board) ? { answer, about } : undefined;
}

export function checkEntries() {
  const { board } = store.state;
  if (!hasAnswers(board)) return store.say(t('nothingToCheck'));
  store.edit(asking);
  store.finish();
}

export async function findSpareClues() {
  const found = await whileCurrent(classic.ask('spareClues', store.state.board.givens));
  if (!found) return;
  const { about, answer: highlighted } = found;
  const count = highlighted.length;
  store.finish({
    remark: { about, highlighted },
    notice: { text: t(count > 0 ? 'spare' : 'noneSpare', { count }) },
  });
}

/** What the last hint was about. Asking again, with nothing changed, is no further hint. */
let hinted = '';

function countHint(/** @type {string} */ about) {
  const more = about === hinted ? 0 : 1;
  hinted = about;
  store.amend(store.state.board.id, ({ hints = 0 }) => ({ hints: hints + more, isPaused: undefined }));
}

/** Where no short step was found, the solution can still give a digit. */
function offerDigit(/** @type {number} */ cell) {
  const digit = solutionOf(store.state)?.[cell];
  const key = puzzleKey(store.state.board);
  const run = () => {
    if (!digit || key !== puzzleKey(store.state.board)) return store.finish();
    countHint(momentOf(store.state.board));
    store.edit(({ entries }) => ({ entries: put(entries, cell, digit) }));
    store.finish({ selection: [cell] });
  };
  store.say(t('noShortStep'), { offer: { label: t('revealDigit'), run } });
}

export async function giveHint(usesMarks = true) {
  const { board } = store.state;
  const attempt = wholeBoard(board);
  const notes = board.notes.map((marks) => (usesMarks ? digitsOf(marks) : []));
  const question = { attempt, notes, words: language.hints };
  const waiting = { text: t('seekingStep') };
  const timer = setTimeout(() => store.set({ notice: waiting }), NOTICEABLE);
  const ask = async () =>
    isClassic(board)
      ? classic.ask('hint', { ...question, givens: board.givens })
      : variants.ask('hint', { ...question, puzzle: puzzleOf(board) });
  const found = await whileCurrent(ask());
  clearTimeout(timer);
  if (store.state.notice === waiting) store.set({ notice: undefined });
  if (!found) return;
  const { about, answer } = found;
  if (answer.kind === 'late') {
    const counts = answer.candidates.map((digits) => digits.length || Infinity);
    offerDigit(counts.indexOf(Math.min(...counts)));
  } else if (answer.kind === 'place' && answer.steps[0].technique === 'nested-contradiction') {
    offerDigit(answer.cell);
  } else if (answer.kind === 'mistake' && answer.cells.every((cell) => attempt[cell] === '.')) {
    const offer = { label: t('hintWithoutMarks'), run: () => giveHint(false) };
    store.say(t('marksLack'), { offer });
  } else if (answer.kind === 'mistake') {
    checkEntries();
    store.say(t('mendFirst'));
  } else if (answer.kind === 'place') {
    const needsMarks = answer.candidates.some(
      (digits, cell) => notes[cell].length > 0 && digits.some((digit) => !notes[cell].includes(digit)),
    );
    countHint(about);
    store.finish({ hint: { ...lessonOf(answer, board), needsMarks, about } });
  }
}

export function clearEntries() {
  const { board } = store.state;
  if (!hasWork(board)) return store.say(t('nothingToClear'));
  store.edit(cleared);
  store.say(t(entryCount(board) > 0 ? 'cleared' : 'clearedMarks', { count: entryCount(board) }));
}

/** Where there is new work, they open on a board of their own, so that neither is lost. */
export function bringEntriesBack() {
  const { board } = store.state;
  if (!board.cleared) return;
  const { earlier, ...writing } = board.cleared;
  store.edit(() => ({ ...(!hasWork(board) && writing), cleared: earlier }));
  if (!hasWork(board)) return store.finish();
  const notice = { text: t('broughtBack') };
  store.open({ ...withoutWork(board), ...writing, mode: 'solve' }, { notice, isQuiet: true });
}
