// How clues and levels are spread, for check --histogram.
import { LEVELS, type Level } from '../logic/types.js';
import { aligned, counted, inWords } from './terminal.js';

const [MOST_ROWS, LONGEST_BAR] = [16, 40];

export const cluesOf = (board: string) => board.replaceAll('.', '').length;

function bars(title: string, rows: [label: string, count: number][]): string[] {
  const most = Math.max(...rows.map(([, count]) => count));
  const bar = (row: number) => '#'.repeat(Math.ceil((LONGEST_BAR * rows[row][1]) / most));
  const lines = aligned(rows.map(([label, count]) => [label, inWords(count)]));
  return [title, ...lines.map((line, row) => `  ${line}  ${bar(row)}`.trimEnd())];
}

export class Histogram {
  #records = 0;
  #clues = new Map<number, number>();
  #levels = new Map<Level | undefined, number>();

  add(board: string, level: Level | undefined): void {
    const clues = cluesOf(board);
    this.#records++;
    this.#clues.set(clues, (this.#clues.get(clues) ?? 0) + 1);
    this.#levels.set(level, (this.#levels.get(level) ?? 0) + 1);
  }

  #clueRows(): [string, number][] {
    const [least, most] = [Math.min(...this.#clues.keys()), Math.max(...this.#clues.keys())];
    const step = Math.ceil((most - least + 1) / MOST_ROWS);
    const rows = Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, row): [string, number] => {
      const [from, to] = [least + row * step, Math.min(least + (row + 1) * step - 1, most)];
      return [from === to ? `${from}` : `${from}-${to}`, 0];
    });
    for (const [clues, count] of this.#clues) rows[Math.floor((clues - least) / step)][1] += count;
    return rows;
  }

  /** The clues, and the levels if any puzzle has one. */
  charts(): string[][] {
    if (this.#records === 0) return [];
    const clues = bars(`Clues of the ${counted(this.#records, 'record')} without a fault:`, this.#clueRows());
    const unrated = this.#levels.get(undefined);
    if (unrated === this.#records) return [clues];
    const levels = LEVELS.map((level): [string, number] => [level, this.#levels.get(level) ?? 0]);
    return [clues, bars('Their levels:', unrated ? [...levels, ['not rated', unrated]] : levels)];
  }
}
