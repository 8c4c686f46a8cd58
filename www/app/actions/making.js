// Making a new puzzle in a Worker.
import { withMode, workOf } from '../model/board.js';
import { explained, t } from '../model/texts.js';
import { capitalised, sizeName } from '../model/words.js';
import { store } from '../store.js';
import { classic } from './judging.js';
import { Tasks } from './tasks.js';

/** @import { Wish } from '../model/shelf.js' */

/** @type {Tasks<typeof import('../workers/variant.js').TASKS>} not the judge's, which each edit stops */
const maker = new Tasks('variant');

/** These come from `valid-sudoku/logic`, which has one level more. */
export const isStandard = (/** @type {Wish} */ { kind, size }) => kind === 'classic' && size === 9;

/** @param {Wish} wish */
async function newPuzzle(wish) {
  const { kind, size, level } = wish;
  if (isStandard(wish) || level === 'diabolical') return workOf(await classic.ask('generate', level));
  const [puzzle, { workFor }] = await Promise.all([
    maker.ask('generate', { kind, size, level }),
    import('../later/variants.js'),
  ]);
  const title = t('madeTitle', { level: t(level), size: sizeName(size), kind: t(kind) });
  return workFor({ ...puzzle, title: capitalised(title) });
}

/** Throws if the size cannot have that level. */
export async function play(/** @type {Wish} */ wish) {
  const { returns } = store.state;
  const work = await newPuzzle(wish);
  store.changeSettings({ wish });
  // Whoever has gone back to a board meanwhile no longer wants it.
  if (store.state.returns === returns) store.open(withMode(work));
}

export function playNext() {
  store.say(t('making'));
  play(store.state.settings.wish).catch((error) => store.say(explained(error)));
}
