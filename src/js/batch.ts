import { unpacked } from './batch/gunzip.js';
import { judge } from './batch/judging.js';
import { Reading, type Settings } from './batch/parts.js';
import { Repeats } from './batch/repeats.js';
import type { Checked, Plan, Standing, VariantChecked } from './batch/verdicts.js';
import { chunksOf, type Source } from './chunks.js';
import { wrongType } from './error.js';
import { flatten } from './flatten.js';
import { listenerOf, type ReadOptions } from './read-options.js';

export type { Checked, Plan, VariantChecked };

export interface CheckOptions extends ReadOptions {
  /** Leaves solving out, so that a puzzle without duplicates is only `valid`. */
  rulesOnly?: boolean;
  /**
   * Hears the text again byte for byte, sorted into the sound records and all the others. Each
   * copy starts with the header. A format that does not allow it throws `unsupported`.
   */
  onCopy?(bytes: Uint8Array, isSound: boolean): void;
  /** Hears how the text is read, before its first record. */
  onPlan?(plan: Plan): void;
  /** Checks each record at its own size and with its own rules. Without it, such a record is `unreadable`. */
  variants?: boolean;
  /** The column that holds the puzzle, or a dotted path to it such as `task.grid`. */
  puzzleField?: string;
  /** The same for the text to grade, such as `completions.0.text`. */
  answerField?: string;
  /** The fields to copy into `Checked.fields`. */
  fields?: readonly string[];
  /** Makes a record faulty if its puzzle is equivalent to an earlier one. Memory then grows with each puzzle. */
  unique?: boolean;
}

const OPTIONS = 'variants puzzleField answerField fields unique rulesOnly onCopy onPlan'.split(' ');

async function* batches(
  chunks: AsyncIterable<Uint8Array | string>,
  settings: Settings,
  onCopy: CheckOptions['onCopy'],
): AsyncGenerator<VariantChecked[], void> {
  const reading = new Reading(settings);
  const repeats = settings.wants?.fingerprints ? new Repeats(true) : undefined;
  repeats?.start();
  const give = (sorted: Uint8Array[]) => {
    for (const [side, bytes] of sorted.entries()) if (bytes.length > 0) onCopy?.(bytes, side === 0);
  };
  try {
    for await (const part of reading.parts(unpacked(chunks))) {
      let checked: VariantChecked[];
      try {
        const judged = judge(part.task);
        repeats?.mark(part, judged);
        if (onCopy) {
          const { header, sorted } = reading.copy(part, judged);
          if (header) give([header, header]);
          give(sorted);
        }
        checked = Array.from({ length: part.count }, (_, index) => part.checked(index, judged));
      } finally {
        part.free();
      }
      yield checked;
    }
    give(reading.inner.finishCopies());
  } finally {
    reading.free();
  }
}

/** A verdict for each record of a text of any size and format, gzipped or not, in constant memory. */
export function checkStream(
  source: Source,
  options: CheckOptions & { variants: true },
): AsyncIterable<VariantChecked>;
export function checkStream(
  source: Source,
  options?: CheckOptions,
): AsyncIterable<Checked & { standing: Standing }>;
export function checkStream(source: Source, options?: CheckOptions): AsyncIterable<VariantChecked> {
  const {
    onCopy,
    onPlan,
    rulesOnly,
    variants,
    unique,
    puzzleField,
    answerField,
    fields = [],
  } = options ?? {};
  if (typeof (onCopy ?? judge) !== 'function') throw wrongType('onCopy to be a function', onCopy);
  if (typeof (onPlan ?? judge) !== 'function') throw wrongType('onPlan to be a function', onPlan);
  if (!Array.isArray(fields)) throw wrongType('fields to be an array', fields);
  for (const name of [puzzleField ?? '', answerField ?? '', ...fields]) {
    if (typeof name !== 'string') throw wrongType("a field's name to be a string", name);
  }
  const own = {
    variants: Boolean(variants),
    puzzleField,
    answerField,
    fields,
    onPlan,
    wants: { fingerprints: Boolean(unique) },
    onSkipped: listenerOf(options, OPTIONS),
  };
  return flatten(batches(chunksOf(source), { ...own, depth: rulesOnly ? 'rules' : 'verdicts' }, onCopy));
}
