// Boards that arrive by paste, drop or the file picker.
import { byId } from '../dom.js';
import { parse, parseAll } from '../lib/text.js';
import { checkFile } from './batch.js';
import { grid, openBoard } from './board.js';
import { notify } from './notice.js';

/** No single board is this long, so such a text is a collection without a look. */
const LONG_TEXT = 50_000;

/** @param {string} text */
function isCollection(text) {
  if (text.length > LONG_TEXT) return true;
  const entries = parseAll(text);
  return entries.length > 1 && entries.some((entry) => 'board' in entry);
}

/**
 * @param {DataTransfer | null} transfer
 * @param {string} verb
 */
function take(transfer, verb) {
  // A spreadsheet puts a picture of the cells beside their text, so text goes first.
  const text = transfer?.getData('text/plain') ?? '';
  const [file, ...more] = transfer?.files ?? [];
  if (file && (verb === 'dropped' || !/\d/.test(text) || !file.type.startsWith('image/'))) {
    if (more.length > 0) notify(`One file at a time, please: ${more.length + 1} were ${verb}.`);
    else checkFile(file, file.name);
  } else if (text) {
    checkFile(new Blob([text]), `the ${verb} text`);
  }
}

export function setUpIntake() {
  let pasted = '';
  // Captured, so that a collection never reaches the grid, which takes one board only.
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    pasted = event.clipboardData?.getData('text/plain') ?? '';
    const isField = event.target === grid || event.target instanceof HTMLTextAreaElement;
    if (isField && pasted && !isCollection(pasted)) return;
    event.preventDefault();
    event.stopPropagation();
    take(event.clipboardData, 'pasted');
  };
  addEventListener('paste', onPaste, { capture: true });

  grid.addEventListener('rejected', ({ detail }) => {
    if (detail.error.code !== 'changed-given' || !pasted) return;
    const givens = parse(pasted);
    const run = () => openBoard({ givens }, 'Opened the pasted puzzle.');
    notify('The pasted board is a different puzzle.', { label: 'Open it', run });
  });

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    take(event.dataTransfer, 'dropped');
  });

  const picker = byId('file', HTMLInputElement);
  picker.addEventListener('change', () => {
    for (const file of picker.files ?? []) checkFile(file, file.name);
    // Otherwise choosing the same file again would do nothing.
    picker.value = '';
  });
}
