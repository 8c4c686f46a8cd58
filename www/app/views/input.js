// Keys and clicks that belong to the whole page. The grid has its own keys, but only while it has the focus.
import { isField } from '../../dom.js';
import { refusalOf } from '../model/refusal.js';
import { store } from '../store.js';
import { grid } from './grid.js';

/** Whether no field, list or dialog has a use of its own for a key. */
export const isForBoard = (/** @type {KeyboardEvent} */ { target, altKey }) =>
  !altKey && !store.state.dialog && !isField(target) && !Object(target).matches?.('select, #reasons');

/** @param {string} key as a keyboard names it */
export function explainRefusal(key) {
  const notice = refusalOf(store.state, key, grid.element.tool);
  if (notice) store.set({ notice });
}

/** The cursor is drawn wherever the focus is, so it takes the keys that a button has no use for. */
function onStrayKey(/** @type {KeyboardEvent} */ event) {
  if (!/^(Arrow.*|Delete|Backspace|\S)$/.test(event.key)) return;
  const copy = new KeyboardEvent('keydown', event);
  grid.element.shadowRoot?.querySelector('[part~=cursor]')?.dispatchEvent(copy);
  if (copy.defaultPrevented) event.preventDefault();
  // The browser types a character into whatever has the focus by then.
  if (copy.defaultPrevented || !(event.ctrlKey || event.metaKey)) grid.focus();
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
    if (!event.ctrlKey && !event.metaKey) explainRefusal(event.key);
    if (event.target !== grid.element) onStrayKey(event);
  };
  addEventListener('keydown', onKey);
  guardDoubleTaps();
}
