// Proving uniqueness beside Interactive Sudoku Solver, the slowest published puzzles, checking, and the time limit.
// The setting ISS names a module whose `count(text)` takes a puzzle in that solver's notation, and counts up to two solutions.
import { pathToFileURL } from 'node:url';
import { analyze, countSolutions, parsePuzzle, validate } from 'valid-sudoku/variants';
import { hasPublicVariants, publicVariants } from '../scripts/public-puzzles.js';
import { figure, printTable, timed } from './report.js';

const runner = process.env.ISS;
const best = (task) => Math.min(timed(task), timed(task), timed(task));
const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

if (hasPublicVariants) {
  const peer = runner ? await import(pathToFileURL(runner)) : undefined;
  const rows = ['fpuzzles', 'killers', 'solo'].map((name) => {
    const cases = publicVariants(name).filter(({ iss, solution }) => iss && solution);
    const tasks = cases.map(({ source, iss, solution }) => {
      const [{ puzzle }, digits] = [parsePuzzle(source), solution.split(' ').map(Number)];
      const half = digits.map((digit, cell) => (cell % 2 ? digit : puzzle.givens[cell]));
      return [() => analyze(puzzle), () => peer?.count(iss), () => validate(puzzle, half)];
    });
    for (const task of tasks.flat()) task();
    const times = tasks.map((three) => three.map(best));
    const column = (place) => times.map((own) => own[place]);
    const [ours, theirs] = [0, 1].map((place) => geometricMean(column(place)));
    return [
      `${name} (${cases.length})`,
      figure(ours),
      ...(peer ? [figure(theirs), `${figure(theirs / ours)}×`] : ['', '']),
      ...[0, 2].map((place) => figure(Math.max(...column(place)))),
    ];
  });
  printTable(
    'Variants',
    ['puzzles', 'analyze, ms', 'peer, ms', 'speed', 'slowest, ms', 'slowest validate, ms'],
    rows,
  );
  printPublished();
}

function readInFull({ text }) {
  try {
    const { puzzle, unchecked } = parsePuzzle(text);
    return unchecked.length === 0 ? [puzzle] : [];
  } catch (error) {
    if (error.name !== 'SudokuError') throw error;
    return [];
  }
}

function printPublished() {
  const results = publicVariants('sudokupad')
    .flatMap(readInFull)
    .map((puzzle) => {
      const ask = () => analyze(puzzle, undefined, { timeLimit: 1000 });
      return { isUndecided: ask().status === 'undecided', time: best(ask) };
    });
  const times = results.map(({ time }) => time).sort((a, b) => a - b);
  const counts = [times.filter((time) => time > 100), results.filter(({ isUndecided }) => isUndecided)];
  printTable(
    'Published SudokuPad puzzles that are read in full',
    ['puzzles', 'median analyze, ms', 'over 100 ms', 'undecided after 1 s'],
    [[times.length, figure(times[times.length >> 1]), ...counts.map(({ length }) => length)]],
  );
}

const evens = (count) => [{ type: 'even', cells: [...Array(count).keys()] }];
const EASY = {
  'disjoint groups': [{ type: 'disjointGroups' }],
  windoku: [{ type: 'windoku' }],
  'both diagonals': [{ type: 'risingDiagonal' }, { type: 'fallingDiagonal' }],
  '12 even cells in a row': evens(12),
  '13 even cells in a row': evens(13),
};
printTable(
  'Easy questions, on an empty 25×25',
  ['rules', 'status', 'ms'],
  Object.entries(EASY).map(([name, rules]) => {
    const ask = () => analyze({ size: 25, rules });
    return [name, ask().status, figure(best(ask))];
  }),
);

function countEndlessly(timeLimit) {
  try {
    countSolutions({ size: 25, rules: [{ type: 'sandwich', side: 'top', index: 0, sum: 99 }] }, 1e6, {
      timeLimit,
    });
  } catch (error) {
    if (error.code !== 'time-limit') throw error;
  }
}
printTable(
  'The time limit, on a 25×25',
  ['limit, ms', 'taken, ms'],
  [20, 100, 1000].map((limit) => [limit, figure(timed(() => countEndlessly(limit)))]),
);
