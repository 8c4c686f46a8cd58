// The slowest answers on sparse boards: at random, and by climbing towards worse ones.
import { isValid } from 'valid-sudoku';
import { analyze, explainUnsolvable } from 'valid-sudoku/solve';
import { UNSOLVABLE } from '../tests/support/boards.js';
import { seededRandom } from '../www/race/workloads.js';
import { figure, printTable } from './report.js';
import { climb, measure, slower } from './slowest.js';

const random = seededRandom(6);
const CLIMBS = 12;
const STEPS = 3000;

/** Boards with a contradiction that simple deduction misses. Climbs from these get furthest. */
const TRAPS = [
  UNSOLVABLE,
  '9.6................4..5.127.3176.....27.94..1.....2........8.....2..3..6..59.6.3.',
  '......91.2.9........1.7.8.4.....2......8....2......796....6....5...931.89.....65.',
  '.....5...2..6.1.7........8....5...2.7..1.6.493.........3.9....18........4........',
];

function addDigit(cells) {
  for (;;) {
    const cell = random(81);
    if (cells[cell] !== '.') continue;
    cells[cell] = `${1 + random(9)}`;
    if (isValid(cells)) return;
    cells[cell] = '.';
  }
}

function sparseBoard() {
  const cells = Array(81).fill('.');
  for (let digits = 8 + random(18); digits > 0; digits--) addDigit(cells);
  return cells.join('');
}

function neighbour(board) {
  const cells = [...board];
  const filled = cells.flatMap((cell, index) => (cell === '.' ? [] : [index]));
  const move = random(3);
  if (move > 0 && filled.length > 0) cells[filled[random(filled.length)]] = '.';
  if (move < 2 && filled.length < 30) addDigit(cells);
  return cells.join('');
}

const boards = Array.from({ length: 100_000 }, sparseBoard);
const rows = [analyze, explainUnsolvable].flatMap((task, place) => {
  const name = ['analyze', 'explainUnsolvable'][place];
  const atRandom = boards.reduce(slower(task), { time: 0 });
  const starts = Array.from(
    { length: CLIMBS },
    (_, index) => [atRandom.board, ...TRAPS, ...TRAPS][index] ?? sparseBoard(),
  );
  const climbed = starts
    .map((start) => climb(task, start, neighbour, STEPS))
    .reduce((a, b) => (a.time > b.time ? a : b));
  const found = {
    '100,000 random boards': atRandom,
    'the known trap': measure(task, UNSOLVABLE, 0),
    'hill climbing': climbed,
  };
  return Object.entries(found).map(([how, { time, board }]) => [
    `${name}, ${how}`,
    figure(time),
    `\`${board}\``,
  ]);
});
printTable('Slowest answers', ['call', 'ms', 'board'], rows);
