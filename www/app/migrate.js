// Bringing version 1's saved boards into the list: one's own, and the work on each link.
import { signature, withMode, workOf } from './board.js';
import { readLink } from './link.js';
import * as storage from './storage.js';
import { changeSettings, loadBoard, saveBoard } from './store.js';

const OWN = 'valid-sudoku';
const LINK = 'valid-sudoku:link:';

/** The same in every tab, so that two at once make one board. */
function idOf(/** @type {string} */ text) {
  const hash = (/** @type {number} */ factor) =>
    [...text]
      .reduce((sum, character) => (Math.imul(sum, factor) + character.charCodeAt(0)) >>> 0, 0)
      .toString(36);
  return `v1-${hash(31)}${hash(16777619)}`;
}

/** @param {string} key */
function migrateOne(key) {
  const text = storage.read(key) ?? '';
  const { version, givens, value, notes } = JSON.parse(text);
  if (version !== 1) throw new Error(`Unknown version ${version}.`);
  const source =
    key === OWN ? {} : { isShared: true, origin: signature(withMode(readLink(key.slice(LINK.length)))) };
  const board = {
    ...withMode(workOf(givens, value, notes)),
    ...source,
    id: idOf(key + text),
    changed: Date.now(),
  };
  // The old copy goes only once the new one is safe.
  const isSafe = saveBoard(loadBoard(board.id) ?? board);
  if (key === OWN) changeSettings({ last: board.id });
  if (isSafe) storage.remove(key);
}

/** Returns how many could not be read. They stay stored as they are. */
export function migrate() {
  let unread = 0;
  for (const key of storage.keys()) {
    try {
      if (key === OWN || (key.startsWith(LINK) && !key.includes(':unreadable:'))) migrateOne(key);
    } catch {
      unread++;
    }
  }
  return unread;
}
