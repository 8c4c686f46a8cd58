// The reader that the full element gives to the light one. Each is an entry point, so they meet on the global object.
import type { Parsed, ParseOptions } from '../variants/types.js';

export type Reader = (text: string, options?: ParseOptions) => Omit<Parsed, 'readings'>;

export const READER: symbol = Symbol.for('valid-sudoku.parsePuzzle');
