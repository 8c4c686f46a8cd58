// An example of the rules that the page cannot make a puzzle with. It has one solution.
const THERMOMETERS = [
  [20, 11, 2, 1, 0],
  [24, 25, 26, 17, 8],
  [60, 69, 78, 79, 80],
  [56, 55, 54, 63, 72],
  [48, 39, 30, 31],
  [32, 41, 50, 49],
];

/** @type {Exclude<import('../../lib/variants.js').PuzzleInput, string>} */
export const VARIANT_EXAMPLE = {
  givens: '...71...9.9..........9.3...2....1..3..8...6..1..2...........1...17...3...2....57.',
  rules: THERMOMETERS.map((cells) => ({ type: 'thermometer', cells })),
};
