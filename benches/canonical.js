// The canonical form: its cost beside analyze, and its slowest boards.
import { analyze, canonical } from 'valid-sudoku/solve';
import { hasPublicPuzzles, publicBoards } from '../scripts/public-puzzles.js';
import { CELLS, EMPTY, HARD, put, SOLVED } from '../tests/support/boards.js';
import { seededRandom } from '../www/race/workloads.js';
import { figure, printTable, timed } from './report.js';
import { climb } from './slowest.js';

const ROUNDS = 7;
const STEPS = 400;
const random = seededRandom(7);

if (hasPublicPuzzles) {
  const rows = ['exchange-diabolical', '17-clue'].map((name) => {
    const boards = publicBoards(`${name}.txt`);
    const pass = (task) => (1000 * timed(() => boards.forEach(task))) / boards.length;
    const rounds = Array.from({ length: ROUNDS }, () => [pass(analyze), pass(canonical)]);
    const [solving, ours] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
    return [name, figure(solving), figure(ours), `${figure(ours / solving)}×`];
  });
  printTable('Canonical form, µs a puzzle', ['puzzles', 'analyze', 'canonical', 'time'], rows);
}

/** It has 648 symmetries, so the most arrangements tie. */
const SYMMETRIC = CELLS.map(
  (cell) =>
    1 + (Math.floor(((Math.floor(cell / 9) * 3 + cell) % 9) / 3) * 3 + ((Math.floor(cell / 27) + cell) % 3)),
).join('');

const only = (grid, isKept) => CELLS.map((cell) => (isKept(cell) ? grid[cell] : '.')).join('');
const starts = {
  'the empty board': () => EMPTY,
  'one digit in each box': (grid) => only(grid, (cell) => [0, 12, 24, 28, 40, 52, 56, 68, 80].includes(cell)),
  'all of one digit': (grid) => only(grid, (cell) => grid[cell] === '1'),
  'one row of each band': (grid) => only(grid, (cell) => cell % 27 < 9),
  'three boxes': (grid) => only(grid, (cell) => Math.floor(cell / 27) === Math.floor((cell % 9) / 3)),
  'a solved grid': (grid) => grid,
};

const rows = Object.entries(starts).map(([name, start]) => {
  const climbs = [SOLVED, SYMMETRIC, analyze(HARD).solution].map((grid) => {
    const toggle = (board, cell = random(81)) =>
      put(board, { [cell]: board[cell] === '.' ? grid[cell] : '.' });
    return climb(canonical, start(grid), toggle, STEPS);
  });
  const { time, board } = climbs.reduce((a, b) => (a.time > b.time ? a : b));
  return [name, figure(time), `\`${board}\``];
});
printTable('Slowest canonical forms, by hill climbing', ['from', 'ms', 'board'], rows);
