const BRAND = Symbol.for('valid-sudoku.SudokuError');

/** Input of the right type that cannot be used. The message names the cause and the place. */
export class SudokuError extends Error {
  /** Such as `wrong-length` or `bad-character`. */
  declare code: string;
  /** The cell at fault, from 0. */
  declare cell?: number;
  /** The line of text at fault, from 1. */
  declare line?: number;
  /** The character in that line, from 1. */
  declare column?: number;

  constructor(code: string, message: string, place?: Pick<SudokuError, 'cell' | 'line' | 'column'>) {
    super(message);
    Object.assign(this, { code }, place);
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
