// Reading a puzzle, in whichever module is given.
import { isBytes } from '../bytes.js';
import { SudokuError, wrongType } from '../error.js';
import { checkedOptions, choice } from '../options.js';
import { type Exports, exchange } from './exchange.js';
import type { Parsed, ParseOptions } from './types.js';

const ALPHABETS = ['from-1', 'from-0', 'from-A'];
/** One more than may be read, which is enough to be refused. */
const MOST_BYTES = 2 ** 20 + 1;

/** The options, checked, as Rust takes them. */
export function gridOptions(options: ParseOptions = {}): object {
  const { size, box, alphabet } = checkedOptions(options, ['size', 'box', 'alphabet']);
  if (alphabet !== undefined) choice('alphabet', alphabet, ALPHABETS);
  const [rows, columns] = [box?.[0], box?.[1]];
  for (const number of [
    ...(size === undefined ? [] : [size]),
    ...(box === undefined ? [] : [rows, columns]),
  ]) {
    if (typeof number !== 'number') throw wrongType('the size to be a number, and the box two', number);
    if (!Number.isInteger(number) || number < 1 || number > 25)
      throw new SudokuError('bad-option', `A size or a side of a box must be from 1 to 25, not ${number}.`);
  }
  return { size, rows, columns, alphabet };
}

export function readPuzzle(
  wasm: Exports & { readPuzzle(): number },
  text: string | Uint8Array,
  options?: ParseOptions,
): Parsed {
  if (typeof text !== 'string' && !isBytes(text)) throw wrongType('a string or a Uint8Array', text);
  const bytes = typeof text === 'string' ? new TextEncoder().encode(text.slice(0, MOST_BYTES)) : text;
  return exchange(wasm, wasm.readPuzzle, gridOptions(options), bytes.subarray(0, MOST_BYTES));
}
