import { example, PUZZLE } from './examples.js';

const UNSOLVABLE = '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........';

/** A puzzle to solve, and one for each way in which a puzzle can be faulty. */
export const EXAMPLES = /** @type {const} */ ([
  ['unique', example()],
  ['multiple', example(`${PUZZLE.slice(0, 20)}.${PUZZLE.slice(21)}`, 'enter')],
  ['unsolvable', example(UNSOLVABLE, 'enter')],
  ['conflict', example(`53..7.5..${PUZZLE.slice(9)}`, 'enter')],
]);

const THERMOMETERS = [
  [20, 11, 2, 1, 0],
  [24, 25, 26, 17, 8],
  [60, 69, 78, 79, 80],
  [56, 55, 54, 63, 72],
  [48, 39, 30, 31],
  [32, 41, 50, 49],
];

/**
 * Rules that the page cannot make a puzzle with. It has one solution.
 * @type {Exclude<import('../../lib/variants.js').PuzzleInput, string>}
 */
export const VARIANT_EXAMPLE = {
  givens: '...71...9.9..........9.3...2....1..3..8...6..1..2...........1...17...3...2....57.',
  rules: THERMOMETERS.map((cells) => ({ type: 'thermometer', cells })),
};
