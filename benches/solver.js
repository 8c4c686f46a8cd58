import assert from 'node:assert/strict';
import { checkAttempt } from 'valid-sudoku';
import { analyze } from 'valid-sudoku/solve';
import { hasPublicPuzzles, publicBoards } from '../scripts/public-puzzles.js';
import { figure, printTable, timed } from './report.js';
import { hasTdoku, timeTdoku } from './tdoku.js';

const ROUNDS = 5;
const LISTS = ['17-clue', 'exchange-diabolical', 'top1465', 'forum-hardest', 'forum-hardest-1106'];

/** As tdoku's runner does it: the best of five passes, in microseconds a puzzle. */
function timeAnalyze(boards) {
  const pass = () => timed(() => boards.map((board) => analyze(board).status));
  return (1000 * Math.min(...Array.from({ length: 5 }, pass))) / boards.length;
}

if (hasPublicPuzzles && hasTdoku) {
  const lists = LISTS.map((name) => [name, publicBoards(`${name}.txt`)]);
  for (const [, boards] of lists)
    assert.ok(boards.every((board) => checkAttempt(board, analyze(board).solution).solved));

  const rows = lists.map(([name, boards]) => {
    const rounds = Array.from({ length: ROUNDS }, () => [timeTdoku(boards), timeAnalyze(boards)]);
    const [theirs, ours] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
    return [name, figure(theirs), figure(ours), `${figure(ours / theirs)}×`];
  });
  printTable('Proving uniqueness, µs a puzzle', ['puzzles', 'native tdoku', 'analyze', 'time'], rows);
} else {
  console.log('\nThe solver benchmark needs the settings PUBLIC_DATA and TDOKU: see docs/contributing.md.');
}
