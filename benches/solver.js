import assert from 'node:assert/strict';
import { SudokuSolver } from '@algorithm.ts/sudoku';
import { checkAttempt } from 'valid-sudoku';
import { analyze, countSolutions } from 'valid-sudoku/solve';
import { hasPublicPuzzles, publicBoards } from '../scripts/public-puzzles.js';
import { race } from '../www/race/measure.js';
import { seededRandom, shuffled, validCells } from '../www/race/workloads.js';
import { figure, printTable } from './report.js';

function minimalPuzzles(count) {
  const random = seededRandom(5);
  return Array.from({ length: count }, () => {
    const cells = validCells(81, random);
    for (const cell of shuffled(81, random)) {
      const digit = cells[cell];
      cells[cell] = '.';
      if (countSolutions(cells) > 1) cells[cell] = digit;
    }
    return cells.join('');
  });
}

const peer = new SudokuSolver({ childMatrixWidth: 3 });

/** The peer gets its own input form ready-made, and only looks for a first solution. */
function enterPeer({ boards, solutions }) {
  const inputs = boards.map((board) => [...board].map((cell) => (cell === '.' ? -1 : cell - 1)));
  const outputs = boards.map(() => Array(81).fill(-1));
  return {
    run: () => inputs.map((input, index) => peer.solve(input, outputs[index])),
    isRight: () =>
      outputs.every((output, index) => output.map((digit) => digit + 1).join('') === solutions[index]),
  };
}

function enterAnalyze({ boards, solutions }) {
  let results;
  return {
    run() {
      results = boards.map((board) => analyze(board));
    },
    isRight: () => results.every((result, index) => result.solution === solutions[index]),
  };
}

const lists = hasPublicPuzzles
  ? ['exchange-diabolical', 'norvig-top95'].map((name) => [name, publicBoards(`${name}.txt`)])
  : [['minimal puzzles, made here', minimalPuzzles(2000)]];
const rows = lists.map(([name, boards]) => {
  const solutions = boards.map((board) => analyze(board).solution);
  assert.ok(boards.every((board, index) => checkAttempt(board, solutions[index]).solved));
  // In parts short enough to be repeated, so that both solvers get a quiet spell for each.
  const parts = Array.from({ length: Math.ceil(boards.length / 50) }, (_, part) => ({
    boards: boards.slice(part * 50, part * 50 + 50),
    solutions: solutions.slice(part * 50, part * 50 + 50),
  }));
  const rounds = parts.length > 10 ? 4 : 40;
  const [theirs, ours] = race(
    [
      { name: 'the peer', enter: enterPeer },
      { name: 'analyze', enter: enterAnalyze },
    ],
    parts,
    rounds,
  ).map(
    ({ nanoseconds }) =>
      nanoseconds.reduce((sum, each, part) => sum + each * parts[part].boards.length, 0) /
      boards.length /
      1000,
  );
  return [name, figure(theirs), figure(ours), `${figure(theirs / ours)}×`];
});
printTable('Solver, µs a puzzle', ['puzzles', '@algorithm.ts/sudoku', 'analyze', 'speed'], rows);
