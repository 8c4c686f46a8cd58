// Making a language's texts about variants from a short table.
import type { VariantStrings, VariantText } from './strings.js';

type Kind = { [Name in VariantText]: Name extends `name${infer Rest}` ? Rest : never }[VariantText];

/** The kinds whose only fault is a repeated digit, which has the classic words. */
const ONLY_REPEAT = /Diagonal|Windoku|Disjoint|ExtraRegion/;

interface Translation {
  /** What is not about one kind of rule. */
  common: Omit<Pick<VariantStrings, VariantText>, `${'name' | 'rule' | 'broken'}${Kind}`>;
  /** Patterns with `{name}` and `{rule}`: for the legend, and for a rule that is broken. */
  legend: string;
  broken: string;
  /** Each kind's name, and what it asks. */
  kinds: Record<Kind, [name: string, rule: string]>;
}

export function translate({ common, legend, broken, kinds }: Translation): Pick<VariantStrings, VariantText> {
  const strings: Record<string, string> = { ...common };
  for (const [kind, [name, rule]] of Object.entries(kinds)) {
    const filled = (pattern: string) =>
      pattern.replace('{name}', name[0].toUpperCase() + name.slice(1)).replace('{rule}', rule);
    Object.assign(strings, { [`name${kind}`]: name, [`rule${kind}`]: filled(legend) });
    if (!ONLY_REPEAT.test(kind)) strings[`broken${kind}`] = filled(broken);
  }
  return strings as Pick<VariantStrings, VariantText>;
}
