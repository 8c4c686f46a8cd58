import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkStream } from 'valid-sudoku/batch';
import { format } from 'valid-sudoku/text';
import { EMPTY, HARD, PUZZLE, put, SOLVED, UNSOLVABLE } from '../support/boards.js';

async function* pieces(text, size) {
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

async function check(text, options, size = 1 << 20) {
  const all = [];
  for await (const checked of checkStream(pieces(text, size), options)) all.push(checked);
  return all;
}

const verdicts = async (...call) =>
  (await check(...call)).map(({ puzzleVerdict, attemptVerdict }) =>
    [puzzleVerdict, attemptVerdict].filter(Boolean).join(' '),
  );

async function copies(text, size) {
  const [sound, faulty] = [[], []];
  await check(
    text,
    { onCopy: (bytes, isSound) => (isSound ? sound : faulty).push(Buffer.from(bytes)) },
    size,
  );
  return [sound, faulty].map((parts) => Buffer.concat(parts).toString('latin1'));
}

// biome-ignore format: a table
const RECORDS = [
  [PUZZLE, SOLVED, 'unique correct'],
  [PUZZLE, put(SOLVED, { 2: '.' }), 'unique incomplete', [2]],
  [PUZZLE, put(SOLVED, { 2: 1 }), 'unique wrong', [2]],
  [PUZZLE, put(PUZZLE, { 2: 1 }), 'unique wrong', [2]],
  [PUZZLE, put(SOLVED, { 0: 1 }), 'unique changed-givens', [0]],
  [PUZZLE, '', 'unique missing'],
  [PUZZLE, 'NaN', 'unique missing'],
  [PUZZLE, 'ERROR', 'unique unreadable'],
  [PUZZLE, '864', 'unique unreadable'],
  [PUZZLE, SOLVED.slice(1), 'unique unreadable'],
  [put(PUZZLE, { 6: 5 }), '', 'conflict missing', [0, 6]],
  [PUZZLE.slice(1), SOLVED, 'unreadable'],
];

const WRITERS = {
  CSV: [['id,puzzle,solution'], (puzzle, solution, id) => `${id},${puzzle},${solution}`],
  'CSV without a header': [[], (puzzle, solution) => `${puzzle},${solution}`],
  'JSON Lines': [[], (puzzle, solution) => JSON.stringify({ puzzle, solution })],
};
for (const [name, [top, write]] of Object.entries(WRITERS)) {
  test(`each verdict in ${name}, with its cells and its text, wherever the chunks break`, async () => {
    const lines = RECORDS.map(([puzzle, solution], id) => write(puzzle, solution, id));
    const text = [...top, ...lines].join('\r\n');
    assert.deepEqual(
      await verdicts(text),
      RECORDS.map((record) => record[2]),
    );
    const all = await check(text);
    assert.deepEqual(all[0], {
      record: 1,
      line: top.length + 1,
      endLine: top.length + 1,
      standing: 'sound',
      puzzleVerdict: 'unique',
      attemptVerdict: 'correct',
      score: { right: 51, wrong: 0, empty: 0 },
      board: PUZZLE,
      attempt: SOLVED,
    });
    assert.deepEqual(
      all.map(({ cells, text }) => [cells, text]).slice(1),
      RECORDS.map((record, id) => [record[3], lines[id]]).slice(1),
    );
    assert.ok(all.slice(1).every(({ message }) => message.endsWith('.')));
    for (const size of [1, 83, 500]) assert.deepEqual(await check(text, {}, size), all);
  });
}

test('every record has its standing', async () => {
  const records = [
    { givens: PUZZLE },
    { givens: HARD, rules: 'Knights see far.' },
    { givens: EMPTY },
    { givens: PUZZLE },
  ];
  const text = records.map((record) => JSON.stringify(record)).join('\n');
  assert.deepEqual(
    (await check(text, { variants: true, unique: true })).map(({ standing }) => standing),
    ['sound', 'partly-checked', 'faulty', 'faulty'],
  );
});

test('a solution is due only where the header or another record has one', async () => {
  assert.deepEqual(await verdicts([PUZZLE, EMPTY, UNSOLVABLE].join('\n')), [
    'unique',
    'multiple',
    'unsolvable',
  ]);
  assert.deepEqual(await verdicts(`puzzle,solution\n${PUZZLE},`), ['unique missing']);
  assert.deepEqual(await verdicts(`${HARD}\n${PUZZLE} ${SOLVED}`, {}, 90), [
    'unique missing',
    'unique correct',
  ]);
  assert.deepEqual(await verdicts(`puzzle,solved_at\n${PUZZLE},2026-12-25`), ['unique']);
  assert.deepEqual(await verdicts(`${HARD}\n${PUZZLE.replace('.', '+4')}`), ['unique', 'unique incomplete']);
  assert.deepEqual(await verdicts(`${'1'.repeat(81)}\n${EMPTY}`, { rulesOnly: true }), ['conflict', 'valid']);
});

test('a record of several lines has them all, and words that were passed over are heard', async () => {
  const skipped = [];
  const record = `${PUZZLE},"I say:\n${format(put(SOLVED, { 2: 1 }), 'rows')}"`;
  const [first, second] = await check(`puzzle,answer\n${record}\nERROR: gave up\n${PUZZLE},${SOLVED}\n`, {
    onSkipped: (...line) => skipped.push(line),
  });
  assert.deepEqual(
    [first.line, first.endLine, first.text, second.line, skipped],
    [2, 11, record, 13, [[12, 'ERROR: gave up']]],
  );
});

test('a fault in a very long line has its own item as its text', async () => {
  const boards = Array(15_000)
    .fill(PUZZLE)
    .with(14_000, put(PUZZLE, { 40: 'q' }));
  const [{ record, text, at }] = (await check(JSON.stringify(boards))).filter(({ message }) => message);
  assert.deepEqual([record, text.length, text[at[1] - 1]], [14_001, 83, 'q']);
});

test('records are copied byte for byte under their header', async () => {
  const header = '\xef\xbb\xbf# made today\r\nname,puzzle\r\n';
  const [good, bad, last] = [`"Zo\xe9,\r\nJo",${PUZZLE}\r\n`, `x,${EMPTY}\r\n`, `y,${HARD}`];
  const text = Buffer.from(header + (good + bad + bad).repeat(700) + last, 'latin1');
  for (const size of [977, 1 << 20]) {
    assert.deepEqual(await copies(text, size), [header + good.repeat(700) + last, header + bad.repeat(1400)]);
  }
  const grids = [PUZZLE, EMPTY, HARD].map((board, place) => `Grid ${place}\n${format(board, 'boxed')}\n\n`);
  assert.deepEqual(await copies(grids.join('')), [grids[0] + grids[2], grids[1]]);
});

test('records in UTF-16 are copied as UTF-8', async () => {
  const [sound] = await copies(Buffer.from(`\ufeffname,puzzle\nZoë,${PUZZLE}\nAl,${EMPTY}\n`, 'utf16le'));
  assert.equal(`${Buffer.from(sound, 'latin1')}`, `\ufeffname,puzzle\nZoë,${PUZZLE}\n`);
});

test('what cannot be copied is refused before any record', async () => {
  const objects = [{ puzzle: PUZZLE }, { puzzle: HARD }];
  const texts = [
    JSON.stringify(objects),
    JSON.stringify(objects, null, 1),
    `<list>\n<game data="${PUZZLE}"/>\n</list>`,
  ];
  for (const text of texts)
    await assert.rejects(check(text, { onCopy: assert.fail }), { code: 'unsupported' });
});

test('the plan is heard once, before the first record, and an answer has its score', async () => {
  const reply = put(SOLVED, { 2: 1, 3: '.' });
  const line = JSON.stringify({
    task: { grid: PUZZLE },
    copy: PUZZLE,
    sol: SOLVED,
    output: reply,
    rules: '',
  });
  const plans = [];
  const [checked] = await check(`${line}\n${line}`, { onPlan: (plan) => plans.push(plan) });
  const paths = { puzzles: ['task.grid'], responses: ['output'], solutions: ['sol'], passedOver: ['copy'] };
  assert.deepEqual(plans, [{ container: 'json-lines', rules: [], ...paths }]);
  assert.deepEqual(checked.score, { right: 49, wrong: 1, empty: 1 });
});

test('with unread rules, several solutions are no fault, and only the reference is correct', async () => {
  const [solution, other] = ['1234341243212143', '1234341221434321'];
  const record = { puzzle: '1...............', rules: 'Both diagonals hold 1 to 4.' };
  const records = [
    record,
    { ...record, solution, response: solution },
    { ...record, solution, response: other },
  ];
  const graded = await Promise.all(records.map((own) => check(JSON.stringify(own), { variants: true })));
  assert.deepEqual(
    graded.map(([{ standing, attemptVerdict }]) => [standing, attemptVerdict]),
    [
      ['partly-checked', undefined],
      ['partly-checked', 'correct'],
      ['faulty', 'wrong'],
    ],
  );
});

test('a reading of prose that is not confirmed blames no puzzle, but a duplicate does', async () => {
  const ruleset = 'Normal sudoku rules apply. Adjacent cells may not contain consecutive digits.';
  const standingWith = async (...digits) => {
    const cell = (row, column) => (row === 0 && digits[column] ? { value: digits[column], given: true } : {});
    const grid = [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => cell(row, column)));
    const [checked] = await check(JSON.stringify({ size: 4, grid, ruleset }), { variants: true });
    return `${checked.puzzleVerdict} ${checked.standing}`;
  };
  assert.deepEqual(
    [await standingWith(), await standingWith(1, 2), await standingWith(1, 1)],
    ['unsolvable partly-checked', 'conflict partly-checked', 'conflict faulty'],
  );
});
