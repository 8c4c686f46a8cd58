// A variant's step in words. A rule is told by its own sentence of the legend, so a new one needs nothing here.
import RULE_WORDS from '../../variant/english.json' with { type: 'json' };
import { cellsOf, digitsIn, type HintWords, Phrases } from '../hints/phrases.js';
import { clauses, fish, loss, smallWing, subset } from '../hints/reasons.js';
import type { Hint as HintOf } from '../logic/types.js';
import { fill } from '../template.js';
import type { Hint, Step } from './types.js';

/** A step's other fields are described in src/variant/hint/step.rs. */
interface Facts extends Omit<Step, 'message'> {
  /** For each of its rules. */
  clues: { key: string; value: number; isLine: boolean }[];
  left: number[][];
  combinations: number[][];
  taken: number;
  chain: Facts[];
}

type FoundHint = HintOf<Facts> & { size: number; hasBoxes: boolean };

type Reason = (facts: Facts, phrases: Phrases) => string;

/** A cell of a clue that has more digits left is not worth a word. */
const MOST_DIGITS_TOLD = 4;

const ruleName: Reason = ({ clues: [{ key }] }, { words }) => `${words[`name${key}`]}`;

const clueName: Reason = (facts, phrases) =>
  phrases.say('clue', { name: ruleName(facts, phrases), cell: facts.cells[0] ?? facts.removes[0].cell });

const home: Reason = (facts, phrases) =>
  facts.units.length > 0 ? phrases.units(facts.units) : clueName(facts, phrases);

const rule: Reason = ({ clues: [{ key, value }], cells: [cell], combinations, left }, phrases) => {
  if (key !== 'Cage')
    return fill(`${phrases.words[`rule${key}`]}`, { value, last: phrases.digits([phrases.size]) });
  const cage = { cell, sum: value, count: combinations[0]?.length ?? left.length };
  if (cage.count === 1) return phrases.say('cageOfOne', cage);
  if (combinations.length === 1)
    return phrases.say('cageMustBe', { ...cage, digits: phrases.digits(combinations[0]) });
  const sums = phrases.list(
    combinations.map((digits) => digits.join('+')),
    'or',
  );
  return phrases.say(sums ? 'cageChoices' : 'cage', { ...cage, combinations: sums });
};

/** What is left for these cells of a clue or a sum, each in its shortest form. */
function limits(facts: Facts, phrases: Phrases, told: number[]): string {
  const clause = (cell: number, named: number[]) => {
    const place = facts.cells.indexOf(cell);
    const kept = facts.left[place];
    const lost = digitsIn(facts.removes, [cell]);
    const isOnLine = facts.technique === 'clue' && facts.clues[0].isLine && named.length === 1;
    const cells = isOnLine
      ? phrases.say('lineCell', { number: place + 1, name: ruleName(facts, phrases), cell })
      : phrases.cells(named);
    if (lost.length === 0 || kept.length <= 2)
      return phrases.say('canOnlyBe', { cells, digits: phrases.digits(kept, 'or') });
    if (Math.max(...lost) < kept[0]) return phrases.say('atLeast', { cells, digit: kept[0] });
    if (lost[0] > Math.max(...kept)) return phrases.say('atMost', { cells, digit: Math.max(...kept) });
    const isShorter = lost.length < kept.length;
    return phrases.say(isShorter ? 'cannotBe' : 'canOnlyBe', {
      cells,
      digits: phrases.digits(isShorter ? lost : kept, 'or'),
    });
  };
  return clauses(told, clause, phrases);
}

const outcome: Reason = (facts, phrases) => {
  const changed = facts.cells.filter((cell) => cellsOf(facts.removes).includes(cell));
  const others = facts.cells.filter(
    (cell, place) => !changed.includes(cell) && facts.left[place].length <= MOST_DIGITS_TOLD,
  );
  const isWorthTelling =
    others.length > 0 && others.length <= MOST_DIGITS_TOLD && facts.combinations.length !== 1;
  return phrases.sentences([
    isWorthTelling && phrases.say('here', { clauses: limits(facts, phrases, others) }),
    phrases.say('so', { clauses: limits(facts, phrases, changed) }),
  ]);
};

const arithmetic: Reason = (facts, phrases) => {
  const { cells, units, clues, taken } = facts;
  const total = (Math.max(units.length, 1) * phrases.size * (phrases.size + 1)) / 2;
  // Where there is no unit, the first rule is that of the house.
  const sums = clues.slice(units.length > 0 ? 0 : 1).map(({ value }) => value);
  const covered = sums.reduce((sum, value) => sum + value);
  const difference = (one: number, other: number) => `${one} − ${other} = ${one - other}`.replace('-', '−');
  const isOutside = taken === cells.length;
  return phrases.sentences([
    phrases.say('unitTotal', {
      units: home(facts, phrases),
      total,
      sums: sums.length > 1 ? `${sums.join(' + ')} = ${covered}` : covered,
    }),
    phrases.say(taken === 0 ? 'sumInside' : isOutside ? 'sumOutside' : 'sumAcross', {
      cells: phrases.cells(cells),
      inside: phrases.cells(cells.slice(0, cells.length - taken)),
      outside: phrases.cells(cells.slice(cells.length - taken)),
      arithmetic: isOutside ? difference(covered, total) : difference(total, covered),
    }),
  ]);
};

/** A step within a trial. Its last one is told as what goes wrong. */
function link(facts: Facts, phrases: Phrases): string {
  const { technique, places, cells, digits, left } = facts;
  if (technique === 'naked-single') return phrases.say('leavesCell', { ...places });
  if (technique === 'hidden-single')
    return phrases.say(places ? 'leavesUnit' : 'emptiesUnit', {
      unit: home(facts, phrases),
      digit: digits[0],
      cells: phrases.cells(cells),
    });
  if (left.every((kept) => kept.length > 0)) return explain(facts, phrases);
  if (technique === 'clue') return phrases.say('breaksClue', { clue: clueName(facts, phrases) });
  return phrases.sentences([arithmetic(facts, phrases), phrases.say('breaksSum')]);
}

const trial: Reason = ({ removes, chain, cells }, phrases) => {
  const last = chain[chain.length - 1];
  const isTold = last?.left.some((kept) => kept.length === 0) || last?.cells.length === 0;
  return phrases.sentences([
    phrases.say('suppose', { ...removes[0] }),
    ...chain.map((step) => link(step, phrases)),
    !isTold && phrases.say('emptiesCell', { cell: cells[0] }),
  ]);
};

function pattern(facts: Facts, phrases: Phrases): string {
  const { technique, cells, digits } = facts;
  const places = { digit: digits[0], cells: phrases.cells(cells, 'or') };
  switch (technique) {
    case 'pointing':
    case 'claiming':
      return phrases.sentences([
        phrases.say('places', { ...places, unit: home(facts, phrases) }),
        phrases.say('seesAll'),
      ]);
    case 'clue-digit':
      return phrases.sentences([
        rule(facts, phrases),
        phrases.say('mustHold', { ...places, clue: clueName(facts, phrases) }),
        phrases.say('seesAll'),
      ]);
    case 'x-wing':
    case 'swordfish':
    case 'jellyfish':
    case 'fish':
      return fish(facts, phrases);
    case 'xy-wing':
      return smallWing(facts, phrases, cells[0]);
    case 'contradiction':
      return trial(facts, phrases);
    default:
      return subset(facts, phrases, home(facts, phrases));
  }
}

function explain(facts: Facts, phrases: Phrases): string {
  const { technique, places, removes } = facts;
  if (technique === 'naked-single') return phrases.say('nakedSingle', { ...places });
  if (technique === 'hidden-single')
    return phrases.say('hiddenSingle', { ...places, unit: home(facts, phrases) });
  if (technique === 'nested-contradiction') return phrases.say('noReason', { ...places });
  if (technique === 'clue' || technique === 'unit-sum')
    return phrases.sentences([
      (technique === 'clue' ? rule : arithmetic)(facts, phrases),
      outcome(facts, phrases),
    ]);
  return phrases.sentences([pattern(facts, phrases), loss(removes, phrases)]);
}

/** @internal */
export function inWords({ size, hasBoxes, ...hint }: FoundHint, words: HintWords): Hint {
  if (hint.kind !== 'place') return hint;
  const phrases = new Phrases({ ...RULE_WORDS, ...words }, size, hasBoxes);
  const steps = hint.steps.map((facts) => {
    const { clues, left, combinations, taken, chain, ...step } = facts;
    return { ...step, message: explain(facts, phrases) };
  });
  return { ...hint, steps };
}
