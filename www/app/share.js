// Copying the board as a link or in each style, and printing it.
import { byId } from '../dom.js';
import { format } from '../lib/text.js';
import { workOf } from './board.js';
import { writeLink } from './link.js';
import { notify } from './notice.js';
import { current, grid, returnToBoard } from './session.js';

const [field, label] = [byId('shared', HTMLTextAreaElement), byId('shared-label', HTMLElement)];

/** @param {string} style */
function textIn(style) {
  if (style === 'link') return writeLink(current(), location.href);
  if (style === 'puzzle') return writeLink(workOf(current().givens), location.href);
  return format(grid.value, /** @type {Parameters<typeof format>[1]} */ (style));
}

export function draw() {
  [label.textContent, field.value] = ['As 81 characters', grid.value];
}

for (const choice of byId('copy', HTMLElement).querySelectorAll('button')) {
  choice.addEventListener('click', async () => {
    const text = textIn(choice.value);
    try {
      await navigator.clipboard.writeText(text);
      returnToBoard();
      notify(/link|puzzle/.test(choice.value) ? 'Copied the link.' : 'Copied the board.');
    } catch {
      [label.textContent, field.value] = ['The browser would not copy, so copy this yourself', text];
      field.focus();
      field.select();
    }
  });
}

byId('print', HTMLElement).addEventListener('click', () => {
  returnToBoard();
  print();
});
