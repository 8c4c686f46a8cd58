// The header's buttons, and the two dialogs that are small enough to come with the page.
import { button, byId } from '../dom.js';
import { EMPTY, hasWork } from './board.js';
import { showDialog } from './dialogs.js';
import { EXAMPLES } from './examples.js';
import { notify } from './notice.js';
import { blankBoard, current, onChange, open, refresh, returnToBoard, show } from './session.js';
import { changeSettings, settings } from './store.js';
import { forgetAnswer } from './verdict.js';

/** @type {Record<string, () => Promise<{ draw(): void }>>} */
const ON_DEMAND = { library: () => import('./library.js'), share: () => import('./share.js') };

/** @param {string} id */
async function openDialog(id) {
  try {
    (await ON_DEMAND[id]?.())?.draw();
    showDialog(id);
  } catch {
    notify('That part of the page could not be loaded. Check your connection, and reload.');
  }
}

export function setUpMenu() {
  for (const opener of document.querySelectorAll('nav button')) {
    opener.addEventListener('click', () => openDialog(`${opener.getAttribute('data-opens')}`));
  }
  byId('blank', HTMLElement).addEventListener('click', () => {
    if (current().givens !== EMPTY || hasWork(current())) show(blankBoard());
    returnToBoard();
  });
  byId('examples', HTMLElement).append(...EXAMPLES.map(({ name, work }) => button(name, () => open(work))));

  for (const option of byId('settings', HTMLElement).querySelectorAll('input')) {
    onChange(() => Object.assign(option, { checked: Boolean(Object(settings())[option.name]) }));
    option.addEventListener('change', () => {
      changeSettings({ [option.name]: option.checked });
      forgetAnswer();
      refresh();
    });
  }
}
