// The sentences of a puzzle's text that were read as rules. A solver can switch each reading off.
import { isUnconfirmed } from './board.js';

/**
 * @import { Work } from './board.js'
 * @import { Rule } from '../../lib/variants.js'
 * @typedef {{ sentence: string, rules: Rule[] }} Reading the rules themselves, since an edit changes their places
 */

/**
 * @param {Rule[]} rules
 * @param {Rule[]} others
 */
export function without(rules, others) {
  const texts = new Set(others.map((rule) => JSON.stringify(rule)));
  return rules.filter((rule) => !texts.has(JSON.stringify(rule)));
}

/** The rules that no sentence gave. */
export const statedRules = (/** @type {Work} */ { variant, readings = [] }) =>
  without(
    variant?.rules ?? [],
    readings.flatMap(({ rules }) => rules),
  );

/**
 * @param {Work} work
 * @param {Reading} reading
 */
export const isOn = ({ variant }, { rules }) => without(rules, variant?.rules ?? []).length < rules.length;

/** Whether the rules themselves may be at fault: nothing confirms their reading, or part of it is switched off. */
export const isGuessed = (/** @type {Work} */ work) =>
  (isUnconfirmed(work) && !work.solution) || Boolean(work.readings?.some((reading) => !isOn(work, reading)));
