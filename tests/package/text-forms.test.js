import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { SudokuError } from 'valid-sudoku';
import { format, parse, parseAll } from 'valid-sudoku/text';
import { anyBoard, EMPTY, HARD, PUZZLE, rowsOf, SOLVED, seededRandom } from '../support/boards.js';
import { cellsOf, LAYOUTS } from '../support/layouts.js';

const random = seededRandom(4);
const without = (board, isDropped) =>
  [...board].map((cell, index) => (isDropped(index) ? '.' : cell)).join('');
const BOARDS = [
  PUZZLE,
  SOLVED,
  without(HARD, (cell) => cell < 9),
  without(PUZZLE, (cell) => cell % 9 === 8),
  without(PUZZLE, (cell) => cell % 9 === 0 || cell >= 72),
  without(PUZZLE, (cell) => cell >= 27 && cell < 54),
  `123456789${PUZZLE.slice(9)}`,
  [...PUZZLE].map((cell, index) => (index % 9 ? cell : index / 9 + 1)).join(''),
  ...Array.from({ length: 12 }, () => anyBoard(random)).filter((board) => board !== EMPTY),
];

function outcome(text) {
  try {
    return parse(text);
  } catch (error) {
    assert.ok(error instanceof SudokuError, error);
    return error;
  }
}

describe('every layout reads with any board and blank', () => {
  for (const { name, write, blanks } of LAYOUTS) {
    test(name, () => {
      for (const board of BOARDS) {
        for (const blank of blanks) {
          const text = write(cellsOf(board, blank));
          const read = outcome(text);
          assert.equal(read, board, `${read}\n${text}`);
        }
      }
    });
  }
});

describe('damage is refused in every layout', () => {
  const DAMAGE = {
    'a cell lost': (rows, row) => rows[row].splice(4, 1),
    'a cell added': (rows, row) => rows[row].splice(4, 0, '7'),
    'a stray letter': (rows, row, column) => rows[row].splice(column, 1, 'q'),
    'pencil marks': (rows, row, column) => rows[row].splice(column, 1, '127'),
  };
  for (const [kind, damage] of Object.entries(DAMAGE)) {
    test(kind, () => {
      for (const { name, write, blanks } of LAYOUTS) {
        // These writers turn a letter into a blank before the reader sees it.
        if (kind === 'a stray letter' && /^(pretty|flat) JSON|pandas$/.test(name)) continue;
        // With no right edge, a row that gains or loses a cell and ends in blanks is simply another row.
        if (kind.startsWith('a cell') && name === 'open and trimmed') continue;
        for (let trial = 0; trial < 30; trial++) {
          const rows = cellsOf([PUZZLE, HARD][random(2)], blanks[random(blanks.length)]);
          damage(rows, random(9), random(9));
          assert.ok(outcome(write(rows)) instanceof SudokuError, `${name}:\n${write(rows)}`);
        }
      }
    });
  }
});

test('every layout reads in every encoding and with every line end', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const encodings = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    utf16,
    (text) => utf16(text).swap16(),
  ];
  for (const { name, write, blanks } of LAYOUTS) {
    for (const end of ['\n', '\r\n', '\r', '\u2028']) {
      const text = `${write(cellsOf(HARD, blanks.at(-1)))}\n`.replaceAll('\n', end);
      for (const encode of encodings) assert.equal(outcome(encode(text)), HARD, name);
    }
  }
});

test('two grids of any layout are two entries', () => {
  for (const { name, write, blanks } of LAYOUTS) {
    const text = [PUZZLE, HARD].map((board) => write(cellsOf(board, blanks.at(-1)))).join('\n\n');
    assert.deepEqual(
      parseAll(text).map((entry) => entry.board ?? entry.error.message),
      [PUZZLE, HARD],
      name,
    );
  }
});

test('typographic forms of digits, blanks and spaces read as the plain ones', () => {
  const shifted = (zero) => PUZZLE.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));
  const rows = rowsOf(PUZZLE).join('\n');
  const latin1 = Buffer.from(`Énigme\n${rows}`, 'latin1');
  assert.throws(() => parse(Buffer.from(rows.replaceAll('.', '·'), 'latin1')), {
    reason: 'garbled',
    message: /save the file as UTF-8 \(line 1, column 3\)/,
  });
  const typed = [rows.replaceAll('...', '…'), [...PUZZLE].join('\u00a0'), [...PUZZLE].join('\u200b')];
  for (const text of [shifted(0xff10), shifted(0x660), shifted(0x6f0), latin1, ...typed]) {
    assert.equal(parse(text), PUZZLE);
  }
});

test('parse(format(board)) is the board, in every style', () => {
  const single = Array.from({ length: 81 }, (_, cell) => without(SOLVED, (index) => index !== cell));
  const counting = ['123456789'.repeat(9), '123456789'.padEnd(81, '.'), '.12345678'.padEnd(81, '.')];
  const boards = [
    EMPTY,
    ...BOARDS,
    ...single,
    ...counting,
    ...Array.from({ length: 3000 }, () => anyBoard(random)),
  ];
  for (const board of boards) {
    for (const style of ['line', 'rows', 'boxed', 'tsv']) {
      assert.equal(outcome(format(board, style)), board, format(board, style));
    }
  }
});

for (const folder of ['formats', 'formats/more'])
  describe(`the sample files in ${folder}`, () => {
    const read = (name) => readFileSync(new URL(`../fixtures/${folder}/${name}`, import.meta.url));
    for (const [name, { board, entries, refuse }] of Object.entries(JSON.parse(read('expected.json')))) {
      test(name, () => {
        if (refuse) return assert.throws(() => parse(read(name)), { name: 'SudokuError', code: refuse });
        if (board) return assert.equal(parse(read(name)), board);
        const found = parseAll(read(name)).map(({ line, error, ...rest }) =>
          error ? { error: true, line } : rest,
        );
        assert.deepEqual(found, entries);
      });
    }
  });
