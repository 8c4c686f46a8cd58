// Nothing vanishes: in a list, each line that may have been a record gives an entry.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { parseAll, parseStream } from 'valid-sudoku/text';
import { HARD, PUZZLE, rowsOf, SOLVED, seededRandom } from '../support/boards.js';

const zeros = (board) => board.replaceAll('.', '0');
const hash = (id) => (0xa1509706c3 + id * 0x1f3a7d).toString(16).padStart(12, '0');
const numbers = (text) =>
  JSON.stringify(text.match(/.{1,9}/g)?.map((row) => [...row].map((cell) => +cell || 0)) ?? []);

/** Each has the lines above its records, and writes one record. */
const LISTS = {
  dots: [[], (board) => board],
  zeros: [[], zeros],
  counted: [['6'], (board) => board],
  hashed: [[], (board, id) => `${hash(id)} ${zeros(board)}  7.2`],
  rated: [[], (board) => `${board} 3.4 Hidden Pair`],
  titled: [[], (board, id) => `Puzzle ${id}: ${board}`],
  csv: [['id,puzzle,rating'], (board, id) => `${id},${board},2.5`],
  'csv with solutions': [['quizzes,solutions'], (board) => `${zeros(board)},${SOLVED}`],
  'csv without a header': [[], (board, id) => `${id};"${board}";easy`],
  'spaced rows': [[], (board) => board.replace(/.{9}/g, '$& ')],
  'a cell a column': [[], (board) => [...zeros(board)].join()],
  'JSON Lines': [[], (board, id) => JSON.stringify({ id, puzzle: board })],
  'arrays in JSON Lines': [[], (board, id) => `{"id":${id},"grid":${numbers(board)}}`],
  'JSON strings': [['['], (board) => `  "${board}",`],
  XML: [['<opensudoku>'], (board) => `<game data="${zeros(board)}"/>`],
  'XML elements': [['<list>'], (board) => `<puzzle>${board}</puzzle>`],
  HoDoKu: [[], (board) => `:0000:x:${board.replace('.', '+4')}:111 235::`],
};

const DAMAGE = {
  'its board cut short': (write, random) => write(PUZZLE.slice(0, 1 + random(80))),
  'its board cut to nine cells': (write) => write(PUZZLE.slice(0, 9)),
  'its board cut to blanks': (write) => write('.....'),
  'no board': (write) => write(''),
  rounded: (write) => write('8.30201E+79'),
  'cut off': (write, random) => write(PUZZLE).slice(0, 4 + random(70)),
  'NUL bytes': (write, random) => '\0'.repeat(1 + random(write(PUZZLE).length)),
  'UTF-16': (write) => Buffer.from(write(PUZZLE), 'utf16le').toString('latin1'),
};

describe('each damaged record is an error on its own line', () => {
  for (const [name, [top, write]] of Object.entries(LISTS)) {
    test(name, () => {
      const random = seededRandom(21);
      for (const [kind, damage] of Object.entries(DAMAGE)) {
        for (let round = 0; round < 40; round++) {
          const records = Array.from({ length: 6 }, (_, id) => write(id % 2 ? PUZZLE : HARD, id));
          const place = 1 + random(5);
          records[place] = damage((board) => write(board, place), random);
          const skipped = [];
          const entries = parseAll([...top, ...records].join('\n'), {
            onSkipped: (line) => skipped.push(line),
          });
          // A blank line was no record, and plain words are only reported.
          const isWords =
            /^[A-Za-z ]*$/.test(records[place]) &&
            (skipped.includes(top.length + place + 1) || !records[place].trim());
          const expected = records.flatMap((_, index) =>
            isWords && index === place ? [] : [[top.length + index + 1, index === place]],
          );
          const found = entries.map((entry) => [entry.line, 'error' in entry]);
          assert.deepEqual(
            found,
            expected,
            `${kind}, at ${place}: ${JSON.stringify(records[place])} ${found.join(' ')}`,
          );
        }
      }
    });
  }
});

test('remarks that stand between all the records are no faults', () => {
  const boards = [PUZZLE, HARD, PUZZLE, HARD];
  const habits = [
    (board) => `${board}\n7.2`,
    (board, id) => `${id + 1}\n${board}`,
    (board, id) => `${900 - id * 7}\n${board}`,
    (board, id) => `${id + 1}\n${board}\n${board}`,
    (board, id) => `2026-12-2${id}\n${board}\n${board}`,
    (board) => `${board}\n${board}\n${'-'.repeat(81)}\nNext set`,
  ];
  for (const write of habits) {
    for (const count of [1, 2, 4]) {
      const text = boards.slice(0, count).map(write).join('\n');
      assert.deepEqual(
        parseAll(text).map((entry) => entry.board),
        text.match(/[\d.]{81}/g),
        text,
      );
    }
  }
});

test('UTF-8 after UTF-16 is an error', () => {
  const bytes = Buffer.concat([Buffer.from(`\ufeff${PUZZLE}\n`, 'utf16le'), Buffer.from(`${HARD}\n`)]);
  assert.match(parseAll(bytes)[1].error.message, /another encoding.*\(line 2/);
});

test('a caller hears of each line of words, and of no other', async () => {
  const text = `Today's set\nid,puzzle\n# a comment\n1,${PUZZLE}\n\nERROR: could not generate\n${rowsOf(HARD).join('\n')}`;
  const heard = [];
  const options = { onSkipped: (...line) => heard.push(line) };
  const entries = parseAll(text, options);
  for await (const entry of parseStream(new Blob([text]), options)) entries.push(entry);
  const lines = [
    [1, "Today's set"],
    [6, 'ERROR: could not generate'],
  ];
  assert.deepEqual(
    [heard, entries.map((entry) => entry.board)],
    [
      [...lines, ...lines],
      [PUZZLE, HARD, PUZZLE, HARD],
    ],
  );
  assert.equal([text].map(parseAll)[0].length, 2);
  assert.throws(() => parseAll(text, { onSkipped: true }), TypeError);
});
