/** `'1'`-`'9'` or 1-9. Empty is `'.'`, `'0'`, `''`, 0, `null`, `undefined` or a hole. */
export type Cell = string | number | null | undefined;

/** 81 characters, 81 cells, or 9 rows of 9 cells. */
export type Board = string | ArrayLike<Cell> | readonly ArrayLike<Cell>[];

/** A digit that stands more than once in a unit. Indexes count from 0. */
export interface Conflict {
  unit: 'row' | 'column' | 'box';
  /** Boxes run left to right, then down. */
  index: number;
  digit: number;
  /** Each is row × 9 + column. */
  cells: number[];
}

export interface Report {
  /** No digit stands twice in a row, column or box. */
  valid: boolean;
  /** No cell is empty. */
  complete: boolean;
  /** Valid and complete. */
  solved: boolean;
  filled: number;
  /** Rows, then columns, then boxes; then by index; then by digit. */
  conflicts: Conflict[];
  /** Ascending, each once. */
  conflictCells: number[];
}
