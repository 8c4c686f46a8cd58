// valid-sudoku annotate
import type { Part } from '../batch/parts.js';
import type { VariantChecked } from '../batch/verdicts.js';
import { cluesOf } from './histogram.js';
import type { Input } from './inputs.js';
import { Output } from './outputs.js';
import { type RunSettings, visit } from './records.js';
import { statusOf, Tally } from './tally.js';
import { asShown, counted, inWords, output, print, Refusal, warn } from './terminal.js';
import { type Found, foundOf, type Worked } from './work.js';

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
const COLUMNS: Record<string, (checked: VariantChecked, found: Found) => string | undefined> = {
  solution: (_, { solution }) => quoted(solution),
  score: (_, { score }) => score?.toFixed(1),
  level: (_, { level }) => quoted(level),
  clues: ({ board }) => board && `${cluesOf(board)}`,
  canonical: (_, { canonical }) => quoted(canonical),
  verdict: (checked) => quoted(verdictOf(checked)),
};

function requireColumns(names: string[]): void {
  const known = Object.keys(COLUMNS).join(',');
  if (names.length === 0) throw new Refusal(`annotate needs --add with some of ${known}.`);
  for (const [place, name] of names.entries()) {
    if (!Object.hasOwn(COLUMNS, name))
      throw new Refusal(`There is no column "${name}" to add. Choose from ${known}.`);
    if (names.indexOf(name) < place) throw new Refusal(`--add names ${name} twice.`);
  }
}

function valuesOf(names: string[], part: Part, worked: Worked): string {
  const row = (_: unknown, index: number) => {
    const checked = part.checked(index, worked);
    const found = foundOf(checked, worked, index);
    return names.map((name) => COLUMNS[name](checked, found) ?? 'null').join('\t');
  };
  return Array.from({ length: part.count }, row).join('\n');
}

/** Returns the exit status. */
export async function annotate(inputs: Input[], settings: AnnotateSettings): Promise<number> {
  const [[input], { add }] = [inputs, settings];
  requireColumns(add);
  if (inputs.length > 1) throw new Refusal('annotate takes one file at a time.');
  const file = settings.output === undefined ? undefined : new Output(settings.output, inputs);
  const tally = new Tally();
  let skipped = 0;
  const isWhole = await visit(
    input,
    {
      ...settings,
      wants: {
        ratings: add.includes('score') || add.includes('level'),
        canonicals: add.includes('canonical'),
      },
      onSkipped: () => skipped++,
    },
    {
      hasFiles: Boolean(file),
      async part(part, worked, reading) {
        tally.add(worked.codes);
        const bytes = reading.inner.annotate(part.inner, valuesOf(add, part, worked));
        for (const line of reading.inner.misfits())
          warn(`${input.name}:${line}: This row is damaged, so its new values are not under their names.`);
        await (file ? file.write(bytes) : print(process.stdout.isTTY ? asShown(bytes) : bytes));
      },
    },
  );
  await file?.close();
  if (isWhole) file?.publish();
  const { faulty, 'partly-checked': partly } = tally.standings;
  const remarks = [
    faulty && `${inWords(faulty)} faulty`,
    partly && `${inWords(partly)} partly checked (with unread rules, a puzzle gets no solution or rating)`,
    skipped && `${counted(skipped, 'line')} of text copied unchanged`,
  ].filter(Boolean);
  if (remarks.length > 0 && !output.isClosed)
    warn(`${counted(tally.records, 'record')}: ${remarks.join(', ')}. The check command lists them.`);
  return statusOf(tally.standings, isWhole);
}
