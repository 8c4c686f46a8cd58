// Checking what a host assigns to the element's properties, before anything changes.
import { SudokuError, wrongType } from '../error.js';
import { ENGLISH, type Strings } from './strings.js';
import type { Unset } from './types.js';

export const SIZE = 9;
export const CELLS = SIZE * SIZE;

export const isUnset = (value: unknown): value is Unset =>
  value === null || value === undefined || value === '';

export function wholeNumber(item: unknown, least: number, most: number, what: string): number {
  if (typeof item !== 'number') throw wrongType(what, item);
  if (Number.isInteger(item) && item >= least && item <= most) return item;
  throw new SudokuError('out-of-range', `Expected ${what} from ${least} to ${most}, but found ${item}.`);
}

function wholeNumbers(list: unknown, least: number, most: number, what: string): number[] {
  if (typeof list !== 'object' || !(Symbol.iterator in Object(list)))
    throw wrongType(`an array of ${what}`, list);
  return Array.from(list as Iterable<unknown>, (item) => wholeNumber(item, least, most, what));
}

export function entriesOf(object: unknown, what: string): [string, unknown][] {
  if (isUnset(object)) return [];
  if (typeof object !== 'object' || Symbol.iterator in object)
    throw wrongType(`an object of ${what}`, object);
  return Object.entries(object);
}

export function checkedCells(cells: unknown): number[] {
  return isUnset(cells)
    ? []
    : [...new Set(wholeNumbers(cells, 0, CELLS - 1, 'cell indexes'))].sort((a, b) => a - b);
}

export function checkedMarks(marks: unknown): [string, number[]][] {
  return entriesOf(marks, 'cells').map(([name, cells]) => {
    if (/^[^\s,]+$/.test(name)) return [name, checkedCells(cells)];
    throw new SudokuError('bad-character', `A mark's name must be one word, not ${JSON.stringify(name)}.`);
  });
}

/** The marks of each cell, with commas between cells. */
export function notesText(notes: unknown): string {
  if (isUnset(notes)) return ','.repeat(CELLS - 1);
  if (!Array.isArray(notes)) throw wrongType(`${CELLS} arrays of digits`, notes);
  if (notes.length !== CELLS) {
    throw new SudokuError('wrong-length', `Expected notes for ${CELLS} cells, but found ${notes.length}.`);
  }
  return Array.from(notes, (digits) => wholeNumbers(digits, 1, SIZE, 'digits').join('')).join();
}

export function checkedKey(key: unknown): string {
  const what = 'erase, notes, undo, redo, clear or a digit';
  if (typeof key !== 'string') return `${wholeNumber(key, 1, SIZE, what)}`;
  if (/^([1-9]|erase|notes|undo|redo|clear)$/.test(key)) return key;
  throw new SudokuError('out-of-range', `Expected ${what}, but found ${JSON.stringify(key)}.`);
}

export function checkedStrings(strings: unknown): Readonly<Strings> {
  const all = { ...ENGLISH };
  for (const [name, text] of entriesOf(strings, 'strings')) {
    if (!Object.keys(ENGLISH).includes(name)) throw wrongType("the name of one of the grid's strings", name);
    if (typeof (text ?? '') !== 'string') throw wrongType(`strings.${name} to be a string`, text);
    all[name as keyof Strings] = (text as string | null) ?? ENGLISH[name as keyof Strings];
  }
  return Object.freeze(all);
}

export function changedGiven(cell: number): SudokuError {
  const place = `row ${Math.floor(cell / SIZE) + 1}, column ${(cell % SIZE) + 1}`;
  return new SudokuError('changed-given', `The board changes the given at ${place}.`, { cell });
}
