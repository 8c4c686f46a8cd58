// The sentences that both kinds of hint have.
import type { Candidate, Step } from '../logic/types.js';
import { cellsOf, digitsIn, distinct, type Phrases } from './phrases.js';

type Pattern = Omit<Step, 'message'>;

/** One clause for all the cells of which the same is said. */
export function clauses(
  cells: number[],
  clause: (cell: number, named: number[]) => string,
  phrases: Phrases,
): string {
  const alike = new Map<string, number[]>();
  for (const cell of cells) alike.set(clause(cell, []), [...(alike.get(clause(cell, [])) ?? []), cell]);
  return Array.from(alike.values(), (named) => clause(named[0], named)).join(phrases.words.clauseGap);
}

export function loss(removes: Candidate[], phrases: Phrases): string {
  const clause = (cell: number, named: number[]) =>
    phrases.say('cannotBe', {
      cells: phrases.cells(named),
      digits: phrases.digits(digitsIn(removes, [cell]), 'or'),
    });
  return phrases.say('so', { clauses: clauses(cellsOf(removes), clause, phrases) });
}

export const subset = ({ technique, cells, digits }: Pattern, phrases: Phrases, unit: string) =>
  phrases.say(technique.includes('hidden') ? 'hiddenSubset' : 'nakedSubset', {
    unit,
    cells: phrases.cells(cells),
    digits: phrases.digits(digits),
    count: digits.length,
  });

export function fish({ cells, digits: [digit], units }: Pattern, phrases: Phrases): string {
  const unit = units[0].unit === 'row' ? 'column' : 'row';
  const indexes = cells.map((cell) =>
    unit === 'row' ? Math.floor(cell / phrases.size) : cell % phrases.size,
  );
  const crossed = phrases.units(distinct(indexes).map((index) => ({ unit, index })));
  return phrases.say('fish', { digit, lines: phrases.units(units), crossed });
}

export const choice = ({ candidates }: Pattern, phrases: Phrases, cell: number) =>
  phrases.say('choice', { cell, digits: phrases.digits(digitsIn(candidates, [cell]), 'or') });

export function eitherWay({ candidates, digits: [digit] }: Pattern, phrases: Phrases): string {
  const places = cellsOf(candidates.filter((candidate) => candidate.digit === digit));
  return phrases.say('eitherWay', { digit, cells: phrases.cells(places, 'or') });
}

/** A wing of three cells is told from the cell that sees the other two. */
export function smallWing(step: Pattern, phrases: Phrases, pivot: number): string {
  const [digit] = step.digits;
  const cases = step.cells
    .filter((cell) => cell !== pivot)
    .map((cell) => {
      const other = phrases.digits(digitsIn(step.candidates, [cell]).filter((held) => held !== digit));
      return phrases.say('wingCase', { other, cell, digit });
    });
  return phrases.sentences([choice(step, phrases, pivot), ...cases, eitherWay(step, phrases)]);
}
