// Sample boards, and the rules written naively, sharing nothing with the package.
import { validCells } from '../../www/race/workloads.js';

export { seededRandom } from '../../www/race/workloads.js';

export const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
export const SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
/** Its first hint has many steps. */
export const TOUGH = '8..........36.2....7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
export const HARD = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
export const UNSOLVABLE = '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........';
export const EMPTY = '.'.repeat(81);

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

/** The board with some cells replaced: `put(board, { 2: 5 })`. */
export const put = (board, changes) => CELLS.map((cell) => changes[cell] ?? board[cell]).join('');

export const rowsOf = (board) => board.match(/.{9}/g);

const UNIT_OF = {
  row: (cell) => Math.floor(cell / 9),
  column: (cell) => cell % 9,
  box: (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
};

export const shareUnit = (a, b) => a !== b && Object.values(UNIT_OF).some((of) => of(a) === of(b));

export function expectedReport(board) {
  const conflicts = [];
  for (const [unit, of] of Object.entries(UNIT_OF)) {
    for (let index = 0; index < 9; index++) {
      const members = CELLS.filter((cell) => of(cell) === index);
      for (let digit = 1; digit <= 9; digit++) {
        const cells = members.filter((cell) => board[cell] === `${digit}`);
        if (cells.length > 1) conflicts.push({ unit, index, digit, cells });
      }
    }
  }
  const filled = board.replace(/[.0]/g, '').length;
  const [valid, complete] = [conflicts.length === 0, filled === 81];
  const conflictCells = CELLS.filter((cell) => conflicts.some(({ cells }) => cells.includes(cell)));
  return { valid, complete, solved: valid && complete, filled, conflicts, conflictCells };
}

/** A board of any density, with duplicates about half the time. */
export function anyBoard(random) {
  const cells = validCells(random(4) ? random(81) : 81, random);
  for (let changes = [0, 0, 0, 1, 2, 30][random(6)]; changes > 0; changes--)
    cells[random(81)] = `${1 + random(9)}`;
  return cells.join('');
}

/** SudokuPad's JSON for a 4×4 with a green line, whose rule only a sentence gives. */
export const withGreenLine = (givens, more) =>
  JSON.stringify({
    cells: givens.match(/.{4}/g).map((row) => [...row].map((value) => (value === '.' ? {} : { value }))),
    lines: [
      {
        wayPoints: [
          [0.5, 0.5],
          [0.5, 2.5],
        ],
        color: '#67f067',
        thickness: 10,
      },
    ],
    metadata: { rules: 'Neighbours on a green line differ by at least 2.', ...more },
  });
