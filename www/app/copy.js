// Copying the board in each style, or as a link.
import { byId } from '../dom.js';
import { format } from '../lib/text.js';
import { grid } from './board.js';
import { writeLink } from './link.js';
import { notify } from './notice.js';

/** @param {HTMLButtonElement} choice */
async function copy(choice) {
  const style = /** @type {Parameters<typeof format>[1] | 'link'} */ (choice.value);
  const text = style === 'link' ? writeLink(grid, location.href) : format(grid.value, style);
  try {
    await navigator.clipboard.writeText(text);
    notify(`Copied: ${choice.textContent.toLowerCase()}.`);
  } catch {
    notify('The browser would not copy. Select this instead:', { text });
  }
}

export function setUpCopying() {
  for (const choice of byId('copy', HTMLElement).querySelectorAll('button')) {
    choice.addEventListener('click', () => copy(choice));
  }
}
