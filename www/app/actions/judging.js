// Asks the solvers whatever the state lacks: the puzzle's judgement, its level, and wrong entries.

import { hasClues, puzzleKey, puzzleOf } from '../model/board.js';
import { explained, sentences, t } from '../model/language.js';
import { searchNeeded } from '../model/mistakes.js';
import { isRated } from '../model/state.js';
import { store } from '../store.js';
import { Tasks, wasStopped } from './tasks.js';

/** @import { Judgement } from '../model/state.js' */

/** @type {Tasks<typeof import('../workers/classic.js').TASKS>} */
export const classic = new Tasks('classic');
/** @type {Tasks<typeof import('../workers/variant.js').TASKS>} only its searches can be long */
export const variants = new Tasks('variant');

/** In milliseconds: when a search shows that it is running, and how long a first and a longer one may run. */
export const [NOTICEABLE, FIRST_SEARCH, LONGER_SEARCH] = [400, 10_000, 120_000];

/** @param {number} timeLimit */
async function judge(timeLimit) {
  const { board } = store.state;
  const about = puzzleKey(board);
  // The user may have typed on since this was asked.
  const tell = (/** @type {Judgement} */ judgement) =>
    store.state.judged?.about === about && store.set({ judged: { ...judgement, about } });
  variants.stop();
  store.set({ judged: { about, status: 'checking' } });
  const isWaiting = () => board.variant && store.state.judged?.status === 'checking';
  const timer = setTimeout(() => isWaiting() && tell({ status: 'searching' }), NOTICEABLE);
  try {
    if (board.variant) tell(await variants.ask('judge', { puzzle: puzzleOf(board), timeLimit }, tell));
    else tell(await classic.ask('judge', board.givens));
  } catch (error) {
    if (!wasStopped(error)) tell({ status: 'failed', reason: explained(error) });
  }
  clearTimeout(timer);
}

export const searchLonger = () => judge(LONGER_SEARCH);

export function stopSearch() {
  variants.stop();
  store.finish({ judged: { about: puzzleKey(store.state.board), status: 'undecided' } });
}

/** @param {string} about the givens */
async function rate(about) {
  store.set({ level: { about } });
  // Without a level, the verdict still stands.
  const rating = await classic.ask('rate', about).catch(() => undefined);
  if (rating && store.state.level?.about === about) store.set({ level: { about, rating } });
}

/** @param {{ about: string, attempt: string }} question */
async function findMistakes({ about, attempt }) {
  const { board } = store.state;
  store.set({ mistakes: { about } });
  try {
    const cells = await (board.variant
      ? variants.ask('findMistakes', { puzzle: puzzleOf(board), attempt })
      : classic.ask('findMistakes', { givens: board.givens, attempt }));
    if (store.state.mistakes?.about === about) store.set({ mistakes: { about, cells } });
  } catch (error) {
    if (wasStopped(error)) store.set({ mistakes: undefined });
    else store.say(sentences(t('notChecked'), explained(error)));
  }
}

export function setUpJudging() {
  store.subscribe(() => {
    const { state } = store;
    const { board, judged, level, mistakes } = state;
    if (hasClues(board) && judged?.about !== puzzleKey(board)) return void judge(FIRST_SEARCH);
    if (isRated(state) && level?.about !== board.givens) rate(board.givens);
    const question = searchNeeded(state);
    if (question && question.about !== mistakes?.about) findMistakes(question);
  });
}
