import { isBlank } from '../model/board.js';
import { hintOf } from '../model/state.js';
import { store } from '../store.js';

/** Scrolls no further than is needed to show the board, and then the part below it that matters now. */
export function bringIntoView() {
  const { state } = store;
  const part = state.notice ? 'notice' : hintOf(state) ? 'lesson' : isBlank(state.board) ? 'board' : 'pad';
  for (const id of ['board', part]) document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
}
