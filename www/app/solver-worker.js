import { messageOf } from '../dom.js';
import { analyze, countSolutions, explainUnsolvable, findMistakes, redundantGivens } from '../lib/solve.js';

/** One more than the page counts. */
const MANY = 1001;

export const TASKS = {
  /** @param {string} givens */
  judge(givens) {
    const analysis = analyze(givens);
    const count = analysis.status === 'multiple' ? countSolutions(givens, MANY) : 0;
    return { analysis, count, blame: analysis.status === 'unsolvable' ? explainUnsolvable(givens) : [] };
  },
  findMistakes,
  redundantGivens,
};

addEventListener('message', ({ data: { task, values }, ports: [port] }) => {
  try {
    port.postMessage({ result: Object(TASKS)[task](...values) });
  } catch (error) {
    port.postMessage({ error: messageOf(error) });
  }
});
