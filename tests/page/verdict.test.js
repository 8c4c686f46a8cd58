// The one verdict: its order, and when it may be green.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { validate } from 'valid-sudoku';
import { withMode, withSolution } from '../../www/app/model/board.js';
import { switched } from '../../www/app/model/corrections.js';
import { asking, withoutDoubts } from '../../www/app/model/edits.js';
import { workFor } from '../../www/app/model/puzzles.js';
import { meant, read } from '../../www/app/model/reading.js';
import { momentOf } from '../../www/app/model/state.js';
import { verdict } from '../../www/app/model/verdict.js';
import { CELLS, PUZZLE, put, SOLVED, seededRandom, UNSOLVABLE, withGreenLine } from '../support/boards.js';
import { openTab, shownBy, type, verdictOf, work } from '../support/store.js';

const AMBIGUOUS = put(PUZZLE, { 20: '.' });
const SMALL = '1234341221434321';

function showing(opening) {
  const store = openTab();
  store.open(opening);
  return store;
}

function headline(store) {
  const { tone, text } = verdictOf(store);
  return `${tone}: ${text}`;
}

test('a duplicate is named in either mode, before the solver has answered', () => {
  for (const mode of ['enter', 'solve']) {
    const store = showing({ ...work(PUZZLE), mode });
    type(store, 6, '5');
    const { tone, text } = verdict(store.state, validate(shownBy(store)));
    assert.deepEqual([tone, text], ['conflict', '5 twice in row 1.']);
  }
});

test('a broken clue is named', () => {
  const store = showing(withMode(workFor({ size: 4, rules: [{ type: 'cage', cells: [0, 1], sum: 3 }] })));
  type(store, 0, '3');
  type(store, 1, '4');
  assert.match(headline(store), /^conflict: .*cage.*3/i);
});

test('a mistake comes before a doubt, and a doubt before the puzzle’s own faults', () => {
  const attempt = work(PUZZLE, put(PUZZLE, { 2: 1 }));
  const store = showing({ ...attempt, ...asking(attempt), doubts: [0] });
  assert.equal(
    headline(store),
    'conflict: 1 entry is wrong, and struck through. 1 cell of the picture may be misread.',
  );
  type(store, 2, '4');
  assert.equal(headline(store), 'undecided: 1 cell of the picture may be misread.');
  store.edit((board) => withoutDoubts(board, [0]));
  assert.equal(headline(store), 'unique: No mistakes in 1 entry. 50 cells to go.');
  assert.equal(
    headline(showing({ ...work(AMBIGUOUS), doubts: [20] })),
    'undecided: 1 cell of the picture may be misread.',
  );
  assert.equal(
    headline(showing(work(AMBIGUOUS))),
    'multiple: 52 cells to go. The clues alone have 8 solutions.',
  );
  assert.match(headline(showing(work(UNSOLVABLE))), /^unsolvable: /);
});

test('a check covers the marks, and only what was written when it was asked for', () => {
  const store = showing(work(PUZZLE));
  type(store, 2, [1, 2]);
  type(store, 3, [2, 6]);
  assert.equal(headline(store), 'neutral: One solution. 51 cells to go.');
  store.edit(asking);
  assert.deepEqual(verdictOf(store).marks.wrong, [2]);
  type(store, 2, '1');
  assert.deepEqual(
    [headline(store), verdictOf(store).marks.wrong],
    ['neutral: One solution. 50 cells to go.', []],
  );
});

test('what is not checked is never green, unless the setter’s solution was compared', () => {
  const puzzle = withMode(workFor({ givens: `..${SMALL.slice(2)}` }, ['the arcs']));
  const [unknown, known] = [showing(puzzle), showing(withMode(withSolution(puzzle, SMALL)))];
  assert.match(headline(known), /^undecided: By the checked rules only/);
  for (const store of [unknown, known]) for (const cell of [0, 1]) type(store, cell, SMALL[cell]);
  assert.equal(headline(unknown), 'undecided: By the checked rules only: Solved.');
  assert.equal(headline(known), 'solved: Solved: it matches the setter’s solution.');
});

test('a puzzle with rules that are not checked is not called ambiguous, and the setter’s solution finds its mistakes', () => {
  const store = showing(withMode(withSolution(workFor({ size: 4 }, ['the arcs']), SMALL)));
  assert.equal(headline(store), 'undecided: By the checked rules only: 16 cells to go.');
  type(store, 0, '2');
  store.edit(asking);
  assert.equal(headline(store), 'conflict: 1 entry is wrong by the setter’s solution, and struck through.');
});

test('whatever is done, green means no mark, no doubt and no wrong entry', () => {
  const random = seededRandom(5);
  const empty = CELLS.filter((cell) => PUZZLE[cell] === '.').slice(0, 4);
  const store = showing(work(PUZZLE));
  const toggle = (name) => () => store.changeSettings({ [name]: !store.state.settings[name] });
  const onEntry = (what) => () => {
    const cell = empty[random(4)];
    store.setMode('solve');
    type(store, cell, what(cell));
  };
  const actions = [
    onEntry(() => `${1 + random(9)}`),
    ...Array(5).fill(onEntry((cell) => SOLVED[cell])),
    onEntry(() => '.'),
    () => store.edit(asking),
    () => store.edit(() => ({ doubts: random(3) ? undefined : [0] })),
    () => store.setMode('enter'),
    toggle('duplicates'),
    toggle('mistakes'),
  ];
  let greens = 0;
  for (let step = 0; step < 600; step++) {
    actions[random(actions.length)]();
    const { tone, marks, text } = verdictOf(store);
    if (!/unique|solved/.test(tone)) continue;
    greens++;
    const wrong = empty.filter((cell) => !['.', SOLVED[cell]].includes(store.state.board.entries[cell]));
    assert.deepEqual([wrong, Object.values(marks).flat()], [[], []], text);
  }
  assert.ok(greens > 30, `${greens}`);
});

test('the verdict follows the selected cell, and knows every conflict', () => {
  const store = showing(work(PUZZLE, put(PUZZLE, { 6: 5, 74: 7 })));
  const told = (cell) => {
    store.set({ selection: [cell] });
    return verdictOf(store).text;
  };
  assert.deepEqual(
    [40, 6, 74].map(told),
    ['5 twice in row 1', '5 twice in row 1', '7 twice in row 9'].map(
      (text) => `${text}, and 1 more conflict.`,
    ),
  );
  assert.deepEqual(
    verdictOf(store).conflicts.map(({ cells }) => cells),
    [
      [0, 6],
      [74, 79],
    ],
  );
});

test('a conflict on a large board has the board’s own symbols', () => {
  const rules = [{ type: 'antiKing' }, { type: 'restricted', cells: [3], digits: [10, 11] }];
  const store = showing(
    withMode(workFor({ givens: `...G${'.'.repeat(16)}G..........G`.padEnd(256, '.'), rules })),
  );
  const texts = () => verdictOf(store).conflicts.map(({ text }) => text.replace(/ at row.*?column \d+/g, ''));
  assert.deepEqual(texts(), [
    'G twice in row 2',
    "The G is a king's move from the one",
    'The digit must be one of A, B',
  ]);
  store.changeSettings({ numbers: true });
  assert.equal(texts()[0], '16 twice in row 2');
});

test('a solver is shown where two solutions differ only on request', () => {
  const store = showing(work(AMBIGUOUS));
  assert.deepEqual(verdictOf(store).marks.differs, []);
  store.set({ remark: { about: momentOf(store.state.board), showsWhere: true } });
  assert.ok(verdictOf(store).marks.differs.length >= 4);
});

const showingText = (text) => showing(meant(read(text), work(PUZZLE), 'it').work);

test('a reading that is not confirmed is amber, while a plain duplicate is still red', () => {
  const store = showingText(withGreenLine('1'.padEnd(16, '.')));
  type(store, 1, '2');
  assert.match(
    headline(store),
    /^undecided: If the rules were read rightly: Neighbours on the whispers line/,
  );
  type(store, 4, '1');
  assert.equal(verdictOf(store).tone, 'conflict');
  assert.equal(verdictOf(showingText(withGreenLine('12'.padEnd(16, '.')))).tone, 'undecided');
});

test('a reading that is switched off is not checked, keeps the setter’s solution, and can come back', () => {
  const solution = '2413132431424231';
  const store = showingText(withGreenLine(`..${solution.slice(2)}`, { solution }));
  const before = store.state.board;
  const toggle = () => store.edit((board) => switched(board, board.readings[0]));
  assert.equal(verdictOf(store).tone, 'unique');
  toggle();
  const { variant } = store.state.board;
  assert.deepEqual([variant.rules, variant.unchecked.length, store.state.board.solution], [[], 1, solution]);
  assert.match(headline(store), /^undecided: By the checked rules only/);
  toggle();
  assert.equal(JSON.stringify(store.state.board.variant), JSON.stringify(before.variant));
});
