// Shared links. docs/page.md describes the format, which later releases must keep reading.
import { EMPTY, NO_NOTES, wholeBoard, workOf } from './board.js';

/** @import { Work } from './board.js' */

/**
 * @param {Work} work
 * @param {string} address the page's own
 */
export function writeLink(work, address) {
  const notes = work.notes.flatMap((marks, cell) => (marks ? [`${cell}-${marks}`] : [])).join('_');
  // Without pencil marks, a link stays one that older copies of the page can open.
  const fields = new URLSearchParams({ v: notes ? '2' : '1', puzzle: work.givens });
  if (wholeBoard(work) !== work.givens) fields.set('state', wholeBoard(work));
  if (notes) fields.set('notes', notes);
  // Zeros, because chat programs cut trailing dots off a link.
  return new URL(`#${fields}`.replaceAll('.', '0'), address).href;
}

/** The fragments of this page's links within a text. */
export const linksIn = (/** @type {string} */ text) =>
  Array.from(text.matchAll(/#(v=\d+&[\w.=&;%-]*)/g), (match) => match[1].replaceAll('&amp;', '&'));

/**
 * Throws what is wrong with the link.
 * @param {string} fragment without its `#`
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment);
  // A link often ends a sentence or a bracket.
  const [puzzle, state] = ['puzzle', 'state'].map((name) =>
    fields.get(name)?.replace(/^([\d.]{81})\W+$/, '$1'),
  );
  const version = Number(fields.get('v'));
  if (version > 2) throw new Error('It was made by a newer version of this page.');
  if (!(version >= 1) || (puzzle ?? state) === undefined) throw new Error('Part of it is missing.');
  const notes = [...NO_NOTES];
  for (const item of fields
    .get('notes')
    ?.replace(/[^\w-]+$/, '')
    .split('_') ?? []) {
    const [, cell, marks] = /^(\d\d?)-([1-9]+)$/.exec(item) ?? [];
    if (!(Number(cell) < 81)) throw new Error('Its pencil marks are damaged.');
    notes[Number(cell)] = [...new Set(marks)].sort().join('');
  }
  return workOf(puzzle ?? EMPTY, state, notes);
}
