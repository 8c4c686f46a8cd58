// Puzzles of any size, and ways to write one or many down.
import { analyze } from 'valid-sudoku/variants';

export const SIZES = [4, 6, 8, 9, 10, 12, 16, 25];

const symbol = (digit) => (digit ? digit.toString(36).toUpperCase() : '.');
export const flat = (digits) => digits.map(symbol).join('');
const chunks = (items, size) =>
  Array.from({ length: items.length / size }, (_, at) => items.slice(at * size, (at + 1) * size));

const solved = new Map();

/** A relabelled solution with a few cells emptied: in two rows, so that it is surely its only one. */
export function puzzleOfSize(size, random) {
  if (!solved.has(size)) solved.set(size, analyze({ size }).solutions[0]);
  const labels = Array.from({ length: size }, (_, digit) => [random(1e6), digit + 1]).sort(
    ([a], [b]) => a - b,
  );
  const solution = solved.get(size).map((digit) => labels[digit - 1][1]);
  const [row, column] = [random(size), random(size)];
  const givens = solution.map((digit, cell) =>
    Math.floor(cell / size) === row || cell % size === column ? 0 : digit,
  );
  return { size, givens, solution };
}

const rowsOf = (digits, write = symbol) => chunks(digits.map(write), Math.sqrt(digits.length));
const lines = (rows, write) => rows.map(write).join('\n');
const numbers = (digit) => `${digit}`;

function framed(digits) {
  const size = Math.sqrt(digits.length);
  const height = [5, 4, 3, 2].find((side) => size % side === 0 && side * side <= size);
  const rows = rowsOf(digits).map(
    (row) =>
      `| ${chunks(row, size / height)
        .map((box) => box.join(' '))
        .join(' | ')} |`,
  );
  const border = rows[0].replace(/[^|]/g, '-').replaceAll('|', '+');
  return [border, ...chunks(rows, height).flatMap((band) => [...band, border])].join('\n');
}

/** Each writes one board, which takes lines of its own. */
export const GRIDS = {
  line: flat,
  'line of zeros': (digits) => flat(digits).replaceAll('.', '0'),
  'line with a hash and a rating': (digits) => `00015097c6c3 ${flat(digits)}  7.2`,
  'line of numbers': (digits) => digits.join(),
  rows: (digits) => lines(rowsOf(digits), (row) => row.join('')),
  'spaced rows': (digits) =>
    lines(
      rowsOf(digits, (digit) => `${digit || '_'}`),
      (row) => row.join(' '),
    ),
  'rows of numbers': (digits) => lines(rowsOf(digits, numbers), (row) => row.join(' ')),
  'named rows': (digits) => lines(rowsOf(digits), (row, at) => `Row ${at + 1}: ${row.join(' ')}`),
  frame: framed,
  commas: (digits) =>
    lines(
      rowsOf(digits, (digit) => `${digit || '.'}`),
      (row) => row.join(),
    ),
  tabs: (digits) =>
    lines(
      rowsOf(digits, (digit) => `${digit || ''}`),
      (row) => row.join('\t'),
    ),
  Markdown: (digits) => {
    const [first, ...rest] = rowsOf(digits).map((row) => `| ${row.join(' | ')} |`);
    return [first, first.replace(/[^|]+/g, '---'), ...rest].join('\n');
  },
  array: (digits) => JSON.stringify(rowsOf(digits, Number)),
  'array of a row a line': (digits) =>
    `[\n${lines(rowsOf(digits, numbers), (row) => `  [${row.join(', ')}],`).slice(0, -1)}\n]`,
  'array of a cell a line': (digits) => JSON.stringify(rowsOf(digits, Number), null, 1),
  numpy: (digits) =>
    `[${rowsOf(digits, numbers)
      .map((row) => `[${row.join(' ')}]`)
      .join('\n ')}]`,
};

const csv =
  (header, write, sign = ',') =>
  (records) =>
    [header, ...records.map(write)].map((row) => row.join(sign)).join('\n');
const jsonLines = (write) => (records) => records.map((...own) => JSON.stringify(write(...own))).join('\n');
const asRows = (text) =>
  text.replace(
    new RegExp(`.{${Math.round(Math.sqrt(text.length)) || 1}}`, 'g'),
    (row) => `${[...row].join(' ')}\n`,
  );

/** Each writes records of `[puzzle, solution]`, as flat strings or as whatever is left of them. */
export const TABLES = {
  CSV: csv(['id', 'puzzle', 'solution'], (record, id) => [id, ...record]),
  'CSV with the solution first': csv(['solution', 'quizzes', 'rating'], ([puzzle, solution]) => [
    solution,
    puzzle,
    2.5,
  ]),
  'quoted semicolons': csv(['"Puzzle"', '"Solution"'], (record) => record.map((own) => `"${own}"`), ';'),
  'TSV under a comment': (records) =>
    `# made today\n${csv(['puzzle', 'answer'], (record) => record, '\t')(records)}`,
  'JSON Lines': jsonLines(([puzzle, solution], id) => ({ id, puzzle, solution })),
  'JSON Lines with the solution first': jsonLines(([puzzle, solution]) => ({ solution, puzzle })),
  responses: jsonLines(([puzzle, solution]) => ({
    question: `Solve this:\n${asRows(puzzle)}Go!`,
    response: `<answer>${asRows(solution)}</answer>`,
  })),
  'responses in CSV': csv(['prompt', 'response'], ([puzzle, solution]) => [
    `"Solve:\n${asRows(puzzle)}"`,
    `"It is\n${asRows(solution)}"`,
  ]),
  'a list in JSON': (records) =>
    JSON.stringify(
      records.map(([puzzle, solution]) => ({ puzzle, solution })),
      null,
      2,
    ),
  'a list under a key': (records) =>
    JSON.stringify({ name: 'mine', puzzles: records.map(([puzzle, solution]) => ({ puzzle, solution })) }),
};
