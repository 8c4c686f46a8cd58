import { analyze, explainUnsolvable } from '../lib/solve.js';

addEventListener('message', ({ data: board }) => {
  const analysis = analyze(board);
  postMessage({ board, analysis, blame: analysis.status === 'unsolvable' ? explainUnsolvable(board) : [] });
});
