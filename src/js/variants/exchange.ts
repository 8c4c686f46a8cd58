// Passing a request to WebAssembly as JSON, and taking its answer. src/bindings/exchange.rs is the other end.
import { SudokuError, wrongType } from '../error.js';

export interface Exports {
  memory: WebAssembly.Memory;
  reserveRequest(length: number): number;
  answerLength(): number;
}

/** Far more than any list in a puzzle, and than the JSON of the largest. */
const [MOST_ITEMS, MOST_CHARACTERS] = [100_000, 2 ** 21];
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

const tooLarge = () => new SudokuError('too-large', 'The puzzle is far larger than any real one.');

/** Plain JSON would turn a typed array into an object, and NaN into an empty cell. */
function plain(_: string, value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value : `${value}`;
  if (typeof value === 'function' || typeof value === 'symbol') throw wrongType('plain data', value);
  if (typeof value !== 'object' || value === null) return value;
  const { length } = Object(value);
  // A Promise, a Map or an ArrayBuffer would be written as `{}`, which is an empty 9×9.
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (typeof length !== 'number' && kind !== 'Object')
    throw new TypeError(`Expected plain data, but got ${kind}.`);
  if (length > MOST_ITEMS) throw tooLarge();
  return typeof length === 'number' && !Array.isArray(value)
    ? Array.from(value as ArrayLike<unknown>)
    : value;
}

export function checkedPuzzle<Input>(puzzle: Input): Input {
  if (typeof puzzle === 'string' || (typeof puzzle === 'object' && puzzle !== null)) return puzzle;
  throw wrongType('a puzzle, or its flat string', puzzle);
}

export function checkedCells<Input>(cells: Input): Input {
  if (typeof cells === 'string' || (typeof cells === 'object' && typeof Object(cells).length === 'number'))
    return cells;
  throw wrongType('the cells as a string or an array', cells);
}

export function asJson(value: unknown): string {
  const json = JSON.stringify(value, plain);
  if (json.length > MOST_CHARACTERS) throw tooLarge();
  return json;
}

/** @throws {SudokuError} what the call failed with */
export function exchange<Answer>(
  wasm: Exports,
  call: () => number,
  request: object,
  bytes: Uint8Array = new Uint8Array(),
): Answer {
  const line = encoder.encode(`${asJson(request)}\n`);
  const room = wasm.reserveRequest(line.length + bytes.length);
  const memory = new Uint8Array(wasm.memory.buffer);
  memory.set(line, room);
  memory.set(bytes, room + line.length);
  const start = call();
  const { value, error } = JSON.parse(
    decoder.decode(new Uint8Array(wasm.memory.buffer, start, wasm.answerLength())),
  );
  if (!error) return value;
  const { code, message, ...place } = error;
  throw new SudokuError(code, message, place);
}
