// The two modes, and the few buttons that each has.
import { byId, isField } from '../dom.js';
import { EMPTY, filled, hasClues, hasWork, wholeBoard } from './board.js';
import { showDialog } from './dialogs.js';
import { EXAMPLES } from './examples.js';
import { exhibit, grid } from './grids.js';
import { notify, onDemand } from './notice.js';
import { change, current, open, returnToBoard } from './session.js';
import { ask, mistakesIn } from './solver.js';
import { judgement, onVerdict, showAnswer } from './verdict.js';
import { counted, ofWrongEntries } from './verdict-words.js';

/** @import { Board, Mode } from './board.js' */

/** @param {Board} board */
async function checkEntries(board) {
  const wrong = await mistakesIn(board);
  const entries = filled(wholeBoard(board)) - filled(board.givens);
  if (wrong.length > 0) {
    return {
      kind: 'conflict',
      text: ofWrongEntries(wrong.length),
      marks: { wrong },
    };
  }
  return {
    kind: 'unique',
    text:
      entries > 0
        ? `No mistakes in ${counted(entries, 'entry', 'entries')}.`
        : 'There are no entries to check yet.',
  };
}

/** @param {Board} board */
async function findSpareClues({ givens }) {
  const highlighted = await ask('redundantGivens', givens);
  const spare = `${counted(highlighted.length, 'clue is', 'clues are')} spare. Any one dashed clue can go.`;
  return { kind: 'unique', text: highlighted.length > 0 ? spare : 'Every clue is needed.', highlighted };
}

function reveal() {
  const analysis = judgement()?.analysis;
  if (analysis?.status !== 'unique' && analysis?.status !== 'multiple') return;
  const [title, value] =
    analysis.status === 'unique'
      ? ['Solution', analysis.solution]
      : ['One of the solutions', analysis.solutions[0]];
  byId('solution-title', HTMLElement).textContent = title;
  byId('solution-grid', HTMLElement).replaceChildren(exhibit(title, current(), value));
  showDialog('solution');
}

function clearEntries() {
  const { entries, notes } = current();
  if (!hasWork(current())) return;
  grid.press('clear');
  // Undo would not outlast a reload.
  change(() => ({ cleared: { entries, notes } }));
}

/** It opens beside any work done since, which so is not replaced either. */
function bringBack() {
  const { givens, variant, cleared } = current();
  if (cleared && hasWork(current())) open({ givens, variant, ...cleared, mode: 'solve' });
  else change(() => ({ ...cleared, cleared: undefined }));
}

/**
 * Each button's work, and when it shows: from the mode, the status of the givens, and the board.
 * @type {Record<string, [() => unknown, (mode: Mode, status: string | undefined, board: Board) => unknown]>}
 */
const ACTIONS = {
  example: [() => open(EXAMPLES[0].work), (_, __, board) => board.givens === EMPTY && !board.variant],
  spare: [
    () => showAnswer(findSpareClues),
    (mode, status, { givens, variant }) =>
      mode === 'enter' && status === 'unique' && !variant && givens.includes('.'),
  ],
  check: [
    () => showAnswer(checkEntries),
    (mode, status) => mode === 'solve' && /unique|multiple/.test(`${status}`),
  ],
  hint: [
    () => onDemand(import('./hints.js'), ({ giveHint }) => giveHint()),
    (mode, status, { variant }) => mode === 'solve' && !variant && status === 'unique' && !grid.report.solved,
  ],
  reveal: [
    reveal,
    (mode, status, { givens }) =>
      givens.includes('.') && (status === 'unique' || (mode === 'solve' && status === 'multiple')),
  ],
  clear: [clearEntries, (mode) => mode === 'solve'],
  unclear: [
    bringBack,
    (mode, _, board) =>
      mode === 'solve' &&
      board.cleared &&
      board.cleared.entries + board.cleared.notes !== board.entries + board.notes,
  ],
};

/** @param {Mode} mode */
function switchTo(mode) {
  if (mode === 'solve' && !hasClues(current()))
    return notify('There is no puzzle to solve yet. Type or paste its clues first.');
  if (mode !== current().mode) change(() => ({ mode }));
}

export function setUpActions() {
  const modes = [...byId('modes', HTMLElement).querySelectorAll('button')];
  for (const choice of modes) {
    choice.addEventListener('click', () => {
      switchTo(/** @type {Mode} */ (choice.value));
      returnToBoard();
    });
  }
  for (const [id, [run]] of Object.entries(ACTIONS)) {
    byId(id, HTMLElement).addEventListener('click', () => {
      returnToBoard();
      run();
    });
  }
  onVerdict((known) => {
    const board = current();
    grid.dataset.mode = board.mode;
    for (const choice of modes) choice.setAttribute('aria-pressed', `${choice.value === board.mode}`);
    for (const [id, [, shows]] of Object.entries(ACTIONS)) {
      const [action, hidden] = [byId(id, HTMLElement), !shows(board.mode, known?.analysis.status, board)];
      if (hidden && action === document.activeElement) grid.focus({ preventScroll: true });
      action.hidden = hidden;
    }
  });

  // The grid has its own shortcuts, but only while it has the focus.
  addEventListener('keydown', (event) => {
    const isText = isField(event.target) || event.target === grid;
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (isText || document.querySelector('dialog[open]') || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    grid.press(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  });
}
