// The ways in: a paste, a drop, the file picker and the text box. opening.js deals with what comes.
import { byId, isField } from '../../dom.js';
import { t } from '../model/language.js';
import { onDemand, refuse, showDialog, store } from '../store.js';

/** @typedef {{ text: string, files: File[], verb: 'pasted' | 'dropped' }} Transfer */

/**
 * @param {string | File} source
 * @param {string} name
 */
export const take = (source, name) =>
  onDemand(import('../later/variants.js'), ({ openSource }) => openSource(source, name));

export function takeTransfer(/** @type {Transfer} */ { text, files: [file, ...more], verb }) {
  // A spreadsheet puts a picture of the cells beside their text, so text goes first.
  const isFile = file && (verb === 'dropped' || !/\d/.test(text) || !file.type.startsWith('image/'));
  if (!isFile) take(text, t(`${verb}Text`));
  else if (more.length > 0) refuse(t('oneFile', { count: more.length + 1 }));
  else take(file, file.name);
}

/** @param {'any' | 'picture' | 'camera'} kind */
export function pickFile(kind) {
  const picker = byId('file', HTMLInputElement);
  picker.accept = kind === 'any' ? '' : 'image/*';
  picker.toggleAttribute('capture', kind === 'camera');
  picker.click();
}

/** @returns {Promise<Transfer>} */
async function clipboardContents() {
  const [item] = await navigator.clipboard.read();
  const text = item.types.includes('text/plain') ? await (await item.getType('text/plain')).text() : '';
  const type = item.types.find((kind) => kind.startsWith('image/'));
  const files = type ? [new File([await item.getType(type)], t('pastedPicture'), { type })] : [];
  return { text, files, verb: 'pasted' };
}

/** Where the browser will not hand the clipboard over, the text box takes the paste. */
export const pasteFromClipboard = () => clipboardContents().then(takeTransfer, () => showDialog('open'));

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 * @param {Transfer['verb']} verb
 */
function onTransfer(event, transfer, verb) {
  event.preventDefault();
  event.stopPropagation();
  if ([...(transfer?.items ?? [])].some((item) => item.webkitGetAsEntry()?.isDirectory)) refuse(t('folder'));
  else
    takeTransfer({ text: transfer?.getData('text/plain') ?? '', files: [...(transfer?.files ?? [])], verb });
}

const idOf = (/** @type {Event} */ { target }) => Object(target).id;

export function setUpIntake() {
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // One digit is for the grid's cell, and part of a board for the text box.
    const isWholeBoard = idOf(event) === 'text' && text.length >= 81;
    const isForTarget =
      idOf(event) === 'grid' ? text.trim().length === 1 : isField(event.target) && !isWholeBoard;
    if (text && isForTarget) return;
    if (isWholeBoard) byId('text', HTMLTextAreaElement).value = text;
    onTransfer(event, event.clipboardData, 'pasted');
  };
  // A phone's keyboard can insert the clipboard as if it were typed.
  const onInsert = (/** @type {InputEvent} */ event) => {
    const wholeBoard = Math.min(store.state.board.givens.length, 81);
    if (idOf(event) !== 'grid' || !event.data || event.data.length < wholeBoard) return;
    event.preventDefault();
    event.stopPropagation();
    take(event.data, t('pastedText'));
  };
  const picker = byId('file', HTMLInputElement);
  picker.addEventListener('change', () => {
    for (const file of picker.files ?? []) take(file, file.name);
    // Otherwise choosing the same file again would do nothing.
    picker.value = '';
  });
  addEventListener('paste', onPaste, { capture: true });
  addEventListener('beforeinput', onInsert, { capture: true });
  addEventListener('drop', (event) => onTransfer(event, event.dataTransfer, 'dropped'));
}
