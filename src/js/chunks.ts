// Any source that `parseStream` takes, as a sequence of chunks.
import { isBytes } from './bytes.js';
import { wrongType } from './error.js';

export type Source = Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array | string>;

/** Safari's streams are not iterable. */
async function* iterate(stream: ReadableStream<unknown>): AsyncIterable<unknown> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // Stops the source if the caller left early. A failed stream has already thrown its error.
    await reader.cancel().catch(() => {});
    reader.releaseLock();
  }
}

async function* checked(open: () => AsyncIterable<unknown>): AsyncIterable<Uint8Array | string> {
  let halfPair = '';
  for await (const chunk of open()) {
    if (typeof chunk === 'string') {
      // A surrogate pair that two chunks share must be encoded whole.
      const text = halfPair + chunk;
      halfPair = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
      yield halfPair ? text.slice(0, -1) : text;
    } else if (isBytes(chunk)) {
      yield halfPair;
      halfPair = '';
      yield chunk;
    } else {
      throw wrongType('each chunk to be a Uint8Array or a string', chunk);
    }
  }
  yield halfPair;
}

/** Throws at once for a source of the wrong type. */
export function chunksOf(source: Source): AsyncIterable<Uint8Array | string> {
  const { getReader, stream, [Symbol.asyncIterator]: asyncIterator } = Object(source);
  if (typeof getReader === 'function') return checked(() => iterate(source as ReadableStream));
  if (typeof asyncIterator === 'function') return checked(() => source as AsyncIterable<unknown>);
  if (typeof stream === 'function') return checked(() => iterate((source as Blob).stream()));
  throw wrongType('a Blob, a ReadableStream or an async iterable', source);
}
