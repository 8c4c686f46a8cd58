/** Each cage of the killer: its sum, and then its cells. */
// biome-ignore format: a table
const CAGES = [
  [17, 0, 1, 10], [12, 2, 11, 20], [6, 3, 4], [7, 5, 6, 15], [15, 7, 16], [11, 8, 17], [16, 9, 18, 19],
  [10, 12, 13], [22, 14, 22, 23], [12, 21, 30], [20, 24, 25, 34], [10, 26, 35], [9, 27, 28],
  [14, 29, 38, 47], [10, 31, 32, 33], [17, 36, 45], [11, 37, 46, 55], [15, 39, 48], [7, 40, 49],
  [9, 41, 50], [9, 42, 51, 52], [17, 43, 44, 53], [9, 54, 63], [7, 56, 57, 66], [15, 58, 59],
  [22, 60, 69, 70], [4, 61, 62], [20, 64, 65, 74], [12, 67, 76], [15, 68, 77, 78], [7, 71, 80],
  [8, 72, 73], [6, 75], [4, 79],
];
const THERMOMETERS = [
  [20, 11, 2, 1, 0],
  [24, 25, 26, 17, 8],
  [60, 69, 78, 79, 80],
  [56, 55, 54, 63, 72],
  [48, 39, 30, 31],
  [32, 41, 50, 49],
];

/**
 * Each has one solution.
 * @type {{ name: 4 | 6 | 'killer' | 'jigsaw' | 'thermometers', puzzle: Exclude<import('../../lib/variants.js').PuzzleInput, string> }[]}
 */
export const VARIANT_EXAMPLES = [
  { name: 4, puzzle: { givens: '.3...2.42.1....2' } },
  { name: 6, puzzle: { givens: '5462....35.4.5......4...3...2...56.3' } },
  {
    name: 'killer',
    puzzle: {
      givens: '................................................7............................2...',
      rules: CAGES.map(([sum, ...cells]) => ({ type: 'cage', cells, sum })),
    },
  },
  {
    name: 'jigsaw',
    puzzle: {
      givens: '.2.43.....5...6.1.34........4..13...',
      regions: [...'000111002113022213442233445533445555'].map(Number),
    },
  },
  {
    name: 'thermometers',
    puzzle: {
      givens: '...71...9.9..........9.3...2....1..3..8...6..1..2...........1...17...3...2....57.',
      rules: THERMOMETERS.map((cells) => ({ type: 'thermometer', cells })),
    },
  },
];
