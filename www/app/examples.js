export const EMPTY = '.'.repeat(81);

export const FIRST_PUZZLE =
  '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';

/** An empty grid, and a board for each verdict. */
export const EXAMPLES = [
  { name: 'Empty grid', givens: EMPTY },
  { name: 'One solution', givens: FIRST_PUZZLE },
  { name: 'Several solutions', givens: `${FIRST_PUZZLE.slice(0, 54)}${'.'.repeat(27)}` },
  {
    name: 'No solution',
    givens: '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........',
  },
  { name: 'Duplicates', givens: FIRST_PUZZLE, value: `53..7.5..${FIRST_PUZZLE.slice(9)}` },
  {
    name: 'Solved',
    givens: FIRST_PUZZLE,
    value: '534678912672195348198342567859761423426853791713924856961537284287419635345286179',
  },
];
