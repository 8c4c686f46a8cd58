// Reading a pasted board. The reader is most of the element's bytes, so it stays packed until needed.
import { SudokuError } from '../error.js';
import { initSync } from '../generated/paste.js';
import { inlined } from '../generated/paste-module.js';
import { instantiate } from '../instantiate.js';

let wasm: ReturnType<typeof initSync> | undefined;

/** @throws {SudokuError} as `parse` does */
export function readPasted(text: string): string {
  if (/^[\d.]{81}$/.test(text.trim())) return text.trim();
  wasm ??= instantiate(initSync, inlined());
  const bytes = new TextEncoder().encode(text).subarray(0, 2 ** 20 + 1);
  const room = wasm.reserve(bytes.length);
  new Uint8Array(wasm.memory.buffer).set(bytes, room);
  const start = wasm.read();
  const [length, line, column] = [0, 1, 2].map(wasm.number);
  const answer = new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, start, length));
  const [code] = answer.split(' ');
  if (code === answer) return answer;
  throw new SudokuError(
    code,
    answer.slice(code.length + 1),
    column ? { line, column } : line ? { line } : {},
  );
}
