// The counts of --group-by.
import type { Standing, VariantChecked } from '../batch/verdicts.js';
import { noStandings } from './tally.js';
import { aligned, inWords, Refusal } from './terminal.js';

/** A field with more values than this is an id, and would take memory without end. */
const MOST_GROUPS = 10_000;

export class Groups {
  #groups = new Map<string, Record<Standing | 'correct', number>>();

  constructor(readonly field: string) {}

  add({ fields, standing, attemptVerdict }: VariantChecked): void {
    const value = fields && Object.hasOwn(fields, this.field) ? fields[this.field] : '(none)';
    const name = typeof value === 'string' ? value : JSON.stringify(value);
    const counts = this.#groups.get(name) ?? { ...noStandings(), correct: 0 };
    if (this.#groups.set(name, counts).size > MOST_GROUPS) {
      throw new Refusal(
        `--group-by ${this.field} has over ${inWords(MOST_GROUPS)} values. Choose another field.`,
      );
    }
    counts[standing]++;
    if (attemptVerdict === 'correct') counts.correct++;
  }

  table(): string[] {
    const rows = [...this.#groups]
      .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
      .map(([name, { sound, 'partly-checked': partly, faulty, correct }]) => {
        const records = sound + partly + faulty;
        const counts = [records, sound, partly, faulty, correct].map(inWords);
        return [name.slice(0, 60), ...counts, `${((100 * correct) / records).toFixed(1)}%`];
      });
    const head = [this.field, 'records', 'sound', 'partly checked', 'faulty', 'correct', 'share correct'];
    return aligned([head, ...rows]);
  }
}
