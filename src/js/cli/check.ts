// valid-sudoku check
import type { Judged } from '../batch/judging.js';
import type { Part } from '../batch/parts.js';
import { CODES, makeFaulty, standingOf, type VariantChecked } from '../batch/verdicts.js';
import { Copies } from './copies.js';
import { Groups } from './groups.js';
import { Histogram } from './histogram.js';
import type { Input } from './inputs.js';
import { notChecked, placeOf, type RunSettings, visit } from './records.js';
import { RepeatCheck } from './repeats.js';
import { statusOf, Tally } from './tally.js';
import { asJson, asLines, drawBoard, inWords, output, print, Refusal, warn } from './terminal.js';
import type { Worked } from './work.js';

export interface CheckSettings extends RunSettings {
  json?: boolean;
  /** A record that is only partly checked is faulty. */
  strict?: boolean;
  keep?: string;
  reject?: string;
  groupBy?: string;
  unique?: boolean;
  exclude: Input[];
  histogram?: boolean;
}

/** One sentence in a file's heading can put all of its records in doubt. */
const MOST_WARNINGS = 100;

function makeStrict({ codes }: Judged): void {
  for (let index = 0; index < codes.length / CODES; index++) {
    if (standingOf(codes, index) === 'partly-checked') makeFaulty(codes, index);
  }
}

/** Returns the exit status. */
export async function check(inputs: Input[], settings: CheckSettings): Promise<number> {
  const { json, strict, keep, reject, groupBy, unique = false, exclude, fields = [] } = settings;
  if ([inputs, exclude].every((some) => some.some(({ name }) => name === '<stdin>')))
    throw new Refusal('Standard input cannot be both checked and excluded.');
  const copies =
    (keep ?? reject) === undefined ? undefined : new Copies([keep, reject], [...inputs, ...exclude]);
  const [tally, groups] = [new Tally(), groupBy === undefined ? undefined : new Groups(groupBy)];
  const repeats = unique || exclude.length > 0 ? new RepeatCheck(unique) : undefined;
  const histogram = settings.histogram ? new Histogram() : undefined;
  const wants = { fingerprints: Boolean(repeats), ratings: settings.histogram && settings.depth !== 'rules' };
  let isWhole = true;
  let first: VariantChecked | undefined;
  let [lastLine, warnings] = [0, 0];

  function warnOfUnchecked(text: string): void {
    if (++warnings <= MOST_WARNINGS) warn(text);
    if (warnings === MOST_WARNINGS + 1)
      warn('Further partly checked records are only counted. --strict and --json list them all.');
  }

  /** What is printed of a record. */
  function lineOf(input: Input, { puzzle: _, ...checked }: VariantChecked, sharesLine: boolean): string {
    if (strict && checked.unchecked)
      checked.message = `${checked.message ?? ''} ${notChecked(checked)}`.trim();
    if (json) return `${asJson(inputs.length > 1 ? { file: input.name, ...checked } : checked)}\n`;
    const place = `${placeOf(input, checked)}${sharesLine ? ` Record ${checked.record}:` : ''}`;
    if (checked.unchecked && !strict) warnOfUnchecked(`${place} ${notChecked(checked)}`);
    const copied = fields.map((name) => ` [${name}: ${JSON.stringify(checked.fields?.[name] ?? null)}]`);
    return checked.message ? asLines([`${place} ${checked.message}${copied.join('')}`]) : '';
  }

  function linesOf(input: Input, part: Part, judged: Worked): string {
    let text = '';
    for (let index = 0; index < part.count; lastLine = part.lines[2 * index++]) {
      if (first && !json && !groups && !histogram && standingOf(judged.codes, index) === 'sound') continue;
      const checked = part.checked(index, judged);
      first ??= checked;
      groups?.add(checked);
      if (checked.standing !== 'faulty') histogram?.add(`${checked.board}`, judged.ratings[index]?.level);
      text += lineOf(input, checked, [lastLine, part.lines[2 * index + 2]].includes(checked.line));
    }
    return text;
  }

  for (const input of exclude) await repeats?.exclude(input, settings);
  for (const input of inputs) {
    lastLine = 0;
    repeats?.start(input.name);
    const onSkipped = (line: number, text: string) => tally.addSkipped(input.name, line, text);
    const isVisited = await visit(
      input,
      { ...settings, wants, fields: [...new Set([...fields, ...(groups ? [groups.field] : [])])], onSkipped },
      {
        hasFiles: Boolean(copies),
        async part(part, judged, reading) {
          if (strict) makeStrict(judged);
          repeats?.mark(part, judged);
          if (copies) {
            const { header, sorted } = reading.copy(part, judged);
            if (header) await copies.start(header, reading.inner.columns());
            await copies.write(sorted);
          }
          tally.add(judged.codes);
          await print(linesOf(input, part, judged));
        },
        async end(reading) {
          tally.addPlan(reading.plan());
          await copies?.write(reading.inner.finishCopies());
        },
        progress: () => `, ${inWords(tally.standings.faulty)} faulty`,
      },
    );
    isWhole &&= isVisited;
  }
  if (isWhole) await copies?.finish();
  else if (copies) warn('valid-sudoku: No copy was saved, since it would not be whole.');
  if (tally.records === 0) return 2;
  const board = first?.attempt && first.attemptVerdict !== 'correct' ? first.attempt : first?.board;
  if (board && !first?.puzzle && tally.records === 1 && process.stdout.isTTY && !json)
    await print(drawBoard(board, first?.cells));
  const tables = [...(groups ? [groups.table()] : []), ...(histogram?.charts() ?? [])];
  const summary = [...tally.summary(repeats?.summary()), ...tables.flatMap((lines) => ['', ...lines])];
  if (!json) await print(asLines(summary));
  else if (!output.isClosed) warn(...summary);
  return isWhole && repeats?.unreadable ? 1 : statusOf(tally.standings, isWhole);
}
