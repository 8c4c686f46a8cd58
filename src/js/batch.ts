import { unpacked } from './batch/gunzip.js';
import { judge } from './batch/judging.js';
import { Reading, type Settings } from './batch/parts.js';
import { Repeats } from './batch/repeats.js';
import type { Checked, CheckOptions, Plan, Standing, VariantChecked } from './batch/verdicts.js';
import { chunksOf, type Source } from './chunks.js';
import { wrongType } from './error.js';
import { listenerOf } from './read-options.js';

export type { Checked, CheckOptions, Plan, VariantChecked };

const OPTIONS = 'variants puzzleField answerField fields unique rulesOnly onCopy onPlan'.split(' ');

async function* verdictsIn(
  chunks: AsyncIterable<Uint8Array | string>,
  settings: Settings,
  onCopy: CheckOptions['onCopy'],
): AsyncIterable<VariantChecked> {
  const reading = new Reading(settings);
  const repeats = settings.wants?.fingerprints ? new Repeats(true) : undefined;
  repeats?.start();
  const give = (sorted: Uint8Array[]) => {
    for (const [side, bytes] of sorted.entries()) if (bytes.length > 0) onCopy?.(bytes, side === 0);
  };
  try {
    for await (const part of reading.parts(unpacked(chunks))) {
      try {
        const judged = judge(part.task);
        repeats?.mark(part, judged);
        if (onCopy) {
          const { header, sorted } = reading.copy(part, judged);
          if (header) give([header, header]);
          give(sorted);
        }
        for (let index = 0; index < part.count; index++) yield part.checked(index, judged);
      } finally {
        part.inner.free();
      }
    }
    give(reading.inner.finishCopies());
  } finally {
    reading.inner.free();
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
  const { onCopy, onPlan, rulesOnly, unique, puzzleField, answerField } = options ?? {};
  const fields = options?.fields === undefined ? [] : options.fields;
  for (const [name, listener] of Object.entries({ onCopy, onPlan }))
    if (typeof (listener ?? judge) !== 'function') throw wrongType(`${name} to be a function`, listener);
  if (!Array.isArray(fields)) throw wrongType('fields to be an array', fields);
  for (const name of [puzzleField ?? '', answerField ?? '', ...fields]) {
    if (typeof name !== 'string') throw wrongType("a field's name to be a string", name);
  }
  const settings: Settings = {
    puzzleField,
    answerField,
    fields,
    onPlan,
    onSkipped: listenerOf(options, OPTIONS),
    variants: Boolean(options?.variants),
    depth: rulesOnly ? 'rules' : 'verdicts',
    wants: { fingerprints: Boolean(unique) },
  };
  return verdictsIn(chunksOf(source), settings, onCopy);
}
