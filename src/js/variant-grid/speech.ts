// Rules and clues in words: for the legend, and for a screen reader in each cell.
import { symbolOf } from '../symbols.js';
import type { Puzzle, Rule } from '../variants/types.js';
import { cellsOf, range } from './geometry.js';
import type { VariantStrings } from './strings.js';

export interface Speech {
  puzzle: Puzzle;
  strings: VariantStrings;
  usesLetters: boolean;
}

type Values = Record<string, string | number | undefined>;

export const showDigit = (digit: number, { usesLetters }: Speech) =>
  usesLetters ? symbolOf(digit) : `${digit}`;

export const fill = (template: string, values: Values) =>
  template.replace(
    /\{(\w+)\}/g,
    (whole, name) => `${(Object.keys(values).includes(name) ? values[name] : whole) ?? whole}`,
  );

const textOf = (prefix: string, { type }: Rule, strings: VariantStrings) =>
  strings[`${prefix}${type[0].toUpperCase()}${type.slice(1)}` as keyof VariantStrings];

function valuesOf(rule: Rule, speech: Speech): Values {
  const { size } = speech.puzzle;
  const { sum, count, difference, ratio, digits = [] } = Object(rule);
  const usual: Values = {
    difference: 1,
    ratio: 2,
    whispers: Math.ceil(size / 2),
    lockout: Math.floor(size / 2),
  };
  return {
    name: textOf('name', rule, speech.strings),
    value: sum ?? count ?? difference ?? ratio ?? usual[rule.type],
    digits: digits.map((digit: number) => showDigit(digit, speech)).join(speech.strings.separator),
    last: showDigit(size, speech),
  };
}

export const ruleInWords = (rule: Rule, speech: Speech) =>
  fill(textOf('rule', rule, speech.strings), valuesOf(rule, speech));

/** Each cell that a rule is on, with its template, and the other cell that this names. */
function cluesOf(
  rule: Rule,
  puzzle: Puzzle,
): [cell: number, template: keyof VariantStrings, other?: number][] {
  const cells = cellsOf(rule, puzzle);
  const each = (template: keyof VariantStrings, others: number[] = [], own = cells) =>
    own.map((cell, place): [number, keyof VariantStrings, number] => [
      cell,
      template,
      others[place] ?? others[0],
    ]);
  if ('side' in rule || rule.type === 'littleKiller') return each('clueOutside', [cells[0]]);
  if ('digits' in rule) return each('clueDigits');
  if (rule.type === 'cage') return each(rule.sum === undefined ? 'clueArea' : 'clueCage');
  if (rule.type === 'arrow') return [...each('clueLine'), ...each('clueBulb', [], rule.bulb)];
  if (rule.type === 'clone') return [...each('clueClone', rule.copy), ...each('clueClone', cells, rule.copy)];
  if (/^(difference|ratio|xv)$/.test(rule.type)) return each('cluePair', [...cells].reverse());
  if (rule.type === 'extraRegion') return each('clueArea');
  return each(/Diagonal|windoku|odd|even|imum|Indexer/.test(rule.type) ? 'clueMark' : 'clueLine');
}

/** Each cell's clues, for a screen reader. */
export function spokenClues(speech: Speech): string[] {
  const { puzzle, strings } = speech;
  const { size, regions, rules } = puzzle;
  const nameOf = (cell = 0) =>
    fill(strings.clueCell, { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });
  // A box can be told from a cell's place, but a jigsaw piece cannot.
  const width = regions.findIndex((region) => region !== regions[0]);
  const areBoxes = regions.every(
    (region, cell) =>
      region ===
      Math.floor(cell / size / (size / width)) * (size / width) + Math.floor((cell % size) / width),
  );
  const clues = range(size * size).map((cell) =>
    areBoxes || regions[cell] === null
      ? []
      : [fill(strings.clueRegion, { number: Number(regions[cell]) + 1 })],
  );
  for (const rule of rules) {
    const [values, cells] = [valuesOf(rule, speech), cellsOf(rule, puzzle)];
    for (const [place, [cell, template, other]] of cluesOf(rule, puzzle).entries())
      clues[cell].push(
        fill(strings[template], { ...values, place: place + 1, count: cells.length, cell: nameOf(other) }),
      );
  }
  return clues.map((own) => own.join(strings.clueSeparator));
}

/** The strings that the editor goes by, with the verdicts that suit the puzzle. */
export function editorStrings(speech: Speech): VariantStrings {
  const [{ size, rules }, { strings }] = [speech.puzzle, speech];
  return {
    ...strings,
    valid: rules.length > 0 ? strings.ruleKept : strings.valid,
    notADigit: size === 9 ? strings.notADigit : fill(strings.ruleDigits, { last: showDigit(size, speech) }),
  };
}
