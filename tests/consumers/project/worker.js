import * as main from './node_modules/valid-sudoku/dist/esm/index.js';
import * as methods from './node_modules/valid-sudoku/dist/esm/methods.js';
import * as solve from './node_modules/valid-sudoku/dist/esm/solve.js';
import * as text from './node_modules/valid-sudoku/dist/esm/text.js';
import { summarise } from './summarise.js';

postMessage(summarise({ ...main, ...methods, ...solve, ...text }));
