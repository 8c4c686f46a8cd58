// Checking what a host assigns to the element's properties, before anything changes.
import { SudokuError, wrongType } from '../error.js';
import type { Candidate } from '../logic/types.js';
import { noteBits, wholeNumber, wholeNumbers } from '../numbers.js';
import { choice } from '../options.js';
import { symbolOf } from '../symbols.js';
import type { MarkBits } from './core.js';
import type { CheckedStep } from './step-view.js';
import type { Strings } from './strings.js';
import type { GridHistory, Layer, StepInput, Unset } from './types.js';

export const isUnset = (value: unknown): value is Unset =>
  value === null || value === undefined || value === '';

/** Markup may give a board as indented rows. JSX turns their line ends into spaces. */
export function splitRows(board: unknown): unknown {
  if (typeof board !== 'string') return board;
  const text = board.trim();
  const rows = text.split(/\s+/);
  const isSquare = rows.length > 1 && rows.length === rows[0].length;
  return isSquare || text.includes('\n') ? rows : text;
}

function entriesOf(object: unknown, what: string): [string, unknown][] {
  if (isUnset(object)) return [];
  if (typeof object !== 'object' || Symbol.iterator in object)
    throw wrongType(`an object of ${what}`, object);
  return Object.entries(object);
}

/** Each cell once, in the order given. */
export const distinctCells = (cells: unknown, count: number): number[] =>
  isUnset(cells) ? [] : [...new Set(wholeNumbers(cells, 0, count - 1, 'cell indexes'))];

export const checkedCells = (cells: unknown, count: number) =>
  distinctCells(cells, count).sort((a, b) => a - b);

/** A state's fields, from an object or its JSON. */
export function stateFields(state: unknown, puzzleName: string): Record<string, unknown> {
  let object = state;
  try {
    if (typeof state === 'string' && state) object = JSON.parse(state);
  } catch (error) {
    throw new SudokuError('bad-puzzle', `The state is not JSON: ${(error as Error).message}`);
  }
  const fields = Object.fromEntries(entriesOf(object, `${puzzleName}, value and notes`));
  if (isUnset(object) || puzzleName in fields) return fields;
  throw new TypeError(`Expected a state with ${puzzleName}.`);
}

export const checkedLayer = (name: Layer, marks: unknown, size: number) =>
  noteBits(marks === '' ? null : marks, size, name);

/** A layer that a state lacks is empty. */
export const checkedLayers = (state: Record<string, unknown>, size: number): MarkBits => ({
  notes: checkedLayer('notes', state.notes, size),
  corners: checkedLayer('corners', state.corners, size),
  colors: checkedLayer('colors', state.colors, size),
});

export function checkedHistory(history: unknown): GridHistory | null {
  if (isUnset(history)) return null;
  const { undo, redo } = Object(history);
  if (typeof undo === 'function' && typeof redo === 'function') return history as GridHistory;
  throw wrongType('a history with canUndo, canRedo, undo() and redo()', history);
}

export function checkedStep(input: unknown, size: number): CheckedStep {
  const step: StepInput = Object.fromEntries(entriesOf(input, "a step's fields"));
  const candidate = (own: Candidate): Candidate => ({
    cell: wholeNumber(own?.cell, 0, size * size - 1, 'a cell index'),
    digit: wholeNumber(own.digit, 1, size, 'a digit'),
  });
  function each<Item>(list: Item[] | undefined, check: (item: Item) => Item): Item[] {
    if (!Array.isArray(list ?? [])) throw wrongType('an array in the step', list);
    return (list ?? []).map(check);
  }
  return {
    size,
    cells: checkedCells(step.cells, size * size),
    units: each(step.units, ({ unit, index }) => {
      choice('unit', unit, ['row', 'column', 'box']);
      return { unit, index: wholeNumber(index, 0, size - 1, 'the index of a unit') };
    }),
    rules: wholeNumbers(step.rules ?? [], 0, 2 ** 31, 'places of rules'),
    candidates: each(step.candidates, candidate),
    links: each(step.links, ({ from, to, strong }) => ({ from: candidate(from), to: candidate(to), strong })),
    removes: each(step.removes, candidate),
    places: step.places ? candidate(step.places) : undefined,
    cases: each(step.cases, (own) => each(own, candidate)),
    message: `${step.message ?? ''}`,
  };
}

export function checkedMarks(marks: unknown, count: number): [string, number[]][] {
  return entriesOf(marks, 'cells').map(([name, cells]) => {
    if (/^[^\s,]+$/.test(name)) return [name, checkedCells(cells, count)];
    throw new SudokuError('bad-character', `A mark's name must be one word, not ${JSON.stringify(name)}.`);
  });
}

/** A word, or a digit's symbol. */
export function checkedKey(key: unknown, size: number): string {
  const what = 'erase, notes, corners, colors, undo, redo, clear, fill-notes or a digit';
  if (typeof key !== 'string') return symbolOf(wholeNumber(key, 1, size, what));
  if (/^(erase|notes|corners|colors|undo|redo|clear|fill-notes)$/.test(key)) return key;
  const digit = /^([1-9]\d|\w)$/.test(key) ? Number.parseInt(key, key[1] ? 10 : 36) : 0;
  if (digit > 0 && digit <= size) return symbolOf(digit);
  throw new SudokuError('out-of-range', `Expected ${what}, but found ${JSON.stringify(key)}.`);
}

export function checkedStrings(strings: unknown, english: Record<string, string>): Readonly<Strings> {
  const all = { ...english };
  for (const [name, text] of entriesOf(strings, 'strings')) {
    if (typeof (text ?? '') !== 'string') throw wrongType(`strings.${name} to be a string`, text);
    if (Object.keys(english).includes(name)) all[name] = (text as string | null) ?? english[name];
    // A locale has the texts of variants too, which the classic grid passes over.
    else if (english.nameCage || !/^(name|rule|clue|sums|broken)[A-Z]/.test(name))
      throw wrongType("the name of one of the grid's strings", name);
  }
  return Object.freeze(all as Strings);
}

export function changedGiven(cell: number, size: number): SudokuError {
  const place = `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
  return new SudokuError('changed-given', `The board changes the given at ${place}.`, { cell });
}
