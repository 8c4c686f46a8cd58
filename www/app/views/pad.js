// The keypad. It is the page's own, so that it can stand beside the board, and a setter can type sums on it.

import { byId, create } from '../../dom.js';
import { sizeOf, symbolsOf, wholeBoard } from '../model/board.js';
import { t } from '../model/language.js';
import { grid } from './grid.js';
import { explainRefusal } from './input.js';

/** @typedef {{ name: string, label: string, press: () => void, isOn?: boolean, isOff?: boolean, look?: string }} Key */

/**
 * A tap clicks its key as the finger lifts, because Chromium sends no click for one that follows a quick drag.
 * The browser's own click is cancelled: it would land on whatever the key has moved under the finger.
 */
function newKey() {
  const button = create('button');
  // A touch that scrolls has no `pointerup`.
  let isTap = false;
  for (const type of ['pointerdown', 'pointerup']) {
    button.addEventListener(type, () => {
      isTap = type === 'pointerup';
    });
  }
  button.addEventListener('touchend', (event) => {
    if (!isTap || !event.cancelable) return;
    event.preventDefault();
    button.click();
  });
  button.onmousedown = (event) => event.preventDefault();
  return button;
}

/**
 * The buttons stay, so that a tap which has begun on one always ends on it.
 * @param {string} id
 * @param {Key[]} keys
 */
function drawKeys(id, keys) {
  const holder = byId(id, HTMLElement);
  if (holder.childElementCount !== keys.length) holder.replaceChildren(...keys.map(newKey));
  for (const [place, button] of holder.querySelectorAll('button').entries()) {
    const { name, label, press, isOn, isOff, look = '' } = keys[place];
    if (button.textContent !== label) button.textContent = label;
    Object.assign(button, { value: name, className: look, disabled: isOff, ariaPressed: isOn });
    // The others have a key on the keyboard, so the pad is no row of Tab stops.
    button.tabIndex = name === 'fill-notes' ? 0 : -1;
    button.onclick = () => {
      press();
      grid.focus();
    };
  }
}

/**
 * @param {import('../../lib/grid/light.js').Key} name
 * @param {string} label
 * @param {Partial<Key>} [more]
 * @returns {Key}
 */
const gridKey = (name, label, more) => ({
  name: `${name}`,
  label,
  press() {
    if (name === 'erase' || typeof name === 'number') explainRefusal('Delete');
    grid.element.press(name);
  },
  ...more,
});

/**
 * @param {import('../model/state.js').State} state
 * @param {{ digits?: Key[], erase?: Key, second?: Key }} [setter] the keys that a setter has instead
 */
export function drawPad({ board, history, settings, notesMode }, { digits, erase, second } = {}) {
  const [size, isEntering] = [sizeOf(board), board.mode === 'enter'];
  const shown = isEntering ? board.givens : wholeBoard(board);
  const own = Array.from({ length: size }, (_, place) => {
    const symbol = symbolsOf([place + 1]);
    const look = shown.split(symbol).length > size ? 'placed' : '';
    return gridKey(place + 1, settings.numbers ? `${place + 1}` : symbol, { look });
  });
  // The size alone decides the pad's shape, whichever keys it has now.
  const { style } = byId('pad', HTMLElement);
  style.setProperty('--rows', `${Math.max(2, Math.ceil((size + 1) / 5))}`);
  style.setProperty('--across', `${Math.max(3, Math.ceil(Math.sqrt(size)))}`);
  drawKeys(
    'digits',
    digits ?? [...own, gridKey('notes', t('notes'), { look: 'word', isOn: Boolean(notesMode) })],
  );
  drawKeys('words', [
    erase ?? gridKey('erase', t('erase')),
    second ?? gridKey('fill-notes', t('fillNotes'), { isOff: isEntering }),
    gridKey('undo', t('undo'), { isOff: history.done.length === 0 }),
    gridKey('redo', t('redo'), { isOff: history.undone.length === 0 }),
  ]);
}
