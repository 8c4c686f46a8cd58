// What a setter can add to a puzzle, in a setter's words.
import { ruleTypes } from '../../lib/variants.js';
import english from '../locales/en-later.js';
import { language, t } from './texts.js';
import { capitalised, ruleName } from './words.js';

/**
 * @typedef {object} Tool
 * @property {string} [name] in English; other languages have the grid's name for the rule
 * @property {'cells' | 'area' | 'line' | 'pair' | 'outside'} shape how its cells should lie
 * @property {Exclude<import('../../lib/variants.js').RuleType['field'], 'copy'>} [field] what a typed value is
 * @property {boolean} [needsValue]
 */

/** The areas whose cells need not touch. */
const SCATTERED = ['extraRegion', 'littleKiller', 'clone', 'countingCircles'];

/** @type {string[]} */
export const WHOLE_BOARD = [];
/** @type {Record<string, Tool>} */
export const TOOLS = { given: { shape: 'cells' }, region: { shape: 'area' } };
for (const { type, name, form, field, isRequired } of ruleTypes()) {
  if (form === 'board') {
    WHOLE_BOARD.push(type);
  } else {
    const shape = form === 'marks' || SCATTERED.includes(type) ? 'cells' : form;
    // A copy is selected, and so is a bulb of one cell.
    const typed = field === 'copy' ? {} : { field, needsValue: isRequired && field !== 'bulb' };
    TOOLS[type] = { name: capitalised(name), shape, ...typed };
  }
}

/** How to select a clue. A type has a text of its own where its shape does not say enough. */
export function adviceFor(/** @type {string} */ type) {
  const name = `advice.${type}`;
  return t(name in english ? /** @type {'advice.cage'} */ (name) : `advice.${TOOLS[type].shape}`);
}

export function nameOf(/** @type {string} */ type) {
  if (type === 'given' || type === 'region') return t(`tool.${type}`);
  return ruleName(type) ?? TOOLS[type].name ?? type;
}

/** The three that most puzzles need, and then all others by their names. */
export function toolsInOrder() {
  const sorted = Object.keys(TOOLS).sort((one, other) =>
    nameOf(one).localeCompare(nameOf(other), language.code),
  );
  return [...new Set(['given', 'cage', 'region', ...sorted])];
}

/**
 * A rule's cells, in the order in which a setter selects them. An outside clue has the two nearest.
 * @param {import('../../lib/variants.js').Rule} rule
 * @param {number} size
 * @returns {number[]}
 */
export function cellsOf(rule, size) {
  const { bulb = [], cells = [], copy = [], side, index } = Object(rule);
  if (!side) return [...bulb, ...cells, ...copy];
  const [first, step] = Object({
    top: [index, size],
    bottom: [size * (size - 1) + index, -size],
    left: [size * index, 1],
    right: [size * index + size - 1, -1],
  })[side];
  return [first, first + step];
}
