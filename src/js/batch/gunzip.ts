// Unpacking a source that is gzipped. Any other passes as it is.
import { chunksOf } from '../chunks.js';
import { SudokuError } from '../error.js';

type Chunks = AsyncIterable<Uint8Array | string>;
type Zlib = Pick<typeof import('node:zlib'), 'createGunzip'>;

const refusal = (fault: string) =>
  new SudokuError('no-board', `The gzip data ${fault}.`, { reason: 'not-text' });

/** Node ends silently at zero padding, and only zlib, unlike its DecompressionStream, says how far it read. */
async function* gunzipByZlib(packed: AsyncIterable<Uint8Array>, zlib: Zlib): Chunks {
  const stream = zlib.createGunzip({ chunkSize: 1 << 17 });
  // A stream that has ended never calls back.
  let resume = () => {};
  stream.on('close', () => resume());
  async function feed(): Promise<void> {
    let before = 0;
    for await (const chunk of packed) {
      await new Promise<void>((resolve) => {
        resume = resolve;
        if (stream.bytesWritten < before) resolve();
        else stream.write(chunk, () => resolve());
      });
      if (chunk.subarray(Math.max(stream.bytesWritten - before, 0)).some(Boolean))
        throw refusal('goes on after zero padding, where gzip stops reading. Part the file there');
      before += chunk.length;
    }
    stream.end();
  }
  const fed = feed();
  fed.catch((error) => stream.destroy(error));
  try {
    yield* stream;
    await fed;
  } catch (error) {
    const { code, message } = error as SudokuError;
    throw `${code}`.startsWith('Z_') ? refusal(`is damaged: ${message}`) : error;
  }
}

async function* gunzipByStream(packed: AsyncIterable<Uint8Array>): Chunks {
  const chunks = packed[Symbol.asyncIterator]();
  const source = new ReadableStream({
    async pull(stream) {
      const { done, value } = await chunks.next();
      if (done) stream.close();
      else stream.enqueue(value);
    },
    cancel: async () => void (await chunks.return?.()),
  });
  try {
    yield* chunksOf(source.pipeThrough(new DecompressionStream('gzip')));
  } catch (cause) {
    const fault = 'is damaged, or is several files joined, which a browser cannot read. Unpack it first';
    throw Object.assign(refusal(fault), { cause });
  }
}

/** @internal */
export async function* unpacked(
  chunks: Chunks,
  zlib: Zlib | undefined = globalThis.process?.getBuiltinModule?.('node:zlib'),
): Chunks {
  const iterator = chunks[Symbol.asyncIterator]();
  // Empty strings stand between the chunks of bytes.
  const next = async (): Promise<Uint8Array | string | undefined> => {
    const { done, value } = await iterator.next();
    return done ? undefined : value.length > 0 ? value : next();
  };
  const first = await next();
  // Only a chunk that may be gzip's first byte alone has to wait for the next.
  const second = first?.length === 1 && first[0] === 0x1f ? await next() : undefined;
  async function* whole(): Chunks {
    try {
      yield* [first, second].filter((chunk) => chunk !== undefined);
      for (let chunk = await next(); chunk; chunk = await next()) yield chunk;
    } finally {
      await iterator.return?.();
    }
  }
  if (first?.[0] !== 0x1f || (second?.[0] ?? first[1]) !== 0x8b) return yield* whole();
  const packed = whole() as AsyncIterable<Uint8Array>;
  yield* zlib ? gunzipByZlib(packed, zlib) : gunzipByStream(packed);
}
