// The dialogs and panels, with Preact, and the work of the buttons below the keypad.
export { playNext } from '../actions/making.js';
export * from '../actions/solving.js';
export { drawPanels } from '../views/panels.jsx';
