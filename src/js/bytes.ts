/** Unlike `instanceof`, this also knows arrays from another realm, as in Jest or an iframe. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === 'Uint8Array';
}

const encoder = new TextEncoder();

/** Copies text into a fixed buffer piece by piece, yielding the length of each piece. */
export function* inChunks(input: string | Uint8Array, buffer: () => Uint8Array): Iterable<number> {
  for (let start = 0; start < input.length; ) {
    const target = buffer();
    if (typeof input === 'string') {
      // One unit more than can fit, so the cut never falls inside a surrogate pair that is read.
      const piece = input.slice(start, start + target.length + 1);
      const { read, written } = encoder.encodeInto(piece, target);
      start += read;
      yield written;
    } else {
      const piece = input.subarray(start, start + target.length);
      target.set(piece);
      start += piece.length;
      yield piece.length;
    }
  }
}
