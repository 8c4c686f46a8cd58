import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { rate } from 'valid-sudoku/logic';
import { analyze, generate } from 'valid-sudoku/variants';

const [SIZES, KINDS, LEVELS] = [
  [4, 6, 8, 9],
  ['classic', 'diagonal', 'jigsaw', 'killer'],
  ['easy', 'medium', 'hard'],
];
const range = (count) => [...Array(count).keys()];
const levelsOf = (size, kind) => LEVELS.slice(0, size > 4 ? 3 : kind === 'killer' ? 2 : 1);

const MADE = SIZES.flatMap((size) =>
  KINDS.flatMap((kind) =>
    levelsOf(size, kind).flatMap((level) =>
      [1, 'two'].map((seed) => ({ size, kind, asked: level, ...generate({ size, kind, level, seed }) })),
    ),
  ),
);

const cellsWhere = (size, test) =>
  range(size * size).filter((cell) => test(Math.floor(cell / size), cell % size, cell));
const regionsOf = ({ size, regions }) =>
  range(size).map((own) => cellsWhere(size, (...place) => regions[place[2]] === own));

function isConnected(cells, size) {
  const reached = new Set(cells.slice(0, 1));
  for (const cell of reached)
    for (const other of [
      cell - size,
      cell + size,
      cell % size ? cell - 1 : -1,
      (cell + 1) % size ? cell + 1 : -1,
    ])
      if (cells.includes(other)) reached.add(other);
  return reached.size === cells.length;
}

/** Whether singles, and each cage's own combinations, fill the board. */
function isEasy(puzzle, kind) {
  const { size, givens, rules } = puzzle;
  const houses = [
    ...range(size).flatMap((line) => [
      cellsWhere(size, (row) => row === line),
      cellsWhere(size, (_, column) => column === line),
    ]),
    ...regionsOf(puzzle),
    ...(kind === 'diagonal'
      ? [cellsWhere(size, (a, b) => a === b), cellsWhere(size, (a, b) => a + b === size - 1)]
      : []),
  ];
  const digits = range(size).map((less) => less + 1);
  const left = givens.map((digit) => (digit ? [digit] : digits));
  const fillings = ([cell, ...rest], sum, used) =>
    cell === undefined
      ? sum === 0
        ? [used]
        : []
      : left[cell].flatMap((digit) =>
          used.includes(digit) ? [] : fillings(rest, sum - digit, [...used, digit]),
        );
  for (let before; before !== `${left}`; ) {
    before = `${left}`;
    for (const house of houses) {
      for (const digit of digits) {
        const places = house.filter((cell) => left[cell].includes(digit));
        const holder = places.length === 1 ? places[0] : places.find((cell) => left[cell].length === 1);
        for (const cell of holder === undefined ? [] : places)
          left[cell] = left[cell].filter((own) => (own === digit) === (cell === holder));
      }
    }
    for (const { cells, sum } of rules.filter((rule) => rule.type === 'cage')) {
      const found = fillings(cells, sum, []);
      for (const [place, cell] of cells.entries())
        left[cell] = left[cell].filter((digit) => found.some((own) => own[place] === digit));
    }
  }
  return left.every((own) => own.length === 1);
}

test('every puzzle is unique, of its kind, and easy only if that was asked for', () => {
  for (const { size, kind, asked, puzzle, solution, level } of MADE) {
    const types = [...new Set(puzzle.rules.map((rule) => rule.type))];
    assert.deepEqual(analyze(puzzle), { status: 'unique', solution });
    assert.deepEqual([puzzle.size, level, isEasy(puzzle, kind)], [size, asked, asked === 'easy']);
    assert.deepEqual(
      types,
      { diagonal: ['risingDiagonal', 'fallingDiagonal'], killer: ['cage'] }[kind] ?? [],
    );
    assert.equal(
      `${puzzle.regions}` !== `${MADE.find((own) => own.size === size).puzzle.regions}`,
      kind === 'jigsaw',
    );
  }
});

test('the classic rating agrees with the levels', () => {
  for (const seed of range(8)) {
    const [easy, medium, hard] = LEVELS.map(
      (level) => rate(generate({ level, seed }).puzzle.givens.join('')).score,
    );
    assert.ok(easy <= 2.3 && medium <= 2.8 && hard >= 2 && hard <= 5.4, `${[easy, medium, hard]}`);
  }
});

test('pieces and cages are connected, and a killer has few single cells and no givens above easy', () => {
  for (const { size, kind, level, puzzle } of MADE) {
    const cages = kind === 'killer' ? puzzle.rules.map((rule) => rule.cells) : [];
    for (const cells of [...regionsOf(puzzle), ...cages]) assert.ok(isConnected(cells, size));
    if (kind !== 'killer') continue;
    assert.deepEqual(
      cages.flat().sort((a, b) => a - b),
      range(size * size),
    );
    assert.ok(cages.filter((cells) => cells.length === 1).length <= size / 4);
    assert.ok(level === 'easy' || puzzle.givens.every((digit) => digit === 0));
  }
});

test('an easy puzzle has a given and an empty cell in every region', () => {
  for (const { puzzle } of MADE.filter(({ kind, level }) => kind !== 'killer' && level === 'easy'))
    for (const cells of regionsOf(puzzle))
      assert.equal(new Set(cells.map((cell) => puzzle.givens[cell] === 0)).size, 2);
});

test('a seed always gives the same puzzle, and no seed a new one', () => {
  const made = MADE.map(({ puzzle: { givens, regions, rules } }) => [
    givens,
    regions,
    rules.map((own) => [own.cells, own.sum]),
  ]);
  assert.equal(
    createHash('sha256').update(JSON.stringify(made)).digest('hex').slice(0, 16),
    '1f7077ccb5396ba1',
  );
  assert.deepEqual(generate({ size: 6, seed: 7 }), generate({ size: 6, seed: '7' }));
  assert.notDeepEqual(generate().solution, generate().solution);
});

test('what cannot be made is refused', () => {
  assert.deepEqual([generate({ size: 4 }).level, generate({ size: 6 }).level], ['easy', 'medium']);
  for (const [options, message] of [
    [{ size: 4, level: 'medium' }, /^A 4×4 classic puzzle cannot be medium\. Its hardest level is easy\.$/],
    [{ size: 4, kind: 'killer', level: 'hard' }, /hardest level is medium/],
    [{ size: 16 }, /4, 6, 8 or 9, not 16/],
    [{ size: 2 ** 32 + 9 }, /size/],
    [{ size: 6.5 }, /size/],
    [{ kind: 'samurai' }, /killer/],
    [{ level: 'diabolical' }, /easy, medium, hard/],
    [{ difficulty: 'easy' }, /level/],
  ])
    assert.throws(() => generate(options), { code: 'bad-option', message });
  for (const options of [null, 9, { size: '9' }, { seed: {} }])
    assert.throws(() => generate(options), TypeError);
});
