import { SudokuVariantGrid } from './variant-grid/element.js';

export type { GridEventMap, GridHistory, Key, Marks, RejectedEvent } from './grid/types.js';
export type { VariantGridState } from './variant-grid/element.js';
export type { VariantStrings } from './variant-grid/strings.js';
export { SudokuVariantGrid };

declare global {
  interface HTMLElementTagNameMap {
    'sudoku-variant-grid': SudokuVariantGrid;
  }
}

SudokuVariantGrid.define();
