// A classic step in words: why its pattern holds, and what follows.
import { cellsOf, digitsIn, distinct, type Phrases, type Unit } from '../hints/phrases.js';
import { choice, eitherWay, fish, loss, smallWing, subset } from '../hints/reasons.js';
import type { Candidate, Hint, Step } from './types.js';

/** A cell, which needs a digit, or a unit, which needs a place for one. */
type House = { cell: number } | (Unit & { digit: number });

/** As in src/logic/figure.rs. */
type Remark =
  | { kind: 'suppose'; assumed: Candidate }
  | { kind: 'leaves'; house: House; cells: number[]; digit: number }
  | { kind: 'empties'; house: House }
  | { kind: 'clash'; one: Candidate; other: Candidate };

/** `groups` and `remarks` are described in src/logic/step.rs and figure.rs. */
interface Facts extends Omit<Step, 'message'> {
  family: keyof typeof REASONS;
  groups: number[][];
  remarks: Remark[];
}

type Reason = (facts: Facts, phrases: Phrases) => string;

function unitsOf(cell: number): Unit[] {
  const row = Math.floor(cell / 9);
  const column = cell % 9;
  return [
    { unit: 'row', index: row },
    { unit: 'column', index: column },
    { unit: 'box', index: row - (row % 3) + Math.floor(column / 3) },
  ];
}

const holds = ({ unit, index }: Unit, cell: number) =>
  unitsOf(cell).some((home) => home.unit === unit && home.index === index);

/** The first of the units that holds all the cells, as a list of one or none. */
const shared = (cells: number[], units = unitsOf(cells[0])) =>
  units.filter((unit) => cells.every((cell) => holds(unit, cell))).slice(0, 1);

const intersection: Reason = ({ cells, digits: [digit], units, removes }, phrases) =>
  phrases.sentences([
    phrases.say('places', {
      unit: phrases.units(shared(cells, units)),
      digit,
      cells: phrases.cells(cells, 'or'),
    }),
    phrases.say('crossing', { unit: phrases.units(shared([...cells, ...cellsOf(removes)])), digit }),
  ]);

const links: Reason = ({ groups, digits: [digit], units }, phrases) => {
  const at = (cells: number[]) =>
    cells.length > 1 ? phrases.say('oneOf', { cells: phrases.cells(cells) }) : phrases.cells(cells);
  const sentences = groups.slice(1).map((to, index) => {
    const isStrong = index % 2 === 0;
    const unit = phrases.units(shared([...groups[index], ...to], isStrong ? units : undefined));
    return phrases.say(isStrong ? 'strongLink' : 'weakLink', {
      unit,
      digit,
      from: at(groups[index]),
      to: at(to),
    });
  });
  const ends = phrases.cells([...groups[0], ...groups[groups.length - 1]], 'or');
  return phrases.sentences([...sentences, phrases.say('eitherWay', { digit, cells: ends })]);
};

const wing: Reason = (facts, phrases) => {
  const { cells, digits, candidates, groups } = facts;
  const [[lone], rest] = groups;
  const these = (some: number[], held: number[]) => ({
    count: some.length,
    cells: phrases.cells(some),
    digits: phrases.digits(held),
  });
  if (digits.length > 1) return phrases.say('ring', these(cells, digitsIn(candidates, cells)));
  const pivot = rest.find((cell) => shared([cell, lone]).length > 0);
  if (cells.length === 3 && pivot !== undefined) return smallWing(facts, phrases, pivot);
  const other = digitsIn(candidates, [lone]).find((digit) => digit !== digits[0]);
  const left = digitsIn(candidates, rest).filter((digit) => digit !== other);
  return phrases.sentences([
    choice(facts, phrases, lone),
    phrases.say('wideWingCase', { ...these(rest, left), other, unit: phrases.units(shared(rest)) }),
    eitherWay(facts, phrases),
  ]);
};

/** How the cells that have more than the two digits, the roof, avoid a second solution. */
const wayOut: Reason = ({ digits, units, candidates, removes, groups: [, roof, others] }, phrases) => {
  if (roof.length === 1) return phrases.say('loopOneCell', { cell: roof[0] });
  if (roof.includes(removes[0].cell)) {
    const digit = digits.find((kept) => kept !== removes[0].digit);
    return phrases.say('loopLocked', { cells: phrases.cells(roof), digit, unit: phrases.units([units[0]]) });
  }
  const extras = digitsIn(candidates, roof).filter((digit) => !digits.includes(digit));
  const used = phrases.digits(distinct([...extras, ...digitsIn(candidates, others)]));
  return phrases.sentences([
    phrases.say('loopExtra', {
      digits: phrases.list(
        extras.map((digit) => phrases.aDigit(digit)),
        'or',
      ),
      cells: phrases.cells(roof, 'or'),
    }),
    others.length === 0
      ? phrases.say('seesAll')
      : phrases.say('loopSubset', {
          cells: phrases.cells(others),
          digits: used,
          unit: phrases.units([units[0]]),
        }),
  ]);
};

const loop: Reason = (facts, phrases) => {
  const [floor, roof] = facts.groups;
  const cells = phrases.cells(distinct([...floor, ...roof]));
  return phrases.sentences([
    phrases.say('loop', { cells, digits: phrases.digits(facts.digits) }),
    wayOut(facts, phrases),
  ]);
};

const grave: Reason = ({ candidates }, phrases) => {
  const extras = candidates.map((candidate) => phrases.say('candidate', { ...candidate }));
  return phrases.say('grave', { all: phrases.list(extras), any: phrases.list(extras, 'or') });
};

function sentence(remark: Remark, phrases: Phrases): string {
  if (remark.kind === 'suppose') return phrases.say('suppose', { ...remark.assumed });
  if (remark.kind === 'clash') {
    const { one, other } = remark;
    const cells = [one.cell, other.cell];
    return one.cell === other.cell
      ? phrases.say('clashInCell', { cell: one.cell, digits: phrases.digits([one.digit, other.digit]) })
      : phrases.say('clashInUnit', {
          cells: phrases.cells(cells),
          unit: phrases.units(shared(cells)),
          digit: one.digit,
        });
  }
  const { house } = remark;
  const values = 'cell' in house ? house : { unit: phrases.units([house]), digit: house.digit };
  const more = remark.kind === 'leaves' && { digit: remark.digit, cells: phrases.cells(remark.cells, 'or') };
  return phrases.say(`${remark.kind}${'cell' in house ? 'Cell' : 'Unit'}`, { ...values, ...more });
}

const chain: Reason = ({ remarks }, phrases) =>
  phrases.sentences(remarks.map((remark) => sentence(remark, phrases)));

const cases: Reason = (facts, phrases) => {
  const assumed = facts.cases.map(([first]) => first);
  const [{ cell, digit }] = assumed;
  return phrases.sentences([
    facts.technique === 'cell-chains'
      ? choice({ ...facts, candidates: assumed }, phrases, cell)
      : phrases.say('places', {
          unit: phrases.units([facts.units[0]]),
          digit,
          cells: phrases.cells(cellsOf(assumed), 'or'),
        }),
    chain(facts, phrases),
    phrases.say('everyCase', { candidate: phrases.say('candidate', { ...facts.removes[0] }) }),
  ]);
};

const inUnit: Reason = (facts, phrases) => subset(facts, phrases, phrases.units([facts.units[0]]));

const REASONS = { intersection, subset: inUnit, fish, links, wing, loop, grave, chain, cases };

function explain(facts: Facts, phrases: Phrases): string {
  const { technique, family, units, places, removes } = facts;
  if (technique === 'naked-single') return phrases.say('nakedSingle', { ...places });
  if (technique === 'nested-contradiction') return phrases.say('noReason', { ...places });
  const single = places && { ...places, unit: phrases.units(shared([places.cell], units)) };
  if (technique === 'hidden-single') return phrases.say('hiddenSingle', single);
  return phrases.sentences([
    REASONS[family](facts, phrases),
    loss(removes, phrases),
    single && phrases.say('thenSingle', single),
  ]);
}

export function inWords(hint: Hint<Facts>, phrases: Phrases): Hint {
  if (hint.kind !== 'place') return hint;
  const steps = hint.steps.map((facts) => {
    const { family, groups, remarks, ...step } = facts;
    return { ...step, message: explain(facts, phrases) };
  });
  return { ...hint, steps };
}
