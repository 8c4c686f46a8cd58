import { button, byId } from '../dom.js';
import { grid, onBoardChange, openBoard, showBoard } from './board.js';
import { setUpCopying } from './copy.js';
import { EMPTY, EXAMPLES } from './examples.js';
import { setUpFlatText } from './flat-text.js';
import { setUpIntake } from './intake.js';
import { setUpSession } from './session.js';
import { setUpVerdict } from './verdict.js';

function setUpEditing() {
  const lock = byId('lock', HTMLButtonElement);
  const canOnlyUnlock = () => grid.value === grid.givens && grid.givens !== EMPTY;
  onBoardChange(() => {
    lock.textContent = canOnlyUnlock() ? 'Unlock givens' : 'Lock as givens';
    lock.disabled = grid.value === EMPTY;
  });
  lock.addEventListener('click', () => {
    const { value, notes } = grid;
    showBoard({ givens: canOnlyUnlock() ? EMPTY : value, value, notes });
  });
  byId('clear', HTMLElement).addEventListener('click', () =>
    openBoard({ givens: grid.givens }, 'Cleared the entries.'),
  );

  const advance = byId('advance', HTMLInputElement);
  const applyAdvance = () => Object.assign(grid, { advance: advance.checked });
  advance.addEventListener('change', applyAdvance);
  applyAdvance();

  const starts = EXAMPLES.map(({ name, ...board }) =>
    button(name, () => openBoard(board, `Started from “${name}”.`)),
  );
  byId('examples', HTMLElement).append(...starts);
}

setUpEditing();
setUpVerdict();
setUpFlatText();
setUpCopying();
setUpIntake();
setUpSession();
