// Reading a picture in a Worker, and opening its board.

import { flat, hasWork, withMode, workOf } from '../model/board.js';
import { asking } from '../model/edits.js';
import { workFor } from '../model/puzzles.js';
import { explained, t } from '../model/texts.js';
import { refuse, store } from '../store.js';
import { shrunk } from '../views/straighten.js';
import { classic } from './judging.js';
import { Tasks } from './tasks.js';

/**
 * @import { Corner, Scan } from '../../lib/scan.js'
 * @import { Mode } from '../model/board.js'
 * @typedef {object} Photo
 * @property {File} file
 * @property {string} name
 * @property {import('../views/straighten.js').Picture} picture
 * @property {Corner[]} [corners] of the grid, once it is found
 * @property {number[]} [noted] the cells that hold only pencil marks
 * @property {string} [about] the id of the board that was read from it
 */

/** @type {Tasks<typeof import('../workers/scanner.js').TASKS>} */
const scanner = new Tasks('scanner');

/**
 * @param {Photo} photo
 * @param {Scan} scan
 */
async function show(photo, { board, entered, noted, unchecked, uncertain, corners }) {
  const givens = flat(board, (cell) => (entered.includes(cell) ? '.' : board[cell]));
  // As a variant, it is not called ambiguous, and the rules that were not read can be entered.
  const unread = unchecked.map((kind) => `the ${kind} in the picture`);
  const puzzle = unread.length > 0 ? workFor({ size: 9 }, unread) : undefined;
  const work = withMode(workOf(givens, board, undefined, puzzle?.variant));
  const doubts = uncertain.length > 0 ? uncertain : undefined;
  // Someone's work is there to be checked. Print alone that makes no puzzle has clues to mend.
  const isPuzzle =
    !puzzle && givens.includes('.') && (await classic.ask('judge', givens)).status === 'unique';
  const use = hasWork(work) ? asking(work) : { mode: /** @type {Mode} */ (isPuzzle ? 'solve' : 'enter') };
  store.open({ ...work, doubts, ...use }, { isQuiet: true });
  store.finish({
    photo: { ...photo, corners, noted, about: store.state.board.id },
    selection: [uncertain[0] ?? 0],
  });
}

/**
 * Throws what is wrong with the file.
 * @param {File} file
 * @param {string} name
 */
export async function openPicture(file, name) {
  store.say(t('reading', { name }));
  const scan = await scanner.ask('read', { file });
  const photo = { file, name, picture: await shrunk(file) };
  if (scan) await show(photo, scan);
  else store.set({ placing: photo, dialog: 'corners', notice: undefined, reply: undefined });
}

/**
 * @param {Photo} photo
 * @param {Corner[]} corners
 */
export async function readWithin(photo, corners) {
  try {
    const scan = await scanner.ask('read', { file: photo.file, corners });
    if (scan) await show(photo, scan);
    else refuse(t('noGridWithin'));
  } catch (error) {
    refuse(explained(error));
  }
}
