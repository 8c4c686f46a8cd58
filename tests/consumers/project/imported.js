import * as main from 'valid-sudoku';
import * as methods from 'valid-sudoku/methods';
import * as solve from 'valid-sudoku/solve';
import * as text from 'valid-sudoku/text';
import { summarise } from './summarise.js';

export const line = summarise({ ...main, ...methods, ...solve, ...text });
