// The menu: what is seldom needed, or must not be pressed by accident, and the settings.
import { bringEntriesBack, clearEntries } from '../actions/solving.js';
import { solutionOf } from '../model/mistakes.js';
import { judgementOf } from '../model/state.js';
import { showDialog, store } from '../store.js';
import { Button, Dialog } from './parts.jsx';

/** @param {import('./parts.jsx').Props} props */
export function More({ state }) {
  const { board, settings } = state;
  const isSolving = board.mode === 'solve';
  const hasSeveral = judgementOf(state).status === 'multiple' && !board.variant?.unchecked?.length;
  const hasSolution = board.givens.includes('.') && (solutionOf(state) || (isSolving && hasSeveral));
  /**
   * @param {Exclude<keyof typeof settings, 'last'>} name
   * @param {string} text
   */
  const option = (name, text) => (
    <label class="option">
      <input
        type="checkbox"
        name={name}
        checked={settings[name]}
        onChange={() => store.changeSettings({ [name]: !settings[name] })}
      />
      {text}
    </label>
  );
  return (
    <Dialog id="more" title="More">
      <div class="buttons">
        <Button onClick={() => store.setMode(isSolving ? 'enter' : 'solve')}>
          {isSolving ? 'Edit the clues' : 'Start solving'}
        </Button>
        {hasSolution && <Button onClick={() => showDialog('solution')}>Show solution</Button>}
        {isSolving && <Button onClick={clearEntries}>Clear entries</Button>}
        {isSolving && board.cleared && <Button onClick={bringEntriesBack}>Bring entries back</Button>}
      </div>
      <h3>Entering a puzzle</h3>
      {option('advance', 'Move on after each digit')}
      <h3>Solving it</h3>
      {option('duplicates', 'Mark duplicates as I type')}
      {option('mistakes', 'Mark wrong entries as I type')}
      {option('tidy', 'Tidy pencil marks as I type')}
      <h3>Large grids</h3>
      {option('numbers', 'Show 10 and up as numbers, not letters')}
      <p class="aside">
        Arrow keys move, and select with Shift. N, / or Shift with a digit writes pencil marks. Ctrl+Z undoes.
      </p>
    </Dialog>
  );
}
