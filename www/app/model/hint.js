// A hint as pages to go through: each of its steps, or for a single step first where to look.
import { boxOf, cellsWhere, digitsOf, put, symbolsOf } from './board.js';
import { language } from './language.js';
import { t } from './texts.js';
import { capitalised } from './words.js';

/**
 * @import { Step } from '../../lib/logic.js'
 * @typedef {object} Lesson
 * @property {Step[]} steps
 * @property {number} cell the one that the last step fills
 * @property {number[][]} candidates of each cell, before any step
 * @property {number[]} peers the cells that see that one
 * @property {{ name: string, cells: number[] }} area where to look
 * @property {boolean} [needsMarks] it takes the player's marks for all that a cell can hold
 * @property {number} place the step that is shown; -1 says only where to look
 */

/** Each cell's row, column and box or piece. */
function unitsOf(
  /** @type {Pick<import('./board.js').Work, 'variant'>} */ { variant },
  /** @type {number} */ cell,
) {
  const size = variant?.size ?? 9;
  return {
    row: Math.floor(cell / size),
    column: cell % size,
    box: variant ? variant.regions[cell] : boxOf(cell),
  };
}

/** The techniques have their names in English alone. */
const nameOf = (/** @type {Step} */ { technique }) =>
  capitalised(
    technique.replace(/(?<!xy?z?)-/g, ' ').replace(/^\w*xyz?(?=-)|^bug/, (start) => start.toUpperCase()),
  );

/**
 * A single step would give its digit away at once, so its lesson starts with where to look.
 * @param {Pick<Lesson, 'steps' | 'cell' | 'candidates'> & { seen?: number[] }} hint `seen` has the cells
 *   that a variant's rules keep its digit from
 * @param {Pick<import('./board.js').Work, 'variant'>} board
 * @returns {Lesson}
 */
export function lessonOf({ steps, cell, candidates, seen = [] }, board) {
  const home = unitsOf(board, cell);
  const shares = (/** @type {keyof typeof home} */ unit) =>
    cellsWhere(candidates, (other) => home[unit] !== null && unitsOf(board, other)[unit] === home[unit]);
  const unit =
    steps[0].units.find(({ unit, index }) => home[unit] === index)?.unit ??
    (home.box === null ? 'row' : 'box');
  const name = t(unit === 'box' && board.variant ? 'region' : unit, { number: Number(home[unit]) + 1 });
  return {
    steps,
    cell,
    candidates,
    peers: [...shares('row'), ...shares('column'), ...shares('box'), ...seen].filter((peer) => peer !== cell),
    area: { name, cells: shares(unit) },
    place: steps.length === 1 ? -1 : 0,
  };
}

export function wordsFor(/** @type {Lesson} */ { steps, area, place }) {
  if (place < 0) return { title: t('lookAt', { unit: area.name }), text: t('canBeFilled') };
  const count = steps.length > 1 ? t('step', { number: place + 1, count: steps.length }) : '';
  return {
    title: language.code === 'en' ? `${count}${nameOf(steps[place])}.` : count,
    text: steps[place].message,
  };
}

/**
 * The board after the steps up to the one that is shown. A cell without marks first gets its candidates.
 * @param {import('./board.js').Writing} board
 * @param {Lesson} lesson
 * @param {boolean} tidies a digit leaves the marks of the cells that see it
 */
export function applied(board, { steps, candidates, peers, place }, tidies) {
  let { entries } = board;
  const notes = [...board.notes];
  const corners = notes.map((_, cell) => board.corners?.[cell] ?? '');
  for (const { removes, places } of steps.slice(0, place + 1)) {
    for (const { cell, digit } of removes) {
      const marks = notes[cell] ? digitsOf(notes[cell]) : candidates[cell];
      notes[cell] = symbolsOf(marks.filter((mark) => mark !== digit));
    }
    if (!places) continue;
    const symbol = symbolsOf([places.digit]);
    entries = put(entries, places.cell, symbol);
    for (const marks of tidies ? [notes, corners] : [])
      for (const cell of peers) marks[cell] = marks[cell].replace(symbol, '');
  }
  return { entries, notes, corners: corners.some(Boolean) ? corners : undefined };
}
