// The two elements, of which one at a time stands on the page. The second is fetched when it is first needed.
import { byId } from '../dom.js';
import { SudokuGrid } from '../lib/grid/light.js';
import { puzzleOf } from './board.js';

/** @import { Work } from './board.js' */

const classic = byId('grid', SudokuGrid);
/** @type {import('../lib/variant-grid.js').SudokuVariantGrid | undefined} */
let other;

/** @type {SudokuGrid | NonNullable<typeof other>} */
export let grid = classic;

export async function loadVariantGrid() {
  const { SudokuVariantGrid } = await import('../lib/variant-grid.js');
  other ??= Object.assign(new SudokuVariantGrid(), { id: 'grid', keypad: 'on' });
}

/**
 * Puts the element for this work on the page. False if it has yet to be loaded.
 * @param {Work} work
 */
export function useGridFor({ variant }) {
  const [wanted, hadFocus] = [variant ? other : classic, document.activeElement === grid];
  // What is typed while the other is fetched must not go into the wrong board.
  grid.readonly = !wanted;
  if (!wanted || wanted === grid) return Boolean(wanted);
  grid.replaceWith(wanted);
  grid = wanted;
  grid.readonly = false;
  if (hadFocus) grid.focus({ preventScroll: true });
  return true;
}

/**
 * A small grid to look at, of the kind that is on the page.
 * @param {string} name
 * @param {Work} work
 * @param {string} value
 * @param {number[]} [differs]
 */
export function exhibit(name, work, value, differs) {
  const state = { givens: work.givens, puzzle: puzzleOf(work), value };
  const settings = { state, marks: { differs }, strings: { grid: name }, className: 'exhibit' };
  /** @type {HTMLElement} */
  const element = Reflect.construct(grid.constructor, []);
  return Object.assign(element, { readonly: true, keypad: 'off' }, settings);
}
