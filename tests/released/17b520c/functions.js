// A user's program, written against what release 17b520c added to the functions. Never edit it.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
const WRONG = `531${PUZZLE.slice(3)}`;
const EMPTY = '.'.repeat(81);
const KILLER = { size: 4, rules: [{ type: 'cage', cells: [0, 1], sum: 3 }] };
const SMALL = '1.....2..3.....4';
const RULES = [
  ...'risingDiagonal fallingDiagonal windoku disjointGroups antiKnight antiKing nonConsecutive negativeDifference negativeRatio negativeXV'
    .split(' ').map((type) => ({ type })),
  ...'cage extraRegion thermometer slowThermometer palindrome between lockout renban whispers regionSum entropic modular nabner doubleArrow zipper odd even minimum maximum rowIndexer columnIndexer boxIndexer'
    .split(' ').map((type) => ({ type, cells: [0, 1, 2] })),
  { type: 'cage', cells: [0, 1], sum: 3 },
  { type: 'quadruple', cells: [0, 1, 9, 10], digits: [1, 1] },
  { type: 'restricted', cells: [0], digits: [1, 2] },
  { type: 'clone', cells: [0], copy: [40] },
  { type: 'arrow', bulb: [0, 1], cells: [2, 3, 4] },
  { type: 'whispers', cells: [0, 1], difference: 4 },
  { type: 'lockout', cells: [0, 1, 2], difference: 3 },
  { type: 'difference', cells: [0, 1], difference: 2 },
  { type: 'ratio', cells: [0, 1], ratio: 3 },
  { type: 'xv', cells: [0, 1], sum: 5 },
  { type: 'littleKiller', cells: [1, 9], sum: 5 },
  { type: 'sandwich', side: 'top', index: 0, sum: 5 },
  { type: 'xSum', side: 'left', index: 1, sum: 5 },
  { type: 'skyscraper', side: 'bottom', index: 2, count: 3 },
];

/** Later releases may add fields. */
function assertHas(actual, expected) {
  for (const [name, value] of Object.entries(expected)) assert.deepEqual(actual[name], value, name);
}

const refuses = (call, code) => assert.throws(call, { name: 'SudokuError', code });

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

async function texts({ parseAll, parseStream }) {
  const [skipped, text] = [[], `My puzzles\n${PUZZLE}\n`];
  const onSkipped = (...call) => skipped.push(call);
  assert.equal(parseAll(text, { onSkipped }).length, 1);
  await collect(parseStream(new Blob([text]), { onSkipped }));
  assert.deepEqual(skipped, [[1, 'My puzzles'], [1, 'My puzzles']]);
}

function solving({ findMistakes, redundantGivens }) {
  assert.deepEqual(findMistakes(PUZZLE, WRONG), [2]);
  assert.equal(redundantGivens(SOLVED).length, 81);
  refuses(() => redundantGivens(EMPTY), 'not-unique');
  refuses(() => redundantGivens(WRONG), 'unsolvable');
  refuses(() => findMistakes(PUZZLE, `1${PUZZLE.slice(1)}`), 'changed-given');
}

async function batches({ checkStream }) {
  const rows = ['puzzle,solution', `${PUZZLE},${SOLVED}`, `${PUZZLE},${WRONG}`, `${PUZZLE},NaN`, `${PUZZLE.slice(1)},${SOLVED}`];
  const [copies, source] = [{ true: '', false: '' }, new Blob([`${rows.join('\n')}\n`])];
  const onCopy = (bytes, isSound) => {
    copies[isSound] += new TextDecoder().decode(bytes);
  };
  const [sound, wrong, missing, cut] = await collect(checkStream(source, { onCopy, onSkipped() {} }));
  assertHas(sound, { record: 1, line: 2, endLine: 2, puzzleVerdict: 'unique', attemptVerdict: 'correct', board: PUZZLE, attempt: SOLVED, message: undefined });
  assertHas(wrong, { attemptVerdict: 'wrong', cells: [2], text: rows[2] });
  assert.equal(typeof wrong.message, 'string');
  assertHas(missing, { attemptVerdict: 'missing' });
  assertHas(cut, { puzzleVerdict: 'unreadable', at: [1, 1] });
  assert.deepEqual(copies, { true: `${rows[0]}\n${rows[1]}\n`, false: `${[rows[0], ...rows.slice(2)].join('\n')}\n` });
  assertHas((await collect(checkStream(new Blob([EMPTY]), { rulesOnly: true })))[0], { puzzleVerdict: 'valid' });
}

function logic({ generate, hint, rate }) {
  assertHas(rate(PUZZLE), { score: 1.2, level: 'easy', techniques: ['hidden-single'] });
  assertHas(hint(PUZZLE, SOLVED), { kind: 'solved' });
  assertHas(hint(PUZZLE, WRONG), { kind: 'mistake', cells: [2] });
  const { kind, cell, digit, steps } = hint(PUZZLE);
  assert.deepEqual([kind, `${digit}`], ['place', SOLVED[cell]]);
  const step = steps.at(-1);
  assertHas(step, { technique: 'hidden-single', digits: [digit], removes: [], places: { cell, digit }, cases: [] });
  assert.ok(step.message.length > 0 && step.cells.includes(cell) && step.units[0].unit === 'box' && step.units[0].index >= 0);
  const pinned = [
    ['easy', 'none', 'a', '..5..2.37.1........6....8.14...9...3.....3....7..8..429..1.8..........5..5..36.2.'],
    ['medium', 'mirror', 7, '..........2.....6.4..157..8....4....1.6...8.97..8.1..6.893.567..17.9.52..........'],
    ['hard', 'rotate', '2027-03-14', '.....24.8...16..9.2..8.....3.2..174..7.2.8.1..196..3.2.....6..5.5..89...9.35.....'],
    ['diabolical', 'none', 'b', '.....28..4...1.3..928.....527...91.3.......7.3.4..5...19........4.5.........6..2.'],
  ];
  for (const [level, symmetry, seed, puzzle] of pinned) {
    const made = generate({ level, symmetry, seed });
    assert.deepEqual([made.puzzle, made.rating.level, made.solution.length], [puzzle, level, 81]);
  }
  assert.equal(generate().rating.level, 'medium');
  refuses(() => generate({ level: 'simple' }), 'bad-option');
}

function variants({ analyze, countSolutions, findMistakes, formatPuzzle, parsePuzzle, validate }) {
  const report = validate(KILLER, '14..............');
  assertHas(report, { valid: false, complete: false, solved: false, filled: 2, conflictCells: [0, 1], changedGivens: [] });
  assertHas(report.violations[0], { rule: 'cage', index: 0, cells: [0, 1] });
  assert.equal(typeof report.violations[0].message, 'string');
  for (const rule of RULES) {
    const { puzzle } = parsePuzzle(formatPuzzle({ rules: [rule] }, 'json'));
    assert.deepEqual([puzzle.rules, validate(puzzle).valid], [[rule], true]);
  }
  assert.equal(countSolutions(KILLER, 1000, { timeLimit: 60_000 }), 48);
  assert.equal(countSolutions({ box: [2, 2] }), 2);
  const solution = [...'1243342143122134'].map(Number);
  assertHas(analyze(SMALL), { status: 'unique', solution });
  assertHas(analyze({ givens: SMALL }, undefined, { timeLimit: 60_000 }), { status: 'unique' });
  const several = analyze(KILLER);
  assert.ok(several.status === 'multiple' && several.solutions.length === 2 && several.differingCells.length > 0);
  assert.equal(analyze(KILLER, '14..............').violations[0].rule, 'cage');
  assertHas(analyze({ size: 4, rules: [{ type: 'cage', cells: [0, 1], sum: 9 }] }), { status: 'unsolvable' });
  assert.deepEqual(findMistakes(SMALL, `13${SMALL.slice(2)}`, {}), [1]);

  const parsed = parsePuzzle(new TextEncoder().encode('1... ..2. .3.. ...4'), { size: 4, box: [2, 2], alphabet: 'from-1' });
  assertHas(parsed, { unchecked: [], alphabet: 'from-1' });
  assertHas(parsed.puzzle, { version: 1, size: 4, rules: [], regions: [...'0011001122332233'].map(Number) });
  assert.equal(formatPuzzle(parsed.puzzle, 'line'), SMALL);
  assert.equal(formatPuzzle(parsed.puzzle, 'rows'), '1...\n..2.\n.3..\n...4');
  const named = { ...KILLER, title: 'T', author: 'A' };
  assertHas(parsePuzzle(formatPuzzle(named, 'fpuzzles')).puzzle, named);
  assertHas(parsePuzzle(JSON.stringify({ givens: SMALL, attempt: solution })), { attempt: solution });
  assert.equal(parsePuzzle(JSON.stringify({ givens: SMALL, fog: true })).unchecked.length, 1);
  assert.equal(parsePuzzle('2x2:a2_3_4_3_4_1_2_2_1_4_3_4_3_2_1').puzzle.size, 4);
  refuses(() => validate({ size: 3 }), 'bad-puzzle');
  refuses(() => formatPuzzle(KILLER, 'line'), 'unsupported');
  refuses(() => countSolutions({ size: 25 }, 1_000_000, { timeLimit: 0 }), 'time-limit');
}

async function pictures({ scan, scanFile }) {
  const isLine = (place) => (place - 19) % 30 < 1 || (place - 19) % 90 < 3;
  const isInside = (place) => place >= 19 && place < 292;
  const data = new Uint8ClampedArray(320 * 320 * 4).fill(255);
  refuses(() => scan({ width: 320, height: 320, data }), 'no-board');
  for (let pixel = 0; pixel < 320 * 320; pixel++) {
    const [x, y] = [pixel % 320, Math.floor(pixel / 320)];
    if (isInside(x) && isInside(y) && (isLine(x) || isLine(y))) data.fill(0, 4 * pixel, 4 * pixel + 3);
  }
  const found = scan({ width: 320, height: 320, data });
  assertHas(found, { board: EMPTY, givens: EMPTY, uncertain: [] });
  assertHas(scan({ width: 320, height: 320, data }, { corners: found.corners }), { board: EMPTY });
  await assert.rejects(scanFile(new Blob(['no picture'])), { code: 'unsupported' });
}

for (const load of [(name) => import(name), createRequire(import.meta.url)]) {
  await texts(await load('valid-sudoku/text'));
  solving(await load('valid-sudoku/solve'));
  await batches(await load('valid-sudoku/batch'));
  logic(await load('valid-sudoku/logic'));
  variants(await load('valid-sudoku/variants'));
  await pictures(await load('valid-sudoku/scan'));
  assert.equal(typeof (await load('valid-sudoku/variant-grid')).SudokuVariantGrid.define, 'function');
  for (const language of ['de', 'es', 'fr', 'ja', 'pt', 'zh']) {
    assert.match((await load(`valid-sudoku/locales/${language}`)).default.twice, /\{digit\}/);
  }
}
console.log('works');
