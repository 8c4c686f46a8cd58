// Which board the page opens on, and where its work is saved.
import { messageOf } from '../dom.js';
import { checkBoard, currentBoard, onBoardChange, showBoard } from './board.js';
import { FIRST_PUZZLE } from './examples.js';
import { readLink } from './link.js';
import { clearNotice, notify } from './notice.js';
import { readState, writeState } from './saved-state.js';

const OWN_KEY = 'valid-sudoku';
const BLOCKED =
  'This browser will not let the page save, so a reload will lose your work. Copy a link to keep it.';

/**
 * Where edits go. Work on a shared board has a key of its own, so a link never overwrites anything.
 * @type {string | undefined}
 */
let key;
let hasWarned = false;

function warnOnce() {
  if (!hasWarned) notify(BLOCKED);
  hasWarned = true;
}

/** @param {string} from */
function load(from) {
  const text = localStorage.getItem(from);
  if (text === null) return undefined;
  try {
    const board = readState(text);
    checkBoard(board);
    return board;
  } catch {
    // A newer release may have written it, so it is set aside, not overwritten.
    localStorage.setItem(`${from}:unreadable:${Date.now()}`, text);
    localStorage.removeItem(from);
    notify('Your saved board could not be read. It has been set aside, and this is a fresh one.');
    return undefined;
  }
}

function sharedBoard() {
  if (location.hash.length < 2) return undefined;
  try {
    const board = readLink(location.hash);
    checkBoard(board);
    notify('This board came from a link. Your own is untouched.', { label: 'Open my board', run: leaveLink });
    return board;
  } catch (error) {
    notify(`That link could not be opened, so this is your own board. ${messageOf(error)}`);
    return undefined;
  }
}

function leaveLink() {
  history.pushState(null, '', location.pathname + location.search);
  open();
}

function open() {
  clearNotice();
  const shared = sharedBoard();
  const from = shared ? `${OWN_KEY}:link:${location.hash.slice(1)}` : OWN_KEY;
  let board = shared ?? { givens: FIRST_PUZZLE };
  try {
    board = load(from) ?? board;
  } catch {
    warnOnce();
  }
  // Merely opening a board saves nothing.
  key = undefined;
  showBoard(board);
  key = from;
}

export function setUpSession() {
  onBoardChange(() => {
    try {
      if (key) localStorage.setItem(key, writeState(currentBoard()));
    } catch {
      // After the edit's own notice, which would otherwise replace this one.
      queueMicrotask(warnOnce);
    }
  });
  addEventListener('hashchange', open);
  open();
}
