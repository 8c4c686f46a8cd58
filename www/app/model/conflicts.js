// Each duplicate or broken clue in words.
import { symbolsOf } from './board.js';

/**
 * @typedef {import('../../lib/index.js').Report | import('../../lib/variants.js').VariantReport} Report
 * @typedef {{ text: string, cells: number[], isOfClue?: boolean }} Conflict `isOfClue` unless it is a plain duplicate
 */

/** Where a violation's message has digits, which it writes as numbers: "16 twice", "The 16 at", "one of 15, 16". */
const DIGITS = /^(The )?\d+| of [\d, ]+$/;

const asSymbols = (/** @type {string} */ words) =>
  words.replace(/\d+/g, (digit) => symbolsOf([Number(digit)]));

/**
 * @param {Report} report
 * @param {import('./shelf.js').Settings} settings
 * @returns {Conflict[]}
 */
export function conflictsIn(report, { numbers }) {
  if ('violations' in report)
    return report.violations.map(({ rule, message, cells }) => ({
      isOfClue: !['row', 'column', 'box', 'region'].includes(rule),
      text: numbers ? message : message.replace(DIGITS, asSymbols),
      cells,
    }));
  return report.conflicts.map(({ digit, cells, unit, index }) => ({
    text: `${digit} ${cells.length === 2 ? 'twice' : `appears ${cells.length} times`} in ${unit} ${index + 1}`,
    cells,
  }));
}
