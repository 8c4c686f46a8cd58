// What each rule asks of a full board, written as plainly as can be, and random rules to try it on.

const range = (count) => [...Array(count).keys()];
const total = (digits) => digits.reduce((sum, digit) => sum + digit, 0);
const differ = (digits) => new Set(digits).size === digits.length;
const runs = (list, length) =>
  range(Math.max(list.length - length + 1, 0)).map((start) => list.slice(start, start + length));

function lineOf(size, { side, index }) {
  const cells = range(size).map((place) =>
    /top|bottom/.test(side) ? place * size + index : index * size + place,
  );
  return /bottom|right/.test(side) ? cells.reverse() : cells;
}

/** The cells that a rule may look at. */
export function scopeOf({ size }, rule) {
  if (rule.side) return lineOf(size, rule);
  return !rule.cells || /Indexer|imum/.test(rule.type)
    ? range(size * size)
    : [...new Set([...rule.cells, ...(rule.bulb ?? rule.copy ?? [])])];
}

export function holds({ size, regions, rules }, rule, board) {
  const [all, at] = [range(size * size), (cells) => cells.map((cell) => board[cell])];
  const own = at(rule.side ? lineOf(size, rule) : (rule.cells ?? []));
  const [[first], last, inner] = [own, own.at(-1), own.slice(1, -1)];
  const [low, high] = [Math.min(first, last), Math.max(first, last)];
  const [row, column] = [(cell) => Math.floor(cell / size), (cell) => cell % size];
  const apart = (a, b) =>
    [Math.abs(row(a) - row(b)), Math.abs(column(a) - column(b))].sort((x, y) => x - y).join();
  const marked = (types, ...cells) =>
    rules.some((other) => types.test(other.type) && cells.every((cell) => other.cells.includes(cell)));
  const pairs = (distance, test, types = /^$/) =>
    all.every((a) =>
      all.every((b) => apart(a, b) !== distance || marked(types, a, b) || test(board[a], board[b])),
    );
  const shown = (type, usual) => [
    usual,
    ...rules.filter((other) => other.type === type).map((other) => other[type] ?? usual),
  ];
  const regionOf = (cell) => all.filter((other) => regions[other] === regions[cell]);
  const indexes = (houseOf) =>
    rule.cells.every((cell) => board[houseOf(cell)[board[cell] - 1]] === houseOf(cell).indexOf(cell) + 1);
  const extreme = (sign) =>
    rule.cells.every((a) =>
      all.every(
        (b) => apart(a, b) !== '0,1' || marked(RegExp(rule.type), b) || sign * (board[a] - board[b]) > 0,
      ),
    );
  const classes = (classOf) =>
    runs(own, Math.min(3, own.length)).every((three) => differ(three.map(classOf)));
  const [dots, side, outer] = [/^(difference|ratio)$/, Math.sqrt(size), Math.round(size / 3)];
  const windowOf = (line) => (line % (side + 1) === 0 ? Number.NaN : Math.floor(line / (side + 1)));
  const groupsDiffer = (labelOf) =>
    all.every((a) => all.every((b) => a === b || labelOf(a) !== labelOf(b) || board[a] !== board[b]));
  return {
    risingDiagonal: () => differ(at(all.filter((cell) => row(cell) + column(cell) === size - 1))),
    fallingDiagonal: () => differ(at(all.filter((cell) => row(cell) === column(cell)))),
    windoku: () => groupsDiffer((cell) => windowOf(row(cell)) * size + windowOf(column(cell))),
    disjointGroups: () => groupsDiffer((cell) => regionOf(cell).indexOf(cell)),
    antiKnight: () => pairs('1,2', (a, b) => a !== b),
    antiKing: () => pairs('1,1', (a, b) => a !== b),
    nonConsecutive: () => pairs('0,1', (a, b) => a - b !== 1, dots),
    negativeDifference: () => pairs('0,1', (a, b) => !shown('difference', 1).includes(a - b), dots),
    negativeRatio: () => pairs('0,1', (a, b) => !shown('ratio', 2).includes(a / b), dots),
    negativeXV: () => pairs('0,1', (a, b) => a + b !== 5 && a + b !== 10, /^xv$/),
    cage: () => differ(own) && total(own) === (rule.sum ?? total(own)),
    extraRegion: () => differ(own),
    quadruple: () =>
      rule.digits.every(
        (digit) => own.filter((d) => d === digit).length >= rule.digits.filter((d) => d === digit).length,
      ),
    clone: () => `${own}` === `${at(rule.copy)}`,
    littleKiller: () => total(own) === rule.sum,
    arrow: () => total(own) === Number(at(rule.bulb).join('')),
    thermometer: () => runs(own, 2).every(([a, b]) => a < b),
    slowThermometer: () => runs(own, 2).every(([a, b]) => a <= b),
    palindrome: () => `${own}` === `${own.toReversed()}`,
    between: () => inner.every((digit) => low < digit && digit < high),
    lockout: () =>
      high - low >= (rule.difference ?? Math.floor(size / 2)) &&
      inner.every((digit) => digit < low || digit > high),
    renban: () => differ(own) && Math.max(...own) - Math.min(...own) === own.length - 1,
    whispers: () =>
      runs(own, 2).every(([a, b]) => Math.abs(a - b) >= (rule.difference ?? Math.ceil(size / 2))),
    regionSum() {
      const sums = [];
      for (const [place, cell] of rule.cells.entries())
        sums.push(board[cell] + (regions[cell] === regions[rule.cells[place - 1]] ? sums.pop() : 0));
      return new Set(sums).size === 1;
    },
    entropic: () => classes((digit) => (digit > outer) + (digit > size - outer)),
    modular: () => classes((digit) => digit % 3),
    nabner: () =>
      runs(
        own.toSorted((a, b) => a - b),
        2,
      ).every(([a, b]) => b - a >= 2),
    doubleArrow: () => total(inner) === first + last,
    zipper: () =>
      new Set(own.map((digit, place) => (2 * place === own.length - 1 ? digit : digit + own.at(-1 - place))))
        .size === 1,
    difference: () => high - low === (rule.difference ?? 1),
    ratio: () => high === low * (rule.ratio ?? 2),
    xv: () => low + high === rule.sum,
    odd: () => own.every((digit) => digit % 2 === 1),
    even: () => own.every((digit) => digit % 2 === 0),
    minimum: () => extreme(-1),
    maximum: () => extreme(1),
    restricted: () => own.every((digit) => rule.digits.includes(digit)),
    rowIndexer: () => indexes((cell) => all.filter((other) => column(other) === column(cell))),
    columnIndexer: () => indexes((cell) => all.filter((other) => row(other) === row(cell))),
    boxIndexer: () => indexes(regionOf),
    sandwich: () =>
      own.some((a, i) =>
        own.some(
          (b, j) => i < j && a * b === size && a + b === size + 1 && total(own.slice(i + 1, j)) === rule.sum,
        ),
      ),
    xSum: () => total(own.slice(0, first)) === rule.sum,
    skyscraper: () =>
      own.filter((digit, place) => digit > Math.max(0, ...own.slice(0, place))).length === rule.count,
    sumCage: () => total(own) === rule.sum,
    greaterThan: () => first > last,
    parityLine: () => runs(own, 2).every(([a, b]) => (a + b) % 2 === 1),
    magicSquare: () =>
      new Set(
        '012 345 678 036 147 258 048 246'
          .split(' ')
          .map((line) => total([...line].map((place) => own[place]))),
      ).size === 1,
    countingCircles: () => own.every((digit) => own.filter((d) => d === digit).length === digit),
  }[rule.type]();
}

/** For each type, a function that makes a random rule. `pick(n)` gives 0 to n - 1. */
export function ruleMakers(size, pick) {
  /** A walk by a king's moves that never crosses itself. */
  function walk(length) {
    const cells = [pick(size * size)];
    for (let tries = 0; cells.length < length; tries++) {
      if (tries > 99) return walk(length);
      const [row, column] = [
        Math.floor(cells.at(-1) / size) + pick(3) - 1,
        (cells.at(-1) % size) + pick(3) - 1,
      ];
      if (Math.min(row, column) >= 0 && Math.max(row, column) < size && !cells.includes(row * size + column))
        cells.push(row * size + column);
    }
    return cells;
  }
  const [digit, maybe] = [() => 1 + pick(size), (value) => (pick(3) ? value : undefined)];
  const sumFor = (count) => total(range(count).map(digit));
  const [line, mark] = [() => ({ cells: walk(2 + pick(4)) }), () => ({ cells: walk(1 + pick(2)) })];
  const pair = () =>
    ((cell) => ({ cells: [cell, cell + (pick(2) ? 1 : size)] }))(pick(size - 1) * size + pick(size - 1));
  const outside = () => ({ side: ['top', 'bottom', 'left', 'right'][pick(4)], index: pick(size) });
  const summed = (cells) => ({ cells, sum: sumFor(cells.length) });
  const split = (cells, count, name) => ({ [name]: cells.slice(0, count), cells: cells.slice(count) });
  const makers = {
    'risingDiagonal fallingDiagonal windoku disjointGroups antiKnight antiKing': () => ({}),
    'nonConsecutive negativeDifference negativeRatio negativeXV': () => ({}),
    'extraRegion thermometer slowThermometer palindrome between renban regionSum entropic modular nabner doubleArrow zipper':
      line,
    'odd even minimum maximum rowIndexer columnIndexer boxIndexer': mark,
    'whispers lockout': () => ({ ...line(), difference: maybe(1 + pick(size / 2)) }),
    cage: () => (pick(6) ? summed(walk(1 + pick(4))) : line()),
    quadruple: () => ({ cells: walk(4), digits: range(1 + pick(4)).map(digit) }),
    restricted: () => ({ ...mark(), digits: range(1 + pick(3)).map(digit) }),
    clone: () => split(walk(4), 2, 'copy'),
    littleKiller: () =>
      ((start) => summed(range(size - start).map((step) => start + step * (size + 1))))(pick(size)),
    arrow: () => (pick(4) ? split(walk(2 + pick(3)), 1, 'bulb') : split(walk(4 + pick(3)), 2, 'bulb')),
    difference: () => ({ ...pair(), difference: maybe(1 + pick(3)) }),
    ratio: () => ({ ...pair(), ratio: maybe(2 + pick(2)) }),
    xv: () => ({ ...pair(), sum: pick(2) ? 5 : 10 }),
    sandwich: () => ({ ...outside(), sum: sumFor(pick(size - 1)) }),
    xSum: () => ({ ...outside(), sum: sumFor(digit()) }),
    skyscraper: () => ({ ...outside(), count: 1 + pick(4) }),
    sumCage: () => summed(walk(1 + pick(4))),
    greaterThan: () => ({ cells: pick(2) ? pair().cells : pair().cells.reverse() }),
    parityLine: line,
    magicSquare: () =>
      ((first) => ({ cells: range(9).map((place) => first + Math.floor(place / 3) * size + (place % 3)) }))(
        pick(size - 2) * size + pick(size - 2),
      ),
    countingCircles: () => ({ cells: walk(1 + pick(6)) }),
  };
  const entries = Object.entries(makers).flatMap(([types, make]) =>
    types.split(' ').map((type) => [type, () => JSON.parse(JSON.stringify({ type, ...make() }))]),
  );
  return Object.fromEntries(entries);
}

/** Calls `visit` with each way to fill these cells, until it returns true. Says whether it did. */
export function someFilling(board, [cell, ...rest], size, visit, allows = () => true) {
  if (cell === undefined) return visit(board);
  const found = range(size).some((less) => {
    board[cell] = less + 1;
    return allows(cell) && someFilling(board, rest, size, visit, allows);
  });
  board[cell] = 0;
  return found;
}

/** For each cell, the others of its row, column and region. */
export function peersOf({ size, regions }) {
  const all = range(size * size);
  return all.map((a) =>
    all.filter(
      (b) =>
        a !== b &&
        (a % size === b % size || Math.floor(a / size) === Math.floor(b / size) || regions[a] === regions[b]),
    ),
  );
}

/** Every way to complete the givens by rows, columns and regions alone. */
export function completions({ size, regions, givens }) {
  const [board, found, all, peers] = [[...givens], [], range(size * size), peersOf({ size, regions })];
  someFilling(
    board,
    all.filter((cell) => !board[cell]),
    size,
    () => !found.push([...board]),
    (cell) => peers[cell].every((peer) => board[peer] !== board[cell]),
  );
  return found;
}
