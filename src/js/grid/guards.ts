// Checking what a host assigns to the element's properties, before anything changes.
import { SudokuError, wrongType } from '../error.js';
import { ENGLISH, type Strings } from './strings.js';

function wholeNumbers(list: unknown, least: number, most: number, what: string): number[] {
  if (typeof list !== 'object' || !(Symbol.iterator in Object(list)))
    throw wrongType(`an array of ${what}`, list);
  return Array.from(list as Iterable<unknown>, (item) => {
    if (typeof item !== 'number') throw wrongType(what, item);
    if (Number.isInteger(item) && item >= least && item <= most) return item;
    throw new SudokuError('out-of-range', `Expected ${what} from ${least} to ${most}, but found ${item}.`);
  });
}

export function checkedCells(cells: unknown): number[] {
  return [...new Set(wholeNumbers(cells, 0, 80, 'cell indexes'))].sort((a, b) => a - b);
}

/** A bit for each digit of each cell. */
export function noteMasks(notes: unknown): Uint16Array {
  if (!Array.isArray(notes)) throw wrongType('81 arrays of digits', notes);
  if (notes.length !== 81) {
    throw new SudokuError('wrong-length', `Expected notes for 81 cells, but found ${notes.length}.`);
  }
  return Uint16Array.from(notes, (digits) =>
    wholeNumbers(digits, 1, 9, 'digits').reduce((mask, digit) => mask | (1 << (digit - 1)), 0),
  );
}

export function checkedStrings(strings: unknown): Readonly<Strings> {
  if (typeof strings !== 'object' || strings === null) throw wrongType('an object of strings', strings);
  const all = { ...ENGLISH };
  for (const [name, text] of Object.entries(strings)) {
    if (!Object.keys(ENGLISH).includes(name)) throw wrongType("the name of one of the grid's strings", name);
    if (typeof (text ?? '') !== 'string') throw wrongType(`strings.${name} to be a string`, text);
    all[name as keyof Strings] = text ?? ENGLISH[name as keyof Strings];
  }
  return Object.freeze(all);
}
