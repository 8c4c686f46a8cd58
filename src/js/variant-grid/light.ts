import { SudokuVariantGrid } from './element.js';

export type { GridEventMap, GridHistory, Key, Marks, RejectedEvent, Tool } from '../grid/types.js';
export type { VariantGridState } from './element.js';
export type { VariantStrings } from './strings.js';
export { SudokuVariantGrid };

declare global {
  interface HTMLElementTagNameMap {
    'sudoku-variant-grid': SudokuVariantGrid;
  }
}

SudokuVariantGrid.define();
