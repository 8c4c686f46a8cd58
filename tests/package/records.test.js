// The one reader, at every size. Each property is seeded.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { checkStream } from 'valid-sudoku/batch';
import { parse, parseAll } from 'valid-sudoku/text';
import { formatPuzzle, parsePuzzle, validate } from 'valid-sudoku/variants';
import { flat, GRIDS, puzzleOfSize, SIZES, TABLES } from '../support/any-size.js';
import { HARD, PUZZLE, rowsOf, SOLVED, seededRandom } from '../support/boards.js';
import { cellsOf, LAYOUTS } from '../support/layouts.js';

async function check(text, options = { variants: true }, step = 1e9) {
  const [bytes, all] = [Buffer.from(text), []];
  const pieces = async function* () {
    for (let start = 0; start < bytes.length; start += step) yield bytes.subarray(start, start + step);
  };
  for await (const checked of checkStream(pieces(), options)) all.push(checked);
  return all;
}

const standing = (record) => record.standing.replace('-checked', '');
const boards = (records) => records.map(({ board }) => board);

/** What was kept checks as sound, and what was rejected as it did before, record for record. */
async function assertCopies(text, records) {
  const copies = { true: '', false: '' };
  const onCopy = (bytes, isSound) => (copies[isSound] += Buffer.from(bytes));
  if (
    await check(text, { variants: true, onCopy }).then(
      () => false,
      ({ reason }) => reason === 'cannot-copy' || assert.fail(),
    )
  )
    return;
  for (const isSound of [true, false]) {
    const again = await check(copies[isSound]);
    const own = records.filter((record) => (record.standing === 'sound') === isSound);
    assert.deepEqual([boards(again), again.map(standing)], [boards(own), own.map(standing)], copies[isSound]);
  }
}

for (const [name, write] of Object.entries(GRIDS)) {
  test(`${name}: every size is read as 9×9 is, alone, mixed and damaged`, async () => {
    const random = seededRandom(name.length);
    for (const size of SIZES) {
      const [puzzles, isLine] = [
        [size, size, SIZES[random(SIZES.length)], size].map((own) => puzzleOfSize(own, random)),
        /^(line|array$)/.test(name),
      ];
      const [texts, expected] = [
        puzzles.map(({ givens }) => write(givens)),
        puzzles.map(({ givens }) => flat(givens)),
      ];
      assert.equal(flat(parsePuzzle(texts[0]).puzzle.givens), expected[0], texts[0]);
      const joins = [
        (all) => all.join(isLine ? '\n' : '\n\n'),
        (all) =>
          all
            .map((own, at) => `Grid ${at + 1}\n${own}\n`)
            .join('')
            .replaceAll('\n', '\r\n'),
      ];
      for (const join of joins) {
        const records = await check(join(texts));
        assert.deepEqual(
          [boards(records), records.map(standing)],
          [expected, Array(4).fill('sound')],
          join(texts),
        );
        assert.deepEqual(await check(join(texts), undefined, 61), records);

        // The second loses a cell, or a row.
        const rows = texts[1].split('\n');
        const cut = isLine
          ? texts[1].replace(/(?<=.{14})([\dA-P.]+,|[\dA-P.](?=[\dA-P.]))/, '')
          : rows
              .toSpliced(rows.findLastIndex((row) => /[1-9A-P]/.test(row)) - +name.startsWith('array'), 1)
              .join('\n');
        const damaged = join(texts.with(1, cut));
        const after = await check(damaged);
        assert.deepEqual(
          boards(after.filter((record) => standing(record) === 'sound')),
          expected.toSpliced(1, 1),
          damaged,
        );
        assert.ok(
          after.some(({ puzzleVerdict }) => puzzleVerdict === 'unreadable'),
          damaged,
        );
        await assertCopies(damaged, after);
      }
    }
  });
}

for (const [name, write] of Object.entries(TABLES)) {
  test(`${name}: every size is graded as 9×9 is`, async () => {
    const random = seededRandom(name.length);
    for (const size of SIZES) {
      const pair = (own = size) =>
        ((made) => [flat(made.givens), flat(made.solution)])(puzzleOfSize(own, random));
      const [puzzle, solution] = pair();
      const cases = [
        [[puzzle.slice(1), solution], /^unreadable/],
        [pair(), /^unique correct$/],
        [[puzzle, '1'.repeat(size * size)], /^unique changed-givens$/],
        [pair(SIZES[random(SIZES.length)]), /^unique correct$/],
        [[puzzle, ''], /^unique missing$/],
        [[puzzle, solution.slice(0, -3)], /^unique unreadable$/],
        [['', solution], /^unreadable/],
        [[puzzle, puzzle], /^unique incomplete$/],
        [['NaN', 'NaN'], /^unreadable/],
        [pair(), /^unique correct$/],
      ];
      const text = write(cases.map(([record]) => record));
      const records = await check(text);
      const verdicts = records.map(
        ({ puzzleVerdict, attemptVerdict }) => `${puzzleVerdict} ${attemptVerdict}`,
      );
      assert.ok(
        verdicts.length === cases.length && cases.every(([, wanted], at) => wanted.test(verdicts[at])),
        `${size}: ${verdicts}\n${text}`,
      );
      assert.deepEqual(await check(text, undefined, 97), records);
      await assertCopies(text, records);
      const classic = (await check(text, {})).filter((record) => !record.message);
      assert.deepEqual(boards(classic), boards(records.filter((record) => !record.message && !record.size)));
    }
  });
}

test('every classic layout is read as /text reads it', async () => {
  for (const { write, blanks } of LAYOUTS) {
    for (const [place, blank] of [...blanks].entries()) {
      const board = [PUZZLE, HARD.replace('8', '.')][place % 2];
      const text = write(cellsOf(board, blank));
      assert.deepEqual(boards(await check(text, { variants: true, rulesOnly: true })), [board], text);
    }
  }
  const marks = [
    '[PencilMarks]',
    ...Array(9).fill(',29,29,145,,,67,,'),
    '[Colours]',
    ...Array(9).fill('.2111.2..'),
  ];
  const saved = ['[Puzzle]', ...rowsOf(PUZZLE), '[State]', ...rowsOf(SOLVED), ...marks].join('\n');
  assert.deepEqual((await check(saved)).map(standing), ['sound']);
});

test('a record that has rules, or may have, is never judged as if it had none', async () => {
  const random = seededRandom(2);
  for (const size of [4, 6, 9, 16]) {
    const givens = flat(puzzleOfSize(size, random).givens);
    const rules = [{ type: 'cage', cells: [0, 1], sum: 99 }];
    const forms = [
      { givens, rules },
      { rules, puzzle: givens },
      { givens, rule: rules },
      { puzzle: givens, variant: 'anti-knight' },
      { puzzle: { givens, rules } },
      { puzzle: givens, cages: [[0, 1]] },
    ];
    const texts = forms.flatMap((form) => [
      JSON.stringify(form),
      JSON.stringify(form, null, 2),
      JSON.stringify([form, form]),
      JSON.stringify({ puzzles: [form] }, null, 1),
    ]);
    texts.push(
      formatPuzzle({ givens, rules }, 'fpuzzles'),
      `puzzle,rules\n${givens},anti-knight`,
      `puzzle,rules\n${givens},"${JSON.stringify(rules).replaceAll('"', '""')}"`,
    );
    const damaged = Array.from({ length: 40 }, () => {
      const text = texts[random(8)];
      const place = text.indexOf('"rules"') + 7 + random(50);
      return random(2)
        ? text.slice(0, Math.min(place, text.length - 3))
        : text.slice(0, place) + ['', ',', '"', 'x'][random(4)] + text.slice(place + 1);
    });
    for (const text of [...texts, ...damaged]) {
      for (const options of [{ variants: true }, {}]) {
        const records = await check(text, options);
        const isMended = () => records.every(({ puzzle }) => puzzle?.rules.length > 0);
        assert.ok(
          records.length > 0 && (records.every((record) => standing(record) !== 'sound') || isMended()),
          text,
        );
      }
    }
  }
  const text = JSON.stringify({ givens: PUZZLE, rules: [{ type: 'antiKing' }] });
  assert.throws(() => parse(text), { reason: 'other-rules' });
  assert.deepEqual(
    parseAll(`${text}\n{"givens":"${PUZZLE}","rules":[]}`).map((entry) => 'error' in entry),
    [true, false],
  );
  const [{ field, reason }] = await check(text.replace('antiKing', 'King'));
  assert.deepEqual([reason, field], ['bad-field', 'rules[0].type']);
});

test("a record's own rules put it in doubt, and no title, comment or name does", async () => {
  const cage = { givens: PUZZLE, rules: [{ type: 'cage', cells: [2, 3], sum: 11 }] };
  const cases = [
    [`# Killer\n${PUZZLE}\n${PUZZLE}`, 'sound sound'],
    [`${PUZZLE} anti-knight\n${PUZZLE} # classic\n${PUZZLE} # thermo`, 'sound sound sound'],
    [`${PUZZLE}\nAnti-knight rules apply.`, 'sound'],
    [`puzzle,type\n${PUZZLE},classic\n${PUZZLE},killer`, 'sound partly'],
    [`puzzle,type\n${PUZZLE},easy\n${PUZZLE},Diagonal\n${PUZZLE},arrow`, 'sound partly partly'],
    [`puzzle,symmetry,symmetry_type\n${PUZZLE},diagonal,diagonal`, 'sound'],
    [['easy', 'diagonal'].map((kind) => JSON.stringify({ puzzle: PUZZLE, kind })).join('\n'), 'sound partly'],
    [`puzzle,author\n${PUZZLE},Knight`, 'sound'],
    [`puzzle,rules\n${PUZZLE},Normal sudoku rules apply.\n${PUZZLE},Knights see far.`, 'sound partly'],
    [JSON.stringify({ puzzle: PUZZLE, type: 'killer', response: SOLVED }), 'partly'],
    [JSON.stringify({ puzzle: PUZZLE, antiKnight: false, cages: [] }), 'sound'],
    [JSON.stringify({ variant: 'killer', puzzles: [PUZZLE, HARD] }), 'partly partly'],
    [JSON.stringify({ data: cage }), 'faulty'],
    [JSON.stringify({ [PUZZLE]: SOLVED, [HARD]: SOLVED }), 'sound faulty'],
  ];
  for (const [text, expected] of cases)
    assert.equal((await check(text)).map(standing).join(' '), expected, text);
  assert.equal((await check(cases[3][0], {}))[1].reason, 'other-rules');
  assert.equal(parsePuzzle(`${PUZZLE} # diagonal sudoku`).unchecked.length, 0);
});

test("the page's own links keep their rules", async () => {
  const rules = [{ type: 'cage', cells: [2, 3], sum: 11 }];
  const packed = Buffer.from(JSON.stringify({ size: 9, rules, title: 'Größe?>>~' })).toString('base64url');
  const link = `https://example.org/#v=3&rules=${packed}&puzzle=${PUZZLE.replaceAll('.', '0')}&state=${SOLVED}`;
  const { puzzle, attempt } = parsePuzzle(`Try ${link}.`);
  assert.deepEqual([puzzle.rules, puzzle.title, flat(attempt)], [rules, 'Größe?>>~', SOLVED]);
  const records = await check([link, link.replace(packed, packed.slice(0, 20))].join('\n'));
  assert.deepEqual(
    records.map(({ reason, puzzleVerdict }) => reason ?? puzzleVerdict),
    ['conflict', 'damaged-link'],
  );
  assert.throws(() => parse(link), { reason: 'other-rules' });
});

test('a jigsaw keeps its pieces, however they follow its givens', async () => {
  const labels = '000111222000111222300111222330444555333444555333444555666777888666777888666777888';
  const regions = parsePuzzle(`${PUZZLE}${labels}`).puzzle.regions;
  for (const own of [labels, labels.replace(/\d/g, (digit) => 'abcdefghi'[digit])]) {
    const asRows = (text) => text.replace(/.{9}/g, '$&\n');
    for (const text of [
      `${PUZZLE} ${own}`,
      `${PUZZLE}\n${own}`,
      `${asRows(PUZZLE)}\n${asRows(own)}`,
      asRows(PUZZLE + own),
    ]) {
      const records = await check(`${text}\n\n${text}`, { variants: true, rulesOnly: true });
      assert.deepEqual(
        records.map(({ board, puzzle }) => [board, puzzle?.regions]),
        Array(2).fill([PUZZLE, regions]),
        text,
      );
      const titled = await check(`Jigsaw\n${text}`, { variants: true, rulesOnly: true });
      assert.deepEqual(
        titled.map(({ unchecked = [], puzzle }) => [unchecked, puzzle?.regions]),
        [[[], regions]],
        text,
      );
    }
  }
});

const samples = new URL('../fixtures/records/', import.meta.url);
for (const [name, expected] of Object.entries(JSON.parse(readFileSync(new URL('expected.json', samples))))) {
  test(`the sample ${name} has its right result`, async () => {
    const bytes = readFileSync(new URL(name, samples));
    const records = await check(bytes);
    const { sound = 0, faulty = expected.refused ? 1 : 0, unchecked = false } = expected;
    const count = (wanted) => records.filter((record) => standing(record) === wanted).length;
    assert.deepEqual(['sound', 'faulty', 'partly'].map(count), [sound, faulty, +unchecked]);
    assert.deepEqual(await check(gzipSync(bytes), undefined, 50), records);
    if (records.length === 1 && !expected.refused)
      assert.equal(flat(parsePuzzle(bytes).puzzle.givens), records[0].board);
    else assert.throws(() => parsePuzzle(bytes), { name: 'SudokuError' });
  });
}

test('every answer is graded, the response first, and only what its last answer tags hold', async () => {
  const wrong = SOLVED.replace('4', '1');
  const graded = async (record, options) =>
    (await check(JSON.stringify({ question: PUZZLE, ...record }), options))[0].attemptVerdict;
  const cases = [
    [{ expected_answer: SOLVED, response: 'No idea' }, 'missing'],
    [{ solution: SOLVED, model_answer: null }, 'missing'],
    [{ solution: wrong, response: SOLVED }, 'wrong'],
    [{ solution: SOLVED, response: SOLVED, check: wrong }, 'wrong'],
    [{ solution: wrong, response: PUZZLE }, 'incomplete'],
    [{ target: SOLVED, output: wrong }, 'wrong'],
    [{ label: SOLVED, generated_text: 'No idea' }, 'missing'],
    [{ label: 'easy', solution: SOLVED }, 'correct'],
    [{ response: { text: {}, output: [{ type: 'reasoning' }, { content: [{ text: SOLVED }] }] } }, 'correct'],
    [{ solution: SOLVED, response: { choices: [{ message: { content: SOLVED } }] } }, 'correct'],
    [{ response: `<answer>${SOLVED}</answer> or <ANSWER>${wrong}</ANSWER> or ${SOLVED}` }, 'wrong'],
    [{ response: `${SOLVED}\n<answer></answer>` }, 'missing'],
    [{ response: `<think><answer>${SOLVED}</answer></think>I give up.` }, 'missing'],
    [{ response: `<think>${SOLVED}` }, 'missing'],
    [{ response: `${SOLVED}</think>` }, 'missing'],
    [{ response: `First ${wrong}\nbut no: ${SOLVED}\n<think>${wrong}</think>`, response_time: 3 }, 'correct'],
    [
      {
        solution: SOLVED,
        messages: [
          { role: 'user', content: SOLVED },
          { role: 'assistant', content: [{ type: 'text', text: wrong }] },
        ],
      },
      'wrong',
    ],
  ];
  for (const [record, verdict] of cases) assert.equal(await graded(record), verdict, JSON.stringify(record));

  const record = {
    id: 7,
    task: { grid: PUZZLE },
    question: 'x',
    completions: [{ text: wrong }, { text: SOLVED }],
  };
  const named = (answerField, puzzleField = 'task.grid') =>
    check(JSON.stringify(record), { puzzleField, answerField, fields: ['id', 'none'] });
  const [[first], [second], [absent], [lost]] = await Promise.all([
    named('completions.0.text'),
    named('completions.1.text'),
    named('reply'),
    named('reply', 'grid'),
  ]);
  assert.deepEqual(
    [first.attemptVerdict, second.attemptVerdict, absent.attemptVerdict, lost.field, first.fields],
    ['wrong', 'correct', 'missing', 'grid', { id: 7 }],
  );
});

test('at a small size too, an empty row is no record, and a spoilt first array is one', async () => {
  assert.deepEqual((await check('id,puzzle\n1,1.....2..3.....4\n,\n')).map(standing), ['sound']);
  const rows = '0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]';
  assert.deepEqual((await check(`[["n/a",${rows}\n[[1,${rows}`)).map(standing), ['faulty', 'sound']);
});

test('in a list of hashes, lines that have run together lose no board, and cut or spoilt ones are faults', async () => {
  const line = `00015097c6c3 ${PUZZLE.replaceAll('.', '0')}  7.2`;
  const records = await check(
    [
      line,
      line,
      line + line.replace(/ \d{81}/, ` ${HARD}`),
      line,
      '#REF! corrupted line',
      line,
      line.slice(0, 30),
      line,
    ].join('\n'),
  );
  assert.deepEqual(
    records.map(({ reason }) => reason),
    [...Array(5), 'missing-board', undefined, 'bad-character', undefined],
  );
});

test('what is something else is no puzzle, and the refusal speaks of what was meant', async () => {
  const rows = PUZZLE.match(/.{9}/g);
  const ring = [
    '. 5 12 . 7 . 20 . 3 . .',
    ...rows.map((row, at) => `${at * 2 || '.'} ${[...row].join(' ')} .`),
    '. '.repeat(11),
  ];
  const refusals = [
    ['Preface ..............12\nChapter one ..............34', 'no-board'],
    ['Preface ................ 12', 'no-board'],
    [`Chapter 1 ${'.'.repeat(79)}12`, 'no-board'],
    [`Preface${'.'.repeat(35)}5`, 'no-board'],
    [ring.join('\n'), 'pencil-marks'],
    ['1...\n..2.\n.3..\n...4\n1100\n2030\n2034\n0554', /unclear-layout|multiple-boards|bad-character/],
    [JSON.stringify([...PUZZLE].map((cell) => Number(cell) || 0)).slice(0, 128), 'bad-character'],
    [JSON.stringify(rows.map((row) => [...row].map((cell) => Number(cell) || 0))).slice(0, -4), 'row-length'],
    [rows.join('\n').replaceAll('.', ' '), 'unclear-layout'],
    ['PK\x03\x04 and so on', 'not-text'],
  ];
  for (const [text, reason] of refusals) {
    assert.throws(() => parsePuzzle(text), { reason }, text);
    assert.ok((await check(text)).some(({ message }) => message) || reason === 'no-board', text);
  }
  assert.throws(() => parsePuzzle('MIT License\n\nCopyright (c) 2026'), {
    code: 'no-board',
    message: /write its cells/,
  });
  assert.throws(() => parsePuzzle(' \n'), { code: 'no-board', message: /is empty/ });
  assert.throws(() => parse('PK\x03\x04 and so on'), { message: /CSV\.$/ });
  assert.throws(() => parse('1.....2..3.....4'), { code: 'wrong-length', reason: 'other-size' });
  for (const puzzle of [Promise.resolve(), new Map(), new ArrayBuffer(81), { givens: new Set() }])
    assert.throws(() => validate(puzzle), TypeError);
  const fromZero = PUZZLE.replace(/\d/g, (digit) => digit - 1);
  assert.equal(flat(parsePuzzle(fromZero, { alphabet: 'from-0' }).puzzle.givens), PUZZLE);
});
