// The dialogs that hold whatever most visitors do not need at once.
import { button, byId } from '../dom.js';

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

/** @param {string} id */
export function showDialog(id) {
  closeDialogs();
  byId(id, HTMLDialogElement).showModal();
}

export function setUpDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) {
    const close = Object.assign(button('×', closeDialogs), { className: 'close' });
    close.setAttribute('aria-label', 'Close');
    dialog.append(close);
    dialog.addEventListener('click', ({ target, clientX, clientY }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom))
        dialog.close();
    });
  }

  // After a button's first click, something else may lie under the pointer. The grid's keys stay put.
  let wasButton = false;
  const dropSecondClick = (/** @type {MouseEvent} */ event) => {
    if (event.detail > 1 && wasButton) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      wasButton = event.target instanceof Element && event.target.closest('button') !== null;
    }
  };
  addEventListener('mousedown', dropSecondClick, { capture: true });
  addEventListener('click', dropSecondClick, { capture: true });
}
