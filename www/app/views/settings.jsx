import { store } from '../store.js';
import { Dialog } from './parts.jsx';

/** @param {import('./parts.jsx').Props} props */
export function Settings({ state: { settings } }) {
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
    <Dialog id="settings" title="Settings">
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
