// Keys and clicks that belong to the whole page. The grid has its own keys, but only while it has the focus.
import { isField } from '../../dom.js';
import { sizeOf } from '../model/board.js';
import { refusalOf } from '../model/refusal.js';
import { cursorOf } from '../model/state.js';
import { store } from '../store.js';
import { grid } from './grid.js';

/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Whether no field, list or dialog has a use of its own for a key. */
export const isForBoard = (/** @type {KeyboardEvent} */ { target, altKey }) =>
  !altKey && !store.state.dialog && !isField(target) && !Object(target).matches?.('select, #reasons');

/** @param {string} key as a keyboard names it */
export function explainRefusal(key) {
  const notice = refusalOf(store.state, key);
  if (notice) store.set({ notice });
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  // In a layout without Latin letters, shortcuts go by the key's place.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
  if (letter !== 'z' && letter !== 'y') return;
  event.preventDefault();
  store.retrace(letter === 'y' || event.shiftKey ? 'redo' : 'undo');
}

/** The cursor is drawn wherever the focus is, so it takes the keys that a button has no use for. */
function onStrayKey(/** @type {KeyboardEvent} */ event) {
  const [{ key }, { state }] = [event, store];
  const size = sizeOf(state.board);
  if (ARROWS[key]) {
    const place = [Math.floor(cursorOf(state) / size), cursorOf(state) % size];
    const [row, column] = place.map((line, axis) =>
      Math.min(Math.max(line + ARROWS[key][axis], 0), size - 1),
    );
    store.finish({ selection: [row * size + column] });
  } else if (key === 'Delete' || key === 'Backspace') {
    grid.element.press('erase');
  } else if (key === '/' || (/^n$/i.test(key) && size < 23)) {
    grid.element.press('notes');
  } else {
    // The browser types the character into whatever has the focus by then.
    if (/^\S$/.test(key)) grid.focus();
    return;
  }
  event.preventDefault();
  grid.focus();
}

/** A second touch on the same spot within so many milliseconds makes a double tap. */
const DOUBLE_TAP = 400;

/**
 * The second half of a double tap or click must not hit what the first has put there, nor repeat a button that
 * commits to something. The keypad counts every tap.
 */
function guardDoubleTaps() {
  /** @type {{ button: Element, box: DOMRect, time: number } | undefined} */
  let first;
  let isEcho = false;
  /** @param {MouseEvent} event */
  const isOnSpot = ({ clientX: x, clientY: y, target }) => {
    if (!first || (target === first.button && !first.button.matches('.primary'))) return false;
    return x >= first.box.left && x <= first.box.right && y >= first.box.top && y <= first.box.bottom;
  };
  /** @param {PointerEvent} event */
  const guard = (event) => {
    if (event.type === 'pointerdown')
      isEcho =
        event.pointerType === 'touch' &&
        isOnSpot(event) &&
        event.timeStamp - Number(first?.time) < DOUBLE_TAP;
    if (event.type === 'mousedown') isEcho ||= event.detail > 1 && isOnSpot(event);
    // A click that a key or a script makes has no `detail`.
    if (isEcho && (event.type !== 'click' || event.detail > 0)) {
      if (event.cancelable) event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'click') {
      const button = Object(event.target).closest?.('button:not(#pad *)');
      first = button && { button, box: button.getBoundingClientRect(), time: event.timeStamp };
    }
  };
  for (const type of ['pointerdown', 'touchend', 'mousedown', 'click'])
    addEventListener(type, /** @type {EventListener} */ (guard), { capture: true });
}

export function setUpInput() {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!event.key || !isForBoard(event)) return;
    const isShortcut = event.ctrlKey || event.metaKey;
    if (!isShortcut) explainRefusal(event.key);
    if (event.target === grid.element) return;
    if (isShortcut) onShortcut(event);
    else onStrayKey(event);
  };
  addEventListener('keydown', onKey);
  guardDoubleTaps();
}
