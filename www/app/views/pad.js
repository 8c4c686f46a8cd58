// The keypad. It is the page's own, so that it can stand beside the board, and a setter can type sums on it.

import { byId, create } from '../../dom.js';
import { COLORS, sizeOf, symbolsOf, wholeBoard } from '../model/board.js';
import { facts, t } from '../model/language.js';
import { setText } from './controls.js';
import { grid } from './grid.js';
import { explainRefusal } from './input.js';

/** @typedef {Partial<Pick<HTMLButtonElement, 'value' | 'className' | 'disabled' | 'ariaPressed' | 'ariaLabel'>> & { label: string, press: () => void }} Key */

/**
 * A tap clicks its key as the finger lifts, because Chromium sends no click for one that follows a quick drag.
 * The browser's own click is cancelled: it would land on whatever the key has moved under the finger.
 */
function newKey() {
  const button = create('button');
  // A touch that scrolls has no `pointerup`.
  let isTap = false;
  button.onpointerdown = button.onpointerup = ({ type }) => {
    isTap = type === 'pointerup';
  };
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
    const { label, press, ...properties } = keys[place];
    if (button.textContent !== label) button.textContent = label;
    Object.assign(button, { className: '', disabled: false, ariaPressed: null, ariaLabel: null }, properties);
    // The others have a key on the keyboard, so the pad is no row of Tab stops.
    button.tabIndex = button.value === 'fill-notes' ? 0 : -1;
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
  value: `${name}`,
  label,
  className: typeof name === 'number' ? '' : 'word',
  press() {
    const writes = !grid.element.digitFirst && (name === 'erase' || typeof name === 'number');
    if (writes) explainRefusal(name === 'erase' ? 'Delete' : symbolsOf([name]));
    grid.element.press(name);
  },
  ...more,
});

/**
 * @param {import('../model/state.js').State} state
 * @param {{ digits?: Key[], erase?: Partial<Key>, second?: Key }} [setter] the keys that a setter has instead
 */
export function drawPad({ board, history, settings }, { digits, erase, second } = {}) {
  const size = sizeOf(board);
  const isEntering = board.mode === 'enter';
  const { tool, digitFirst, chosenKey, strings } = grid.element;
  const shown = isEntering ? board.givens : wholeBoard(board);
  const choice = (/** @type {typeof chosenKey} */ key) =>
    digitFirst ? { ariaPressed: `${key === chosenKey}` } : {};
  const colors = strings.colorNames?.split(',') ?? [];
  const own = Array.from({ length: size }, (_, place) => {
    const digit = place + 1;
    const symbol = symbolsOf([digit]);
    const looks =
      tool === 'color'
        ? { disabled: digit > COLORS, ariaLabel: colors[place] && `${digit} ${colors[place].trim()}` }
        : { className: shown.split(symbol).length > size ? 'placed' : '' };
    return gridKey(digit, settings.numbers ? `${digit}` : symbol, { ...looks, ...choice(digit) });
  });
  const names = {
    digit: strings.digits,
    note: t('notes'),
    corner: strings.cornersKey,
    color: strings.colorsKey,
  };
  /** @type {(name: 'note' | 'corner' | 'color') => Key} */
  const toolKey = (name) => gridKey(`${name}s`, `${names[name]}`, { ariaPressed: `${tool === name}` });
  // The size alone decides the pad's shape, whichever keys it has now.
  const { style } = byId('pad', HTMLElement);
  style.setProperty('--rows', `${Math.max(2, Math.ceil((size + 1) / 5))}`);
  style.setProperty('--across', `${Math.max(3, Math.ceil(Math.sqrt(size)))}`);
  byId('digits', HTMLElement).className = digits ? '' : tool;
  drawKeys('digits', digits ?? [...own, toolKey('note')]);
  drawKeys('marking', [toolKey('corner'), toolKey('color')]);
  drawKeys('words', [
    gridKey('erase', t('erase'), erase ?? choice('erase')),
    second ?? gridKey('fill-notes', t('fillNotes'), { disabled: isEntering }),
    gridKey('undo', t('undo'), { disabled: history.done.length === 0 }),
    gridKey('redo', t('redo'), { disabled: history.undone.length === 0 }),
  ]);
  // A key on the keyboard can change the tool too, far from any button that would say so.
  setText('tool', facts(names[tool], chosenKey === 'erase' ? t('erase') : `${chosenKey ?? ''}`));
}
