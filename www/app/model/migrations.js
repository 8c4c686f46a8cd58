// Bringing version 1's saved boards into the list: one's own, and the work on each link.
import { signature, withMode, workOf } from './board.js';
import { hashOf } from './hash.js';
import { readLink } from './links.js';

/** @import { Shelf } from './shelf.js' */

const OWN = 'valid-sudoku';
const LINK = 'valid-sudoku:link:';

/**
 * @param {Shelf} shelf
 * @param {string} key
 */
function migrateOne(shelf, key) {
  const text = shelf.storage.text(key) ?? '';
  const { version, givens, value, notes } = JSON.parse(text);
  if (version !== 1) throw new Error(`Unknown version ${version}.`);
  const source =
    key === OWN ? {} : { isShared: true, origin: signature(withMode(readLink(key.slice(LINK.length)))) };
  // Two tabs at once find the same id, and so make one board.
  const id = `v1-${hashOf(key + text)}`;
  const board = {
    ...withMode(workOf(givens, value, notes && { notes })),
    ...source,
    id,
    changed: Date.now(),
  };
  // The old copy goes only once the new one is safe.
  const isSafe = shelf.save(shelf.load(id) ?? board);
  if (key === OWN) shelf.changeSettings({ last: id });
  if (isSafe) shelf.storage.remove(key);
}

/** Returns how many could not be read. They stay stored as they are. */
export function migrate(/** @type {Shelf} */ shelf) {
  let unread = 0;
  for (const key of shelf.storage.keys()) {
    try {
      if (key === OWN || (key.startsWith(LINK) && !key.includes(':unreadable:'))) migrateOne(shelf, key);
    } catch {
      unread++;
    }
  }
  return unread;
}
