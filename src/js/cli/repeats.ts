// What --unique and --exclude add to a check.
import { Repeats } from '../batch/repeats.js';
import { isReadable } from '../batch/verdicts.js';
import type { Input } from './inputs.js';
import { placeOf, type RunSettings, visit } from './records.js';
import { counted, inWords, Refusal, warn } from './terminal.js';

export class RepeatCheck extends Repeats {
  /** How many records of the excluded files could not be read. Their puzzles would go unseen. */
  unreadable = 0;
  #excluded?: number;

  async exclude(input: Input, { grids, puzzleField, jobs }: RunSettings): Promise<void> {
    this.start(input.name, true);
    const isWhole = await visit(
      input,
      { grids, puzzleField, jobs, depth: 'rules', puzzlesOnly: true, wants: { fingerprints: true } },
      {
        part: async (part, judged) => {
          this.mark(part, judged);
          this.#excluded = (this.#excluded ?? 0) + part.count;
          for (let index = 0; index < part.count; index++) {
            if (isReadable(judged.codes, index)) continue;
            const checked = part.checked(index, judged);
            warn(`${placeOf(input, checked)} Not excluded: ${checked.message}`);
            this.unreadable++;
          }
        },
      },
    );
    if (!isWhole) throw new Refusal('Nothing was checked, since a leak would go unseen.');
  }

  summary(): string[] {
    const lines = this.unique ? [`Repeats of an earlier puzzle: ${inWords(this.counts.earlier)}`] : [];
    if (this.#excluded !== undefined) {
      const unread = this.unreadable ? `, of which ${inWords(this.unreadable)} could not be read` : '';
      const excluded = `${counted(this.#excluded, 'record')} excluded${unread}`;
      lines.push(`Repeats of an excluded puzzle: ${inWords(this.counts.excluded)} (${excluded})`);
    }
    if (this.comparedExactly > 0) {
      const others = `${counted(this.comparedExactly, 'puzzle')} of other sizes or rules`;
      lines.push(`Compared exactly, and not for relabelled or rearranged copies: ${others}`);
    }
    return lines;
  }
}
