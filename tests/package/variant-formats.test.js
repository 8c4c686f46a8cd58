import assert from 'node:assert/strict';
import { test } from 'node:test';
import lz from 'lz-string';
import { parse } from 'valid-sudoku/text';
import { analyze, formatPuzzle, parsePuzzle, validate } from 'valid-sudoku/variants';
import { PUZZLE, seededRandom } from '../support/boards.js';

const whole = (input) => JSON.parse(formatPuzzle(input, 'json'));
const chunks = (list, length) =>
  Array.from({ length: list.length / length }, (_, place) =>
    list.slice(place * length, (place + 1) * length),
  );
const letter = (digit) => digit.toString(36).toUpperCase();
const EMPTY_GRID = chunks(Array(16).fill({}), 4);
const JIGSAW = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];

const FPUZZLES = {
  size: 4,
  title: 'Süm 数 😀, or ~~~ ¿¿¿',
  grid: [[{ value: 1, given: true }, { value: 2 }, { givenPencilMarks: [3, 4] }, {}], ...EMPTY_GRID.slice(1)],
  killercage: [{ cells: ['R2C1', 'R2C2'], value: '7' }],
  arrow: [{ cells: ['R4C1'], lines: [['R4C1', 'R3C1', 'R3C2']] }],
  sandwichsum: [{ cell: 'R5C2', value: '0' }, { cell: 'R0C1' }],
};

test('f-puzzles JSON, and its link in every spelling', () => {
  const expected = {
    puzzle: whole({
      givens: '1'.padEnd(16, '.'),
      title: FPUZZLES.title,
      rules: [
        { type: 'restricted', cells: [2], digits: [3, 4] },
        { type: 'cage', cells: [4, 5], sum: 7 },
        { type: 'arrow', cells: [8, 9], bulb: [12] },
        { type: 'sandwich', side: 'bottom', index: 1, sum: 0 },
      ],
    }),
    attempt: [1, 2, ...Array(14).fill(0)],
    unchecked: [],
    readings: [],
  };
  const packed = lz.compressToBase64(JSON.stringify(FPUZZLES));
  assert.match(packed, /\+/);
  const payloads = [
    packed,
    packed.replaceAll('+', ' '),
    encodeURIComponent(packed),
    packed.replace(/=+$/, ''),
    packed.replace(/.{60}/g, '$&\r\n'),
  ];
  const starts = [
    '',
    'https://www.f-puzzles.com/?load=',
    'Try sudokupad.app/fpuzzles',
    'https://sudokupad.app/fpuz',
    'https://sudokupad.app/?puzzleid=fpuzzles',
  ];
  for (const text of [
    JSON.stringify(FPUZZLES, null, 2),
    ...starts.flatMap((start) =>
      payloads.flatMap((payload) => [start + payload, `${start + payload}&setting=1`]),
    ),
  ])
    assert.deepEqual(parsePuzzle(text), expected, text);
  assert.deepEqual(parsePuzzle(Buffer.from(`\ufeff${JSON.stringify(FPUZZLES)}`, 'utf16le')), expected);
  assert.throws(() => parsePuzzle(packed.slice(0, -20)), { code: 'bad-puzzle', message: /cut short/ });

  const written = formatPuzzle(expected.puzzle, 'fpuzzles').replace('https://sudokupad.app/fpuzzles', '');
  assert.equal(lz.compressToBase64(lz.decompressFromBase64(written)), written);
  assert.deepEqual(JSON.parse(lz.decompressFromBase64(written)).killercage, FPUZZLES.killercage);
});

test('whatever may be a rule and is not checked is named', () => {
  const unchecked = (more) =>
    parsePuzzle(JSON.stringify({ size: 4, grid: EMPTY_GRID, ...more })).unchecked.join();
  assert.match(unchecked({ chaos: [{}] }), /"chaos"/);
  assert.match(unchecked({ line: [{ lines: [['R1C1', 'R1C2']] }] }), /"line"/);
  assert.match(unchecked({ negative: ['other'] }), /"other"/);
  assert.match(unchecked({ killercage: [{ cells: ['R1C1'], value: '>2' }] }), /">2"/);
  assert.match(unchecked({ ruleset: "Cells a knight's move apart add up to 5." }), /knight/);
  assert.equal(
    unchecked({
      line: [{ fromConstraint: 'Renban' }],
      cage: [{ value: 'solution: 12' }],
      antiking: false,
    }),
    '',
  );
  assert.throws(() => unchecked({ thermometer: [{ lines: [['R1C1', 'R9C9']] }] }), {
    code: 'bad-puzzle',
    message: /^thermometer\[0\] names "R9C9"/,
  });
  assert.throws(() => unchecked({ killercage: [{ cells: ['R1C1', 'R1C1'] }] }), {
    message: /^killercage\[0\]\.cells names row 1, column 1 twice/,
  });
});

test('links that cannot be read say why', () => {
  for (const link of [
    'https://sudokupad.app/abc123xyz',
    'https://f-puzzles.com/?id=yabc',
    'tinyurl.com/x',
    'https://sudokupad.app/scl-weekly',
  ])
    assert.throws(() => parsePuzzle(link), { code: 'unsupported', message: /paste a link that holds/ });
  assert.throws(() => parsePuzzle(lz.compressToBase64(`{"${'a'.repeat(1_100_000)}`)), { code: 'too-large' });
  assert.throws(() => parsePuzzle(`{"rules":${'['.repeat(100_000)}`), { code: 'bad-puzzle' });
  assert.throws(() => parsePuzzle('.'.repeat(2 ** 21)), { code: 'too-large' });
});

test("SudokuPad's own links give their data, in both forms", () => {
  const regions = [0, 1, 2, 3].map((region) =>
    JIGSAW.flatMap((own, cell) => (own === region ? [[cell >> 2, cell & 3]] : [])),
  );
  const full = {
    cells: [[{ value: '2' }, {}, {}, {}], ...EMPTY_GRID.slice(1)],
    regions,
    cages: [
      {
        cells: [
          [3, 2],
          [3, 3],
        ],
        value: '5',
        unique: true,
      },
      { value: "title: It's" },
    ],
  };
  const short = `{ce:[[{v:2},,,],[,,,],[,,,],[,,,]],re:${JSON.stringify(regions)},ca:[{ce:[[3,2],[3,3]],v:5,unique:t},{v:'title: It\\'s'}]}`;
  const puzzle = whole({
    givens: '2'.padEnd(16, '.'),
    regions: JIGSAW,
    title: "It's",
    rules: [{ type: 'cage', cells: [14, 15], sum: 5 }],
  });
  for (const text of [JSON.stringify(full), short])
    assert.deepEqual(parsePuzzle(`https://sudokupad.app/scl${lz.compressToBase64(text)}`), {
      puzzle,
      unchecked: [],
      readings: [],
    });
});

test('ipuz, whose cells may count from 0 or from 1', () => {
  const read = (kind, more) =>
    parsePuzzle(
      JSON.stringify({
        version: 'http://ipuz.org/v2',
        kind: [`http://ipuz.org/${kind}#1`],
        puzzle: chunks([2, '3', null, { cell: 4 }, ...Array(12).fill(0)], 4),
        ...more,
      }),
    );
  assert.deepEqual(read('sudoku'), { puzzle: whole('23.4'.padEnd(16, '.')), unchecked: [], readings: [] });
  for (const cells of [
    [
      [4, 1],
      [4, 2],
    ],
    [
      [3, 0],
      [3, 1],
    ],
  ])
    assert.deepEqual(
      read('sudoku/killersudoku', { cages: [{ cells, value: 5, operator: '+' }] }).puzzle.rules,
      [{ type: 'cage', cells: [3, 7], sum: 5 }],
    );
  assert.equal(read('sudoku/diagonalsudoku').puzzle.rules.length, 2);
  assert.deepEqual(read('sudoku/latinsquare').puzzle.regions, Array(16).fill(null));
  assert.match(
    read('sudoku', { cages: [{ cells: [[4, 1]], value: 4, operator: '*' }] }).unchecked[0],
    /"\*"/,
  );
  assert.throws(() => read('crossword'), { code: 'unsupported' });
});

test('Solo IDs, and the text forms of killers and jigsaws', () => {
  const puzzleOf = (text) => parsePuzzle(text).puzzle;
  assert.deepEqual(
    puzzleOf('3x2xdb:a6_5zg'),
    whole({
      box: [3, 2],
      givens: '.65'.padEnd(36, '.'),
      rules: [{ type: 'risingDiagonal' }, { type: 'fallingDiagonal' }],
    }),
  );
  assert.deepEqual(puzzleOf('2x2k:p,l____________,10c10c10c10c').rules[1], {
    type: 'cage',
    cells: [4, 5, 6, 7],
    sum: 10,
  });
  assert.throws(() => puzzleOf('2x2:o'), { code: 'bad-puzzle' });
  assert.throws(() => puzzleOf('3x3#1234'), { code: 'unsupported' });
  const killer = whole({ size: 9, rules: [{ type: 'cage', cells: [0, 1, 9, 10], sum: 17 }] });
  assert.deepEqual(puzzleOf(`H<0<<<<<<^\`^<<<<<<${'>>^<<<<<<'.repeat(7)}`), killer);
  assert.deepEqual(
    puzzleOf(
      `3x3::k:${killer.givens.map((_, cell) => `${[0, 1, 9, 10].includes(cell) ? 17 * 256 : cell}:`).join('')}`,
    ),
    killer,
  );
  const [givens, labels] = ['1..2'.padEnd(16, '.'), JIGSAW.map((region) => 'abcd'[region]).join('')];
  assert.deepEqual(puzzleOf(labels).regions, JIGSAW);
  for (const text of [
    givens + labels,
    `${givens}\n${labels}`,
    `4 4\n${chunks([...givens, ...JIGSAW], 4)
      .map((row) => row.join(' '))
      .join('\n')}`,
  ])
    assert.deepEqual(puzzleOf(text), whole({ givens, regions: JIGSAW }));
  assert.equal(
    puzzleOf('3 - 7 -\n7 - 3 -\n3 - 7 -\n7 - 3 -\n1 1 2 2\n3 3 4 4\n5 5 6 6\n7 7 8 8').rules.length,
    8,
  );
});

function readOrSay(text) {
  try {
    return parsePuzzle(text).puzzle;
  } catch (error) {
    assert.fail(`${error.message}\n${text}`);
  }
}

for (const size of [4, 6, 8, 9, 12, 16, 25]) {
  test(`plain grids of size ${size}, in each alphabet and layout`, () => {
    const random = seededRandom(size);
    const puzzle = whole({
      givens: analyze({ size }).solutions[0].map((digit, cell) =>
        cell < size || (cell >= 2 * size && random(2)) ? digit : 0,
      ),
    });
    const width = puzzle.regions.indexOf(1);
    const spellings = [
      (digit) => (digit ? letter(digit) : '.'),
      (digit) => (digit ? letter(digit).toLowerCase() : '0'),
      (digit) => `${digit || '-'}`,
      (digit) => `${digit || -1}`,
    ];
    if (size > 9)
      spellings.push(
        (digit) => (digit ? letter(digit - 1) : '.'),
        (digit) => (digit ? letter(digit + 9) : '.'),
        (digit) => `${digit - 1}`,
      );
    for (const spell of spellings) {
      const rows = chunks(puzzle.givens.map(spell), size);
      const lines = (write, between = '\n') => rows.map(write).join(between);
      const framed = (row) =>
        `| ${chunks(row, width)
          .map((box) => box.map((cell) => cell.padStart(2)).join(' '))
          .join(' | ')} |`;
      const texts = [
        `Sudoku\n${size}\n# a comment\n${lines((row) => row.join(' '), '\r\n')}\n\nGood luck!`,
        lines((row) => row.join(',')),
        lines((row) => row.map((cell) => cell.replace(/^\.$/, '')).join('\t')),
        lines((row) => row.join(' '), ' '),
        chunks(rows.map(framed), size / width)
          .map((band) => band.join('\n'))
          .join('\n+-----+-----+\n'),
        `,${rows.map((_, place) => place + 1)}\n${lines((row, place) => `${place + 1},${row}`)}`,
        JSON.stringify(rows, null, 1),
        lines((row, place) => `- **Row ${place + 1}:** ${row.join(', ')}`),
        lines((row) => `**${row.join('  ')}**`),
        lines((row) => framed(row).replaceAll('|', '#')),
        `<answer>${lines((row) => row.join(' '))}</answer>`,
        `<table>\n${lines((row) => `<tr>${row.map((cell) => `<td>${cell.replace('.', '')}</td>`).join('')}</tr>`)}`,
        `\\begin{array}{|cc|cc|}\n${lines((row) => `${row.join(' & ').replaceAll('.', '')} \\\\`)}\n\\end{array}`,
        `Report${','.repeat(size - 1)}\n${','.repeat(size - 1)}\n${lines((row) => row.join(','))}`,
        lines((row) => `${row.join(';')};`),
        ...(rows.flat().every((cell) => cell.length === 1)
          ? [lines((row) => row.join('')), lines((row) => row.join(''), '')]
          : []),
      ];
      for (const text of texts) assert.deepEqual(readOrSay(text), puzzle, text);
    }
    const rows = chunks(puzzle.givens, size);
    const spaced = (box) => box.map((digit) => `${digit || ''}`.padStart(size > 9 ? 3 : 2)).join('');
    for (const text of [
      rows.map((row) => row.map((digit) => digit.toExponential(18).replace('+', '+0')).join(' ')).join('\n'),
      rows.map((row) => row.map((digit) => digit.toFixed(2)).join(',')).join('\n'),
      rows.map((row) => `|${chunks(row, width).map(spaced).join(' |')} |`).join('\n'),
      `Today it is ${puzzle.givens.map(letter).join('')}.`,
      `https://example.org/play?board=${puzzle.givens.map(letter).join('')}`,
      `\`\`\`json\n${JSON.stringify(puzzle)}\n\`\`\``,
    ])
      assert.deepEqual(readOrSay(text), puzzle, text);
    for (const style of ['line', 'rows']) {
      const text = formatPuzzle(puzzle, style);
      assert.deepEqual(parsePuzzle(text).puzzle, puzzle);
      assert.throws(() => parsePuzzle(text.slice(0, -1)), { name: 'SudokuError' });
      if (size !== 9) assert.throws(() => parse(text), /parsePuzzle\(\) from 'valid-sudoku\/variants'/);
    }
  });
}

test('frames give the shape of the boxes, and what is unclear takes an option', () => {
  const tall = whole({ box: [3, 2], givens: analyze({ box: [3, 2] }).solutions[0] });
  const rows = chunks(tall.givens, 6);
  assert.deepEqual(parsePuzzle(rows.map((row) => chunks(row.join(''), 2).join('|')).join('\n')).puzzle, tall);
  const unclear = [
    [tall.givens.join(''), { box: [3, 2] }, tall.givens[0]],
    ['AB'.padEnd(256, '.'), { alphabet: 'from-A' }, 1],
    ['G0'.padEnd(256, '.'), { alphabet: 'from-1' }, 16],
    ['1..4..1..1..4..1\n'.repeat(16), { size: 16 }, 1],
  ];
  for (const [text, options, first] of unclear) {
    assert.throws(() => parsePuzzle(text), { code: 'ambiguous', message: RegExp(Object.keys(options)[0]) });
    assert.equal(parsePuzzle(text, options).puzzle.givens[0], first);
  }
  assert.equal(parsePuzzle(`6x6\n${'1.....\n'.repeat(6)}`).puzzle.size, 6);
  assert.throws(() => parsePuzzle('1234\n3412\n214\n4321\n'), { code: 'wrong-length', line: 3 });
  assert.throws(() => parsePuzzle(`${PUZZLE}\n${PUZZLE.replace('5', '1')} and another`), {
    code: 'multiple-boards',
  });
});

test('a damaged cell is named, and neither headings nor a second board are taken for cells', () => {
  const rows = ['1,,,4,,', '4,,,1,,', ',3,,5,,1', '5,,,2,,', '3,,,6,,', '6,,2,,,5'];
  for (const heading of [[], ['1,2,3,4,5,6']]) {
    for (const [place, row] of rows.entries()) {
      for (const cell of ['#N/A', '#REF!', 'inf', '1.5', '@']) {
        const text = [...heading, ...rows.with(place, row.replace(/\d/, cell))].join('\n');
        const line = heading.length + place + 1;
        assert.throws(
          () => parsePuzzle(text),
          { code: 'bad-character', line, message: /found "[#i.@]"/ },
          text,
        );
      }
    }
  }
  assert.throws(() => parsePuzzle('12..\n3@12\n2..3\n4..1'), { code: 'bad-character', line: 2 });
  const board = JSON.stringify(rows.map((row) => row.split(',').map(Number)));
  for (const text of [
    ['0,1,2,3,4,5', ...rows.slice(1)].join('\n'),
    [',,,,,', ...rows.slice(1), ',,,,,'].join('\n'),
    [...rows, ...Array(3).fill('1 2 3 4 5 6\n6 5 4 3 2 1')].join('\n'),
    `[{"cells":${board}},{"cells":${board.replace('1', '2')}}]`,
  ])
    assert.throws(() => parsePuzzle(text), { name: 'SudokuError' }, text);
});

test('a style that cannot hold a rule says so', () => {
  assert.throws(() => formatPuzzle({ size: 4, rules: [{ type: 'antiKing' }] }, 'line'), {
    code: 'unsupported',
    message: /antiKing/,
  });
  assert.deepEqual(parsePuzzle(formatPuzzle({ regions: JIGSAW }, 'rows')).puzzle.regions, JIGSAW);
  assert.throws(() => formatPuzzle({ size: 4 }, 'xml'), { code: 'bad-option' });
});

test('givens that suggest other boxes or another size are read back as they were written', () => {
  const tallBoxes = { size: 6, givens: '3.5.1..1.35..6.2.4.6.2.43.5.1..1.3.5' };
  const lowDigits = { size: 16, givens: '1.2.3.4.'.repeat(32) };
  const edges = [4, 6, 9, 16, 25].flatMap((size) =>
    ['.', '1', size.toString(36).toUpperCase()].map((cell) => ({ size, givens: cell.repeat(size * size) })),
  );
  for (const source of [tallBoxes, lowDigits, ...edges]) {
    const { puzzle } = parsePuzzle(JSON.stringify(source));
    for (const style of ['line', 'rows'])
      assert.deepEqual(parsePuzzle(formatPuzzle(puzzle, style)).puzzle, puzzle);
  }
});

test('a damaged text gives a puzzle or an error, and never a trap', () => {
  const random = seededRandom(4);
  for (const source of [
    JSON.stringify(FPUZZLES),
    formatPuzzle({ regions: JIGSAW }, 'rows'),
    '2x2k:p,l____________,10c10c10c10c',
  ]) {
    for (let round = 0; round < 1000; round++) {
      const text = source.replace(/./gs, (own) =>
        random(source.length) < 2 ? source[random(source.length)].repeat(random(3)) : own,
      );
      try {
        validate(parsePuzzle(text).puzzle);
      } catch (error) {
        assert.equal(error.name, 'SudokuError', text);
      }
    }
  }
});
