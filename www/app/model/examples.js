import { workOf } from './board.js';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';

/**
 * @param {'unique' | 'multiple' | 'unsolvable' | 'conflict'} name
 * @param {import('./board.js').Mode} mode
 * @param {string} givens
 */
const example = (name, mode, givens) => ({ name, work: { ...workOf(givens), mode, isExample: true } });

/** A puzzle to solve, and one for each way in which a puzzle can be faulty. */
export const EXAMPLES = [
  example('unique', 'solve', PUZZLE),
  example('multiple', 'enter', `${PUZZLE.slice(0, 20)}.${PUZZLE.slice(21)}`),
  example(
    'unsolvable',
    'enter',
    '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........',
  ),
  example('conflict', 'enter', `53..7.5..${PUZZLE.slice(9)}`),
];
