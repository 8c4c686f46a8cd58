// dist/valid-sudoku.js: the main entry point and the light grid, for a page without modules.
import './grid/light.js';
import * as validSudoku from './index.js';

Object.assign(globalThis, { validSudoku });
