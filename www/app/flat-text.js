// The 81-character string beside the grid, which edits both ways.
import { byId, messageOf } from '../dom.js';
import { checkAttempt } from '../lib/index.js';
import { parse } from '../lib/text.js';
import { grid, onBoardChange, openBoard, showBoard } from './board.js';
import { EMPTY } from './examples.js';

const field = byId('flat', HTMLTextAreaElement);
let isEditing = false;

/** @param {string} message */
function showError(message) {
  byId('flat-error', HTMLElement).textContent = message;
  field.setAttribute('aria-invalid', `${message !== ''}`);
}

function applyText() {
  const value = parse(field.value);
  if (checkAttempt(grid.givens, value).changedGivens.length > 0) {
    openBoard({ givens: EMPTY, value }, 'The text changes a given, so the givens are unlocked.');
  } else if (value !== grid.value) {
    showBoard({ givens: grid.givens, value, notes: grid.notes });
  }
}

export function setUpFlatText() {
  onBoardChange(() => {
    // Rewriting the field while it is typed in would move the caret.
    if (!isEditing) field.value = grid.value;
    showError('');
  });
  field.addEventListener('input', () => {
    isEditing = true;
    try {
      applyText();
      showError('');
    } catch (error) {
      showError(messageOf(error));
    } finally {
      isEditing = false;
    }
  });
}
