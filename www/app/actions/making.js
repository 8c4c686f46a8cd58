// Making a new puzzle in a Worker.
import { withMode, workOf } from '../model/board.js';
import { t } from '../model/texts.js';
import { capitalised, sizeName } from '../model/words.js';
import { classic } from './judging.js';
import { Tasks } from './tasks.js';

/** @typedef {{ kind: import('../../lib/variants.js').PuzzleKind, size: number }} Shape */

/** @type {Tasks<typeof import('../workers/variant.js').TASKS>} not the judge's, which each edit stops */
const maker = new Tasks('variant');

/** These come from `valid-sudoku/logic`, which has one level more. */
export const isStandard = (/** @type {Shape} */ { kind, size }) => kind === 'classic' && size === 9;

/**
 * Throws if the size cannot have that level.
 * @param {Shape} shape
 * @param {import('../../lib/logic.js').Level} level
 */
export async function newPuzzle(shape, level) {
  if (isStandard(shape) || level === 'diabolical')
    return withMode(workOf(await classic.ask('generate', level)));
  const [puzzle, { workFor }] = await Promise.all([
    maker.ask('generate', { ...shape, level }),
    import('../later/variants.js'),
  ]);
  const title = t('madeTitle', { level: t(level), size: sizeName(shape.size), kind: t(shape.kind) });
  return withMode(workFor({ ...puzzle, title: capitalised(title) }));
}
