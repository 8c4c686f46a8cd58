// Finding the records whose puzzle has come before. This runs on one thread, in the order of the input.
import type { Judged } from './judging.js';
import type { Part } from './parts.js';
import { Seen, WORDS } from './seen.js';
import { isReadable, makeFaulty, standingOf } from './verdicts.js';

export class Repeats {
  /** How many records repeat an earlier record, and how many an excluded one. */
  readonly counts = { earlier: 0, excluded: 0 };
  /** How many puzzles had other sizes or rules, and so were only compared exactly. */
  comparedExactly = 0;
  #seen = new Seen();
  #sources: { file?: string; isExcluded: boolean }[] = [];

  /** Without `unique`, only the excluded puzzles count. */
  constructor(readonly unique: boolean) {}

  /** Comes before the first part of each source. The excluded ones come first. */
  start(file?: string, isExcluded = false): void {
    this.#sources.push({ file, isExcluded });
  }

  /**
   * Makes each repeat faulty, and says what it repeats. The first record of a puzzle without a fault of
   * its own is no repeat, or else the puzzle would be lost along with a damaged copy of it.
   */
  mark(part: Part, judged: Judged): void {
    const source = this.#sources.length - 1;
    const { isExcluded } = this.#sources[source];
    for (let index = 0; index < part.count; index++) {
      if (!isReadable(judged.codes, index)) continue;
      if (!isExcluded && index in judged.findings) this.comparedExactly++;
      const fingerprint = judged.fingerprints.subarray(WORDS * index, WORDS * (index + 1));
      const isFaulty = !isExcluded && standingOf(judged.codes, index) === 'faulty';
      const first = this.#seen.get(fingerprint);
      if (!first || (first.isFaulty && !isFaulty)) {
        if (this.unique || isExcluded)
          this.#seen.set(fingerprint, { source, line: part.lines[2 * index], isFaulty });
      } else if (!isExcluded) {
        const { file, isExcluded: isLeak } = this.#sources[first.source];
        this.counts[isLeak ? 'excluded' : 'earlier']++;
        makeFaulty(judged.codes, index);
        const relation = index in judged.findings ? 'the same as' : 'equivalent to';
        const place = `line ${first.line}${first.source === source ? '' : ` of ${file}`}`;
        judged.repeats[index] = {
          repeats: file === undefined ? { line: first.line } : { file, line: first.line },
          message: `The puzzle is ${relation} the one on ${place}.`,
        };
      }
    }
  }
}
