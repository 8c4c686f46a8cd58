// Rules and clues in words: for the legend, and for a screen reader in each cell.
import { symbolOf } from '../symbols.js';
import { fill, type Values } from '../template.js';
import type { Puzzle, Rule } from '../variants/types.js';
import type { Picture } from './picture.js';
import type { VariantStrings, VariantText } from './strings.js';

export interface Speech {
  puzzle: Puzzle;
  strings: VariantStrings;
  usesLetters: boolean;
  picture: Picture;
  /** The places of the rules that the host has marked. */
  highlighted: number[];
}

export const showDigit = (digit: number, { usesLetters }: Speech) =>
  usesLetters ? symbolOf(digit) : `${digit}`;

const textOf = (prefix: string, { type }: Rule, strings: VariantStrings) =>
  strings[`${prefix}${type[0].toUpperCase()}${type.slice(1)}` as VariantText];

function valuesOf(index: number, speech: Speech): Values {
  const { size, rules } = speech.puzzle;
  const { digits = [] } = Object(rules[index]);
  return {
    name: textOf('name', rules[index], speech.strings),
    value: speech.picture.rules[index].value,
    digits: digits.map((digit: number) => showDigit(digit, speech)).join(speech.strings.separator),
    last: showDigit(size, speech),
  };
}

export const ruleInWords = (index: number, speech: Speech) =>
  fill(textOf('rule', speech.puzzle.rules[index], speech.strings), valuesOf(index, speech));

/** Each cell that a rule is on, with its template, and the other cell that this names. */
function cluesOf(
  rule: Rule,
  { form, cells }: Picture['rules'][number],
): [cell: number, template: VariantText, other?: number][] {
  const each = (template: VariantText, others: number[] = [], own = cells) =>
    own.map((cell, place): [number, VariantText, number] => [cell, template, others[place] ?? others[0]]);
  if (form === 'outside' || rule.type === 'littleKiller') return each('clueOutside', [cells[0]]);
  if ('digits' in rule) return each('clueDigits');
  if (rule.type === 'cage' || rule.type === 'sumCage')
    return each(rule.sum === undefined ? 'clueArea' : 'clueCage');
  if (rule.type === 'arrow') return [...each('clueLine'), ...each('clueBulb', [], rule.bulb)];
  if (rule.type === 'clone') return [...each('clueClone', rule.copy), ...each('clueClone', cells, rule.copy)];
  if (rule.type === 'greaterThan') {
    const [greater, less] = cells;
    return [...each('clueGreater', [less], [greater]), ...each('clueLess', [greater], [less])];
  }
  if (form === 'pair') return each('cluePair', [...cells].reverse());
  if (form === 'area' && rule.type !== 'countingCircles') return each('clueArea');
  return each(form === 'line' ? 'clueLine' : 'clueMark');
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
  const clues = regions.map((region) =>
    areBoxes || region === null ? [] : [fill(strings.clueRegion, { number: region + 1 })],
  );
  for (const [index, rule] of rules.entries()) {
    const values = valuesOf(index, speech);
    const drawn = speech.picture.rules[index];
    const remark = speech.highlighted.includes(index) ? strings.separator + strings.highlighted : '';
    for (const [place, [cell, template, other]] of cluesOf(rule, drawn).entries()) {
      const own = { ...values, place: place + 1, count: drawn.cells.length, cell: nameOf(other) };
      clues[cell].push(fill(strings[template], own) + remark);
    }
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
