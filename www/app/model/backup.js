// All boards as one file, since a browser may evict its storage.
import { signature } from './board.js';
import { BOARD, boardFrom, newId } from './shelf.js';
import { sentences, t } from './texts.js';

/** @import { Shelf } from './shelf.js' */

const FORMAT = 'valid-sudoku boards';

/** Whether a text starts as the files that `writeBackup` makes. */
export const isBackup = (/** @type {string} */ start) =>
  RegExp(`^\\s*{\\s*"format":\\s*"${FORMAT}"`).test(start);

/** Boards that this release cannot read are in it too. */
export function writeBackup(/** @type {Shelf} */ { storage }) {
  const keys = storage.keys().filter((key) => key.startsWith(BOARD));
  const boards = keys.map((key) => [key.slice(BOARD.length), storage.read(key) ?? storage.text(key)]);
  return JSON.stringify({ format: FORMAT, version: 1, boards: Object.fromEntries(boards) });
}

/** Equal only if neither board holds anything that the other lacks, even out of sight. */
const contentsOf = (/** @type {import('./board.js').Board} */ board) =>
  JSON.stringify([signature(board), board.entries, board.cleared, board.solution]);

/** @param {string} text */
function recordsIn(text) {
  try {
    const { format, boards } = JSON.parse(text);
    if (format === FORMAT) return Object.entries(boards);
  } catch {
    // It is refused below.
  }
  throw new Error(t('notBackup'));
}

/**
 * Adds a file's boards, never in place of any, and says what it did.
 * @param {Shelf} shelf
 * @param {string} text
 * @param {(board: import('./board.js').Board) => unknown} check throws for a board whose rules are damaged
 */
export function loadBackup(shelf, text, check) {
  const records = recordsIn(text);
  const boards = records.flatMap(([id, record]) => {
    const board = boardFrom(record, id);
    try {
      return board && check(board) ? board : [];
    } catch {
      return [];
    }
  });
  const [here, ids] = [shelf.boards(), new Set(shelf.ids())];
  const kept = new Set(here.filter((board) => !board.isDeleted).map(contentsOf));
  const known = new Set(here.map(contentsOf));
  const added = boards.filter((board) => !(board.isDeleted ? known : kept).has(contentsOf(board)));
  for (const board of added) shelf.save({ ...board, id: ids.has(board.id) ? newId() : board.id });
  const [same, unread] = [boards.length - added.length, records.length - boards.length];
  return sentences(
    t('loaded', { count: added.length }),
    same > 0 && t('alreadyHere', { count: same }),
    unread > 0 && t('notLoadable', { count: unread }),
  );
}
