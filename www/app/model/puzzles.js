// Between the page's work and the puzzles and texts of `valid-sudoku/variants`, which is fetched on demand.
import { formatPuzzle, parsePuzzle } from '../../lib/variants.js';
import { hasWork, keeps, puzzleOf, symbolsOf, wholeBoard, withSolution, workOf } from './board.js';
import { t } from './texts.js';

/**
 * @import { Work } from './board.js'
 * @import { Parsed, PuzzleInput } from '../../lib/variants.js'
 */

/**
 * Whatever else a puzzle has is carried along. An attempt that changes a given is left out.
 * @param {Omit<Parsed, 'readings'> & Partial<Parsed>} parsed
 * @returns {Work}
 */
export function workFrom(parsed) {
  const { version: _, givens, ...fields } = parsed.puzzle;
  const { attempt = givens, unchecked, solution, readings = [], hasFog, isUnconfirmed } = parsed;
  const [clues, digits] = [symbolsOf(givens), symbolsOf(attempt)];
  const variant = unchecked.length > 0 ? { ...fields, unchecked } : fields;
  const work = workOf(clues, keeps(digits, clues) ? digits : clues, undefined, variant);
  if (readings.length > 0)
    work.readings = readings.map(({ sentence, rules }) => ({
      sentence,
      rules: rules.map((place) => fields.rules[place]),
    }));
  return withSolution({ ...work, hasFog, isUnconfirmed }, solution && symbolsOf(solution));
}

/**
 * Throws what is wrong with the puzzle.
 * @param {PuzzleInput} puzzle
 * @param {string[]} [unchecked]
 */
export const workFor = (puzzle, unchecked = []) =>
  workFrom({ puzzle: JSON.parse(formatPuzzle(puzzle, 'json')), unchecked });

const CLASSIC = JSON.stringify(workFor({ size: 9 }).variant);

/** @returns {Work} a classic board, if that can hold all of it */
export function simplest(/** @type {Work} */ work) {
  const { variant, ...classic } = work;
  return JSON.stringify(variant) === CLASSIC ? classic : work;
}

/** Throws what is wrong with the rules of work that came from outside. */
export function checked(/** @type {Work} */ work) {
  if (work.variant) workFor(puzzleOf(work));
  return work;
}

/**
 * The work of a link or a record, with all that the reader would call unchecked in its JSON. Throws as `checked` does.
 * @param {Work} work
 * @returns {Work}
 */
export function fromLink(work) {
  if (!work.variant) return work;
  const { unchecked, hasFog, isUnconfirmed } = parsePuzzle(writeVariant(work, 'json'));
  if (unchecked.length === 0) return work;
  return { ...work, variant: { ...work.variant, unchecked }, hasFog, isUnconfirmed };
}

/** Whether its digits alone would be another puzzle. */
export function hasRules(/** @type {Work} */ { variant }) {
  if (!variant) return false;
  const { size, regions, rules, unchecked = [] } = variant;
  return rules.length + unchecked.length > 0 || `${regions}` !== `${workFor({ size }).variant?.regions}`;
}

/**
 * @param {Work} work
 * @param {string} style
 */
export function writeVariant(work, style) {
  const { unchecked = [], size = 9 } = work.variant ?? {};
  // These two are the digits alone, which `formatPuzzle` would not write without their rules.
  if (style === 'line') return wholeBoard(work);
  if (style === 'rows') return wholeBoard(work).replace(new RegExp(`.{${size}}(?!$)`, 'g'), '$&\n');
  if (style === 'json') {
    const more = {
      attempt: hasWork(work) ? wholeBoard(work) : undefined,
      solution: work.solution,
      unchecked: unchecked.length > 0 ? unchecked : undefined,
    };
    return JSON.stringify({ ...JSON.parse(formatPuzzle(puzzleOf(work), 'json')), ...more });
  }
  if (unchecked.length > 0) throw new Error(t('linkLacks'));
  return formatPuzzle(puzzleOf(work), 'fpuzzles');
}
