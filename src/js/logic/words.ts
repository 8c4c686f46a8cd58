// A step in English.
import type { Candidate, Step } from './types.js';

type Data = Omit<Step, 'message'>;

const MOST_LINKS = 8;

function list(items: (string | number)[], word = 'and'): string {
  // A cell's name has a comma of its own.
  const gap = `${items[0]}`.includes(',') ? '; ' : ', ';
  return items.length > 1
    ? `${items.slice(0, -1).join(gap)} ${word} ${items[items.length - 1]}`
    : items.join();
}

const place = (cell: number) => `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;
const aDigit = (digit: number) => `${digit === 8 ? 'an' : 'a'} ${digit}`;
const unitName = ({ unit, index }: Step['units'][0]) => `${unit} ${index + 1}`;

function holds({ unit, index }: Step['units'][0], cell: number): boolean {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return index === { row, column, box: row - (row % 3) + Math.floor(column / 3) }[unit];
}

function loss(removes: Candidate[]): string {
  const byDigits = new Map<string, string[]>();
  for (const cell of new Set(removes.map((gone) => gone.cell))) {
    const digits = list(
      removes.flatMap((gone) => (gone.cell === cell ? gone.digit : [])),
      'or',
    );
    byDigits.set(digits, [...(byDigits.get(digits) ?? []), place(cell)]);
  }
  return Array.from(byDigits, ([digits, cells]) => `${list(cells)} cannot be ${digits}`).join(', and ');
}

function follow([assumed, ...forced]: Candidate[]): string {
  const links = forced.slice(0, MOST_LINKS).map(({ cell, digit }) => `${digit} at ${place(cell)}`);
  if (forced.length > MOST_LINKS) links.push(`${forced.length - MOST_LINKS} more`);
  return `${aDigit(assumed.digit)} at ${place(assumed.cell)}${links.length > 0 ? ` would force ${list(links)}` : ''}`;
}

function reason({ technique, cells, digits, units, cases, places }: Data): string {
  const [where, these, [digit]] = [list(units.map(unitName)), list(cells.map(place)), digits];
  const is = (pattern: RegExp) => pattern.test(technique);
  if (is(/pointing|claiming/)) {
    const own = units.filter((unit) => !places || !holds(unit, places.cell));
    return `In ${own.map(unitName)}, the ${digit} can only be at ${list(cells.map(place), 'or')}`;
  }
  if (is(/hidden/))
    return `In ${where}, the digits ${list(digits)} fit only at ${these}, and so fill those cells`;
  if (is(/naked/))
    return `In ${where}, the cells at ${these} can hold only ${list(digits)}, and so use those up`;
  if (is(/^x-wing|fish/)) {
    const crossing = units[0].unit === 'row' ? 'columns' : 'rows';
    return `In ${where}, the ${digit} fits only in the same ${units.length} ${crossing}, which so have no other ${digit}`;
  }
  if (is(/wing/)) return `However ${these} are filled, they include ${list(digits.map(aDigit))}`;
  if (is(/skyscraper|kite|links/))
    return `In ${where}, the ${digit} fits only at ${these}. Their inner ends see each other, so an outer end holds it`;
  if (is(/unique/))
    return `A ${technique.slice(7)} of only ${list(digits)}, among ${these}, could be swapped for a second solution, and a puzzle has just one`;
  if (is(/bug/))
    return `Without ${list(digits.map(aDigit), 'or')} at ${list(cells.map(place), 'or')}, every cell would have two digits and every digit two places, which never gives just one solution`;
  if (is(/-chains/))
    return `One of these cases is true, and all have the same effect: ${cases.map(follow).join('; or ')}`;
  const further = is(/nested/)
    ? ' Further trials within that one all fail'
    : ' That leaves no way to fill the board';
  return `Suppose ${follow(cases[0]).replace(' would force', '. It would force')}.${further}`;
}

export function explain(step: Data): string {
  const { technique, units, removes, places } = step;
  if (!places) return `${reason(step)}. So ${loss(removes)}.`;
  if (technique === 'naked-single') return `Only ${aDigit(places.digit)} is left for ${place(places.cell)}.`;
  const home = units.filter((unit) => holds(unit, places.cell)).map(unitName);
  const single = `${home}, only ${place(places.cell)} can hold ${aDigit(places.digit)}.`;
  return removes.length > 0 ? `${reason(step)}. So ${loss(removes)}. Then in ${single}` : `In ${single}`;
}
