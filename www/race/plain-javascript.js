// Validators in plain JavaScript, to measure the package against. They take flat strings only.

const STRAY = 1 << 20;

/** A bit for each digit, nothing for an empty cell, and `STRAY` for every other UTF-16 unit. */
const BITS = new Int32Array(0x10000).fill(STRAY);
BITS[0x2e] = BITS[0x30] = 0;
for (let digit = 1; digit <= 9; digit++) BITS[0x30 + digit] = 1 << (digit - 1);

/**
 * The baseline: the fastest design found. It has no branch that depends on the board, and keeps
 * every mask in a local. A repeat makes the sum of the units' masks less than the sum of the bits.
 * @param {string} board
 */
export function tunedBitmask(board) {
  if (board.length !== 81) return false;
  // biome-ignore format: one line for each kind of unit
  let c0 = 0, c1 = 0, c2 = 0, c3 = 0, c4 = 0, c5 = 0, c6 = 0, c7 = 0, c8 = 0,
    left = 0, middle = 0, right = 0, boxes = 0,
    rows = 0, total = 0;
  for (let start = 0; start < 81; start += 9) {
    const a = BITS[board.charCodeAt(start)];
    const b = BITS[board.charCodeAt(start + 1)];
    const c = BITS[board.charCodeAt(start + 2)];
    const d = BITS[board.charCodeAt(start + 3)];
    const e = BITS[board.charCodeAt(start + 4)];
    const f = BITS[board.charCodeAt(start + 5)];
    const g = BITS[board.charCodeAt(start + 6)];
    const h = BITS[board.charCodeAt(start + 7)];
    const i = BITS[board.charCodeAt(start + 8)];
    c0 |= a;
    c1 |= b;
    c2 |= c;
    c3 |= d;
    c4 |= e;
    c5 |= f;
    c6 |= g;
    c7 |= h;
    c8 |= i;
    left |= a | b | c;
    middle |= d | e | f;
    right |= g | h | i;
    total = (total + a + b + c + d + e + f + g + h + i) | 0;
    rows = (rows + (a | b | c | (d | e | f) | (g | h | i))) | 0;
    if (start === 18 || start === 45 || start === 72) {
      boxes = (boxes + left + middle + right) | 0;
      left = middle = right = 0;
    }
  }
  const columns = c0 + c1 + c2 + c3 + c4 + c5 + c6 + c7 + c8;
  return total < STRAY && rows === total && columns === total && boxes === total;
}

const masks = new Uint16Array(27);

/**
 * The usual careful loop: `charCodeAt`, a typed array of masks, no allocation, and an early exit.
 * @param {string} board
 */
export function usualBitmask(board) {
  if (board.length !== 81) return false;
  for (let unit = 0; unit < 27; unit++) masks[unit] = 0;
  for (let row = 0, cell = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++, cell++) {
      const code = board.charCodeAt(cell);
      if (code === 0x2e || code === 0x30) continue;
      if (code < 0x31 || code > 0x39) return false;
      const bit = 1 << (code - 0x31);
      const box = 18 + row - (row % 3) + ((column / 3) | 0);
      if ((masks[row] | masks[9 + column] | masks[box]) & bit) return false;
      masks[row] |= bit;
      masks[9 + column] |= bit;
      masks[box] |= bit;
    }
  }
  return true;
}

/**
 * The usual first attempt: a `Set` for each unit.
 * @param {string} board
 */
export function withSets(board) {
  if (board.length !== 81) return false;
  const sets = Array.from({ length: 27 }, () => new Set());
  for (let cell = 0; cell < 81; cell++) {
    const digit = board[cell];
    if (digit === '.' || digit === '0') continue;
    if (digit < '1' || digit > '9') return false;
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    for (const unit of [row, 9 + column, 18 + row - (row % 3) + Math.floor(column / 3)]) {
      if (sets[unit].has(digit)) return false;
      sets[unit].add(digit);
    }
  }
  return true;
}
