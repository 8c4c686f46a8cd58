// The board in the grid: showing it, saving each edit, and following other tabs.
import { byId } from '../dom.js';
import { SudokuGrid } from '../lib/grid.js';
import { EMPTY, gridState, hasWork, NO_NOTES, signature, withEdit } from './board.js';
import { closeDialogs } from './dialogs.js';
import { clearNotice } from './notice.js';
import { allBoards, changeSettings, loadBoard, newId, saveBoard, settings } from './store.js';

/** @import { Board, Mode, Work } from './board.js' */

export const grid = byId('grid', SudokuGrid);

/** It is stored only once something is typed. */
export const blankBoard = () =>
  /** @type {Board} */ ({
    id: newId(),
    mode: 'enter',
    changed: Date.now(),
    givens: EMPTY,
    entries: EMPTY,
    notes: NO_NOTES,
  });

let board = blankBoard();
/** @type {((board: Board) => void)[]} */
const listeners = [];

export const current = () => board;

/** @param {(board: Board) => void} listener hears of each change to the board or the settings */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {Board} next */
function render(next) {
  const isOther = next.id !== board.id || next.mode !== board.mode;
  board = next;
  // Two boards can look alike, and must not share an undo history.
  if (isOther) Object.assign(grid, { givens: EMPTY, notesMode: false });
  const [{ advance, duplicates, tidy }, isSolving] = [settings(), board.mode === 'solve'];
  Object.assign(grid, {
    state: gridState(board),
    advance: advance && !isSolving,
    tidyNotes: tidy && isSolving,
    feedback: duplicates || !isSolving ? 'on' : 'off',
  });
  for (const listener of listeners) listener(board);
}

/** Takes up what another tab, or a dialog, has stored. */
export const refresh = () => render(loadBoard(board.id) ?? board);

function rememberAsLast() {
  if (!board.isShared && settings().last !== board.id && loadBoard(board.id))
    changeSettings({ last: board.id });
}

/** @param {(stored: Board) => Partial<Board>} changes */
export function change(changes) {
  const stored = loadBoard(board.id) ?? board;
  const next = { ...stored, ...changes(stored), changed: Date.now(), isDeleted: undefined };
  // With other clues it is no longer the link's puzzle, but one's own.
  if (next.givens !== stored.givens && (location.hash || next.isShared)) {
    history.replaceState({ id: next.id }, '', location.pathname + location.search);
    next.isShared = undefined;
  }
  if (next.givens !== EMPTY || hasWork(next) || loadBoard(next.id)) saveBoard(next);
  clearNotice();
  render(next);
  rememberAsLast();
}

/** After any action, the verdict and the board are in view, and the next key goes to the grid. */
export function returnToBoard() {
  closeDialogs();
  grid.focus({ preventScroll: true });
  const { top } = byId('verdict', HTMLElement).getBoundingClientRect();
  const { bottom } = grid.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) scrollTo(0, 0);
  const table = grid.getBoundingClientRect().top + grid.offsetWidth;
  if (table > innerHeight && innerWidth < innerHeight) byId('verdict', HTMLElement).scrollIntoView();
}

/**
 * @param {Board} next
 * @param {'push' | 'replace'} [step] how the browser's history takes it
 */
export function show(next, step = 'push') {
  if (step === 'replace') history.replaceState({ id: next.id }, '');
  else if (next.id !== board.id) history.pushState({ id: next.id }, '', location.pathname + location.search);
  clearNotice();
  if (next.id !== board.id) grid.cursor = 0;
  render(next);
  rememberAsLast();
}

/**
 * The board that was opened with this work before, or else a new one. It never replaces any.
 * @param {Work & { mode: Mode, isShared?: boolean }} work
 */
export function boardFor(work) {
  const [origin, boards] = [signature(work), allBoards().filter(({ givens }) => givens === work.givens)];
  const known =
    boards.find((other) => other.origin === origin) ??
    boards.find((other) => signature(other) === origin) ??
    // A link shows what its sender saw, but the same puzzle from elsewhere is the one under way.
    boards.find((other) => !work.isShared && !hasWork(work) && !other.isShared && !other.isDeleted);
  const found = known
    ? { ...known, isDeleted: undefined, isShared: known.isShared && work.isShared }
    : { ...work, id: newId(), origin, changed: Date.now() };
  saveBoard(found);
  return found;
}

/** @param {Work & { mode: Mode, isShared?: boolean }} work */
export function open(work) {
  show(boardFor(work));
  returnToBoard();
}

export function setUpSession() {
  grid.addEventListener('input', () => {
    const shown = board;
    change((stored) => withEdit(stored, shown, grid.state));
  });
  for (const type of ['storage', 'pageshow', 'focus']) addEventListener(type, refresh);
}
