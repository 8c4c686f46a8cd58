// Draws the whole screen from the store, at each change.
import { byId, create } from '../../dom.js';
import { isPaused, isSetting } from '../model/state.js';
import { verdict } from '../model/verdict.js';
import { onDemand, store } from '../store.js';
import { drawButtons, drawNotice } from './buttons.js';
import { drawTexts } from './controls.js';
import { grid } from './grid.js';
import { drawHead } from './head.js';
import { drawPad } from './pad.js';

/** @type {typeof import('../later/panels.js').drawPanels | undefined} */
let drawPanels;
let isLoading = false;

async function fetchPanels() {
  isLoading = true;
  const sheet = Object.assign(create('link'), { rel: 'stylesheet', href: 'bundle/later.css' });
  const styled = new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));
  document.head.append(sheet);
  await onDemand(Promise.all([import('../later/panels.js'), styled]), ([panels]) => {
    drawPanels = panels.drawPanels;
    store.set({});
  });
  isLoading = false;
}

export function setUpScreen() {
  let returns = 0;
  let shown = '';

  store.subscribe((state) => {
    const { board, dialog, photo, report } = state;
    const said = verdict(state, grid.show(state));
    grid.mark(state, said);
    drawTexts(state);
    drawHead(state, said);
    // A setter's keypad is drawn with the setter's bar.
    if (!isSetting(state)) drawPad(state);
    drawNotice(state);
    drawButtons(state, said);
    document.body.classList.toggle('paused', isPaused(state));
    store.takeNote(said);
    const isPlain =
      board.mode === 'enter' && !board.variant && !board.doubts && grid.element.tool === 'digit';
    if (drawPanels) drawPanels(state, said);
    else if (!isLoading && (!isPlain || dialog || photo || report)) fetchPanels();
    if (returns === state.returns || dialog) return;
    returns = state.returns;
    grid.focus();
    // Only someone who has scrolled well away from the board is taken back to it.
    const topOf = (/** @type {string} */ id) => byId(id, HTMLElement).getBoundingClientRect().top;
    if (board.id !== shown || topOf('board') < -innerHeight / 8 || topOf('pad') < 0) scrollTo(0, 0);
    shown = board.id;
  });
}
