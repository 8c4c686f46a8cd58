import { messageOf } from '../dom.js';
import { analyze, countSolutions, explainUnsolvable, findMistakes, redundantGivens } from '../lib/solve.js';

/** One more than the page counts. */
const MANY = 1001;

/** The first verdict does not wait for this. */
const logic = () => import('../lib/logic.js');

export const TASKS = {
  /** @param {string} givens */
  judge(givens) {
    const analysis = analyze(givens);
    const count = analysis.status === 'multiple' ? countSolutions(givens, MANY) : 0;
    return { analysis, count, blame: analysis.status === 'unsolvable' ? explainUnsolvable(givens) : [] };
  },
  findMistakes,
  redundantGivens,
  rate: async (/** @type {string} */ givens) => (await logic()).rate(givens),
  hint: async (/** @type {string} */ givens, /** @type {string} */ attempt) =>
    (await logic()).hint(givens, attempt),
  generate: async (/** @type {import('../lib/logic.js').Level} */ level) =>
    (await logic()).generate({ level, symmetry: 'rotate' }),
};

addEventListener('message', async ({ data: { task, values }, ports: [port] }) => {
  try {
    port.postMessage({ result: await Object(TASKS)[task](...values) });
  } catch (error) {
    port.postMessage({ error: messageOf(error) });
  }
});
