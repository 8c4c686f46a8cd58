// The shape of the store's state. An answer that took time names what it is `about`, and counts only while that is so.
import { isClassic, puzzleKey, signature } from './board.js';

/**
 * @import { Board, Work } from './board.js'
 *
 * @typedef {object} Judgement of the clues alone
 * @property {'checking' | 'searching' | 'failed' | 'undecided' | 'conflict' | 'unsolvable' | 'unique' | 'multiple'} status
 * @property {string[]} [solutions] the one, or two of several
 * @property {number} [count] of the solutions, where it is known
 * @property {number[]} [blame] cells whose clues alone admit no solution
 * @property {number[]} [blamedRules] the places of the rules that do so with them
 * @property {string} [reason] why it failed, or has no solution
 *
 * @typedef {{ text: string, offer?: { label: string, run: () => void }, address?: string }} Notice
 * @typedef {{ work: Work, title: string, detail: string, choose: () => void }} Choice
 * @typedef {{ fault?: string, wrong?: number[], highlighted?: number[], showsWhere?: boolean }} Remark
 *
 * @typedef {object} State
 * @property {Board} board
 * @property {import('./history.js').History} history
 * @property {import('./shelf.js').Settings} settings
 * @property {import('./language.js').Language} language the one that has been fetched
 * @property {boolean} isReady the address has been followed, so nothing can be typed into the wrong board
 * @property {number[]} selection
 * @property {number} returns counts the actions that ended at the board
 * @property {'blocked' | 'full'} [trouble] with saving
 * @property {Notice} [notice] the answer to the last action
 * @property {'open' | 'offer' | 'library' | 'share' | 'more' | 'solution' | 'conflicts' | 'corners'} [dialog]
 * @property {string} [reply] the answer to an action within a dialog
 * @property {{ title: string, choices: Choice[] }} [offer]
 * @property {Judgement & { about: string }} [judged]
 * @property {{ about: string, rating?: import('../../lib/logic.js').Rating }} [level]
 * @property {{ about: string, cells?: number[] }} [mistakes] where no one solution shows them
 * @property {Remark & { about: string }} [remark] spare clues, where solutions differ, or what a file's record has wrong
 * @property {import('./hint.js').Lesson & { about: string }} [hint]
 * @property {import('./draft.js').Draft} [draft]
 * @property {import('../actions/photo.js').Photo} [photo] the one under review
 * @property {import('../actions/photo.js').Photo} [placing] the one whose corners are being placed
 * @property {import('../actions/report.js').Report} [report]
 * @property {() => void} [update] starts a newer version of the page, which is ready
 * @property {boolean} [isOnlineOnly] the page could not be kept for use offline
 */

/** @returns {Judgement} */
export const judgementOf = (/** @type {State} */ { board, judged }) =>
  judged?.about === puzzleKey(board) ? judged : { status: 'checking' };

/** Whether the puzzle has a level, and so spare clues too. */
export const isRated = (/** @type {State} */ state) =>
  judgementOf(state).status === 'unique' && isClassic(state.board) && state.board.givens.includes('.');

export const ratingOf = (/** @type {State} */ state) =>
  isRated(state) && state.level?.about === state.board.givens ? state.level.rating : undefined;

/** Equal for as long as the same is on the screen. */
export const momentOf = (/** @type {Board} */ board) => board.id + board.mode + signature(board);

export const hintOf = (/** @type {State} */ { board, hint }) =>
  hint && hint.about === momentOf(board) ? hint : undefined;

/** @returns {Remark} */
export const remarkOf = (/** @type {State} */ { board, remark }) =>
  remark && remark.about === momentOf(board) ? remark : {};

/** A hidden timer has no button to resume it. */
export const isPaused = (/** @type {State} */ { board, settings }) =>
  Boolean(board.isPaused && settings.timer);

export const cursorOf = (/** @type {State} */ { selection }) => selection.at(-1) ?? 0;

/** Whether what was read from a picture is being gone through. */
export const isReviewing = (/** @type {State} */ { board, photo }) =>
  Boolean(board.doubts) || photo?.about === board.id;

/** Whether a variant's clues are being entered. */
export const isSetting = (/** @type {State} */ state) =>
  Boolean(state.board.variant) && state.board.mode === 'enter' && !isReviewing(state);
