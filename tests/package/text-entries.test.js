import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, test } from 'node:test';
import { SudokuError } from 'valid-sudoku';
import { format, parse, parseAll } from 'valid-sudoku/text';
import { EMPTY, HARD, PUZZLE, put, rowsOf, SOLVED } from '../support/boards.js';

const rows = (board) => rowsOf(board).join('\n');
const nested = (board) => rowsOf(board).map((row) => [...row].map((cell) => Number(cell) || 0));
const NAMES = { [PUZZLE]: 'puzzle', [HARD]: 'hard', [SOLVED]: 'solved', [EMPTY]: 'empty' };

/** Entries in brief, such as "2 puzzle+solved, 3 wrong-length". */
const brief = (text) =>
  parseAll(text)
    .map(({ line, board, attempt, error }) => {
      const layers = [board, attempt].filter(Boolean).map((layer) => NAMES[layer] ?? layer);
      return `${line} ${error?.code ?? layers.join('+')}`;
    })
    .join(', ');

function cases(table) {
  for (const [name, text, expected] of table) test(name, () => assert.equal(brief(text), expected));
}

// biome-ignore format: a table
describe('a solution is tied to its puzzle', () => cases([
  ['without a header', `7,${PUZZLE},${SOLVED},2.5`, '1 puzzle+solved'],
  ['with the solution first', `${SOLVED}\t${PUZZLE}`, '1 puzzle+solved'],
  ['by the header', `"Solution";"Puzzle"\n"${HARD}";"${PUZZLE}"`, '2 puzzle+hard'],
  ['among colons', `${PUZZLE}:1:${SOLVED}\n${HARD}:0`, '1 puzzle+solved, 2 hard'],
  ['unless it is empty', `quizzes,solutions\n${PUZZLE},${SOLVED}\n${HARD},`, '2 puzzle+solved, 3 hard'],
  ['when the puzzle is spaced', `${rowsOf(PUZZLE).join(' ')},${SOLVED}`, '1 puzzle+solved'],
  ['beside a decimal comma', `rating;solution;puzzle\n2,5;${HARD};${PUZZLE}`, '2 puzzle+hard'],
  ['beside a long hash', `${'1234567890'.repeat(6)}abcd,${PUZZLE},${SOLVED}`, '1 puzzle+solved'],
  ['beside a quoted comma', `name,puzzle,solution\n"Ann, Bo",${PUZZLE},${SOLVED}`, '2 puzzle+solved'],
  ['in a Markdown table', `| puzzle | solution |\n|---|---|\n| ${PUZZLE} | ${SOLVED} |`, '3 puzzle+solved'],
  ['in JSON', JSON.stringify([{ answer: SOLVED, puzzle: PUZZLE }, { puzzle: HARD }]), '1 puzzle+solved, 1 hard'],
  ['in pretty JSON', JSON.stringify([{ puzzle: HARD }, { solution: SOLVED, puzzle: PUZZLE }], null, 1), '3 hard, 7 puzzle+solved'],
  ['in JSON arrays', JSON.stringify({ puzzle: nested(PUZZLE), solution: nested(SOLVED) }), '1 puzzle+solved'],
  ['in SadMan sections', `[Puzzle]\n${rows(PUZZLE)}\n[State]\n${rows(SOLVED)}\n[PencilMarks]\n,29,29,,,,,,`, '2 puzzle+solved'],
  ['in a SadMan file with no [Puzzle]', `${rows(PUZZLE)}\n[State]\n${rows(SOLVED)}\n[Colours]\n${rows(EMPTY)}`, '1 puzzle+solved'],
  ['but not to a neighbour in an array', JSON.stringify([PUZZLE, SOLVED]), '1 puzzle, 1 solved'],
  ['nor to an unrelated puzzle', `${PUZZLE} ${HARD}`, '1 puzzle, 1 hard'],
]));

const short = (board) => rowsOf(board).slice(1).join('\n');
const bands = (board) => rows(board).replace(/((?:.{9}\n){3})/g, '$1\n');
const csv = (board) => format(board, 'tsv').replaceAll('\t', ',');

// biome-ignore format: a table
describe('a damaged board never hides or shifts the others', () => cases([
  ['a letter in a list', `${PUZZLE}\n${put(HARD, { 40: 'q' })}\n${HARD}`, '1 puzzle, 2 bad-character, 3 hard'],
  ['lines cut short', `${PUZZLE}\n53..7\n${PUZZLE.slice(0, 30)}\n${'.'.repeat(80)}\n${HARD}`, '1 puzzle, 2 wrong-length, 3 wrong-length, 4 wrong-length, 5 hard'],
  ['a puzzle beside its solution', `${PUZZLE.slice(1)},${SOLVED}\n${HARD},`, '1 wrong-length, 2 hard'],
  ['a lost puzzle', `id,puzzle,solution\n1,,${SOLVED}\n2,${PUZZLE},${SOLVED}`, '2 no-board, 3 puzzle+solved'],
  ['a lost puzzle with no header', `1,${PUZZLE},${SOLVED}\n2,n/a,${SOLVED}`, '1 puzzle+solved, 2 no-board'],
  ['a solution cut short', `puzzle,solution\n${PUZZLE},${SOLVED.slice(0, 12)}`, '2 wrong-length'],
  ['a record of words', `a,${PUZZLE}\nb,missing\nc,${HARD}`, '1 puzzle, 2 no-board, 3 hard'],
  ['a hashed record cut short', `00a1509706c3 ${PUZZLE} 7.2\n00afbe9706c3 530070000600195 7.2`, '1 puzzle, 2 wrong-length'],
  ['a game in XML', `<game data="${PUZZLE}"/>\n<game data="5300"/>\n<game data="${HARD}"/>`, '1 puzzle, 2 no-board, 3 hard'],
  ['a grid short of a row', `${short(PUZZLE)}\n\n${rows(HARD)}`, '1 wrong-length, 10 hard'],
  ['a titled grid short of a row', `Grid 01\n${short(PUZZLE)}\nGrid 02\n${rows(HARD)}`, '2 wrong-length, 11 hard'],
  ['a band short of a row', `${bands(PUZZLE).slice(10)}\n\n\n${bands(HARD)}`, '1 wrong-length, 13 hard'],
  ['grids with nothing between them', `${short(PUZZLE)}\n${rows(HARD)}`, '1 wrong-length'],
  ['a row in a stack of arrays', JSON.stringify([nested(PUZZLE).slice(1), nested(HARD)]), '1 wrong-length, 1 hard'],
]));

// biome-ignore format: a table
describe('collections', () => cases([
  ['grids back to back', `${rows(PUZZLE)}\n${rows(HARD)}`, '1 puzzle, 10 hard'],
  ['frames back to back', `${format(PUZZLE, 'boxed')}\n${format(HARD, 'boxed')}`, '2 puzzle, 15 hard'],
  ['bands evenly spaced', `${bands(PUZZLE)}\n\n${bands(HARD)}`, '1 puzzle, 13 hard'],
  ['numbered grids', `1\n${rows(PUZZLE)}\n2\n${rows(HARD)}`, '2 puzzle, 12 hard'],
  ['grids between rules', `${rows(PUZZLE)}\n---------\n${rows(HARD)}\n${'='.repeat(40)}`, '1 puzzle, 11 hard'],
  ['ten sheets between empty rows', Array(10).fill(csv(HARD)).join('\n,,,,,,,,\n'), Array.from({ length: 10 }, (_, n) => `${n * 10 + 1} hard`).join(', ')],
  ['a sheet with margins', `,,,,,,,,,,\n${csv(PUZZLE).replace(/^.*$/gm, ',$&,')}\n,,,,,,,,,,`, '2 puzzle'],
  ['a counted list', `2\n${PUZZLE}\n# ${SOLVED}\n${HARD}`, '2 puzzle, 4 hard'],
  ['a list, then a labelled grid', `${PUZZLE}\n${rowsOf(HARD).map((row, n) => `${'ABCDEFGHI'[n]} ${row}`).join('\n')}`, '1 puzzle, 2 hard'],
  ['only prose', 'Nothing today.', ''],
]));

test('long collections keep every grid whole', () => {
  for (const [write, between] of [
    [rows, '\n'],
    [rows, '\n\n'],
    [bands, '\n\n'],
    [bands, '\n\n\n'],
    [csv, '\n,,,,,,,,\n'],
  ]) {
    const boards = Array.from({ length: 2503 }, (_, index) => (index % 3 ? HARD : PUZZLE));
    const read = parseAll(boards.map(write).join(between)).map((entry) => entry.board);
    assert.ok(
      read.length === boards.length && read.every((board, index) => board === boards[index]),
      JSON.stringify(between),
    );
  }
});

describe('a refusal says what was found, and where', () => {
  const pencilled = format(PUZZLE, 'boxed').replaceAll('.', '124');
  const numbered = rowsOf(PUZZLE).map(
    (row, index) => `${[index + 1, ...row.slice(1).replaceAll('.', ' ')].join()},`,
  );
  // biome-ignore format: a table
  const refusals = [
    ['80 cells', PUZZLE.slice(1), 'wrong-length', /81 cells, but found 80/, 1, 1],
    ['82 cells', `Title\n  ${PUZZLE}1`, 'wrong-length', /found 82/, 2, 3],
    ['80 cells and a number', `${PUZZLE.slice(1)} 1`, 'wrong-length', /found 80/, 1, 1],
    ['78 cells and a rating', `${PUZZLE.slice(3)} 7.2`, 'wrong-length', /found 78/, 1, 1],
    ['80 spaced cells after a number', `Puzzle 1 ${[...PUZZLE.slice(1)].join(' ')}`, 'bad-character', /"P"/, 1, 1],
    ['a short row on a line, and a number', `${rowsOf(PUZZLE).join(' ').slice(1)} 1`, 'wrong-length', /equal groups/, 1],
    ['part of a row after nine', `${rows(PUZZLE)}\n1..4.`, 'wrong-length', /found 5/, 10, 1],
    ['8 rows', short(PUZZLE), 'wrong-length', /9 rows, but found 8/, 1],
    ['8 rows and a border', `${short(PUZZLE)}\n---------`, 'wrong-length', /found 8/, 1],
    ['8 rows under labels', `  1 2 3 4 5 6 7 8 9\n${format(PUZZLE, 'boxed').replace(/\n.*/, '')}`, 'wrong-length', /9 rows, but found 8/, 1],
    ['a short row', rows(PUZZLE).replace('6..195...', '6..195..'), 'wrong-length', /9 cells in a row, but found 8/, 2],
    ['uneven rows on a line', rowsOf(PUZZLE).join('/').replace('./6', '/.6'), 'wrong-length', /equal groups/, 1],
    ['uneven boxes', format(PUZZLE, 'boxed').replace('. | . 7', '. . | 7'), 'wrong-length', /equal groups/, 2],
    ['uneven lists', JSON.stringify(nested(PUZZLE)).replace('0],[6', '0,6],[').replace('[,', '['), 'wrong-length', /found 10/, 1],
    ['a table of 7 columns', '| 1 |   | 2 |   | 3 |   | 4 |\n'.repeat(9), 'wrong-length', /found 7/, 1],
    ['spaces that were collapsed', format(PUZZLE, 'boxed').replaceAll('.', '').replace(/ +/g, ' '), 'wrong-length', /in a row/, 2],
    ['a stray letter', rows(put(PUZZLE, { 20: 'é' })), 'bad-character', /"é"/, 3, 3],
    ['a stray first letter', rows(put(PUZZLE, { 9: 'B' })), 'bad-character', /"B"/, 2, 1],
    ['an emoji after full-width digits', `５３😀${PUZZLE.slice(3)}`, 'bad-character', /"😀"/, 1, 3],
    ['a number above 9', JSON.stringify(nested(PUZZLE)).replace('7', '17'), 'ambiguous', /several digits/, 1, 11],
    ['pencil marks', pencilled, 'ambiguous', /pencil marks/, 2, 7],
    ['labels or cells', numbered.join('\n'), 'ambiguous', /unclear/, 1],
    ['a packed link', 'https://example.org/?bd=S9B0e0c7u0g0f8a9k0b', 'no-board', /packed/, 1],
    ['a link in prose', 'The rules are at https://example.org/rules for all.', 'no-board', /Found no board/],
    ['a space in a hashed record', `00a1509706c3 ${PUZZLE.replaceAll('.', '0').replace(/.{40}/, '$& ')} 7.2`, 'wrong-length', /found 40/, 1, 14],
    ['a missing number', JSON.stringify(nested(PUZZLE)).replace('5', ''), 'wrong-length', /missing/, 1],
    ['two boards', `${PUZZLE}\n${HARD}`, 'multiple-boards', /found 2/, 2],
    ['nothing', '', 'no-board', /is empty/],
  ];
  for (const [name, text, code, message, line, column] of refusals) {
    test(name, () => {
      assert.throws(
        () => parse(text),
        (error) => {
          assert.ok(error instanceof SudokuError);
          assert.match(error.message, message);
          assert.deepEqual([error.code, error.line, error.column], [code, line, column]);
          return true;
        },
      );
    });
  }
});

const spaced = (board) =>
  rowsOf(board)
    .map((row) => [...row].join(' '))
    .join('\n');
const STARTED = put(PUZZLE, { 2: 4 });
const games = (version, cell) =>
  `<game data="version: ${version}&#10;${[...STARTED].map((digit, index) => cell(+digit || 0, +(PUZZLE[index] === '.'))).join('')}"/>`;

// biome-ignore format: a table
describe("a player's digits are the attempt", () => cases([
  ['HoDoKu, alone', PUZZLE.replace('.', '+4'), `1 puzzle+${STARTED}`],
  ['HoDoKu, a cell short', `:0000:x:${PUZZLE.replace('..', '+4')}:::`, '1 wrong-length'],
  ['but not spaces in a link', `https://example.org/?p=${rowsOf(SOLVED).join('+')}`, '1 solved'],
  ['OpenSudoku with notes', games(1, (digit, free) => `${digit}|${digit ? '-' : '1,2,'}|${free}|`), `1 puzzle+${STARTED}`],
  ['OpenSudoku with two kinds of note', games(4, (digit, free) => `${digit}|0|96|${free}|`), `1 puzzle+${STARTED}`],
  ['OpenSudoku, a field short', games(3, (digit, free) => `${digit}|0|${free}|`).replace('|0|', '|'), '1 wrong-length'],
  ['moves and exclusions', `${rows(PUZZLE)}\n\nI021\nE03002\nI024`, `1 puzzle+${STARTED}`],
  ['a move on a given', `${rows(PUZZLE)}\n\nI001`, '11 bad-character'],
  ['titles that look like moves', `I001\n${rows(PUZZLE)}\nI002\n${rows(HARD)}`, '2 puzzle, 12 hard'],
  ['ipuz with entries alone, and a solution', JSON.stringify({ puzzle: nested(PUZZLE), solution: nested(SOLVED), saved: nested(put(EMPTY, { 2: 4 })) }, null, 1), `4 puzzle+${STARTED}`],
]));

const answer = `You gave me:\n${spaced(PUZZLE)}\nSo "here" it is:\n\n${format(SOLVED, 'boxed')}\nRow 1 is\n5 3 4 6 7 8 9 1 2\nas needed.`;
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

// biome-ignore format: a table
describe("a text field's last grid is the attempt", () => cases([
  ['in JSON', JSON.stringify({ text: answer, puzzle: PUZZLE }), '1 puzzle+solved'],
  ['over a stated solution', JSON.stringify({ puzzle: PUZZLE, solution: HARD, response: answer }), '1 puzzle+solved'],
  ['with the puzzle in a prompt', JSON.stringify({ prompt: `Solve:\n${spaced(PUZZLE)}`, completion: answer }), '1 puzzle+solved'],
  ['in a chat', JSON.stringify({ puzzle: PUZZLE, messages: [{ role: 'user', content: spaced(PUZZLE) }, { role: 'assistant', content: answer }] }), '1 puzzle+solved'],
  ['on one line', JSON.stringify({ puzzle: PUZZLE, answer: `From ${PUZZLE} I get **${SOLVED}**.` }), '1 puzzle+solved'],
  ['unless it is cut off', JSON.stringify({ puzzle: PUZZLE, answer: answer.slice(0, 300) }), '1 wrong-length'],
  ['unless there is none', JSON.stringify({ puzzle: PUZZLE, answer: 'No.\nCall 555 0100.' }), '1 puzzle'],
  ['in CSV', `id,puzzle,reply\n1,${PUZZLE},${quoted(answer)}\n2,${HARD},"No,\nsorry"`, '2 puzzle+solved, 30 hard'],
  ['in CSV with both as grids', `puzzle,solution\n${quoted(rows(PUZZLE))},${quoted(rows(SOLVED))}`, '2 puzzle+solved'],
  ['but a stray quote swallows no record', `1,${PUZZLE},"a\n2,${HARD},b\n3,${PUZZLE},c"`, '1 puzzle, 2 hard, 3 puzzle'],
]));

// biome-ignore format: a table
describe('a name ties only what it names', () => cases([
  ['parallel lists', JSON.stringify({ puzzles: [nested(PUZZLE), nested(HARD)], solutions: [nested(SOLVED), nested(SOLVED)] }), '1 puzzle+solved, 1 hard+solved'],
  ['columns as objects', JSON.stringify({ puzzle: { 0: PUZZLE, 1: HARD }, solution: { 0: SOLVED, 1: SOLVED } }), '1 puzzle+solved, 1 hard+solved'],
  ['across an inner object', JSON.stringify({ puzzle: PUZZLE, about: { level: 3 }, solution: { grid: SOLVED } }), '1 puzzle+solved'],
  ['a flag in Python', `{'cells': ${JSON.stringify(nested(PUZZLE))}, 'solved': False}\n`.repeat(2), '1 puzzle, 2 puzzle'],
  ['a lost puzzle on one line', JSON.stringify([{ puzzle: PUZZLE }, { puzzle: null }, { id: 3 }, { puzzle: HARD }]), '1 puzzle, 1 no-board, 1 no-board, 1 hard'],
  ['columns about solutions', `puzzle_id,puzzle,solved,answer_ms\n1,${PUZZLE},1700000000,12345678`, '2 puzzle'],
  ['sections of grids', `[Easy]\n${rows(PUZZLE)}\n[Solution]\n${rows(SOLVED)}\n[Hard]\n${rows(HARD)}`, '2 puzzle, 12 solved, 22 hard'],
  ['a section after SadMan', `[Puzzle]\n${PUZZLE}\n[State]\n${SOLVED}\n[Next]\n${HARD}`, '2 puzzle+solved, 6 hard'],
  ['a rule in prose', `Hello\n${'-'.repeat(81)}\n${PUZZLE}\n${'_'.repeat(81)}\nBye`, '3 puzzle'],
]));

test('very long lines are read, and their errors have columns', () => {
  const count = 23_000;
  const boards = Array(count).fill(PUZZLE);
  const texts = [
    JSON.stringify(boards),
    JSON.stringify(boards.map((puzzle) => ({ name: 'é, "a"', puzzle, solution: SOLVED }))).replaceAll(
      '":',
      '": ',
    ),
    JSON.stringify(boards.map(nested)).replaceAll(',', ', '),
    `<list>${boards.map((board) => `<game data="${board}"/>`).join('')}</list>`,
    boards.join('\u2028'),
  ];
  for (const text of texts) {
    const entries = parseAll(text);
    assert.ok(
      entries.length === count && entries.every((entry) => entry.board === PUZZLE),
      text.slice(0, 40),
    );
    if (text.includes('\u2028')) continue;
    const place = Math.max(text.lastIndexOf('53..7'), text.lastIndexOf('5, 3, 0, 0, 7'));
    const { error } = parseAll(
      text.slice(0, place) + text.slice(place + (text[place + 1] === ',' ? 3 : 1)),
    ).at(-1);
    // An array starts with its two brackets.
    const column = place + (text.startsWith('[[') ? -1 : 1);
    assert.deepEqual([error.code, error.line, error.column], ['wrong-length', 1, column]);
  }
});

test('a file that is not text is named, once', () => {
  const starts = {
    'PK\x03\x04': /zip.*CSV/,
    '%PDF-1.7': /PDF/,
    '\x89PNG': /picture/,
    '\xff\xd8\xff': /picture/,
    '\x1f\x8b': /gzip/,
  };
  for (const [start, message] of Object.entries(starts)) {
    const bytes = Buffer.from(`${start}\n${PUZZLE.slice(3)}\n${HARD}`, 'latin1');
    assert.throws(() => parse(bytes), { code: 'no-board', message });
    assert.equal(brief(bytes), '1 no-board');
  }
});

test('parseAll refuses past 100,000 errors, within a small heap', () => {
  const program = `import { parseAll } from 'valid-sudoku/text';
    const list = (count) => '${PUZZLE}\\n'.repeat(2) + '53..7\\n'.repeat(count);
    console.log(parseAll(list(100_000)).length);
    try { parseAll(list(350_000)); } catch (error) { console.log(error.code); }`;
  const output = execFileSync(process.execPath, [
    '--max-old-space-size=64',
    '--input-type=module',
    '-e',
    program,
  ]);
  assert.equal(`${output}`, '100002\ntoo-large\n');
});
