// The links of setters' programs, and the drawings that they carry.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import lz from 'lz-string';
import { analyze, countSolutions, formatPuzzle, parsePuzzle, validate } from 'valid-sudoku/variants';
import { PUZZLE } from '../support/boards.js';
import { board, circle, label, line, read, SOLUTION } from '../support/drawn.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/links/${name}.txt`, import.meta.url), 'utf8');
const rows = (size, cell = () => ({})) =>
  Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => cell(row, column)));
const unpacked = (link) => JSON.parse(lz.decompressFromBase64(link.split('fpuzzles')[1]));
const fpuzzles = (more) => parsePuzzle(JSON.stringify({ size: 4, grid: rows(4), ...more }));

function sudokuMaker(constraints, more) {
  const regions = parsePuzzle('{"size":9}').puzzle.regions;
  const puzzle = { cells: Array(81).fill({}), constraints: [{ type: 1, regions }, ...constraints], ...more };
  const packed = lz.compressToEncodedURIComponent(JSON.stringify({ formatVersion: '1.5.0', puzzle }));
  return parsePuzzle(`https://sudokumaker.app/?puzzle=${encodeURIComponent(packed)}`);
}

test("SudokuPad's shortened form opens with no packing, and with no regions has no boxes", () => {
  const { puzzle, unchecked } = parsePuzzle(
    "{id:'x',ce:[[{v:1},{v:2},,],[{v:2},,,],[,,,],[,,,]],ca:[{v:'Title: It\\'s'}],l:[{wp:[[0.5,0.5],[1.5,0.5]],c:000123,th:6.4}]}",
  );
  assert.deepEqual(
    [puzzle.title, puzzle.regions, validate(puzzle).valid],
    ["It's", Array(16).fill(null), true],
  );
  assert.deepEqual([puzzle.drawings[0].stroke, unchecked.length], ['#000123', 1]);
  assert.deepEqual(parsePuzzle(fixture('scl-global')).puzzle.rules, [{ type: 'nonConsecutive' }]);
});

test('the shortened form may leave out its first cell', () => {
  const text = "{id:'a puzzle that is long enough to be no short link',ce:[[,{v:2},,],[,,,],[,,,],[,,,]]}";
  for (const form of [text, `https://sudokupad.app/scl${lz.compressToBase64(text)}`])
    assert.deepEqual(parsePuzzle(form).puzzle.givens.slice(0, 2), [0, 2]);
});

test('scf holds a classic, with its flags and names', () => {
  assert.equal(formatPuzzle(parsePuzzle(fixture('scf')).puzzle, 'line'), PUZZLE);
  const { puzzle } = parsePuzzle(`${fixture('scf').trim()}*xtTwo%20words*aAnn*`);
  assert.deepEqual([puzzle.rules.length, puzzle.title, puzzle.author], [2, 'Two words', 'Ann']);
  assert.throws(() => parsePuzzle(fixture('scf').trim().slice(0, -1)), { reason: 'damaged-link' });
});

test("a payload may have another packing's prefix in it", () => {
  const link = formatPuzzle(PUZZLE, 'fpuzzles').replace(/=+$/, '');
  for (const prefix of ['/scl', '/ctC', '/scf', '/penpa'])
    for (const start of [link, link.split('fpuzzles')[1]])
      assert.equal(formatPuzzle(parsePuzzle(start + prefix + 'A'.repeat(50)).puzzle, 'line'), PUZZLE);
});

test('a margin is cut away, and what stands in it is outside the board', () => {
  const canvas = board(1);
  canvas.cells[0][1].value = 12;
  canvas.cells[1][1].value = 1;
  const solution = rows(11, (row, column) =>
    row % 10 && column % 10 ? SOLUTION[row * 9 + column - 10] : '.',
  );
  const parsed = read('', canvas, { solution: solution.flat().join('') });
  assert.deepEqual([parsed.puzzle.size, parsed.puzzle.givens[0], parsed.solution], [9, 1, SOLUTION]);
  assert.deepEqual(read('Sandwich rules apply.', canvas).puzzle.rules, [
    { type: 'sandwich', side: 'top', index: 0, sum: 12 },
  ]);
  assert.throws(() => read('', { cells: board().cells.slice(1), regions: [] }), {
    code: 'unsupported',
    reason: 'other-shape',
  });
});

test("SudokuMaker's rules are data", () => {
  assert.equal(analyze(parsePuzzle(fixture('sudokumaker')).puzzle).status, 'unique');
  const { puzzle, unchecked } = sudokuMaker([
    { type: 13, disabled: true },
    {
      type: 200,
      clues: [
        { edge: 1, value: 1 },
        { edge: 9, value: 3 },
      ],
      negative: [],
    },
    { type: 202, clues: [], negative: [10, 5] },
    { type: 303, clues: [{ corner: 11, digits: [1] }] },
    { type: 406, lines: [[0, 1]], groups: [14, 112, 896] },
    { type: 408, bulbsWithArrows: [{ bulbCells: [6], arrows: [[6, 5, 4]] }] },
    { type: 500, clues: [{ outerCell: 3, diagonal: 1, value: 6 }] },
    { type: 501, clues: [{ outerCell: 11, value: 0 }] },
  ]);
  assert.deepEqual(unchecked, []);
  assert.deepEqual(puzzle.rules, [
    { type: 'difference', cells: [0, 1] },
    { type: 'difference', cells: [0, 9], difference: 3 },
    { type: 'negativeXV' },
    { type: 'quadruple', cells: [0, 1, 9, 10], digits: [1] },
    { type: 'entropic', cells: [0, 1] },
    { type: 'arrow', cells: [5, 4], bulb: [6] },
    { type: 'littleKiller', cells: [1, 9], sum: 6 },
    { type: 'sandwich', side: 'left', index: 0, sum: 0 },
  ]);
});

test("SudokuMaker's custom code is named, its symbols drawn, and its full cells are the solution", () => {
  const { puzzle, solution, attempt, unchecked } = sudokuMaker(
    [
      { type: 1000, definition: { name: 'Snake' } },
      { type: 2002, params: [{ type: 'ellipse', rx: 0.2, ry: 0.2, fill: '#ff0000ff' }], symbols: [[1, 0.5]] },
    ],
    { cells: SOLUTION.map((value) => ({ value })) },
  );
  assert.deepEqual([solution, attempt, unchecked[0]], [SOLUTION, undefined, 'the rule "Snake"']);
  assert.deepEqual(puzzle.drawings, [
    { type: 'circle', points: [[1, 0.5]], width: 0.4, height: 0.4, fill: '#ff0000', over: true },
  ]);
});

const ruleCase = (name) => readFileSync(new URL(`../fixtures/rules/${name}`, import.meta.url), 'utf8');

for (const [name, { solutions, attempt, valid }] of Object.entries(JSON.parse(ruleCase('expected.json'))))
  test(`${name} is read as its program means it`, () => {
    const { puzzle, unchecked } = parsePuzzle(ruleCase(name));
    // Our negative rules cannot hold under a dot, as this one's does.
    if (name === 'sm-override-flag.json') assert.match(unchecked.join(), /^the unmarked edges/);
    else if (attempt) assert.equal(validate(puzzle, attempt).valid, valid);
    else assert.equal(countSolutions(puzzle, 1000), solutions);
  });

test('what is not checked is worded for a solver, and survives JSON and links', () => {
  const { puzzle, unchecked } = sudokuMaker([{ type: 405 }, { type: 4000 }, { type: 306, cells: [0, 40] }]);
  assert.deepEqual(puzzle.rules, [{ type: 'countingCircles', cells: [0, 40] }]);
  assert.match(unchecked.join(), /^the rule "sequence line",the fog/);
  for (const style of ['json', 'fpuzzles'])
    assert.deepEqual(parsePuzzle(formatPuzzle(puzzle, style)), {
      puzzle,
      unchecked,
      readings: [],
      hasFog: true,
    });
  assert.throws(() => formatPuzzle({ ...puzzle, rules: [] }, 'line'), { code: 'unsupported' });
});

test('a samurai, and a puzzle with other digits, are refused', () => {
  const moved = ([down, right]) =>
    board().regions.map((box) => box.map(([row, column]) => [row + down, column + right]));
  const corners = [0, 12].flatMap((down) => [0, 12].flatMap((right) => moved([down, right])));
  const regions = [...corners, ...moved([6, 6]).filter((_, box) => box % 2 || box === 4)];
  assert.throws(() => read('', { cells: rows(21), regions }), { reason: 'other-shape' });
  for (const open of [
    () => read('Place the digits 0-8 in each row, column and box.'),
    () => read('', {}, { solution: SOLUTION.map((digit) => digit - 1).join('') }),
    () => fpuzzles({ grid: rows(4, (row, column) => (row + column ? {} : { value: 7, given: true })) }),
    () => sudokuMaker([], { type: 'custom', minDigit: 0, maxDigit: 8 }),
  ])
    assert.throws(open, { code: 'unsupported', reason: 'other-rules', message: /other than 1 to/ });
});

test("other programs' links are named, and a short link gives its payload's address", () => {
  for (const [name, message] of [
    ['iss', /Interactive/],
    ['penpa', /Penpa/],
    ['sudokustudio-link', /SudokuStudio/],
  ])
    assert.throws(() => parsePuzzle(fixture(name)), { code: 'unsupported', reason: 'other-format', message });
  for (const link of [
    'https://sudokupad.app/abc123?setting=1',
    'sudokupad.app/?puzzleid=abc123',
    'https://app.crackingthecryptic.com/sudoku/abc123',
  ])
    assert.throws(() => parsePuzzle(link), {
      reason: 'short-link',
      address: 'https://sudokupad.app/api/puzzle/abc123',
    });
  assert.throws(
    () => parsePuzzle('tinyurl.com/x'),
    (error) => !('address' in error),
  );
});

test("f-puzzles' prose, shading and odd values", () => {
  const rulesOf = (more) => fpuzzles(more).puzzle.rules;
  const first = (cell) => ({ grid: rows(4, (row, column) => (row + column ? {} : cell)) });
  const knight = "Cells a knight's move apart differ.";
  assert.deepEqual(rulesOf({ metadata: { rules: knight } }), [{ type: 'antiKnight' }]);
  assert.deepEqual(rulesOf({ cage: [{ cells: ['R1C1'], value: `rules: ${knight}` }] }), [
    { type: 'antiKnight' },
  ]);
  assert.deepEqual(rulesOf({ ...first({ c: '#A8A8A8' }), ruleset: 'Grey cells hold even digits.' }), [
    { type: 'even', cells: [0] },
  ]);
  assert.deepEqual(rulesOf({ killercage: [{ cells: ['R1C1'], value: '0' }] }), [
    { type: 'cage', cells: [0] },
  ]);
  const { drawings } = fpuzzles({ killercage: [{ cells: ['R1C1'], value: '<3' }] }).puzzle;
  assert.deepEqual(drawings, [{ type: 'cage', points: [[0.5, 0.5]], stroke: '#000000', text: '<3' }]);
  assert.match(fpuzzles(first({ value: '?', given: true })).unchecked[0], /given "\?"/);
  const sandwichsum = [{ cell: 'R0C1', value: '2' }];
  assert.equal(rulesOf({ sandwichsum, ruleset: 'Outside clues add up the crust of a sandwich.' }).length, 1);
  assert.deepEqual(rulesOf({ sandwichsum, ruleset: 'A number outside counts the tents.' }), []);
  const thirds = { ratio: [{ cells: ['R1C1', 'R1C2'], value: '3' }], negative: ['ratio'] };
  assert.match(fpuzzles(thirds).unchecked[0], /1 to 2/);
});

test('a tagged drawing is passed over only if its rule is there', () => {
  const lines = [['R1C1', 'R1C2']];
  const line = [{ lines, outlineC: '#67F067', width: 0.3, fromConstraint: 'Whispers' }];
  assert.deepEqual(fpuzzles({ line, whispers: [{ lines }] }).unchecked, []);
  assert.deepEqual(fpuzzles({ line }).unchecked, ['a drawing of the kind "line"']);
});

test('only numbers, colours and text are taken from a source', () => {
  const { puzzle, unchecked } = read('', {
    lines: [{ ...line('url(https://example.org/a)', 0, 1), style: 'x', onclick: 'x' }, { d: 'M0 0<a>' }],
    overlays: [label([0.5, 0.5], '<b>'), circle([1e9, 0], 1, 'red'), circle([900, 0], 1, 'red')],
  });
  assert.deepEqual(
    puzzle.drawings.map(({ stroke, text }) => stroke ?? text),
    ['#888888', '<b>'],
  );
  assert.doesNotMatch(JSON.stringify(puzzle), /example|onclick|style/);
  assert.match(unchecked[0], /not shown/);
  assert.throws(() => read('', { overlays: Array(4001).fill(label([0, 0], 'a')) }), { code: 'too-large' });
});

test('a path of SVG is taken for its numbers, and a curve becomes short steps', () => {
  const pointsOf = (d) =>
    read('', { lines: [{ d, color: '#000000' }] }).puzzle.drawings?.map(({ points }) => points.join(' '));
  assert.deepEqual(pointsOf('M32,32 96 32v64l-64-0Zm.64e2.0H0'), [
    '0.5,0.5 1.5,0.5 1.5,1.5 0.5,1.5 0.5,0.5',
    '1.5,0.5 0,0.5',
  ]);
  assert.match(
    pointsOf('M0 0Q64 128 128 0T256 0')[0],
    /^0,0 (\S+ ){3}1,1 (\S+ ){3}2,0 (\S+ ){3}3,-1 .* 4,0$/,
  );
  for (const d of ['M0 0A9 9 0 0 0 9 9', 'M0 0L9', 'L9 9', 'M0 0Z9', '9'])
    assert.equal(pointsOf(d), undefined, d);
});

test('a fault in a drawing names its field', () => {
  const sound = { type: 'circle', points: [[-0.5, 1.25]], width: 1, height: 1, fill: '#00000080' };
  assert.deepEqual(JSON.parse(formatPuzzle({ size: 4, drawings: [sound] }, 'json')).drawings, [sound]);
  for (const [field, value] of Object.entries({
    type: 'image',
    points: [],
    width: -1,
    fill: 'red',
    text: 1,
    over: 1,
  }))
    assert.throws(() => validate({ size: 4, drawings: [{ ...sound, [field]: value }] }), {
      code: 'bad-puzzle',
      field: `drawings[0].${field}`,
    });
  assert.throws(() => validate({ size: 4, drawings: [{ ...sound, href: 'x' }] }), { code: 'bad-puzzle' });
});

test("ipuz's wordoku is Sudoku, and its calcudoku is not", () => {
  const ipuz = (kind) =>
    parsePuzzle(JSON.stringify({ kind: [`http://ipuz.org/sudoku/${kind}#1`], puzzle: rows(4, () => 0) }));
  assert.deepEqual(ipuz('wordoku').unchecked, []);
  assert.throws(() => ipuz('calcudoku'), { code: 'unsupported' });
});

test('a link that we write draws what SudokuPad would not, and has the rules in words', () => {
  const cells = [0, 1, 2];
  for (const [rule, words, drawn] of [
    [{ type: 'restricted', cells: [0], digits: [1, 3] }, /^Restricted/m, { text: 1 }],
    [{ type: 'rowIndexer', cells: [0] }, /^Row indexer.* It is blue/m, { rectangle: 6 }],
    [{ type: 'negativeRatio' }, /^All black dots/m, {}],
    [{ type: 'lockout', cells }, /differ by 4/, { line: 1, rectangle: 2 }],
    [{ type: 'doubleArrow', cells }, /^Double arrow/m, { line: 1, circle: 2 }],
    [{ type: 'slowThermometer', cells }, /^Slow/m, { line: 1, circle: 1 }],
    [{ type: 'renban', cells }, /^Renban.* It is pink/m, { line: 1 }],
    [{ type: 'xSum', side: 'top', index: 0, sum: 9 }, /^X-sum/m, { circle: 1, text: 1 }],
    [{ type: 'greaterThan', cells: [1, 0] }, /^Inequality/m, { rectangle: 2, circle: 0 }],
    [{ type: 'sumCage', cells, sum: 9 }, /^Sum cage/m, { cage: 1 }],
  ]) {
    const puzzle = { description: 'For Ann.', rules: [rule] };
    const link = formatPuzzle(puzzle, 'fpuzzles');
    const json = unpacked(link);
    assert.match(json.ruleset, /^For Ann.\n\nPlace the digits 1 to 9/);
    assert.match(json.ruleset, words);
    for (const [key, count] of Object.entries(drawn))
      assert.equal(json[key]?.length ?? 0, count, `${rule.type} ${key}`);
    assert.deepEqual(parsePuzzle(link), {
      puzzle: JSON.parse(formatPuzzle(puzzle, 'json')),
      unchecked: [],
      readings: [],
    });
  }
});

test('lines of one kind show their numbers where those differ', () => {
  const labelsOf = (...differences) => {
    const rules = differences.map((difference, row) => ({
      type: 'whispers',
      cells: [9 * row, 9 * row + 1],
      difference,
    }));
    return unpacked(formatPuzzle({ rules }, 'fpuzzles')).text?.map(({ value }) => value);
  };
  assert.deepEqual([labelsOf(4, 4), labelsOf(4, 5)], [undefined, ['4', '5']]);
});

test("a link keeps a cell's colour below its clues, and refuses a text that it cannot place", () => {
  const drawings = [{ type: 'rectangle', points: [[1.5, 0.5]], width: 1, height: 1, fill: '#cfcfcf' }];
  const link = formatPuzzle({ size: 4, drawings }, 'fpuzzles');
  assert.deepEqual(
    [unpacked(link).grid[0][1], parsePuzzle(link).puzzle.drawings],
    [{ c: '#cfcfcfff' }, drawings],
  );
  const far = { type: 'text', points: [[0.5, -1.5]], size: 0.4, fill: '#000000', text: '7' };
  assert.throws(() => formatPuzzle({ size: 4, drawings: [far] }, 'fpuzzles'), { code: 'unsupported' });
});

test('a link is not written if it would be too large to read back', () => {
  const points = Array.from({ length: 4100 }, (_, place) => [place % 2, 1]);
  const drawings = [{ type: 'line', points, thickness: 0.1, stroke: '#000000' }];
  assert.throws(() => formatPuzzle({ size: 4, drawings }, 'fpuzzles'), { code: 'unsupported' });
});

test('drawings keep their places in a link that we write', () => {
  const drawings = [
    {
      type: 'line',
      points: [
        [0.5, 0.5],
        [1.5, 2.5],
      ],
      thickness: 0.2,
      stroke: '#ff0000',
    },
    { type: 'cage', points: [[0.5, 0.5]], stroke: '#000000', text: '<7' },
    { type: 'text', points: [[2.25, -0.4]], size: 0.4, fill: '#0000ff', text: 'A', over: true },
  ];
  const { puzzle, unchecked } = parsePuzzle(formatPuzzle({ size: 4, drawings }, 'fpuzzles'));
  assert.deepEqual([puzzle.drawings, unchecked.length], [drawings, 3]);
  const slanted = {
    ...drawings[0],
    points: [
      [0, 0],
      [2, 2],
    ],
  };
  const [bar] = parsePuzzle(formatPuzzle({ size: 4, drawings: [slanted] }, 'fpuzzles')).puzzle.drawings;
  assert.deepEqual([bar.type, bar.points, bar.angle], ['rectangle', [[1, 1]], 45]);
});
