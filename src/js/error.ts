const BRAND = Symbol.for('valid-sudoku.SudokuError');

/** Input of the right type that cannot be used. The message names the cause and the place. */
export class SudokuError extends Error {
  /** Such as `wrong-length` or `bad-character`. */
  declare code: string;
  /** A stable name for the cause, such as `picture` or `short-link`. Where none is finer, it is the code. */
  declare reason: string;
  /** The field of a puzzle that is at fault, such as `rules[0].sum`. */
  declare field?: string;
  /** For a short link of SudokuPad: where a person can open the puzzle's text, to copy it. */
  declare address?: string;
  /** The cell at fault, from 0. */
  declare cell?: number;
  /** The line of text at fault, from 1. */
  declare line?: number;
  /** The character in that line, from 1. */
  declare column?: number;

  constructor(
    code: string,
    message: string,
    details?: Partial<Pick<SudokuError, 'reason' | 'field' | 'address' | 'cell' | 'line' | 'column'>>,
  ) {
    super(message);
    Object.assign(this, { code, reason: code }, details);
  }
}

Object.defineProperties(SudokuError.prototype, {
  name: { value: 'SudokuError', writable: true, configurable: true },
  [BRAND]: { value: true },
});

// Every entry point bundles its own copy of the class, so `instanceof` goes by the brand.
Object.defineProperties(SudokuError, {
  name: { value: 'SudokuError' },
  [Symbol.hasInstance]: {
    value(this: typeof SudokuError, value: unknown): boolean {
      if (this === SudokuError) return BRAND in Object(value);
      return Function.prototype[Symbol.hasInstance].call(this, value);
    },
  },
});

/** @internal The error for an argument of the wrong type. */
export function wrongType(expected: string, value: unknown): TypeError {
  const found = typeof value === 'string' ? JSON.stringify(value.slice(0, 20)) : typeof value;
  return new TypeError(`Expected ${expected}, but got ${value === null ? 'null' : found}.`);
}
