// Feeding many boards through WebAssembly's fixed chunk, and gathering the verdicts.
import { inChunks, isBytes } from './bytes.js';
import { wrongType } from './error.js';
import type { InitOutput } from './generated/index.js';
import { memoryView } from './instantiate.js';

const BATCH_CHARACTERS = 1 << 16;

/** An array item as one line. What would be taken for the edge of a line makes it malformed. */
function asLine(item: string): string {
  if (item.includes('\n') || item.startsWith('\ufeff')) return '?';
  // Only a board would lose the CR: a blank line or a comment is one with it too.
  return item.length === 82 && item.endsWith('\r') ? `${item}\r` : item;
}

function feedItems(items: readonly string[], feed: (text: string) => void): void {
  let text = '';
  for (const item of items) {
    text += `${asLine(item)}\n`;
    if (text.length >= BATCH_CHARACTERS) {
      feed(text);
      text = '';
    }
  }
  feed(text);
}

/** A copy, since the array's getters could call back in while it is being read. */
function itemsOf(boards: readonly string[]): string[] {
  if (!Array.isArray(boards)) throw wrongType('a string, a Uint8Array or an array of strings', boards);
  const items = [...boards];
  const stray = items.findIndex((item) => typeof item !== 'string');
  if (stray >= 0) throw wrongType(`a string at index ${stray}`, items[stray]);
  return items;
}

export function judgeLines(wasm: InitOutput, input: string | Uint8Array | readonly string[]): Uint8Array {
  const boards = typeof input === 'string' || isBytes(input) ? input : itemsOf(input);
  const isText = !Array.isArray(boards);
  const chunk = memoryView(wasm.memory, wasm.chunkAddress(), wasm.chunkCapacity());
  const verdicts = memoryView(wasm.memory, wasm.verdictsAddress(), wasm.chunkCapacity());
  // Exact for the usual file, with a board and an LF on every line.
  let all = new Uint8Array(isText ? Math.ceil(boards.length / 82) : boards.length);
  let count = 0;
  const collect = (added: number) => {
    if (count + added > all.length) {
      const grown = new Uint8Array(2 * (count + added));
      grown.set(all);
      all = grown;
    }
    all.set(verdicts().subarray(0, added), count);
    count += added;
  };
  const feed = (text: string | Uint8Array) => {
    for (const length of inChunks(text, chunk)) collect(wasm.pushLines(length));
  };

  wasm.startLines();
  if (isText) feed(boards);
  else feedItems(boards, feed);
  collect(wasm.finishLines());
  return count === all.length ? all : all.slice(0, count);
}
