// The counts that end a check.
import {
  ATTEMPT_VERDICTS,
  CODES,
  isLoneGrid,
  type Plan,
  PUZZLE_VERDICTS,
  type Standing,
  standingOf,
} from '../batch/verdicts.js';
import { counted, inWords, shortened } from './terminal.js';

/** Beyond these, lines of words are only counted. Different ones are worth more than repeats. */
const MOST_LISTED = 50;

export const noStandings = (): Record<Standing, number> => ({ sound: 0, 'partly-checked': 0, faulty: 0 });

/** The exit status. A run that did not get through its inputs has no verdict. */
export function statusOf(standings: Record<Standing, number>, isWhole: boolean): number {
  if (!isWhole) return 2;
  if (standings.faulty > 0) return 1;
  return standings['partly-checked'] > 0 ? 3 : 0;
}

const CONTAINERS = {
  table: 'a table',
  json: 'JSON',
  'json-lines': 'JSON Lines',
  markup: 'markup',
  text: 'plain text',
};

function describePlan({ container, puzzles, responses, solutions, rules, passedOver }: Plan): string {
  const hasFields = container !== 'text' && container !== 'markup';
  const list = (words: string, paths: string[]) => (paths.length > 0 ? [`${words} ${paths.join(', ')}`] : []);
  const parts = [
    CONTAINERS[container],
    ...list('puzzles in', hasFields ? puzzles : []),
    ...list('responses in', responses),
    ...list('solutions in', solutions),
    ...list('passing over', passedOver),
    ['judged by the classic rules', ...list('those in', rules)].join(' and '),
  ];
  return `Read as ${parts.join('; ')}.${hasFields ? ' To change that, use --puzzle-field and --answer-field.' : ''}`;
}

export class Tally {
  records = 0;
  readonly standings = noStandings();
  /** Each different one, in words. */
  #plans = new Set<string>();
  #loneGrids = 0;
  #puzzles = PUZZLE_VERDICTS.map(() => 0);
  #attempts = ATTEMPT_VERDICTS.map(() => 0);
  #skipped = 0;
  /** The first line of each wording, its numbers aside, and how many more are like it. */
  #wordings = new Map<string, { first: string; more: number }>();

  add(codes: Uint16Array): void {
    for (let index = 0; index < codes.length / CODES; index++) {
      if (isLoneGrid(codes, index)) this.#loneGrids++;
      else this.#puzzles[codes[CODES * index]]++;
      this.#attempts[codes[CODES * index + 1]]++;
      this.standings[standingOf(codes, index)]++;
    }
    this.records += codes.length / CODES;
  }

  addPlan(plan: Plan): void {
    this.#plans.add(describePlan(plan));
  }

  addSkipped(name: string, line: number, text: string): void {
    this.#skipped++;
    const wording = `${name}:${text.slice(0, 100).replace(/\d+/g, '')}`;
    const known = this.#wordings.get(wording);
    if (known) known.more++;
    else if (this.#wordings.size < MOST_LISTED)
      this.#wordings.set(wording, { first: `${name}, line ${line}: ${shortened(text)}`, more: 0 });
  }

  /** `others` are lines that follow the counts of verdicts. */
  summary(others: string[] = []): string[] {
    const list = (names: readonly (string | undefined)[], counts: number[]) =>
      names
        .flatMap((name, code) => (name && counts[code] ? [`${inWords(counts[code])} ${name}`] : []))
        .join(', ');
    const checked = this.#attempts.slice(1, 5).reduce((sum, count) => sum + count);
    const attempts = list(ATTEMPT_VERDICTS, this.#attempts);
    const wordings = [...this.#wordings.values()];
    const unlisted = this.#skipped - wordings.reduce((sum, { more }) => sum + more + 1, 0);
    const { sound, 'partly-checked': partly, faulty } = this.standings;
    const between = partly > 0 ? `${inWords(partly)} partly checked, ` : '';
    return [
      ...this.#plans,
      `${counted(this.records, 'record')}: ${inWords(sound)} sound, ${between}${inWords(faulty)} faulty`,
      `Puzzles: ${list(PUZZLE_VERDICTS, this.#puzzles) || 'none'}`,
      ...(this.#loneGrids > 0 ? [`Complete grids with no puzzle: ${inWords(this.#loneGrids)}`] : []),
      `Solutions checked: ${inWords(checked)}${attempts && ` (${attempts})`}`,
      ...others,
      `Lines passed over as text: ${inWords(this.#skipped)}`,
      ...wordings.map(({ first, more }) => `  ${first}${more ? ` (and ${inWords(more)} like it)` : ''}`),
      ...(unlisted > 0 ? [`  and ${inWords(unlisted)} more`] : []),
    ];
  }
}
