// The live verdict. It takes over the grid's own status line, so that there is only one.
import { byId } from '../dom.js';
import { SudokuGrid } from '../lib/grid.js';
import { grid, onBoardChange } from './board.js';

/** @typedef {{ board: string, analysis: import('../lib/solve.js').Analysis, blame: number[] }} Answer */

/** @type {Record<string, string>} */
const WORDS = {
  checking: 'No duplicates…',
  failed: 'No duplicates. The solver could not start.',
  unsolvable: 'No duplicates, but no solution: see the dashed cells.',
  multiple: 'No duplicates, and several solutions.',
  unique: 'No duplicates, and exactly one solution.',
};

const reveal = byId('reveal', HTMLButtonElement);
const holder = byId('solution', HTMLElement);

/** @type {string | undefined} */
let solution;

/**
 * @param {string} verdict
 * @param {number[]} [blame]
 * @param {string} [found] a solution, to be shown only on request
 */
function show(verdict, blame = [], found = undefined) {
  grid.dataset.verdict = verdict;
  grid.strings = { valid: WORDS[verdict] ?? WORDS.checking, highlighted: 'to blame' };
  grid.highlighted = blame;
  solution = found;
  reveal.disabled = !found;
  setRevealed(false);
}

/** @param {boolean} isRevealed */
function setRevealed(isRevealed) {
  const noun = grid.dataset.verdict === 'multiple' ? 'a solution' : 'solution';
  reveal.textContent = isRevealed ? 'Hide solution' : `Show ${noun}`;
  reveal.setAttribute('aria-expanded', `${isRevealed}`);
  holder.replaceChildren();
  if (!isRevealed) return;
  const settings = {
    givens: grid.value,
    value: solution,
    readonly: true,
    keypad: 'off',
    strings: { grid: 'Solution' },
  };
  holder.append(Object.assign(new SudokuGrid(), settings));
}

export function setUpVerdict() {
  const worker = new Worker(new URL('verdict-worker.js', import.meta.url), { type: 'module' });
  let [judged, hasFailed] = ['', false];

  function judge() {
    judged = grid.value;
    const { valid, solved } = grid.report;
    if (!valid || solved) return show(solved ? 'solved' : 'conflict');
    show(hasFailed ? 'failed' : 'checking');
    worker.postMessage(judged);
  }

  worker.onmessage = (/** @type {MessageEvent<Answer>} */ { data: { board, analysis, blame } }) => {
    // The user may have typed on since this was asked.
    if (board !== grid.value) return;
    const several = analysis.status === 'multiple' ? analysis.solutions[0] : undefined;
    show(analysis.status, blame, analysis.status === 'unique' ? analysis.solution : several);
  };
  worker.onerror = () => {
    hasFailed = true;
    judge();
  };
  onBoardChange(() => grid.value !== judged && judge());
  reveal.addEventListener('click', () => setRevealed(!holder.hasChildNodes()));
}
