import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  analyze,
  countSolutions,
  findMistakes,
  formatPuzzle,
  parsePuzzle,
  validate,
} from 'valid-sudoku/variants';
import { seededRandom } from '../support/boards.js';
import { completions, holds, peersOf, ruleMakers, scopeOf, someFilling } from '../support/rules.js';

const whole = (input) => JSON.parse(formatPuzzle(input, 'json'));
const TYPES = Object.keys(ruleMakers(4, seededRandom(1)));

const SMALL = [
  { size: 4 },
  { regions: [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3] },
  { givens: '123456456...2.....'.padEnd(36, '.') },
]
  .map(whole)
  .map((puzzle) => ({ puzzle, boards: completions(puzzle) }));

test('the oracle knows every rule in the docs', () => {
  const table = readFileSync(new URL('../../docs/variants.md', import.meta.url), 'utf8').match(
    /^\| `type`[\s\S]*?\n\n/m,
  )[0];
  const listed = table
    .split('\n')
    .slice(2)
    .flatMap((row) => row.split('|')[1]?.match(/\w+/g) ?? []);
  assert.deepEqual(listed.sort(), [...TYPES].sort());
});

for (const [seed, type] of TYPES.entries()) {
  test(`${type}: the check flags all full boards that break it, and no others`, () => {
    const [pick, seen] = [seededRandom(seed + 1), new Set()];
    for (let round = 0; round < 150; round++) {
      const size = type === 'windoku' ? 4 : [4, 4, 6, 12][round % 4];
      const [make, { boards }] = [ruleMakers(size, pick), SMALL[0]];
      const puzzle = whole({
        size,
        rules: [
          make[type](),
          ...(/^n(eg|on)/.test(type) ? [make.ratio(), make.difference(), make.xv()] : []),
        ],
      });
      const [rule] = puzzle.rules;
      const scope = scopeOf(puzzle, rule);
      if (scope.length > 36) continue;
      const board =
        round % 4 === 0 ? [...boards[pick(boards.length)]] : puzzle.givens.map(() => 1 + pick(size));
      const isFlagged = () =>
        validate(puzzle, board).violations.some((own) => own.rule === type && own.index === 0);
      assert.equal(isFlagged(), !holds(puzzle, rule, board), JSON.stringify({ puzzle, board }));
      seen.add(round);
    }
    assert.ok(seen.size > 100);
  });

  test(`${type}: the check flags a rule just when each filling of its cells would repeat a digit`, () => {
    const [pick, seen] = [seededRandom(seed + 50), new Set()];
    const isOfBoard = Object.keys(ruleMakers(4, pick)[type]()).length === 1;
    for (let round = 0; round < 120; round++) {
      const { puzzle: bare, boards } = SMALL[type === 'windoku' ? 0 : round % 3];
      const [rule, peers] = [ruleMakers(bare.size, pick)[type](), peersOf(bare)];
      // Each mark is judged alone, and so is each part of a rule of the whole board.
      if (/odd|even|imum|restricted|Indexer/.test(type)) rule.cells.length = 1;
      const puzzle = { ...bare, givens: bare.givens.map(() => 0), rules: [rule] };
      const apart = (a, b) =>
        Math.hypot((a % bare.size) - (b % bare.size), Math.floor(a / bare.size) - Math.floor(b / bare.size));
      const scope = scopeOf(puzzle, rule).filter(
        (cell) => !/imum/.test(type) || apart(cell, rule.cells[0]) <= 1,
      );
      const isWide = scope.length > bare.size + 2;
      const board = boards[pick(boards.length)].map((digit, cell) =>
        !isWide && !scope.includes(cell) && pick(4) <= round % 4 ? 0 : digit,
      );
      const count = isOfBoard && round % 2 ? 1 : 1 + pick(isWide ? 8 : 5);
      const empty = [...new Set(Array.from({ length: count }, () => scope[pick(scope.length)]))];
      for (const cell of empty) board[cell] = 0;
      if (!board.some(Boolean)) continue;
      const isFlagged = !validate(puzzle, board).valid;
      const canHold = someFilling(
        board,
        empty,
        bare.size,
        () => holds(puzzle, rule, board),
        (cell) => peers[cell].every((peer) => board[peer] !== board[cell]),
      );
      if (isFlagged || !isOfBoard || count === 1)
        assert.equal(isFlagged, !canHold, JSON.stringify({ puzzle, board }));
      seen.add(isFlagged);
    }
    assert.ok(seen.has(true));
  });

  test(`${type}: the solver counts as brute force does, and no part of a solution is flagged`, () => {
    const pick = seededRandom(seed + 100);
    for (let round = 0; round < 24; round++) {
      const { puzzle: bare, boards } = SMALL[round < 2 && type !== 'windoku' ? 2 : round % 2];
      const make = ruleMakers(bare.size, pick);
      const other = TYPES.filter((own) => own !== 'windoku')[pick(TYPES.length - 1)];
      const puzzle = { ...bare, rules: [make[type](), ...(round % 3 ? [] : [make[other]()])] };
      const solutions = boards.filter((board) => puzzle.rules.every((rule) => holds(puzzle, rule, board)));
      assert.equal(countSolutions(puzzle, 1e6), solutions.length, JSON.stringify(puzzle));
      for (const board of solutions.slice(0, 3))
        assert.deepEqual(
          validate(
            puzzle,
            board.map((digit, cell) => puzzle.givens[cell] || (pick(2) ? digit : 0)),
          ).violations,
          [],
        );
      const link = formatPuzzle(puzzle, 'fpuzzles');
      assert.equal(countSolutions(parsePuzzle(link).puzzle, 1e6), solutions.length, link);
      assert.deepEqual(parsePuzzle(formatPuzzle(puzzle, 'json')), { puzzle, unchecked: [], readings: [] });
    }
  });
}

test('on larger boards, rules that a solution keeps leave that solution', () => {
  const pick = seededRandom(7);
  for (const size of [9, 10, 12, 16, 20]) {
    const [puzzle, make, [board]] = [whole({ size }), ruleMakers(size, pick), analyze({ size }).solutions];
    for (const type of TYPES.slice(10).filter((type) => !/Indexer|imum/.test(type)))
      puzzle.rules.push(
        ...Array.from({ length: 150 }, make[type])
          .filter((rule) => holds(puzzle, rule, board))
          .slice(0, 4),
      );
    const attempt = board.map((digit) => (pick(2) ? digit : 0));
    assert.deepEqual(validate(puzzle, attempt).violations, []);
    const { solution, solutions = [solution] } = analyze(puzzle, attempt);
    assert.ok(solutions.every((found) => puzzle.rules.every((rule) => holds(puzzle, rule, found))));
  }
});

test('killers, whose implied sums do most of the work, count as brute force does', () => {
  const [pick, { puzzle, boards }] = [seededRandom(9), SMALL[2]];
  for (let round = 0; round < 40; round++) {
    const [board, make] = [boards[pick(boards.length)], ruleMakers(6, pick)];
    const cages = Array.from({ length: 3 + round / 3 }, make.extraRegion).filter((rule) =>
      holds(puzzle, rule, board),
    );
    const rules = cages.map(({ cells }) => ({
      type: 'cage',
      cells,
      sum: cells.reduce((sum, cell) => sum + board[cell], 0),
    }));
    assert.equal(
      countSolutions({ ...puzzle, rules }, 1e6),
      boards.filter((own) => rules.every((rule) => holds(puzzle, rule, own))).length,
    );
  }
});

test('clues whose sums combine across rows and boxes count as brute force does', () => {
  const [pick, { puzzle, boards }] = [seededRandom(11), SMALL[2]];
  const types = ['arrow', 'doubleArrow', 'regionSum', 'zipper', 'littleKiller', 'countingCircles'];
  for (let round = 0; round < 30; round++) {
    const [board, make] = [boards[pick(boards.length)], ruleMakers(6, pick)];
    const rules = Array.from({ length: 200 }, () => make[types[pick(types.length)]]())
      .filter((rule) => holds(puzzle, rule, board))
      .slice(0, 2 + (round % 5));
    assert.equal(
      countSolutions({ ...puzzle, rules }, 1e6),
      boards.filter((own) => rules.every((rule) => holds(puzzle, rule, own))).length,
      JSON.stringify(rules),
    );
  }
});

test('known counts', () => {
  const rules = ['antiKnight', 'antiKing', 'nonConsecutive'].map((type) => ({ type }));
  assert.deepEqual(
    [
      countSolutions({ size: 4 }, 1000),
      countSolutions({ size: 9, rules }, 1000),
      countSolutions({ size: 25 }, 3),
    ],
    [288, 72, 3],
  );
  // Latin squares of order 5, whose count takes many restarts.
  assert.equal(countSolutions({ size: 5 }, 1e6), 161_280);
});

test('messages name the clue and its place, and a sum is flagged once it is out of reach', () => {
  const faults = (rule, start) =>
    validate({ size: 9, rules: [rule] }, start.padEnd(81, '.')).violations.map(
      ({ cells, message }) => `${cells} ${message}`,
    );
  const cage = { type: 'cage', cells: [0, 1, 12], sum: 12 };
  assert.deepEqual(faults(cage, '15..........8'), [
    '0,1,12 The cage at row 1, column 1 adds up to 14, not 12',
  ]);
  assert.deepEqual(faults(cage, '5...........5'), ['0,12 5 twice in the cage at row 1, column 1']);
  assert.deepEqual(faults({ ...cage, sum: 6 }, '4'), ['0 The cage at row 1, column 1 cannot add up to 6']);
  assert.deepEqual(faults({ type: 'thermometer', cells: [0, 1, 2, 3] }, '5..7'), [
    '0,3 The thermometer at row 1, column 1 cannot rise all the way from its bulb',
  ]);
  const pick = seededRandom(3);
  for (const [type, make] of Object.entries(ruleMakers(9, pick))) {
    const found = Array.from(
      { length: 30 },
      () =>
        validate(
          { size: 9, rules: [make()] },
          Array.from({ length: 81 }, () => 1 + pick(9)),
        ).violations,
    );
    assert.match(found.flat().find(({ rule }) => rule === type).message, /^[^{}]+ row \d, column \d[^{}]*$/);
  }
});

test('a clue is flagged as soon as its row, column or region leaves it no digits', () => {
  const faults = (rule, start) =>
    validate({ size: 9, rules: [rule] }, start.padEnd(81, '.')).violations.map(
      ({ cells, message }) => `${cells} ${message}`,
    );
  assert.deepEqual(faults({ type: 'sandwich', side: 'left', index: 0, sum: 12 }, '9721'), [
    '0,1,2,3 The sandwich from row 1, column 1 cannot add up to 12',
  ]);
  assert.deepEqual(faults({ type: 'cage', cells: [0, 1], sum: 5 }, '1...7...4'), [
    '0,8 The cage at row 1, column 1 cannot add up to 5',
  ]);
  assert.deepEqual(
    faults({ type: 'columnIndexer', cells: [0] }, '3...7...1').map((own) => own[2]),
    ['8'],
  );
  assert.deepEqual(faults({ type: 'nonConsecutive' }, '2968571..'), [
    '0,1,2,3,4,5,6 The digits that are left for row 1, column 8 cannot keep a rule: non-consecutive',
  ]);
  // A cell that can hold no digit at all is not the fault of a clue on it.
  assert.deepEqual(faults({ type: 'odd', cells: [8] }, '12345678.........9'), []);
  assert.equal(faults({ type: 'doubleArrow', cells: [0] }, '').length, 1);
});

test('a clue that its own row forbids is never the fault of the digits', () => {
  const puzzle = { size: 4, rules: [{ type: 'palindrome', cells: [0, 1, 2] }] };
  assert.deepEqual([validate(puzzle).valid, validate(puzzle, '1'.padEnd(16, '.')).valid], [true, false]);
  assert.equal(analyze(puzzle, '1'.padEnd(16, '.')).status, 'unsolvable');
});

test('large boards that are nearly empty are decided', () => {
  const marked = (type, count, step) => [
    { type, cells: Array.from({ length: count }, (_, own) => own * step) },
  ];
  const of = (...types) => types.map((type) => ({ type }));
  const firstRow = Array.from({ length: 625 }, (_, cell) => (cell < 25 ? ((cell * 7) % 25) + 1 : 0));
  for (const [puzzle, status] of [
    [{ rules: of('disjointGroups') }, 'multiple'],
    [{ rules: of('disjointGroups'), givens: firstRow }, 'multiple'],
    [{ rules: [...of('disjointGroups'), { type: 'cage', cells: [0, 1, 2], sum: 20 }] }, 'multiple'],
    [{ rules: of('windoku') }, 'multiple'],
    [{ rules: marked('even', 12, 1) }, 'multiple'],
    [{ rules: marked('even', 13, 1) }, 'unsolvable'],
    [{ rules: marked('odd', 14, 25) }, 'unsolvable'],
    [{ rules: [...marked('even', 13, 26), ...marked('cage', 14, 26)] }, 'unsolvable'],
  ]) {
    const found = analyze({ size: 25, ...puzzle });
    assert.equal(found.status, status, JSON.stringify(puzzle.rules));
    for (const board of found.solutions ?? []) assert.ok(validate({ size: 25, ...puzzle }, board).solved);
    assert.notEqual(found.differingCells?.length, 0);
  }
});

test('the report is as the classic one', () => {
  assert.deepEqual(validate('12..............', new Uint8Array([1, 1, ...Array(14).fill(0)])), {
    valid: false,
    complete: false,
    solved: false,
    filled: 2,
    violations: ['row', 'box'].map((rule) => ({
      rule,
      index: 0,
      cells: [0, 1],
      message: `1 twice in ${rule} 1`,
    })),
    conflictCells: [0, 1],
    changedGivens: [1],
  });
  assert.ok(
    validate({ box: [2, 2] }, [
      [1, 2, 3, 4],
      [3, 4, 1, 2],
      [2, 1, 4, 3],
      [4, 3, 2, 1],
    ]).solved,
  );
});

test('clues that contradict each other are unsolvable, and digits that break one a conflict', () => {
  const sandwich = (side, sum) => ({ type: 'sandwich', side, index: 3, sum });
  const diagonal = [0, 10, 20, 30, 40, 50, 60, 70, 80];
  for (const rules of [
    [sandwich('left', 13), sandwich('right', 17)],
    [
      { type: 'littleKiller', cells: diagonal, sum: 44 },
      { type: 'littleKiller', cells: diagonal.toReversed(), sum: 45 },
    ],
    [{ type: 'cage', cells: [0, 1], sum: 99 }],
    [{ type: 'extraRegion', cells: [...diagonal, 1] }],
  ])
    assert.deepEqual(analyze({ size: 9, rules }), { status: 'unsolvable' });
  assert.equal(
    analyze({ size: 4, rules: [{ type: 'odd', cells: [0] }] }, '2'.padEnd(16, '.')).violations[0].rule,
    'odd',
  );
});

test('a search that runs out of time says so', () => {
  assert.deepEqual(analyze({ size: 25 }, undefined, { timeLimit: 0 }), { status: 'undecided' });
  assert.throws(() => countSolutions({ size: 25 }, 1e6, { timeLimit: 1 }), { code: 'time-limit' });
  assert.throws(() => analyze({ size: 4 }, undefined, { timeLimit: -1 }), { code: 'bad-option' });
});

test('no mistake that is found could be put back', () => {
  const [pick, { puzzle, boards }] = [seededRandom(5), SMALL[0]];
  const canBeFinished = (attempt) =>
    boards.some((board) => attempt.every((digit, cell) => !digit || digit === board[cell]));
  for (let round = 0; round < 100; round++) {
    const givens = boards[pick(288)].map((digit) => (pick(round % 2 ? 2 : 9) ? 0 : digit));
    const attempt = givens.map((digit) => digit || (pick(2) ? 0 : 1 + pick(4)));
    const wrong = findMistakes({ ...puzzle, givens }, attempt);
    const without = (cells) => attempt.map((digit, cell) => (cells.includes(cell) ? 0 : digit));
    assert.ok(
      canBeFinished(without(wrong)) &&
        wrong.every((cell) => !givens[cell] && !canBeFinished(without(wrong.filter((own) => own !== cell)))),
    );
  }
  assert.throws(() => findMistakes('1'.padEnd(16, '.'), '2'.padEnd(16, '.')), {
    code: 'changed-given',
    cell: 0,
  });
  assert.throws(() => findMistakes('11'.padEnd(16, '.'), '11'.padEnd(16, '.')), { code: 'unsolvable' });
});

test('a bad puzzle is refused, by its field', () => {
  const one = (rule) => ({ size: 4, rules: [{ type: 'antiKing' }, rule] });
  for (const [puzzle, message] of [
    [{ size: 3 }, /^size /],
    [{ size: 4.5 }, /^size /],
    [{ size: 4, givens: '5'.padEnd(16, '.') }, /^givens .* row 1, column 1/],
    [{ size: 4, givens: [Number.NaN, ...Array(15).fill(0)] }, /^givens /],
    [{ size: 4, givens: '' }, /^givens must have 16 cells/],
    [{ size: 4, regions: Array(16).fill(0) }, /^regions .* 16, not 4/],
    [{ size: 6, box: [2, 2] }, /^box /],
    [{ size: 4, antiKnight: true }, /"antiKnight" is no known field/],
    [{ size: 4, version: 2 }, /^version /],
    [{ size: 6, rules: [{ type: 'windoku' }] }, /^rules\[0\]\.type /],
    [one({ type: 'fog' }), /^rules\[1\]\.type is "fog"/],
    [one({ type: 'cage', cells: [0, 16] }), /^rules\[1\]\.cells has 16/],
    [one({ type: 'cage', cells: [0, -1] }), /^rules\[1\]\.cells /],
    [one({ type: 'cage', cells: [5, 5] }), /^rules\[1\]\.cells names row 2, column 2 twice/],
    [one({ type: 'cage', cells: [5], total: 3 }), /^rules\[1\]\."total"/],
    [one({ type: 'sandwich', side: 'left', index: 0 }), /^rules\[1\]\.sum is missing/],
  ])
    assert.throws(() => validate(puzzle), { name: 'SudokuError', code: 'bad-puzzle', message });
  assert.throws(() => validate({ size: 4, rules: Array(2001).fill({ type: 'odd', cells: [0] }) }), {
    code: 'too-large',
  });
  assert.throws(() => validate({ size: 4 }, { length: 1e9 }), { code: 'too-large' });
  assert.throws(() => validate('.'.repeat(17)), { code: 'wrong-length' });
  assert.throws(() => validate({ size: 4 }, 'é'.padEnd(16, '.')), { code: 'bad-character', cell: 0 });
  for (const call of [
    () => validate(4),
    () => validate({ size: 4 }, 4),
    () => findMistakes({ size: 4 }),
    () => parsePuzzle({}),
  ])
    assert.throws(call, TypeError);
});

test('a 3×3 box is a magic square in eight ways', () => {
  const cells = [0, 1, 2, 9, 10, 11, 18, 19, 20];
  const puzzle = whole({ size: 9, rules: [{ type: 'magicSquare', cells }] });
  const isPossible = (first, second) =>
    analyze(puzzle, [first, second, ...Array(79).fill(0)]).status === 'multiple';
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const starts = digits.flatMap((a) => digits.filter((b) => isPossible(a, b)).map((b) => `${a}${b}`));
  assert.deepEqual(starts, ['27', '29', '43', '49', '61', '67', '81', '83']);
});

test("a quadruple's message keeps its digits apart", () => {
  const rules = [{ type: 'quadruple', cells: [0, 1, 9, 10], digits: [1, 1] }];
  assert.match(validate({ size: 9, rules }, '23'.padEnd(81, '.')).violations[0].message, /all of 1, 1$/);
});

test('a line that meets itself counts each cell once', () => {
  const count = (rule) => countSolutions({ size: 4, rules: [rule] }, 1000);
  for (const [rule, cells, plain] of [
    [{ type: 'arrow', bulb: [0] }, [1, 2, 1], [1, 2]],
    [{ type: 'doubleArrow' }, [0, 1, 2, 1, 5], [0, 1, 2, 5]],
    [{ type: 'regionSum' }, [4, 1, 2, 6, 2], [4, 1, 2, 6]],
    [{ type: 'regionSum' }, [4, 1, 2, 1, 0], [4, 0, 1, 2]],
  ])
    assert.equal(count({ ...rule, cells }), count({ ...rule, cells: plain }), `${rule.type} ${cells}`);
});
