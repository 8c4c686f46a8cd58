// A hint as pages to go through: each of its steps, or for a single step first where to look.
import { boxOf, cellsWhere, digitsOf, put, symbolsOf } from './board.js';
import { t } from './texts.js';
import { capitalised } from './words.js';

/**
 * @import { Step } from '../../lib/logic.js'
 * @typedef {object} Lesson
 * @property {Step[]} steps
 * @property {number} cell the one that the last step fills
 * @property {number[][]} candidates of each cell, before any step
 * @property {{ name: string, cells: number[] }} area where to look
 * @property {boolean} [needsMarks] it takes the player's marks for all that a cell can hold
 * @property {number} place the step that is shown; -1 says only where to look
 */

const unitsOf = (/** @type {number} */ cell) => ({
  row: Math.floor(cell / 9),
  column: cell % 9,
  box: boxOf(cell),
});

function peersOf(/** @type {number} */ cell) {
  const home = Object.values(unitsOf(cell));
  return cellsWhere(
    { length: 81 },
    (other) => other !== cell && Object.values(unitsOf(other)).some((index, unit) => index === home[unit]),
  );
}

const nameOf = (/** @type {Step} */ { technique }) =>
  capitalised(
    technique.replace(/(?<!xy?z?)-/g, ' ').replace(/^\w*xyz?(?=-)|^bug/, (start) => start.toUpperCase()),
  );

/**
 * A single step would give its digit away at once, so its lesson starts with where to look.
 * @param {Pick<Lesson, 'steps' | 'cell' | 'candidates'>} hint
 * @returns {Lesson}
 */
export function lessonOf({ steps, cell, candidates }) {
  const home = unitsOf(cell);
  const { unit, index } = steps[0].units.find((own) => home[own.unit] === own.index) ?? {
    unit: 'box',
    index: home.box,
  };
  const cells = cellsWhere(candidates, (other) => unitsOf(other)[unit] === index);
  return {
    steps,
    cell,
    candidates,
    area: { name: t(unit, { number: index + 1 }), cells },
    place: steps.length === 1 ? -1 : 0,
  };
}

export function wordsFor(/** @type {Lesson} */ { steps, area, place }) {
  if (place < 0) return { title: t('lookAt', { unit: area.name }), text: t('canBeFilled') };
  const count = steps.length > 1 ? t('step', { number: place + 1, count: steps.length }) : '';
  return { title: `${count}${nameOf(steps[place])}.`, text: steps[place].message };
}

/**
 * The board after the steps up to the one that is shown. A cell without marks first gets its candidates.
 * @param {import('./board.js').Writing} board
 * @param {Lesson} lesson
 * @param {boolean} tidies a digit leaves the marks of the cells that see it
 */
export function applied(board, { steps, candidates, place }, tidies) {
  let { entries } = board;
  const notes = [...board.notes];
  for (const { removes, places } of steps.slice(0, place + 1)) {
    for (const { cell, digit } of removes) {
      const marks = notes[cell] ? digitsOf(notes[cell]) : candidates[cell];
      notes[cell] = symbolsOf(marks.filter((mark) => mark !== digit));
    }
    if (!places) continue;
    entries = put(entries, places.cell, `${places.digit}`);
    for (const cell of tidies ? peersOf(places.cell) : [])
      notes[cell] = notes[cell].replace(`${places.digit}`, '');
  }
  return { entries, notes };
}
