// Checking whole numbers that a caller passes, and pencil marks, which are lists of them.
import { SudokuError, wrongType } from './error.js';

/** @internal */
export function wholeNumber(item: unknown, least: number, most: number, what: string): number {
  if (typeof item !== 'number') throw wrongType(what, item);
  if (Number.isInteger(item) && item >= least && item <= most) return item;
  throw new SudokuError('out-of-range', `Expected ${what} from ${least} to ${most}, but found ${item}.`);
}

/** @internal */
export function wholeNumbers(list: unknown, least: number, most: number, what: string): number[] {
  if (typeof list !== 'object' || !(Symbol.iterator in Object(list)))
    throw wrongType(`an array of ${what}`, list);
  return Array.from(list as Iterable<unknown>, (item) => wholeNumber(item, least, most, what));
}

/** @internal Each cell's pencil marks as WebAssembly takes them: bit `d` stands for the digit `d`. */
export function noteBits(notes: unknown, size: number, name = 'notes'): Uint32Array {
  const count = size * size;
  if (notes === undefined || notes === null) return new Uint32Array(count);
  if (!Array.isArray(notes)) throw wrongType(`${count} arrays of digits`, notes);
  if (notes.length !== count) {
    throw new SudokuError('wrong-length', `Expected ${name} for ${count} cells, but found ${notes.length}.`);
  }
  const last = name === 'colors' ? 9 : size;
  return Uint32Array.from(notes, (digits) =>
    wholeNumbers(digits ?? [], 1, last, 'digits').reduce((bits, digit) => bits | (1 << digit), 0),
  );
}

/** @internal The digits of one cell's bits, ascending. */
export function digitsOf(bits: number): number[] {
  const digits = [];
  for (let digit = 1; bits >>> digit; digit++) if ((bits >>> digit) & 1) digits.push(digit);
  return digits;
}
