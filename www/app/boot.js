// Loads the page, or says plainly why it cannot run. On a slow connection the page shows before it works, so
// the last click, paste or drop is kept, and done then.

const listening = new AbortController();
/** @type {import('./actions/intake.js').Transfer | HTMLButtonElement | undefined} */
let early;

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer which the browser empties when its event ends
 * @param {'pasted' | 'dropped'} verb
 */
function hold(event, transfer, verb) {
  event.preventDefault();
  early = { text: transfer?.getData('text/plain') ?? '', files: [...(transfer?.files ?? [])], verb };
}

function onClick(/** @type {Event} */ { target }) {
  if (target instanceof HTMLButtonElement) early = target;
}

addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => hold(event, event.dataTransfer, 'dropped'), listening);
addEventListener('paste', (event) => hold(event, event.clipboardData, 'pasted'), listening);
addEventListener('click', onClick, listening);

import('./main.js').then(
  async ({ fetchFirstLanguage, start }) => {
    await fetchFirstLanguage();
    listening.abort();
    start(early);
  },
  (error) => {
    const notice = Object.assign(document.createElement('p'), { className: 'notice', role: 'alert' });
    notice.textContent = `This page could not start. ${error.message}`;
    document.querySelector('main')?.replaceChildren(notice);
    document.querySelector('nav')?.remove();
  },
);
