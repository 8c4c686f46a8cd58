// Entering a variant's clues. model/draft.js decides what becomes of the one that is being made.

import { cageAround } from '../model/clues.js';
import * as drafts from '../model/draft.js';
import { checked, simplest } from '../model/puzzles.js';
import { cursorOf, isSetting } from '../model/state.js';
import { explained, t } from '../model/texts.js';
import { store } from '../store.js';

/**
 * @import { Variant } from '../model/board.js'
 * @import { Move, Setting } from '../model/draft.js'
 * @import { State } from '../model/state.js'
 */

/** @returns {Setting} */
export function settingOf(/** @type {State} */ { board, draft, selection }) {
  const variant = /** @type {Variant} */ (board.variant);
  const tool = variant.regions.every((region) => region === null) ? 'region' : 'given';
  return { variant, draft: draft ?? { tool, cells: selection, value: '' } };
}

/** The selection that the draft has last heard of. */
let known = '';

/** @param {Move} next */
export function move(next) {
  if (!isSetting(store.state)) return;
  const before = settingOf(store.state);
  const { variant, draft, said } = next(before);
  const selection = draft.isGathering || draft.cells.length === 0 ? store.state.selection : draft.cells;
  // What was said about the last clue stays while the next one is drawn.
  const notice = said ? { text: said } : draft.value === before.draft.value ? store.state.notice : undefined;
  known = `${selection}`;
  if (variant === before.variant) store.set({ draft, selection, notice });
  else store.edit(() => ({ variant }), { draft, selection, notice });
  if (said && store.state.dialog) store.set({ reply: said });
}

store.subscribe(({ selection, dialog, draft }) => {
  if (!isSetting(store.state)) return;
  if (!draft || `${selection}` !== known) move(drafts.select(selection));
  else if (dialog && drafts.isBegun(settingOf(store.state))) move(drafts.leave);
});

export function startSolving() {
  const before = store.state.notice;
  move(drafts.leave);
  const { notice } = store.state;
  store.setMode('solve');
  if (notice !== before) store.set({ notice });
}

/**
 * One undo step, or else the reason why not.
 * @param {(variant: Variant) => Variant} change
 */
export function editVariant(change) {
  try {
    store.edit((board) => (board.variant ? checked({ ...board, variant: change(board.variant) }) : {}));
  } catch (error) {
    store.say(explained(error));
  }
}

/** Takes a person's word that what was not checked has been entered, or is no rule. */
export function dropCaveat() {
  store.edit((board) => {
    if (!board.variant) return {};
    const { unchecked: _, ...variant } = board.variant;
    return { variant: simplest({ ...board, variant }).variant };
  });
  store.say(t('caveatDropped'));
}

/** @param {number} place in `rules` */
export function removeClue(place) {
  // Its cells must not stay selected, or going on would add it again.
  if (place === drafts.placeOfChosen(settingOf(store.state))) move(drafts.deselect);
  editVariant((variant) => ({ ...variant, rules: variant.rules.filter((_, other) => other !== place) }));
}

/** @returns {(() => void) | undefined} a way to remove the clue or the region that is selected, if one is */
export function removal(/** @type {State} */ state) {
  const setting = settingOf(state);
  const { variant, draft } = setting;
  const place =
    drafts.kindOf(setting) === 'given' ? cageAround(variant, draft.cells[0]) : drafts.placeOfChosen(setting);
  if (draft.tool !== 'region') return place < 0 ? undefined : () => removeClue(place);
  const region = variant.regions[cursorOf(state)];
  if (region === null) return undefined;
  return () => {
    editVariant((old) => ({
      ...old,
      regions: old.regions.map((label) => (label === region ? null : label)),
    }));
    move(drafts.deselect);
  };
}

/**
 * Says whether a key was for the clue that is being made. If not, it is for the grid.
 * @param {string} key as a keyboard names it
 */
export function pressForClue(key) {
  const setting = settingOf(store.state);
  if (drafts.kindOf(setting) === 'given') return false;
  if (key === 'Enter') move(drafts.add);
  else if (key === 'Escape') move(drafts.cancel);
  else if (key === ' ') move(drafts.tap(cursorOf(store.state)));
  else if (key === 'Backspace' && setting.draft.value) move(drafts.erase);
  else if (key === 'Backspace' || key === 'Delete') (removal(store.state) ?? (() => move(drafts.cancel)))();
  else if (/^[\da-pxv,]$/i.test(key)) move(drafts.type(key));
  else return false;
  return true;
}
