import { SudokuGrid } from './grid/element.js';

export { SudokuGrid };

declare global {
  interface HTMLElementTagNameMap {
    'sudoku-grid': SudokuGrid;
  }
}

SudokuGrid.define();
