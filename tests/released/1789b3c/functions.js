// A user's program, written against what release 1789b3c added to the functions. Edit it only for an upgrade step.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
const RELABELLED = PUZZLE.replace(/[12]/g, (digit) => 3 - digit);
const SMALL = '1.....2..3.....4';
const SMALL_SOLVED = '1243342143122134';
const cage = (sum, ...cells) => ({ type: 'cage', cells, sum });
const KILLER = { size: 4, rules: [cage(3, 0, 1)] };
const PATIENT = { timeLimit: 600_000 };
const RULES = [
  { type: 'sumCage', cells: [0, 1, 12], sum: 5 },
  { type: 'greaterThan', cells: [0, 1] },
  { type: 'parityLine', cells: [0, 1, 2] },
  { type: 'magicSquare', cells: [0, 1, 2, 9, 10, 11, 18, 19, 20] },
  { type: 'countingCircles', cells: [0, 12, 24] },
];
const DRAWINGS = [
  { type: 'line', points: [[0.5, 0.5], [1.5, 0.5]], stroke: '#ff0000', thickness: 0.1, dashed: true },
  { type: 'arrow', points: [[0.5, 1.5], [1.5, 1.5]], stroke: '#00ff00', thickness: 0.05, size: 0.2 },
  { type: 'circle', points: [[1.5, 1.5]], width: 0.8, height: 0.8, fill: '#ff000080', over: true },
  { type: 'rectangle', points: [[2.5, 2.5]], width: 1, height: 0.5, fill: '#0000ff', angle: 45 },
  { type: 'text', points: [[3.5, 3.5]], text: 'A', size: 0.5, fill: '#000000' },
  { type: 'cage', points: [[0.5, 3.5], [1.5, 3.5]], stroke: '#000000', text: '?' },
];

/** Later releases may add fields. */
function assertHas(actual, expected) {
  for (const [name, value] of Object.entries(expected)) assert.deepEqual(actual[name], value, name);
}

const refuses = (call, code, more) => assert.throws(call, { name: 'SudokuError', code, ...more });
const noNotes = (count) => Array.from({ length: count }, () => []);

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

function errors({ validate }, { parse }) {
  refuses(() => validate('a'.repeat(81)), 'bad-character', { reason: 'bad-character', cell: 0 });
  refuses(() => parse(PUZZLE.slice(1)), 'wrong-length', { reason: 'cell-count' });
  refuses(() => parse('%PDF-1.7 and so on'), 'no-board', { reason: 'not-text' });
}

function solving({ candidates, canonical }) {
  assert.deepEqual(candidates(PUZZLE).slice(0, 3), [[], [], [1, 2, 4]]);
  assert.equal(canonical(PUZZLE), canonical(RELABELLED));
  assert.equal(canonical('7..4'.padEnd(81, '.')), '1..2'.padStart(81, '.'));
  refuses(() => canonical('11'.padEnd(81, '.')), 'unsolvable');
}

async function batches({ checkStream }) {
  const check = (text, options) => collect(checkStream(new Blob([text]), options));
  const [first, second] = await check(gzipSync(`${PUZZLE}\n${RELABELLED}\n`), { unique: true });
  assertHas(first, { puzzleVerdict: 'unique', repeats: undefined });
  assertHas(second, { repeats: { line: 1 } });

  const record = JSON.stringify({ id: 'a', task: { grid: PUZZLE }, completions: [{ text: `<answer>${SOLVED}</answer>` }] });
  const [graded] = await check(record, { puzzleField: 'task.grid', answerField: 'completions.0.text', fields: ['id'] });
  assertHas(graded, { board: PUZZLE, attemptVerdict: 'correct', fields: { id: 'a' } });

  const killer = JSON.stringify({ ...KILLER, givens: SMALL });
  const [checked] = await check(killer, { variants: true });
  assertHas(checked, { puzzleVerdict: 'unique', size: 4 });
  assert.deepEqual(checked.puzzle.rules, KILLER.rules);
  assertHas((await check(killer))[0], { puzzleVerdict: 'unreadable' });
  assertHas((await check(`${PUZZLE}\n${PUZZLE.slice(1)}\n`))[1], { puzzleVerdict: 'unreadable', reason: 'cell-count' });
}

function logic({ generate, hint }) {
  assertHas(hint(PUZZLE, PUZZLE, { notes: noNotes(81).with(2, [1, 2]) }), { kind: 'mistake', cells: [2] });
  const [step] = hint(PUZZLE, PUZZLE, { notes: noNotes(81).with(2, [1, 4]) }).steps;
  assert.ok(Array.isArray(step.candidates) && Array.isArray(step.links));
  refuses(() => hint(PUZZLE, PUZZLE, { notes: noNotes(81).with(2, [10]) }), 'out-of-range');
  assert.equal(generate({ level: 'easy', seed: 'a', clues: 40 }).puzzle, '..5..2.3771....2..26....8.148629.5.3....63....7..8..429421.83.....9.4158.5..36.24');
  assert.equal(generate({ size: 9, seed: 'a' }).puzzle, generate({ seed: 'a' }).puzzle);
  for (const options of [{ clues: 51 }, { difficulty: 'easy' }, { size: 6 }]) refuses(() => generate(options), 'bad-option');
}

function variants({ candidates, explainUnsolvable, formatPuzzle, generate, parsePuzzle, validate }) {
  for (const rule of RULES) {
    const { puzzle } = parsePuzzle(formatPuzzle({ rules: [rule] }, 'json'));
    assert.deepEqual([puzzle.rules, validate(puzzle).valid], [[rule], true]);
  }
  assert.deepEqual(candidates(KILLER).slice(0, 3), [[1, 2], [1, 2], [3, 4]]);
  assert.deepEqual(candidates(KILLER, '1...............').slice(0, 2), [[], [2]]);
  const found = explainUnsolvable({ size: 4, rules: [cage(3, 0, 1), cage(5, 4, 8), cage(6, 2, 3)] }, PATIENT);
  assert.deepEqual([found.cells, found.rules, typeof found.message], [[], [0, 2], 'string']);
  assertHas(explainUnsolvable(KILLER, PATIENT), { cells: [], rules: [], message: undefined });

  const pinned = [
    [4, 'classic', 'easy', '0400000400122103', '3421123443122143', 0],
    [6, 'diagonal', 'medium', '000000000004021000060000000000006005', '654123132564321456465231513642246315', 2],
    [6, 'jigsaw', 'medium', '402000000000020000050000003006004000', '432165561234625341356412143526214653', 0],
    [6, 'killer', 'hard', '000000000000000000000000000000000000', '162345345162623514451623236451514236', 10],
  ];
  for (const [size, kind, level, givens, solution, ruleCount] of pinned) {
    const made = generate({ size, kind, level, seed: 'week 12' });
    assert.deepEqual([made.puzzle.givens.join(''), made.solution.join(''), made.puzzle.rules.length, made.level], [givens, solution, ruleCount, level]);
  }
  refuses(() => generate({ size: 4, level: 'hard' }), 'bad-option');

  const drawn = parsePuzzle(formatPuzzle({ size: 4, drawings: DRAWINGS }, 'json'));
  for (const [place, drawing] of DRAWINGS.entries()) assertHas(drawn.puzzle.drawings[place], drawing);
  assert.ok(drawn.unchecked.length > 0);
  const solution = [...SMALL_SOLVED].map(Number);
  assertHas(parsePuzzle(JSON.stringify({ givens: SMALL, solution, unchecked: ['fog'] })), { solution, unchecked: ['fog'] });

  const withRules = (rules) =>
    JSON.stringify({
      cells: Array(4).fill(Array(4).fill({})),
      lines: [{ color: '#67f067', thickness: 10, wayPoints: [[0.5, 0.5], [0.5, 2.5]] }],
      metadata: { rules },
    });
  const known = parsePuzzle(withRules('Neighbours on a green line differ by at least 2.'));
  assertHas(known.puzzle.rules[0], { type: 'whispers', cells: [0, 1, 2], difference: 2 });
  const unknown = parsePuzzle(withRules('A green line holds a prime.'));
  assert.deepEqual([unknown.puzzle.rules, unknown.puzzle.drawings[0].type], [[], 'line']);
  assert.ok(unknown.unchecked.includes('"A green line holds a prime."'));

  refuses(() => validate({ size: 4, rules: [cage('3', 0, 1)] }), 'bad-puzzle', { reason: 'bad-field', field: 'rules[0].sum' });
  assert.throws(() => parsePuzzle('https://sudokupad.app/abcdefghij'), { code: 'unsupported', reason: 'short-link', address: /abcdefghij/ });
}

function drawing({ toSvg }) {
  assert.match(toSvg(PUZZLE), /^<svg [^>]*viewBox=/);
  const picture = toSvg(KILLER, { attempt: '.2..............', notes: noNotes(16).with(5, [4]), title: 'Small & easy' });
  for (const part of ['<title>Small &amp; easy</title>', '>3<', '>2<', '>4<']) assert.ok(picture.includes(part), part);
  refuses(() => toSvg(SMALL, { attempt: '2...............' }), 'changed-given');
}

function pictures({ scan }) {
  const isLine = (place) => (place - 19) % 30 < 1 || (place - 19) % 90 < 3;
  const isInside = (place) => place >= 19 && place < 292;
  const data = new Uint8ClampedArray(320 * 320 * 4).fill(255);
  for (let pixel = 0; pixel < 320 * 320; pixel++) {
    const [x, y] = [pixel % 320, Math.floor(pixel / 320)];
    if (isInside(x) && isInside(y) && (isLine(x) || isLine(y))) data.fill(0, 4 * pixel, 4 * pixel + 3);
  }
  assertHas(scan({ width: 320, height: 320, data }), { entered: [], noted: [], unchecked: [] });
}

for (const load of [(name) => import(name), createRequire(import.meta.url)]) {
  errors(await load('valid-sudoku'), await load('valid-sudoku/text'));
  solving(await load('valid-sudoku/solve'));
  await batches(await load('valid-sudoku/batch'));
  logic(await load('valid-sudoku/logic'));
  variants(await load('valid-sudoku/variants'));
  drawing(await load('valid-sudoku/svg'));
  pictures(await load('valid-sudoku/scan'));
  assert.equal(typeof (await load('valid-sudoku/grid/light')).SudokuGrid.define, 'function');
}
console.log('works');
