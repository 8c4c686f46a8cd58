// The time that is spent on a board. Only the tab that has the focus counts, and it adds to what is stored, so two tabs
// neither count twice nor overwrite each other.
import { byId } from '../../dom.js';
import { t } from '../model/language.js';
import { isPaused } from '../model/state.js';
import { durationOf } from '../model/words.js';
import { store } from '../store.js';
import { setControl, setText } from './controls.js';

/** In milliseconds. A longer gap between ticks means that the device slept, and a crash loses no more than is unsaved. */
const TICK = 250;
const LONGEST_GAP = 5000;
const MOST_UNSAVED = 10_000;

/** @type {string | undefined} the id of the board whose time is running */
let timed;
let unsaved = 0;
let lastTick = 0;
let isInView = true;

function tick() {
  const now = performance.now();
  if (timed) unsaved += Math.min(now - lastTick, LONGEST_GAP);
  lastTick = now;
}

/** @param {string} [next] the board to time from now on */
function save(next) {
  tick();
  const id = timed;
  const spent = Math.round(unsaved);
  timed = next;
  unsaved = 0;
  if (id) store.amend(id, ({ time = 0 }) => ({ time: time + spent }));
}

const drawTime = () => setText('time', durationOf((store.state.board.time ?? 0) + unsaved));

const switchPause = () =>
  store.amend(store.state.board.id, (board) => ({ isPaused: !board.isPaused || undefined }));

/**
 * Also starts and stops it.
 * @param {import('../model/state.js').State} state
 * @param {import('../model/verdict.js').Verdict} verdict
 */
export function drawTimer(state, { play }) {
  const { board, dialog, settings } = state;
  const isSeen = isInView && !dialog && !document.hidden && document.hasFocus();
  const next = play === 'open' && isSeen && !isPaused(state) ? board.id : undefined;
  if (next !== timed) save(next);
  setControl('timer', play === 'open' && settings.timer);
  setControl('pause', true, switchPause).ariaLabel = t(isPaused(state) ? 'resume' : 'pause');
  drawTime();
}

const holder = byId('board', HTMLElement);
for (const type of ['blur', 'visibilitychange']) addEventListener(type, () => store.set({}));
addEventListener('pagehide', () => save());
for (const type of ['pointerdown', 'keydown'])
  holder.addEventListener(type, () => isPaused(store.state) && switchPause());
new IntersectionObserver((changes) => {
  isInView = Boolean(changes.at(-1)?.isIntersecting);
  store.set({});
}).observe(holder);
setInterval(() => {
  tick();
  if (unsaved > MOST_UNSAVED) save(timed);
  drawTime();
}, TICK);
