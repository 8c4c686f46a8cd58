import { Copier, copyable } from './batch/copier.js';
import { judge, partsOf } from './batch/parts.js';
import type { Checked } from './batch/verdicts.js';
import { chunksOf, type Source } from './chunks.js';
import { wrongType } from './error.js';
import { flatten } from './flatten.js';
import { listenerOf, type ReadOptions } from './read-options.js';

export type { Checked };

export interface CheckOptions extends ReadOptions {
  /** Leaves solving out, so that a puzzle without duplicates is only `valid`. */
  rulesOnly?: boolean;
  /**
   * Hears the text again byte for byte, sorted into the sound records and the faulty ones. Each
   * copy starts with the header. A format that does not allow it throws `unsupported`.
   */
  onCopy?(bytes: Uint8Array, isSound: boolean): void;
}

async function* batches(
  chunks: AsyncIterable<Uint8Array | string>,
  { onSkipped, rulesOnly, onCopy }: CheckOptions,
): AsyncGenerator<Checked[], void> {
  const copier = new Copier();
  const give = (sides: Uint8Array[][]) => {
    for (const [side, pieces] of sides.entries())
      for (const piece of pieces) if (piece.length > 0) onCopy?.(piece, side === 0);
  };
  for await (const part of partsOf(onCopy ? copyable(chunks) : chunks, onSkipped)) {
    let checked: Checked[];
    try {
      const codes = judge(part.packed, Boolean(rulesOnly));
      if (onCopy) {
        const [hadHeader, sorted] = [copier.header, copier.sort(part, codes)];
        if (!hadHeader && copier.header) give([[copier.header], [copier.header]]);
        give(sorted);
      }
      checked = Array.from({ length: part.count }, (_, index) =>
        part.checked(index, codes, Boolean(rulesOnly)),
      );
    } finally {
      part.free();
    }
    yield checked;
  }
  give(copier.finish());
}

/** A verdict for each record of a text of any size and format, in constant memory. */
export function checkStream(source: Source, options?: CheckOptions): AsyncIterable<Checked> {
  const { onCopy, rulesOnly } = options ?? {};
  if (typeof (onCopy ?? judge) !== 'function') throw wrongType('onCopy to be a function', onCopy);
  return flatten(batches(chunksOf(source), { onSkipped: listenerOf(options), rulesOnly, onCopy }));
}
