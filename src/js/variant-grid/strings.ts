import REPORTED from '../../variant/english.json' with { type: 'json' };
import { ENGLISH as CLASSIC, type Strings } from '../grid/strings.js';

/** Every text that the grid shows or speaks. Those of reports come from the Rust crate. */
export const ENGLISH = {
  ...CLASSIC,
  ...REPORTED,
  ruleList: 'Rules',
  ruleKept: 'No rule is broken.',
  ruleDigits: 'Type a digit from 1 to {last}.',
  ruleUnchecked: 'Not checked: {list}.',
  sumsCage: 'This cage: {list}.',
  sumsNone: 'No digits fit this cage.',
  sumsSelection: 'The selected cells add up to {value}.',

  clueSeparator: '; ',
  clueCage: 'in a cage of {count} cells adding up to {value}',
  clueArea: '{name} of {count} cells',
  clueLine: '{name}, {place} of {count}',
  clueBulb: 'bulb of an arrow of {count} cells',
  clueMark: '{name}',
  cluePair: '{name} {value} with {cell}',
  clueClone: 'clone of {cell}',
  clueGreater: 'greater than {cell}',
  clueLess: 'less than {cell}',
  clueDigits: '{name}: {digits}',
  clueOutside: '{name} {value} from {cell}',
};

/** The name of a text that the classic grid lacks. */
export type VariantText = Exclude<keyof typeof ENGLISH, keyof Strings>;

export type VariantStrings = Strings & Record<VariantText, string>;
