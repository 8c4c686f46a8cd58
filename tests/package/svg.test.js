import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toSvg } from 'valid-sudoku/svg';
import { PUZZLE, put, seededRandom } from '../support/boards.js';
import { ruleMakers } from '../support/rules.js';

const notesAt = (marks, count = 81) => Array.from({ length: count }, (_, cell) => marks[cell] ?? []);
const viewBox = (svg) => /viewBox="([^"]+)"/.exec(svg)[1].split(' ').map(Number);

/** Each text with the cell that it stands in. */
const texts = (svg, size = 9) =>
  Array.from(
    svg.matchAll(/<text x="([\d.]+)" y="([\d.]+)"[^>]*>([^<]*)</g),
    ([, x, y, text]) => `${text} at ${Math.floor(y / 100) * size + Math.floor(x / 100)}`,
  );

test('the givens, the entries and the marks of empty cells stand in their cells', () => {
  const givens = [...PUZZLE].flatMap((digit, cell) => (digit === '.' ? [] : `${digit} at ${cell}`));
  assert.deepEqual(texts(toSvg(PUZZLE)), givens);
  const options = { attempt: '..4'.padEnd(81, '.'), notes: notesAt({ 0: [1], 2: [1], 3: [6, 2] }) };
  assert.deepEqual(texts(toSvg(PUZZLE, options)), [...givens, '4 at 2', '2 at 3', '6 at 3']);
  assert.deepEqual(texts(toSvg({ size: 25 }, { notes: notesAt({ 624: [1, 25] }, 625) }), 25), [
    '1 at 624',
    'P at 624',
  ]);
});

test('every rule at each square size gives plain shapes, in a document that refers to nothing', () => {
  for (const size of [4, 9, 16, 25]) {
    const rules = Object.values(ruleMakers(size, seededRandom(size))).map((make) => make());
    const svg = toSvg({ size, rules });
    assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" viewBox=.*<\/svg>$/);
    assert.deepEqual([...new Set(svg.match(/(?<=<)\w+/g))].sort(), [
      'circle',
      'g',
      'path',
      'rect',
      'svg',
      'text',
      'title',
    ]);
    assert.doesNotMatch(svg, /href|url\(|style|class=| on\w+=|NaN/);
  }
});

test('the picture grows to hold what lies outside the board', () => {
  assert.deepEqual(viewBox(toSvg({ size: 4 })), [-2.5, -2.5, 405, 405]);
  const drawings = [{ type: 'circle', points: [[6, -1]], width: 1, height: 1, fill: '#ff000080' }];
  const svg = toSvg({ size: 4, drawings });
  assert.deepEqual(viewBox(svg), [-2.5, -152.5, 655, 555]);
  assert.match(svg, /<circle cx="600" cy="-100" r="50" fill="#ff0000" fill-opacity="0.501"\/>/);
});

test("a puzzle's words stay text", () => {
  const text = '</text><script>&\0';
  const escaped = '&lt;/text&gt;&lt;script&gt;&amp;\ufffd';
  const drawings = ['text', 'cage'].map((type) => ({
    type,
    points: [[1.5, 0.5]],
    text,
    size: 0.2,
    fill: '#000',
  }));
  const svg = toSvg({ size: 4, title: text, drawings });
  assert.deepEqual([svg.split(escaped).length - 1, svg.includes('<script')], [3, false]);
  assert.match(toSvg({ title: 'Its own' }, { title: 'Monday' }), /<title>Monday<\/title>/);
});

test('the largest drawings that a puzzle may have are drawn', () => {
  const far = { points: [[100, -100]], width: 100, height: 100, size: 100, thickness: 100, angle: 999_999 };
  const paint = { stroke: '#000', fill: '#000' };
  const points = Array.from({ length: 19_000 }, (_, place) => [(place % 200) - 100, Math.floor(place / 200)]);
  const drawings = [
    ...['字'.repeat(1000), '1\n'.repeat(500)].map((text) => ({ type: 'text', text, ...far, ...paint })),
    { type: 'circle', ...far, ...paint },
    {
      type: 'arrow',
      ...far,
      points: [
        [-100, 100],
        [100, -100],
        [100, -100],
      ],
      ...paint,
    },
    { type: 'cage', points, ...paint },
  ];
  assert.ok(viewBox(toSvg({ drawings })).every((length) => Math.abs(length) < 50_000));
});

test('what cannot be drawn gets an error', () => {
  for (const [options, error] of [
    [{ attempt: put(PUZZLE, { 0: 1 }) }, { code: 'changed-given', cell: 0 }],
    [{ attempt: '1' }, { code: 'wrong-length' }],
    [{ notes: [] }, { code: 'wrong-length' }],
    [{ notes: notesAt({ 2: [10] }) }, { code: 'out-of-range', cell: 2 }],
    [{ notes: notesAt({ 2: [0] }) }, { code: 'out-of-range' }],
    [{ notes: 'many' }, TypeError],
    [{ notes: Array(81).fill(1) }, TypeError],
    [{ title: 1 }, TypeError],
    [PUZZLE, TypeError],
  ])
    assert.throws(() => toSvg(PUZZLE, options), error);
  assert.throws(() => toSvg({ size: 3 }), { code: 'bad-puzzle' });
  assert.throws(() => toSvg(), TypeError);
});

const CLUED = {
  size: 4,
  givens: '1...............',
  rules: [
    { type: 'cage', cells: [0, 1], sum: 3 },
    { type: 'thermometer', cells: [8, 9] },
  ],
};
const coloursOf = (svg) => new Set(svg.match(/(?<=(fill|stroke)=")#\w+/g));

test("a paper's colours replace every default one", () => {
  const attempt = '12..............';
  const svg = toSvg(CLUED, { attempt, color: '#A00', entryColor: 'black', background: '#fff8e0' });
  const [usual, printed] = [coloursOf(toSvg(CLUED, { attempt })), coloursOf(svg)];
  assert.deepEqual(
    [...printed].filter((colour) => usual.has(colour)),
    [],
  );
  for (const colour of ['#aa0000', '#000000', '#fff8e0']) assert.ok(printed.has(colour), colour);
});

test('without a background, only a sum is backed, in what the ink shows on', () => {
  const backings = (color) =>
    toSvg(CLUED, { color, background: 'none' }).match(/(?<=<rect[^>]* fill=")#\w+/g);
  assert.deepEqual([backings('black'), backings('white')], [['#ffffff'], ['#000000']]);
});

test("a font's name stays text", () => {
  const svg = toSvg(PUZZLE, { font: `"Black & <White>", 'Noto Serif', 明朝, serif` });
  assert.ok(svg.includes(`font-family="&quot;Black &amp; &lt;White&gt;&quot;, 'Noto Serif', 明朝, serif"`));
});

test('a bad font or colour is refused by name', () => {
  const bad = {
    font: ['', 'Times; color: red', '"Times'],
    color: ['none', '#12', 'blak'],
    entryColor: [''],
    background: ['#fff '],
  };
  for (const [name, values] of Object.entries(bad)) {
    const refusal = { code: 'bad-option', message: RegExp(`^The ${name} must be`) };
    for (const value of values) assert.throws(() => toSvg(PUZZLE, { [name]: value }), refusal);
    assert.throws(() => toSvg(PUZZLE, { [name]: 7 }), TypeError);
  }
});
