import 'valid-sudoku/grid';
import { line } from './imported.js';

document.body.innerHTML = `<output>${line}</output><sudoku-grid givens="${'5'.padEnd(81, '.')}"></sudoku-grid>`;
