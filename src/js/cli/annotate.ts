// valid-sudoku annotate
import type { Part } from '../batch/parts.js';
import { standingOf, type VariantChecked } from '../batch/verdicts.js';
import { cluesOf } from './histogram.js';
import type { Input } from './inputs.js';
import { isStandardOutput, Output } from './outputs.js';
import { type RunSettings, visit } from './records.js';
import { counted, harmless, inWords, output, print, Refusal, warn } from './terminal.js';
import type { Worked } from './work.js';

export interface AnnotateSettings extends RunSettings {
  add: string[];
  output?: string;
}

/** Only a sound record is `unique`, so that filtering on that word keeps no fault. */
function verdictOf({ standing, puzzleVerdict, attemptVerdict }: VariantChecked): string {
  if (standing === 'partly-checked') return standing;
  return standing === 'faulty' && puzzleVerdict === 'unique' ? `solution-${attemptVerdict}` : puzzleVerdict;
}

const quoted = (text?: string) => (text ? `"${text}"` : undefined);

/** Each column's value as JSON, if the record has one. */
const COLUMNS: Record<
  string,
  (checked: VariantChecked, worked: Worked, index: number) => string | undefined
> = {
  solution: (_, { solutions }, index) => quoted(solutions[index]),
  score: (_, { ratings }, index) => ratings[index].score?.toFixed(1),
  level: (_, { ratings }, index) => quoted(ratings[index].level),
  clues: ({ board }) => board && `${cluesOf(board)}`,
  canonical: (_, { canonicals }, index) => quoted(canonicals[index]),
  verdict: (checked) => quoted(verdictOf(checked)),
};

function requireColumns(names: string[]): void {
  const known = Object.keys(COLUMNS).join(',');
  if (names.length === 0) throw new Refusal(`annotate needs --add with some of ${known}.`);
  for (const [place, name] of names.entries()) {
    if (!Object.hasOwn(COLUMNS, name))
      throw new Refusal(`There is no column "${harmless(name)}" to add. Choose from ${known}.`);
    if (names.indexOf(name) < place) throw new Refusal(`--add names ${name} twice.`);
  }
}

function valuesOf(names: string[], part: Part, worked: Worked): string {
  const row = (_: unknown, index: number) => {
    const checked = part.checked(index, worked);
    return names.map((name) => COLUMNS[name](checked, worked, index) ?? 'null').join('\t');
  };
  return Array.from({ length: part.count }, row).join('\n');
}

/** Returns the exit status. */
export async function annotate(inputs: Input[], settings: AnnotateSettings): Promise<number> {
  const [[input], { add }] = [inputs, settings];
  requireColumns(add);
  if (inputs.length > 1) throw new Refusal('annotate takes one file at a time.');
  if (settings.output === undefined && isStandardOutput(input))
    throw new Refusal(`${input.name} is also the output. Use --output with another name.`);
  const file = settings.output === undefined ? undefined : new Output(settings.output, inputs);
  const counts = { records: 0, sound: 0, 'partly-checked': 0, faulty: 0, skipped: 0 };
  await visit(
    input,
    {
      ...settings,
      wants: {
        ratings: add.includes('score') || add.includes('level'),
        canonicals: add.includes('canonical'),
      },
      onSkipped: () => counts.skipped++,
    },
    {
      async part(part, worked, reading) {
        counts.records += part.count;
        for (let index = 0; index < part.count; index++) counts[standingOf(worked.codes, index)]++;
        const bytes = reading.inner.annotate(part.inner, valuesOf(add, part, worked));
        for (const line of reading.inner.misfits())
          warn(`${input.name}:${line}: This row is damaged, so its new values are not under their names.`);
        await (file ? file.write(bytes) : print(bytes));
        return Boolean(file) || !output.isClosed;
      },
    },
  );
  await file?.close();
  file?.publish();
  const remarks = [
    counts.faulty && `${inWords(counts.faulty)} faulty`,
    counts['partly-checked'] && `${inWords(counts['partly-checked'])} partly checked`,
    counts.skipped && `${counted(counts.skipped, 'line')} of text copied unchanged`,
  ].filter(Boolean);
  if (remarks.length > 0 && !output.isClosed)
    warn(`${counted(counts.records, 'record')}: ${remarks.join(', ')}. The check command lists them.`);
  return counts.faulty > 0 ? 1 : 0;
}
