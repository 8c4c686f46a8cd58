// Seeded boards to measure with.

/**
 * A repeatable source of whole numbers from 0 up to, but not including, a bound.
 * @param {number} seed
 */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return (/** @type {number} */ bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  };
}

/** @typedef {ReturnType<typeof seededRandom>} Random */
/** @typedef {{ name: string, boards: string[], valid: Uint8Array }} Workload */

const GRID = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';

/**
 * The numbers from 0 to count - 1 in a random order.
 * @param {number} count
 * @param {Random} random
 */
export function shuffled(count, random) {
  /** @type {number[]} */
  const order = [];
  for (let next = 0; next < count; next++) {
    const place = random(next + 1);
    order[next] = order[place];
    order[place] = next;
  }
  return order;
}

/**
 * The same board with its digits, rows and columns rearranged in ways that keep every rule.
 * @param {string} board
 * @param {Random} random
 */
export function disguise(board, random) {
  const lines = () =>
    shuffled(3, random).flatMap((band) => shuffled(3, random).map((line) => band * 3 + line));
  const [digits, rows, columns] = [shuffled(9, random), lines(), lines()];
  return Array.from({ length: 81 }, (_, cell) => {
    const digit = Number(board[rows[Math.floor(cell / 9)] * 9 + columns[cell % 9]]);
    return digit ? `${digits[digit - 1] + 1}` : '.';
  });
}

/**
 * A valid board with this many digits.
 * @param {number} digits
 * @param {Random} random
 */
export function validCells(digits, random) {
  const cells = disguise(GRID, random);
  if (digits < 81) for (const cell of shuffled(81, random).slice(digits)) cells[cell] = '.';
  return cells;
}

/**
 * Copies one digit to another cell of its row, column or box.
 * @param {string[]} cells
 * @param {Random} random
 */
function plantDuplicate(cells, random) {
  for (;;) {
    const [from, place] = [random(81), random(9)];
    const corner = from - (from % 27) + (from % 9) - (from % 3);
    const inBox = corner + Math.floor(place / 3) * 9 + (place % 3);
    const to = [from - (from % 9) + place, (from % 9) + place * 9, inBox][random(3)];
    if (cells[from] !== '.' && to !== from) {
      cells[to] = cells[from];
      return;
    }
  }
}

/**
 * Three sets of distinct boards: puzzles of 24 to 32 digits, solved grids, and a mix of both in
 * which half have a duplicate.
 * @param {number} size
 * @returns {Workload[]}
 */
export function makeWorkloads(size) {
  const random = seededRandom(1);
  return ['puzzles', 'solved', 'mix'].map((name) => {
    /** @type {Map<string, number>} */
    const validity = new Map();
    while (validity.size < size) {
      const solved = name === 'solved' || (name === 'mix' && random(2) === 0);
      const broken = name === 'mix' && random(2) === 0;
      const cells = validCells(solved ? 81 : 24 + random(9), random);
      if (broken) plantDuplicate(cells, random);
      validity.set(cells.join(''), broken ? 0 : 1);
    }
    // JSON.parse gives flat strings, laid out in order: the fastest kind for JavaScript to read.
    const boards = JSON.parse(JSON.stringify([...validity.keys()]));
    return { name, boards, valid: Uint8Array.from(validity.values()) };
  });
}
