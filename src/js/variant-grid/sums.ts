// The line under a killer that says what the selected cage can hold, or what the selected cells add up to.
import { fill } from '../template.js';
import type { Puzzle } from '../variants/types.js';
import type { VariantStrings } from './strings.js';

export interface Sums {
  combinations?: number[][];
  sum?: number;
}

/** There is none for a puzzle without sums in cages. */
export function sumsLine(document: Document, { rules }: Puzzle): Element[] {
  if (!rules.some((rule) => rule.type === 'cage' && rule.sum !== undefined)) return [];
  const line = document.createElement('p');
  line.setAttribute('part', 'sums');
  return [line];
}

export function sumsInWords({ combinations, sum }: Sums, strings: VariantStrings): string {
  const list = combinations?.map((digits) => digits.join('+')).join(strings.separator);
  const cage = list ? fill(strings.sumsCage, { list }) : list === '' && strings.sumsNone;
  return [sum && fill(strings.sumsSelection, { value: sum }), cage].filter(Boolean).join(' ');
}
