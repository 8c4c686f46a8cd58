import { SudokuGrid } from './grid/element.js';

export type { Strings } from './grid/strings.js';
export type { GridEventMap, GridState, Key, Marks, RejectedEvent } from './grid/types.js';
export { SudokuGrid };

declare global {
  interface HTMLElementTagNameMap {
    'sudoku-grid': SudokuGrid;
  }
}

SudokuGrid.define();
