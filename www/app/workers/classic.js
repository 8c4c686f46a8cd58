// The questions about a classic board.
import {
  analyze,
  candidates,
  countSolutions,
  explainUnsolvable,
  findMistakes,
  redundantGivens,
} from '../../lib/solve.js';
import { MANY } from '../model/verdict.js';
import { serve } from './serve.js';

/** @typedef {{ givens: string, attempt: string }} Attempt */

/** The first verdict does not wait for this. */
const logic = () => import('../../lib/logic.js');

export const TASKS = {
  /** @returns {import('../model/state.js').Judgement} */
  judge(/** @type {string} */ givens) {
    const found = analyze(givens);
    const { status } = found;
    if (status === 'unique') return { status, solutions: [found.solution] };
    if (status === 'multiple')
      return { status, solutions: found.solutions, count: countSolutions(givens, MANY + 1) };
    return { status, blame: status === 'unsolvable' ? explainUnsolvable(givens) : [] };
  },
  findMistakes: (/** @type {Attempt} */ { givens, attempt }) => findMistakes(givens, attempt),
  spareClues: (/** @type {string} */ givens) => redundantGivens(givens),
  rate: async (/** @type {string} */ givens) => (await logic()).rate(givens),
  hint: async (
    /** @type {Attempt & import('../../lib/logic.js').HintOptions} */ { givens, attempt, ...options },
  ) => ({
    ...(await logic()).hint(givens, attempt, options),
    candidates: candidates(attempt),
  }),
  generate: async (/** @type {import('../../lib/logic.js').Level} */ level) =>
    (await logic()).generate({ level, symmetry: 'rotate' }).puzzle,
};

serve(TASKS);
