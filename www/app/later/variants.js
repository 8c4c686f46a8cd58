// All that needs `valid-sudoku/variants`: reading any text or picture, and entering a variant.
export { openSource } from '../actions/opening.js';
export { dropCaveat } from '../actions/setting.js';
export { fromLink, hasRules, workFor, writeVariant } from '../model/puzzles.js';
export { read } from '../model/reading.js';
export { Corners } from '../views/corners.jsx';
export { Rules, SetterBar } from '../views/setter.jsx';
