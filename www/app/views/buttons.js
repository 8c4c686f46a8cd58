// In the dock: the answer to the last action, and the few buttons that each mode has.
import { byId, create } from '../../dom.js';
import { pasteFromClipboard, pickFile } from '../actions/intake.js';
import { hasClues, isBlank } from '../model/board.js';
import { example } from '../model/examples.js';
import { numeral, sentences, t } from '../model/language.js';
import { solutionOf } from '../model/mistakes.js';
import { isRated, judgementOf, ratingOf } from '../model/state.js';
import { onDemand, store } from '../store.js';
import { setControl, setText } from './controls.js';
import { grid } from './grid.js';

/** @import { State } from '../model/state.js' */

/** @type {WeakSet<object>} a notice is drawn once, so that it is spoken once */
const drawn = new WeakSet();

/** It has a place of its own, so it covers nothing, and moves neither the board nor the keypad. */
export function drawNotice(/** @type {State} */ { notice }) {
  const holder = byId('notice', HTMLElement);
  if (!notice) return holder.replaceChildren();
  if (drawn.has(notice) && holder.firstChild) return;
  drawn.add(notice);
  const { text, offer, address } = notice;
  const words = create('p', text, ' ');
  if (address)
    words.append(Object.assign(create('a', address), { href: address, target: '_blank', rel: 'noreferrer' }));
  if (offer) words.append(Object.assign(create('button', offer.label), { onclick: offer.run }));
  const close = Object.assign(create('button', '×'), {
    className: 'close',
    ariaLabel: t('dismiss'),
    onclick: () => store.finish(),
  });
  holder.replaceChildren(words, close);
}

/** @param {Exclude<keyof typeof import('../later/panels.js'), 'drawPanels'>} name */
export const later = (name) => () => onDemand(import('../later/panels.js'), (actions) => actions[name]());

/**
 * @param {State} state
 * @param {import('../model/verdict.js').Verdict} verdict
 */
export function drawButtons(state, { play }) {
  const { board, update } = state;
  const solution = solutionOf(state);
  const isSolving = board.mode === 'solve';
  const hasLevel = isRated(state);
  setControl('paste', isBlank(board), pasteFromClipboard);
  setControl('read-photo', isBlank(board), () => pickFile('picture'));
  setControl('example', isBlank(board), () => store.open(example()));
  setControl('start', !isSolving && hasClues(board), () => store.setMode('solve'));
  setControl('spare', !isSolving && hasLevel, later('findSpareClues'));
  const canCheck = solution || judgementOf(state).status === 'multiple';
  setControl('check', play === 'open' && canCheck, later('checkEntries'));
  setControl('next', play === 'solved', later('playNext'));
  setControl('marking', play === 'open');
  setControl('hint', play === 'open' && judgementOf(state).status === 'unique', later('giveHint'));
  setControl('online-only', state.isOnlineOnly);
  setControl('update', update, update);
  const rating = ratingOf(state);
  const rated = rating && t('level', { level: t(rating.level), score: numeral(rating.score, 1) });
  setText(
    'level',
    sentences(
      !isSolving && t('typingClues'),
      rated,
      isSolving && 'sums' in grid.element && grid.element.sums,
    ),
  );
}
