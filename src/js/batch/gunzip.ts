// Unpacking a source that is gzipped. Any other passes as it is.

type Chunks = AsyncIterable<Uint8Array | string>;

/** Empty strings stand between the chunks of bytes, and a browser's DecompressionStream refuses them. */
async function* bytesIn(chunks: Chunks): AsyncIterable<Uint8Array> {
  for await (const chunk of chunks) if (chunk !== '') yield chunk as Uint8Array;
}

export async function* unpacked(
  chunks: Chunks,
  gunzip: (packed: AsyncIterable<Uint8Array>) => Chunks,
): Chunks {
  const [iterator, held] = [chunks[Symbol.asyncIterator](), [] as (Uint8Array | string)[]];
  const start = () =>
    held.flatMap(
      (chunk) =>
        (typeof chunk === 'string'
          ? [...chunk.slice(0, 2)].fill('')
          : [...chunk.subarray(0, 2)]) as unknown[],
    );
  while (start().length < 2) {
    const next = await iterator.next();
    if (next.done) break;
    held.push(next.value);
  }
  async function* whole(): Chunks {
    try {
      yield* held;
      for (let next = await iterator.next(); !next.done; next = await iterator.next()) yield next.value;
    } finally {
      await iterator.return?.();
    }
  }
  const [first, second] = start();
  yield* first === 0x1f && second === 0x8b ? gunzip(bytesIn(whole())) : whole();
}
