// Keys and clicks that belong to the whole page. The grid has its own keys, but only while it has the focus.
import { isField } from '../../dom.js';
import { sizeOf } from '../model/board.js';
import { cursorOf } from '../model/state.js';
import { store } from '../store.js';
import { grid } from './grid.js';

/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Whether no field, list or dialog has a use of its own for a key. */
export const isForBoard = (/** @type {KeyboardEvent} */ { target, altKey }) =>
  !altKey && !store.state.dialog && !isField(target) && !Object(target).matches?.('select, #reasons');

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

/** A button's first click may put something else under the pointer, which a double click must not hit. */
function guardDoubleClicks() {
  /** @type {{ button: Element, box: DOMRect } | undefined} */
  let first;
  const onMouse = (/** @type {MouseEvent} */ event) => {
    const [{ clientX: x, clientY: y }, button] = [event, Object(event.target).closest?.('button')];
    const isOnSpot =
      first && x >= first.box.left && x <= first.box.right && y >= first.box.top && y <= first.box.bottom;
    if (event.detail > 1 && isOnSpot && button !== first?.button) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      first = button ? { button, box: button.getBoundingClientRect() } : undefined;
    }
  };
  addEventListener('mousedown', onMouse, { capture: true });
  addEventListener('click', onMouse, { capture: true });
}

export function setUpInput() {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!event.key || event.target === grid.element || !isForBoard(event)) return;
    if (event.ctrlKey || event.metaKey) onShortcut(event);
    else onStrayKey(event);
  };
  addEventListener('keydown', onKey);
  guardDoubleClicks();
}
