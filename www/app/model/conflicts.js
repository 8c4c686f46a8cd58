// Each duplicate or broken clue in words.
import { digitsOf, gridState, sizeOf, symbolsOf } from './board.js';
import { t } from './language.js';
import { placeOf, ruleName } from './words.js';

/**
 * @typedef {import('../../lib/index.js').Report | import('../../lib/variants.js').VariantReport} Report
 * @typedef {{ text: string, cells: number[], isOfClue?: boolean }} Conflict `isOfClue` unless it is a plain duplicate
 */

/** Where a violation's message has digits, which it writes as numbers: "16 twice", "The 16 at", "one of 15, 16". */
const DIGITS = /^(The )?\d+| of [\d, ]+$/;

const asSymbols = (/** @type {string} */ words) =>
  words.replace(/\d+/g, (digit) => symbolsOf([Number(digit)]));

/**
 * @param {{ digit: string | number, cells: number[], unit: 'row' | 'column' | 'box' | 'region', index: number }} found
 * @returns {Conflict}
 */
function duplicate({ digit, cells, unit, index }) {
  const values = { digit, count: cells.length, unit: t(unit, { number: index + 1 }) };
  return { text: t(cells.length === 2 ? 'twice' : 'repeated', values), cells };
}

/**
 * @param {Report} report
 * @param {import('./state.js').State} state
 * @returns {Conflict[]}
 */
export function conflictsIn(report, { board, settings: { numbers } }) {
  if ('conflicts' in report) return report.conflicts.map(duplicate);
  const { value } = gridState(board);
  return report.violations.map(({ rule, index, message, cells }) => {
    if (rule === 'row' || rule === 'column' || rule === 'box' || rule === 'region') {
      const symbol = value[cells[0]];
      return duplicate({ digit: numbers ? digitsOf(symbol)[0] : symbol, cells, unit: rule, index });
    }
    // The report says more, but only in English.
    const english = numbers ? message : message.replace(DIGITS, asSymbols);
    const name = ruleName(rule);
    // The digits at fault may lie outside the clue.
    const { bulb, cells: [first] = cells } = Object(board.variant?.rules[index]);
    const text = name ? t('broken', { name, place: placeOf(bulb?.[0] ?? first, sizeOf(board)) }) : english;
    return { text, cells, isOfClue: true };
  });
}
