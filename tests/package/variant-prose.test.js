// Rules that a puzzle has only as prose and drawings.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import lz from 'lz-string';
import { toSvg } from 'valid-sudoku/svg';
import { formatPuzzle, parsePuzzle, validate } from 'valid-sudoku/variants';
import { seededRandom } from '../support/boards.js';
import { board, cage, circle, label, line, middle, read, SOLUTION, square } from '../support/drawn.js';

const [GREY, GREEN, PURPLE, ORANGE, BLUE] = ['#CFCFCF', '#A3E048', '#D23BE7', '#EB7532', '#34BBE6'];
const UNCONFIRMED = 'whether its rules were read rightly, which solving did not confirm';
const ring = (cell) => circle(middle(cell), 0.8, '#FFFFFF');
const THERMOMETER = { lines: [line(GREY, 2, 0)], underlays: [circle(middle(0), 0.8, GREY)] };
const DOTS = { overlays: [circle([0.5, 1], 0.3, '#FFFFFF'), circle([1, 1.5], 0.3, '#000000')] };
const [WHITE, BLACK] = [
  { type: 'difference', cells: [0, 1] },
  { type: 'ratio', cells: [1, 10] },
];

/** A text, its drawings, and the rules that they make. */
const UNDERSTOOD = [
  ['Normal sudoku rules apply. Good luck!', {}, []],
  ['1. Place the digits 1-9 once each in every row, column and 3x3 box.', {}, []],
  ["Cells a knight's move apart (in chess) never hold the same digit.", {}, [{ type: 'antiKnight' }]],
  ['Orthogonal neighbours may not be consecutive.', {}, [{ type: 'nonConsecutive' }]],
  [
    'No digit repeats on the marked diagonal.',
    {
      lines: [
        {
          color: BLUE,
          wayPoints: [
            [9, 0],
            [0, 9],
          ],
        },
      ],
    },
    [{ type: 'risingDiagonal' }],
  ],
  [
    'Cages show their sums. Digits do not repeat in them.',
    { cages: [cage('7', 0, 1), cage('', 2, 3)] },
    [
      { type: 'cage', cells: [0, 1], sum: 7 },
      { type: 'cage', cells: [2, 3] },
    ],
  ],
  ['𝗧𝗵𝗲𝗿𝗺𝗼: digits rise from the bulb.', THERMOMETER, [{ type: 'thermometer', cells: [0, 1, 2] }]],
  [
    'Normal thermo rules apply.',
    { ...THERMOMETER, lines: [...THERMOMETER.lines, line(GREY, 10, 1)] },
    [
      { type: 'thermometer', cells: [0, 1, 2] },
      { type: 'thermometer', cells: [0, 1, 10] },
    ],
  ],
  [
    'An arrow adds up to its pill, which is read left to right. Digits may repeat on arrows.',
    { arrows: [line(GREY, 1, 19)], overlays: [circle([0.5, 1], 0.8, '#FFFFFF', { width: 1.8 })] },
    [{ type: 'arrow', cells: [10, 19], bulb: [0, 1] }],
  ],
  [
    'Neighbours on a green line differ by five or more (e.g. 1 and 7); on an orange line they differ by at least 4.',
    { lines: [line(ORANGE, 9, 10), line(GREEN, 0, 2)] },
    [
      { type: 'whispers', cells: [0, 1, 2], difference: 5 },
      { type: 'whispers', cells: [9, 10], difference: 4 },
    ],
  ],
  [
    'Renban:\nEach purple line holds a set of consecutive digits. These may be in any order.',
    { lines: [line(PURPLE, 0, 1), line(PURPLE, 10, 1)] },
    [{ type: 'renban', cells: [0, 1, 10] }],
  ],
  [
    'Digits on a line lie between those in its circles.',
    { lines: [line(GREY, 0, 4)], overlays: [ring(0), ring(2), ring(4)] },
    [
      { type: 'between', cells: [0, 1, 2] },
      { type: 'between', cells: [2, 3, 4] },
    ],
  ],
  [
    'White dots join consecutive digits, black dots digits in a 1:2 ratio. Not all dots are given.',
    DOTS,
    [WHITE, BLACK],
  ],
  [
    'Kropki rules apply. All dots are given.',
    DOTS,
    [WHITE, BLACK, { type: 'negativeDifference' }, { type: 'negativeRatio' }],
  ],
  [
    'Cells joined by an X sum to 10, and those joined by a V to 5.',
    { overlays: [label([0.5, 1], 'X'), label([1, 0.5], 'V')] },
    [
      { type: 'xv', cells: [0, 1], sum: 10 },
      { type: 'xv', cells: [0, 9], sum: 5 },
    ],
  ],
  [
    'The digits in a circle appear in the four cells around it.',
    { overlays: [circle([1, 1], 0.7, '#FFFFFF'), label([0.85, 1], '1 2'), label([1.15, 1], 5)] },
    [{ type: 'quadruple', cells: [0, 1, 9, 10], digits: [1, 2, 5] }],
  ],
  [
    'Grey circles are odd, and grey squares are even.',
    { underlays: [circle(middle(0), 0.7, GREY), square(1, 0.7, GREY)] },
    [
      { type: 'odd', cells: [0] },
      { type: 'even', cells: [1] },
    ],
  ],
  [
    'A number outside is the sum of the diagonal that it points along.',
    {
      overlays: [label([-0.5, 2.5], 9)],
      arrows: [
        {
          color: '#000',
          wayPoints: [
            [-0.2, 2.2],
            [0, 2],
          ],
        },
      ],
    },
    [{ type: 'littleKiller', cells: [1, 9], sum: 9 }],
  ],
  [
    'Clues outside give the sum of the digits between 1 and 9.',
    { overlays: [label([1.5, 9.5], 0)] },
    [{ type: 'sandwich', side: 'right', index: 1, sum: 0 }],
  ],
  [
    'Cages show their sums. Digits may repeat if allowed by other rules.',
    { cages: [cage('2', 2, 12)] },
    [{ type: 'sumCage', cells: [2, 12], sum: 2 }],
  ],
  [
    'Inequality signs point to the smaller digit.',
    { overlays: [label([0.5, 1], '<'), { ...label([1, 0.5], '>'), angle: 90 }] },
    [
      { type: 'greaterThan', cells: [1, 0] },
      { type: 'greaterThan', cells: [0, 9] },
    ],
  ],
  [
    'Odd and even digits alternate along a red line.',
    { lines: [line('#E6261F', 0, 2)] },
    [{ type: 'parityLine', cells: [0, 1, 2] }],
  ],
  [
    'The central box is a magic square.',
    {},
    [{ type: 'magicSquare', cells: [30, 31, 32, 39, 40, 41, 48, 49, 50] }],
  ],
  [
    'A circled digit shows how many circles hold that digit.',
    { overlays: [ring(0), ring(20)] },
    [{ type: 'countingCircles', cells: [0, 20] }],
  ],
  [
    'The blue regions hold the same digits in the same positions.',
    { underlays: [31, 1, 0, 30].map((cell) => square(cell, 1, BLUE)) },
    [{ type: 'clone', cells: [0, 1], copy: [30, 31] }],
  ],
  [
    '- Runs: a purple line is a set of consecutive non-repeating digits.',
    { lines: [{ color: PURPLE, thickness: 10, d: 'M32 32h128' }] },
    [{ type: 'renban', cells: [0, 1, 2] }],
  ],
  [
    'An X joins digits that add to 10, a V joins digits that add to 5, all Xs and Vs are given.',
    { overlays: [label([0.5, 1], 'X')] },
    [{ type: 'xv', cells: [0, 1], sum: 10 }, { type: 'negativeXV' }],
  ],
];

for (const [text, parts, rules] of UNDERSTOOD) {
  test(`understood: ${text}`, () => {
    const { puzzle, unchecked, readings } = read(text, parts);
    assert.deepEqual([puzzle.rules.map(({ color, ...rule }) => rule), puzzle.drawings], [rules, undefined]);
    // An empty board has many solutions.
    assert.deepEqual(unchecked, rules.length > 0 ? [UNCONFIRMED] : []);
    assert.deepEqual(new Set(readings.flatMap((reading) => reading.rules)), new Set(rules.keys()));
  });
}

/** The givens of SOLUTION, but for its first row. */
const NEARLY_SOLVED = {
  cells: board().cells.map((cells, row) =>
    cells.map((_, column) => (row ? { value: SOLUTION[9 * row + column] } : {})),
  ),
};

test('a reading is believed only if the puzzle then has one solution', () => {
  const sentence = 'Digits increase along thermometers.';
  const sound = read(`Normal sudoku rules apply.\n- ${sentence}`, { ...THERMOMETER, ...NEARLY_SOLVED });
  assert.deepEqual([sound.unchecked, sound.readings], [[], [{ sentence, rules: [0] }]]);
  const backwards = { ...THERMOMETER, underlays: [circle(middle(2), 0.8, GREY)], ...NEARLY_SOLVED };
  for (const { puzzle, unchecked } of [
    read(sentence, backwards),
    read(sentence, THERMOMETER, { solution: SOLUTION.join('') }),
  ])
    assert.deepEqual([puzzle.rules.length, unchecked], [1, [UNCONFIRMED]]);
});

test('a rule in the data needs no confirmation, and is not switched off to fit a solution', () => {
  for (const text of ['', 'Cages show their sums.', 'Cages show their sums.\nFor Ann, on her birthday.']) {
    const cages = [{ ...cage('12', 2, 3), unique: true }];
    const { puzzle, solution, readings, unchecked } = read(text, { cages }, { solution: SOLUTION.join('') });
    assert.deepEqual([readings, unchecked.includes(UNCONFIRMED)], [[], false]);
    assert.match(validate(puzzle, solution).violations[0].message, /adds up to 7, not 12/);
  }
});

test('one word too many, and the sentence is quoted and its clue only drawn', () => {
  const [cages, lines] = [{ cages: [cage('12', 0, 1)] }, { lines: [line(GREEN, 0, 2)] }];
  for (const [text, parts] of [
    ['Digits in a cage multiply to its total.', cages],
    ['All cages have equal sums.', cages],
    ['In cages, neighbours are not consecutive.', cages],
    ['Three cells on a green line hold one each of 1, 2; 3, 4, 5; and 6, 7, 8, 9.', lines],
    ['Each cage has a different sum.', cages],
    ['Not all cages sum to their clue.', cages],
    ['Neighbours on a green line differ by at most 5.', lines],
    ['Neighbours on a green line must not differ by 5 or more.', lines],
    ['Neighbours on a red line differ by at least 5.', lines],
    ['A green line has no consecutive digits, in any order.', lines],
    ['Digits decrease from the bulb of a thermometer.', THERMOMETER],
    ['Digits do not increase along a thermometer.', THERMOMETER],
    ['Digits along an arrow sum to its circle.', lines],
    ['The blue regions are clones.', { underlays: [0, 1, 30, 39].map((cell) => square(cell, 1, BLUE)) }],
    ['Die Ziffern in einem Käfig ergeben die Summe.', cages],
    ['회색 원은 홀수입니다.', lines],
  ]) {
    const { puzzle, unchecked } = read(`Normal sudoku rules apply. ${text}`, parts);
    assert.deepEqual([puzzle.rules, unchecked[0]], [[], `"${text}"`]);
    assert.ok(puzzle.drawings.length > 0, text);
  }
});

test('a sentence that turns a known wording around is quoted, and its rule is never believed', () => {
  const lines = readFileSync(new URL('../fixtures/rules/misread.jsonl', import.meta.url), 'utf8');
  const cases = lines
    .trim()
    .split('\n')
    .map((text) => JSON.parse(text));
  const unquoted = cases.filter(({ input }) => !parsePuzzle(input).unchecked[0].startsWith('"'));
  assert.ok(unquoted.length <= 3, unquoted.map(({ sentence }) => sentence).join('\n'));
  for (const { input } of unquoted) assert.ok(parsePuzzle(input).unchecked.includes(UNCONFIRMED));
  const diagonals = 'Each diagonal holds exactly two different digits.';
  assert.deepEqual(read(diagonals).unchecked, [`"${diagonals}"`]);
});

test('a negative rule that we lack is quoted', () => {
  for (const text of ['All thermometers are given.', 'All possible thermos are shown.'])
    assert.ok(read(`Normal thermo rules apply. ${text}`, THERMOMETER).unchecked.includes(`"${text}"`));
});

test('a sentence that bends a rule stops it, and no other', () => {
  const parts = { ...THERMOMETER, cages: [{ ...cage('7', 30, 31), unique: true }] };
  const typesWith = (text) =>
    read(`Digits increase along thermometers. Cages show their sums.\n${text}`, parts).puzzle.rules.map(
      ({ type }) => type,
    );
  assert.deepEqual(typesWith('Draw a loop.'), ['cage', 'thermometer']);
  assert.deepEqual(typesWith('One thermometer is upside down.'), ['cage']);
  assert.deepEqual(typesWith('Some cages multiply instead.'), ['thermometer']);
  assert.deepEqual(typesWith('One clue lies.'), []);
  assert.deepEqual(typesWith('Nine cells are doublers.'), []);
});

test("a line keeps its setter's colour, in JSON, links and pictures", () => {
  const { puzzle } = read(
    'Neighbours on a green line differ by at least 5. Neighbours on an orange line differ by at least 4. Thermo rules apply.',
    { ...THERMOMETER, lines: [...THERMOMETER.lines, line(ORANGE, 9, 10), line(GREEN, 18, 20)] },
  );
  assert.deepEqual(
    puzzle.rules.map(({ color }) => color),
    ['#a3e048', '#eb7532', undefined],
  );
  puzzle.rules[2].color = '#2040e0';
  for (const style of ['json', 'fpuzzles'])
    assert.deepEqual(new Set(parsePuzzle(formatPuzzle(puzzle, style)).puzzle.rules), new Set(puzzle.rules));
  const { ruleset } = JSON.parse(
    lz.decompressFromBase64(formatPuzzle(puzzle, 'fpuzzles').split('fpuzzles')[1]),
  );
  assert.match(ruleset, /It is blue\..*5 or more\. It is green\..*4 or more\. It is orange\./s);
  assert.match(toSvg(puzzle), /color="#a3e048".*color="#eb7532"/s);
  assert.throws(() => validate({ rules: [{ type: 'renban', cells: [0], color: 'url(x)' }] }), {
    field: 'rules[0].color',
  });
});

test('a drawing that no sentence names is kept, and named', () => {
  const { puzzle, unchecked } = read('Normal sudoku rules apply.', THERMOMETER);
  assert.deepEqual(puzzle.rules, []);
  assert.deepEqual(unchecked, ['a drawing of the kind "circle"', 'a drawing of the kind "line"']);
  assert.deepEqual(puzzle.drawings[1], {
    type: 'line',
    points: [
      [2.5, 0.5],
      [0.5, 0.5],
    ],
    thickness: 0.156,
    stroke: '#cfcfcf',
  });
});

test('a rule that the stored solution breaks becomes a drawing', () => {
  const withSum = (sum, unique, more) =>
    read(
      `Cages show their sums. Digits increase along thermometers. ${more}`,
      { ...THERMOMETER, ...NEARLY_SOLVED, cages: [{ ...cage(sum, 2, 3), unique }] },
      { solution: SOLUTION.join('') },
    );
  for (const [unique, more] of [
    [true, 'A cage may hide a surprise.'],
    [undefined, ''],
  ]) {
    assert.equal(withSum(7, unique, more).puzzle.rules.length, 2);
    const { puzzle, solution, unchecked } = withSum(12, unique, more);
    assert.deepEqual([solution, puzzle.rules.map(({ type }) => type)], [SOLUTION, ['thermometer']]);
    assert.match(JSON.stringify(puzzle.drawings), /"12"/);
    assert.match(unchecked.join(), /"cage", which the stored solution breaks/);
    assert.ok(validate(puzzle, solution).solved);
  }
});

test('a stored solution that repeats digits in a row is set aside, or shows that this is no Sudoku', () => {
  const solution = '1'.repeat(81);
  const parsed = read('Normal sudoku rules apply. Thermo rules apply.', THERMOMETER, { solution });
  assert.deepEqual([parsed.solution, parsed.puzzle.rules.length], [undefined, 1]);
  assert.match(parsed.unchecked.join(), /^the stored solution, which repeats/);
  assert.throws(() => read('Fill the grid with ones.', {}, { solution }), {
    code: 'unsupported',
    reason: 'other-rules',
  });
});

test('what was not checked is still named after the puzzle is saved as JSON', () => {
  const { puzzle, unchecked } = read('Digits in a cage multiply.', { cages: [cage('12', 0, 1)] });
  assert.deepEqual(parsePuzzle(formatPuzzle(puzzle, 'json')), { puzzle, unchecked, readings: [] });
  const notes = ['as it was stored'];
  const stored = { puzzle: { ...puzzle, unchecked: notes }, solution: SOLUTION, unchecked: notes };
  assert.deepEqual(parsePuzzle(JSON.stringify({ ...stored.puzzle, solution: SOLUTION })), {
    ...stored,
    readings: [],
  });
  assert.deepEqual(parsePuzzle('{"size":4,"description":"For Ann, on her birthday."}').unchecked, []);
});

test('fog is said not to be shown', () => {
  for (const { unchecked } of [read('The grid is covered in fog.'), read('', { foglight: [[0, 0]] })])
    assert.match(unchecked.join(), /^the fog, which is not shown/);
});

test('damaged prose and drawings give a puzzle or an error, and never a trap', () => {
  const random = seededRandom(26);
  const odd = [0, -1, 0.5, 9, 99.9, 1e9, -1e-9, '"é"', 'null', '[]'];
  for (let round = 0; round < 600; round++) {
    const [[text, parts], [more, others]] = [0, 1].map(() => UNDERSTOOD[random(UNDERSTOOD.length)]);
    const prose = `${text} ${more}`.replace(/./gu, (own) => (random(60) ? own : '.(:é '[random(5)]));
    const json = JSON.stringify({ ...others, ...parts }).replace(/(?<=[:,[])[\d.]+/g, (own) =>
      random(12) ? own : odd[random(odd.length)],
    );
    try {
      const { puzzle } = read(prose, JSON.parse(json));
      assert.deepEqual(parsePuzzle(formatPuzzle(puzzle, 'json')).puzzle, puzzle);
      parsePuzzle(formatPuzzle(puzzle, 'fpuzzles'));
    } catch (error) {
      assert.equal(error.name, 'SudokuError', prose + json);
    }
  }
});
