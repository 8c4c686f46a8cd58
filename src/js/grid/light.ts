import { SudokuGrid } from './element.js';

export type { Strings } from './strings.js';
export type { GridEventMap, GridHistory, GridState, Key, Marks, RejectedEvent, Tool } from './types.js';
export { SudokuGrid };

declare global {
  interface HTMLElementTagNameMap {
    'sudoku-grid': SudokuGrid;
  }
}

SudokuGrid.define();
