// Filling in the templates of a hint: digits, cells, units and lists, in one language.
import { wrongType } from '../error.js';
import { ENGLISH } from '../locales/hints/en.js';
import type { Candidate, Step } from '../logic/types.js';
import { symbolOf } from '../symbols.js';
import { fill, type Values } from '../template.js';

/** The templates of hints. For a variant, they also name its rules, as the grid's `strings` do. */
export type HintWords = Partial<typeof ENGLISH> & { [Name in `${'name' | 'rule'}${string}`]?: string };

export type Unit = Step['units'][number];

export const distinct = (numbers: number[]) => [...new Set(numbers)].sort((one, other) => one - other);
export const cellsOf = (candidates: Candidate[]) => distinct(candidates.map(({ cell }) => cell));
export const digitsIn = (candidates: Candidate[], cells: number[]) =>
  distinct(candidates.flatMap(({ cell, digit }) => (cells.includes(cell) ? digit : [])));

export function checkedWords(words: unknown = {}): HintWords {
  if (
    typeof words === 'object' &&
    words !== null &&
    Object.values(words).every((text) => typeof text === 'string')
  )
    return words as HintWords;
  throw wrongType("the words as a locale's hints", words);
}

export class Phrases {
  readonly words: typeof ENGLISH & HintWords;
  readonly size: number;
  readonly hasBoxes: boolean;

  constructor(words: HintWords, size = 9, hasBoxes = true) {
    this.words = { ...ENGLISH, ...words };
    this.size = size;
    this.hasBoxes = hasBoxes;
  }

  /** A `digit` is written as its symbol, and a `cell` by its name. */
  say(
    name: keyof typeof ENGLISH,
    { digit, cell, ...values }: Values & { digit?: number; cell?: number } = {},
  ): string {
    return fill(this.words[name], {
      ...values,
      ...(digit !== undefined && { digit: symbolOf(digit), aDigit: this.aDigit(digit) }),
      ...(cell !== undefined && { cell: this.cells([cell]) }),
    });
  }

  aDigit(value: number): string {
    const digit = symbolOf(value);
    return fill('8AEFHILMNO'.includes(digit) ? this.words.vowelDigit : this.words.digit, { digit });
  }

  sentences(sentences: (string | false | undefined)[]): string {
    return sentences.filter(Boolean).join(this.words.space);
  }

  list(items: (string | number)[], word: 'and' | 'or' = 'and'): string {
    if (items.length < 2) return items.join();
    // A cell's name may have a comma of its own.
    const gap = `${items[0]}`.includes(this.words.comma) ? this.words.semicolon : this.words.comma;
    return this.say(word, { items: items.slice(0, -1).join(gap), last: items[items.length - 1] });
  }

  digits(digits: number[], word?: 'or'): string {
    return this.list(digits.map(symbolOf), word);
  }

  cells(cells: number[], word?: 'or'): string {
    const place = (cell: number) => ({
      row: Math.floor(cell / this.size) + 1,
      column: (cell % this.size) + 1,
    });
    return this.list(
      cells.map((cell) => this.say('cell', place(cell))),
      word,
    );
  }

  /** Such as "box 2", or "rows 1 and 4". */
  units(units: Unit[]): string {
    const [{ unit }] = units;
    const numbers = units.map(({ index }) => index + 1);
    if (unit !== 'box' && units.length > 1) return this.say(`${unit}s`, { numbers: this.list(numbers) });
    const name = unit === 'box' && !this.hasBoxes ? 'region' : unit;
    return this.list(numbers.map((number) => this.say(name, { number })));
  }
}
