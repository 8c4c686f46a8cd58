// A step in English: why its pattern holds, and what follows.
import { argument, type Remark } from './chain-words.js';
import {
  aDigit,
  holds,
  home,
  lineNames,
  list,
  place,
  places,
  sharedUnit,
  unitName,
  unitsOf,
} from './names.js';
import type { Candidate, Step, Technique } from './types.js';

/** `groups` and `remarks` are described in src/logic/step.rs and figure.rs. */
interface Facts extends Omit<Step, 'message'> {
  groups: number[][];
  remarks: Remark[];
}

const distinct = (numbers: number[]) => [...new Set(numbers)].sort((one, other) => one - other);
const cellsOf = (candidates: Candidate[]) => distinct(candidates.map(({ cell }) => cell));

const digitsIn = ({ candidates }: Facts, cells: number[]) =>
  distinct(candidates.flatMap(({ cell, digit }) => (cells.includes(cell) ? digit : [])));

const placesOf = ({ candidates }: Facts, digit: number) =>
  cellsOf(candidates.filter((own) => own.digit === digit));

function loss(removes: Candidate[]): string {
  const byDigits = new Map<string, number[]>();
  for (const cell of cellsOf(removes)) {
    const digits = list(
      removes.flatMap((gone) => (gone.cell === cell ? gone.digit : [])),
      'or',
    );
    byDigits.set(digits, [...(byDigits.get(digits) ?? []), cell]);
  }
  return Array.from(byDigits, ([digits, cells]) => `${places(cells)} cannot be ${digits}`).join(', and ');
}

function intersection({ cells, digits: [digit], units, removes }: Facts): string {
  const crossing = home([...cells, ...cellsOf(removes)]);
  return `In ${home(cells, units)}, the ${digit} can only be at ${places(cells, 'or')}. Those cells all lie in ${crossing}, so one of them holds the ${digit} of ${crossing}`;
}

const hiddenSubset = ({ cells, digits, units }: Facts) =>
  `In ${unitName(units[0])}, the digits ${list(digits)} fit only at ${places(cells)}. They fill those cells between them`;

const nakedSubset = ({ cells, digits, units }: Facts) =>
  `In ${unitName(units[0])}, the cells at ${places(cells)} can hold only ${list(digits)}. They use those ${digits.length} digits up`;

function fish({ cells, digits: [digit], units }: Facts): string {
  const crossing = units[0].unit === 'row' ? 'column' : 'row';
  const indexes = distinct(cells.map((cell) => unitsOf(cell)[crossing === 'row' ? 0 : 1].index));
  const crossed = lineNames(indexes.map((index) => ({ unit: crossing, index })));
  return `In ${lineNames(units)}, the ${digit} fits only in ${crossed}. Each of those ${units[0].unit}s needs ${aDigit(digit)}, which uses up the ${digit}s of those ${crossing}s`;
}

function links({ groups, digits: [digit], units }: Facts): string {
  const at = (cells: number[]) => (cells.length > 1 ? `one of ${places(cells)}` : places(cells));
  const sentences = groups.slice(1).map((to, index) => {
    const [from, both] = [groups[index], [...groups[index], ...to]];
    return index % 2 === 0
      ? `In ${home(both, units)}, the ${digit} is either at ${at(from)} or at ${at(to)}`
      : `It cannot be both at ${at(from)} and at ${at(to)}, which share ${home(both)}`;
  });
  return `${sentences.join('. ')}. ${eitherWay([...groups[0], ...groups[groups.length - 1]], digit)}`;
}

const eitherWay = (cells: number[], digit: number) =>
  `That leaves ${aDigit(digit)} at ${places(cells, 'or')}, and a cell that sees ${cells.length > 2 ? 'them all' : 'both'} cannot have one`;

/** A wing of three cells is told from the cell that sees the other two. */
function smallWing(facts: Facts, pivot: number): string {
  const [digit] = facts.digits;
  const cases = facts.cells
    .filter((cell) => cell !== pivot)
    .map((cell) => {
      const other = digitsIn(facts, [cell]).find((own) => own !== digit);
      return `If it is ${other}, then ${place(cell)} has only ${aDigit(digit)} left. `;
    });
  return `The cell at ${place(pivot)} can only be ${list(digitsIn(facts, [pivot]), 'or')}. ${cases.join('')}${eitherWay(placesOf(facts, digit), digit)}`;
}

function wing(facts: Facts): string {
  const { cells, digits, groups } = facts;
  const [[lone], rest] = groups;
  if (digits.length > 1)
    return `The ${cells.length} cells at ${places(cells)} can hold only ${list(digitsIn(facts, cells))}. No digit can stand twice among them, since its places there all see each other, so each stands once, and leaves any cell that sees all its places`;
  const pivot = rest.find((cell) => sharedUnit([cell, lone]));
  if (cells.length === 3 && pivot !== undefined) return smallWing(facts, pivot);
  const [digit] = digits;
  const other = digitsIn(facts, [lone]).find((own) => own !== digit);
  const left = digitsIn(facts, rest).filter((own) => own !== other);
  return `The cell at ${place(lone)} can only be ${other} or ${digit}. If it is ${other}, then the ${rest.length} cells of ${home(rest)} at ${places(rest)} have only ${list(left)} left, and need every one of those. ${eitherWay(placesOf(facts, digit), digit)}`;
}

/** How the cells that have more than the two digits, the roof, avoid a second solution. */
function wayOut(facts: Facts): string {
  const { digits, units, removes, groups } = facts;
  const [, roof, others] = groups;
  if (roof.length === 1) return `Only ${places(roof)} can be anything else, and it has to`;
  const isOnRoof = roof.includes(removes[0].cell);
  if (isOnRoof) {
    const kept = digits.find((digit) => digit !== removes[0].digit);
    return `Only ${places(roof)} can be anything else. One of those is the ${kept} of ${unitName(units[0])}, which has no other place for it, so the other has to be something else`;
  }
  const extras = digitsIn(facts, roof).filter((digit) => !digits.includes(digit));
  if (others.length === 0)
    return `The only way out is ${aDigit(extras[0])} at ${places(roof, 'or')}, which rules it out of any cell that sees ${roof.length > 2 ? 'them all' : 'both'}`;
  return `The only way out is ${list(extras.map(aDigit), 'or')} at ${places(roof, 'or')}. Together with ${places(others)}, that uses up ${list(distinct([...extras, ...digitsIn(facts, others)]))} in ${unitName(units[0])}`;
}

function loop(facts: Facts): string {
  const [floor, roof] = facts.groups;
  return `The cells at ${places(distinct([...floor, ...roof]))} are not givens. If they held only ${list(facts.digits)}, those two could be swapped for a second solution, and a puzzle has just one. ${wayOut(facts)}`;
}

function grave({ candidates }: Facts): string {
  const extras = candidates.map(({ cell, digit }) => `the ${digit} at ${place(cell)}`);
  return `Without ${list(extras)}, every empty cell would have two digits left, and every digit two places in each row, column and box. Such a board never has just one solution, so ${extras.length > 1 ? 'one of them' : 'that digit'} must be true`;
}

function cases({ technique, cases, units, removes: [gone], remarks }: Facts): string {
  const assumed = cases.map(([first]) => first);
  const choice =
    technique === 'cell-chains'
      ? `The cell at ${place(assumed[0].cell)} can only be ${list(distinct(assumed.map(({ digit }) => digit)), 'or')}`
      : `In ${unitName(units[0])}, the ${assumed[0].digit} can only be at ${places(cellsOf(assumed), 'or')}`;
  return `${choice}. ${argument(remarks)}. Every case rules out the ${gone.digit} at ${place(gone.cell)}`;
}

const chain = ({ remarks }: Facts) => argument(remarks);

const nested = (facts: Facts) =>
  `${chain(facts)}. From there nothing simple follows, but further trials within this one show that the board cannot be finished`;

const REASONS: Record<Exclude<Technique, `${string}-single`>, (facts: Facts) => string> = {
  'direct-pointing': intersection,
  'direct-claiming': intersection,
  'direct-hidden-pair': hiddenSubset,
  'direct-hidden-triple': hiddenSubset,
  pointing: intersection,
  claiming: intersection,
  'naked-pair': nakedSubset,
  'x-wing': fish,
  'hidden-pair': hiddenSubset,
  'naked-triple': nakedSubset,
  swordfish: fish,
  'hidden-triple': hiddenSubset,
  skyscraper: links,
  kite: links,
  'two-links': links,
  'xy-wing': wing,
  'grouped-skyscraper': links,
  'grouped-kite': links,
  'grouped-two-links': links,
  'xyz-wing': wing,
  'unique-rectangle': loop,
  'unique-loop': loop,
  'naked-quad': nakedSubset,
  jellyfish: fish,
  'hidden-quad': hiddenSubset,
  'three-links': links,
  'wxyz-wing': wing,
  bug: grave,
  'grouped-three-links': links,
  'vwxyz-wing': wing,
  'uvwxyz-wing': wing,
  'x-chain': chain,
  'forcing-chain': chain,
  nishio: chain,
  'cell-chains': cases,
  'unit-chains': cases,
  'dynamic-chain': chain,
  contradiction: chain,
  'nested-contradiction': nested,
};

export function explain(facts: Facts): string {
  const { technique, units, removes } = facts;
  const { cell, digit } = facts.places ?? removes[0];
  if (technique === 'naked-single')
    return `Only ${aDigit(digit)} is left for ${place(cell)}: every other digit is ruled out there.`;
  const single = `${units.filter((unit) => holds(unit, cell)).map(unitName)}, only ${place(cell)} can hold ${aDigit(digit)}.`;
  if (technique === 'hidden-single') return `In ${single}`;
  return `${REASONS[technique](facts)}. So ${loss(removes)}.${facts.places ? ` Then in ${single}` : ''}`;
}
