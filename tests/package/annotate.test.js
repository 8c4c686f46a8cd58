// The command's annotate, and rate on several threads.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { rate } from 'valid-sudoku/logic';
import { analyze, canonical } from 'valid-sudoku/solve';
import { disguise } from '../../www/race/workloads.js';
import { EMPTY, PUZZLE, put, SOLVED, seededRandom } from '../support/boards.js';
import { folder, jsonLines } from '../support/command.js';

const ALL = 'solution,score,level,clues,canonical,verdict';
const random = seededRandom(3);
const annotate = (input, names = 'clues,verdict') => folder().run(['annotate', '--add', names], input);

/** Each text is marked with ⟦what is added⟧. */
const LAYOUTS = {
  'quotes, a BOM, CRLF and no last line end': `\ufeff"id","puzzle","note"⟦,clues,verdict⟧\r\n1,"${PUZZLE}","a, ""b""\r\nc"⟦,30,unique⟧\r\n2,${EMPTY},⟦,0,multiple⟧`,
  'tabs, and the unnamed index of pandas': `\tpuzzle⟦\tclues\tverdict⟧\n0\t${PUZZLE}⟦\t30\tunique⟧\n`,
  'semicolons, comments and blank lines': `# Export\nid;puzzle⟦;clues;verdict⟧\n\n1;${PUZZLE}⟦;30;unique⟧\n# End\n`,
  'one column': `puzzle⟦,clues,verdict⟧\n${PUZZLE}⟦,30,unique⟧\n${PUZZLE.slice(1)}⟦,,unreadable⟧\n`,
  'a line separator in a field': `note,puzzle⟦,clues,verdict⟧\na\u2028b,${PUZZLE}⟦,30,unique⟧\n`,
  'names that say nothing': `a,b⟦,clues,verdict⟧\n1,${PUZZLE}⟦,30,unique⟧\n`,
  'no header': `${PUZZLE},${SOLVED}⟦,30,unique⟧\r${PUZZLE},${put(SOLVED, { 2: 1 })}⟦,30,solution-wrong⟧\r`,
  'short rows and lost puzzles': `id,puzzle,note⟦,clues,verdict⟧\n1,${PUZZLE}⟦,,30,unique⟧\n2,,x⟦,,unreadable⟧\n3,${put(PUZZLE, { 2: 5 })},x⟦,31,conflict⟧\n`,
  'two files joined': `id,puzzle⟦,clues,verdict⟧\n1,${PUZZLE}⟦,30,unique⟧\npuzzle;id⟦;clues;verdict⟧\n${PUZZLE};2⟦;30;unique⟧\n`,
  'JSON Lines': `{"id":1.0,"puzzle":"${PUZZLE}"⟦,"clues":30,"verdict":"unique"⟧}\r\n\n{ "puzzle": "12", "x": {"y": "}"}⟦, "clues": null, "verdict": "unreadable"⟧ } \n`,
  'other sizes and rules': `{"givens":".234341221434321"⟦,"clues":15,"verdict":"unique"⟧}\n{"givens":"${PUZZLE}","rules":"Knights see far."⟦,"clues":30,"verdict":"partly-checked"⟧}\n`,
};

for (const [name, text] of Object.entries(LAYOUTS)) {
  test(`annotate keeps every byte: ${name}`, () => {
    assert.equal(annotate(text.replace(/⟦.*?⟧/g, '')).stdout, text.replace(/[⟦⟧]/g, ''));
  });
}

test('annotate and rate agree with the library, in order, on any number of threads', () => {
  const boards = Array.from({ length: 2500 }, (_, id) =>
    id % 97 === 3 ? EMPTY : disguise(put(PUZZLE, { [id % 81]: SOLVED[id % 81] }), random).join(''),
  );
  const ratings = boards.map((board) => board !== EMPTY && rate(board));
  const rows = boards.map((board, id) => {
    if (board === EMPTY) return `${id},${board},,,,0,${EMPTY},multiple\n`;
    const [{ score, level }, clues] = [ratings[id], board.match(/\d/g).length];
    return `${[id, board, analyze(board).solution, score.toFixed(1), level, clues, canonical(board)]},unique\n`;
  });
  const rated = boards.map((board, id) =>
    ratings[id] ? `${board} ${ratings[id].score.toFixed(1)} ${ratings[id].level}\n` : '',
  );
  const { run, read } = folder({
    'in.csv.gz': gzipSync(`id,puzzle\n${boards.map((board, id) => `${id},${board}\n`).join('')}`),
  });
  for (const jobs of ['1', '3']) {
    const { status, stdout, stderr } = run([
      'annotate',
      'in.csv.gz',
      '--add',
      ALL,
      '--jobs',
      jobs,
      '--output',
      'out.csv.gz',
    ]);
    assert.deepEqual(
      [status, stdout, stderr],
      [1, '', '2,500 records: 26 faulty. The check command lists them.\n'],
    );
    assert.ok(`${gunzipSync(read('out.csv.gz'))}` === `id,puzzle,${ALL}\n${rows.join('')}`);
  }
  assert.ok(run(['rate', 'in.csv.gz', '--jobs', '3']).stdout === rated.join(''));
});

test('columns come in the order asked for, and a variant has no rating', () => {
  const result = annotate('{"puzzle":".234341221434321"}\n', 'level,solution,canonical');
  assert.equal(result.status, 0);
  assert.deepEqual(Object.entries(jsonLines(result)[0]).slice(1), [
    ['level', null],
    ['solution', '1234341221434321'],
    ['canonical', null],
  ]);
});

test('a row that is too damaged for new columns is kept, and named', () => {
  const whole = `{"puzzle":"${PUZZLE}"}\n`;
  const json = annotate(`${whole}{"puzzle":"53..\n${whole}`, 'clues');
  assert.equal(json.stdout.split('\n')[1], '{"puzzle":"53..');
  assert.match(json.stderr, /^<stdin>:2: This row is damaged/);
  assert.match(annotate(`id,puzzle\n1,${PUZZLE},more\n`).stderr, /^<stdin>:2: This row is damaged/);
});

test('annotate refuses what it cannot do, and leaves no file', () => {
  const files = {
    'in.csv': `puzzle,"Solution"\n${PUZZLE},${SOLVED}\n`,
    'late.jsonl': `${`{"puzzle":"${PUZZLE}"}\n`.repeat(2000)}{"puzzle":"${PUZZLE}","level":null}\n`,
    'grid.txt': PUZZLE.replace(/.{9}/g, '$&\n'),
    'spaced.txt': `abc ${PUZZLE} 1.2\n`,
    'list.json': JSON.stringify([{ puzzle: PUZZLE }, { puzzle: PUZZLE }]),
  };
  const { cwd, shell, read } = folder(files);
  for (const [words, message] of [
    ['in.csv --add clues,solution -o out.csv', /already a column "solution".*\(line 1\)/],
    ['late.jsonl --add level -o out.csv', /already a column "level".*\(line 2001\)/],
    ['grid.txt --add clues', /several lines/],
    ['spaced.txt --add clues', /parted by spaces/],
    ['list.json --add clues', /one JSON/],
    ['in.csv', /needs --add/],
    ['in.csv --add rating', /no column "rating"/],
    ['in.csv --add clues,clues', /twice/],
    ['in.csv in.csv --add clues', /one file/],
    ['in.csv --add clues -o in.csv', /also an input/],
    ['in.csv --add clues >> in.csv', /also the output/],
  ]) {
    const { status, stdout, stderr } = shell(`annotate ${words}`);
    assert.deepEqual([status, stdout], [2, ''], words);
    assert.match(stderr, message);
  }
  assert.deepEqual(readdirSync(cwd).sort(), Object.keys(files).sort());
  assert.equal(`${read('in.csv')}`, files['in.csv']);
});
