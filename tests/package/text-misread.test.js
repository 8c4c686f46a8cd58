// Nothing is misread: sound texts give their boards, and damaged ones give no other board.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { parseAll } from 'valid-sudoku/text';
import { EMPTY, HARD, PUZZLE, rowsOf, SOLVED, seededRandom } from '../support/boards.js';
import { cellsOf, LAYOUTS } from '../support/layouts.js';

const ROUNDS = Number(process.env.ROUNDS ?? 1);
const without = (board, isDropped) =>
  [...board].map((cell, index) => (isDropped(index) ? '.' : cell)).join('');
const IN_ORDER = SOLVED.replace(/\d/g, (digit) => SOLVED.indexOf(digit) + 1);
const BOARDS = [
  PUZZLE,
  HARD,
  SOLVED,
  IN_ORDER,
  without(HARD, (cell) => cell < 9),
  without(PUZZLE, (cell) => cell >= 72),
  without(PUZZLE, (cell) => cell < 18 || cell >= 63),
  without(PUZZLE, (cell) => cell % 9 === 0),
  without(HARD, (cell) => cell % 9 === 8 || cell >= 72),
  without(SOLVED, (cell) => cell >= 72),
];

const outcome = (text) => parseAll(text).map((entry) => entry.board ?? entry.error.message);
const isBoard = (result) => /^[1-9.]{81}$/.test(result);

describe('any boards, repeated any number of times, give exactly themselves', () => {
  for (const { name, write, blanks } of LAYOUTS) {
    test(name, () => {
      const random = seededRandom(11);
      for (let round = 0; round < 60 * ROUNDS; round++) {
        const blank = round % 2 ? blanks.at(-1) : blanks[random(blanks.length)];
        const pool = Array.from({ length: 1 + random(3) }, () => BOARDS[random(BOARDS.length)]);
        const boards = Array.from(
          { length: [1, 2, 3, 9, 10, 11, 13, 20][random(8)] },
          () => pool[random(pool.length)],
        );
        const text = boards.map((board) => write(cellsOf(board, blank))).join(random(2) ? '\n' : '\n\n');
        assert.deepEqual(
          outcome(text),
          boards,
          `${outcome(text).slice(0, 4).join('\n')}\n${boards.length} of\n${text.slice(0, 900)}`,
        );
      }
    });
  }
});

const edit = (items, random, times) => {
  const place = random(items.length);
  return items.toSpliced(place, 1, ...Array(times).fill(items[place]));
};
const DAMAGE = {
  'a line lost': (text, random) => edit(text.split('\n'), random, 0).join('\n'),
  'a line doubled': (text, random) => edit(text.split('\n'), random, 2).join('\n'),
  'a character lost': (text, random) => edit([...text], random, 0).join(''),
  'a character doubled': (text, random) => edit([...text], random, 2).join(''),
  'cut off': (text, random) => text.slice(0, random(text.length)),
};

/** The lines that hold cells, since a text is no less sound without a border or a closing tag. */
const cellLines = (text) =>
  text
    .split('\n')
    .map((line) => line.replace(/[\s\\\]})]+$/, ''))
    .filter((line) => /[1-9]/.test(line));

describe('after one damage there is no other board, unless the text is a sound writing of it', () => {
  for (const { name, write, blanks } of LAYOUTS) {
    test(name, () => {
      const random = seededRandom(12);
      for (let round = 0; round < 40 * ROUNDS; round++) {
        const blank = round % 2 ? blanks.at(-1) : blanks[random(blanks.length)];
        const boards = Array.from(
          { length: [1, 1, 2, 3, 9, 10, 11][random(7)] },
          () => BOARDS[random(BOARDS.length)],
        );
        const sound = boards.map((board) => write(cellsOf(board, blank))).join(random(2) ? '\n' : '\n\n');
        for (const [kind, damage] of Object.entries(DAMAGE)) {
          const text = damage(sound, random);
          const results = outcome(text);
          const lines = new Set(cellLines(text));
          const isWritten = (board) =>
            cellLines(write(cellsOf(board, blank))).every((line) => lines.has(line));
          const others = results.filter((result) => isBoard(result) && !boards.includes(result));
          const isSound =
            others.length === 1 &&
            isWritten(others[0]) &&
            (boards.length === 1 || !kind.includes('line') || results.every(isBoard));
          // Where a cell may be empty, a solved grid that loses a digit is a sound puzzle.
          const lostOne = (board) =>
            [...board].filter((cell, index) => cell !== others[0][index]).length === 1;
          const isEmptied =
            kind.includes('character') &&
            others.length === 1 &&
            boards.some(
              (board) => lostOne(board) && (!board.includes('.') || !blank.trim() || name === 'HTML form'),
            );
          if (isEmptied || (name === 'SadMan' && others.every((board) => board.startsWith('.1.......'))))
            continue;
          // Eight rows under an empty header are a table whose first row is empty.
          if (name.endsWith('empty header') && others.length === 1 && others[0].startsWith('.........'))
            continue;
          let at = 0;
          while (text[at] === sound[at] && at < text.length) at++;
          const shown = `${kind}, ${boards.length} boards: ${others[0]}\n${text.slice(Math.max(0, at - 200), at)}‸${text.slice(at, at + 200)}`;
          assert.ok(others.length === 0 || isSound, shown);
          if (kind.includes('character'))
            assert.ok(results.length >= boards.length || !results.every(isBoard), shown);
        }
      }
    });
  }
});

test('two formats joined give their boards or an error', () => {
  const random = seededRandom(13);
  for (let round = 0; round < 6000 * ROUNDS; round++) {
    const boards = [BOARDS[random(3)], BOARDS[random(BOARDS.length)]];
    const layouts = boards.map(() => LAYOUTS[random(LAYOUTS.length)]);
    const texts = layouts.map(({ write, blanks }, place) =>
      write(cellsOf(boards[place], blanks[random(blanks.length)])),
    );
    const results = outcome(texts.join(random(2) ? '\n' : '\n\n'));
    const isRight = results.every(isBoard)
      ? `${results}` === `${boards}`
      : results.every((result) => !isBoard(result) || boards.includes(result));
    assert.ok(isRight, `${results.join('\n')}\n${texts.join('\n')}`);
  }
});

describe('long runs with nothing between their grids', () => {
  const rows = (board) => rowsOf(board);
  const sheet = (board) => rowsOf(board).map((row) => [...row].join().replaceAll('.', ''));
  const writers = {
    rows,
    sheets: sheet,
    'sheets under headers': (board) => ['0,1,2,3,4,5,6,7,8', ...sheet(board)],
    'sheets above empty rows': (board) => [...sheet(board), ',,,,,,,,'],
    'three lines': (board) => board.match(/.{27}/g),
  };
  for (const [name, write] of Object.entries(writers)) {
    test(name, () => {
      for (const count of [900, 3100]) {
        const boards = Array.from({ length: count }, (_, index) => (index % 3 ? HARD : PUZZLE));
        const lines = boards.flatMap(write);
        assert.ok(`${outcome(lines.join('\n'))}` === `${boards}`);
        for (const place of [4, 5004, lines.length - 25]) {
          for (const damaged of [lines.toSpliced(place, 1), lines.toSpliced(place, 0, lines[place])]) {
            const results = outcome(damaged.join('\n'));
            assert.ok(place >= lines.length || !results.every(isBoard), `${count} ${place}`);
            assert.deepEqual(
              results.filter((result) => isBoard(result) && !boards.includes(result)).slice(0, 1),
              [],
              `${count} ${place}`,
            );
          }
        }
      }
    });
  }

  test('a run that gives no sign of being in step is refused, not held for ever', () => {
    const text = `${rows(EMPTY).join('\n')}\n`.repeat(22_000);
    assert.deepEqual(
      outcome(`${text}\n${PUZZLE}`).map((result) => result.slice(0, 13)),
      ['It is unclear', PUZZLE.slice(0, 13)],
    );
  });
});
