// Boards, their histories and their links, over reloads and tabs.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadBackup, writeBackup } from '../../www/app/model/backup.js';
import { digitsOf, signature, wholeBoard, withMode, withSolution } from '../../www/app/model/board.js';
import { withClue } from '../../www/app/model/clues.js';
import { cleared } from '../../www/app/model/edits.js';
import { example } from '../../www/app/model/examples.js';
import { readLink, workAt, worksIn, writeLink } from '../../www/app/model/links.js';
import { migrate } from '../../www/app/model/migrations.js';
import { checked, fromLink, workFor, writeVariant } from '../../www/app/model/puzzles.js';
import { read } from '../../www/app/model/reading.js';
import { refusalOf } from '../../www/app/model/refusal.js';
import { EMPTY, HARD, PUZZLE, put, SOLVED, seededRandom } from '../support/boards.js';
import { MemoryStorage, openTab, shownBy, type, work } from '../support/store.js';

const LINKED = { ...work(HARD), isShared: true };
const throughLink = (board) => readLink(new URL(writeLink(board, 'https://example.org/')).hash.slice(1));
const titles = ({ state }) => (state.dialog === 'offer' ? state.offer.choices.map(({ title }) => title) : []);

const stored = new URL('../fixtures/stored/', import.meta.url);
for (const file of readdirSync(stored)) {
  test(`the links and boards of ${file} are read whole`, () => {
    const { links, saved, file: backup } = JSON.parse(readFileSync(new URL(file, stored)));
    const assertWhole = (board, { givens, value, notes = {}, rules, drawings, solution, ...more }) => {
      assert.deepEqual(
        [board.givens, wholeBoard(board), board.notes.map(digitsOf), board.solution],
        [givens, value, [...value].map((_, cell) => notes[cell] ?? []), solution],
      );
      assert.deepEqual([board.variant?.rules, board.variant?.drawings], [rules, drawings]);
      for (const layer of ['corners', 'colors'])
        assert.deepEqual(
          board[layer]?.map(digitsOf),
          more[layer] && [...value].map((_, cell) => more[layer][cell] ?? []),
        );
    };
    for (const link of links) assertWhole(readLink(link.fragment.slice(1)), link);
    for (const board of saved) {
      const { shelf } = openTab(Object.assign(new MemoryStorage(), { [board.key]: board.text }));
      assert.equal(migrate(shelf), 0);
      assertWhole(shelf.boards()[0], board);
    }
    if (!backup) return;
    const { shelf } = openTab();
    assert.equal(loadBackup(shelf, backup, checked), `Loaded ${saved.length} boards.`);
    for (const board of saved) {
      const loaded = shelf.load(board.key.split(':').at(-1));
      assertWhole(loaded, board);
      const { cleared, asked, mode } = JSON.parse(board.text);
      assert.deepEqual([loaded.cleared, loaded.asked, loaded.mode], [cleared, asked, mode]);
    }
  });
}

test('a link always shows what was sent, and offers the saved work beside it', () => {
  const store = openTab();
  store.open(LINKED);
  assert.deepEqual(titles(store), []);
  type(store, 1, '1');
  const { id } = store.state.board;
  store.open(LINKED);
  assert.deepEqual([shownBy(store), titles(store)], [HARD, ['Continue my work', 'Open it as it was sent']]);
  store.state.offer.choices[0].choose();
  assert.deepEqual([shownBy(store), store.shelf.ids()], [put(HARD, { 1: 1 }), [id]]);
  store.open(work(HARD));
  assert.deepEqual([shownBy(store), titles(store)], [HARD, ['Continue my work', 'Start afresh']]);
  store.setDeleted(id, true);
  store.open(LINKED);
  assert.deepEqual([shownBy(store), titles(store)], [HARD, []]);
});

test('the home address returns to a link that was worked on, but not to one that was only looked at', () => {
  const storage = new MemoryStorage();
  const store = openTab(storage);
  store.open(work(PUZZLE));
  store.open(LINKED);
  assert.equal(shownBy(openTab(storage)), PUZZLE);
  type(store, 1, '1');
  assert.equal(shownBy(openTab(storage)), put(HARD, { 1: 1 }));
});

test('each "Clear entries" keeps what the earlier ones took', () => {
  const store = openTab();
  store.open(work(PUZZLE));
  for (const digit of '41') {
    type(store, 2, digit);
    store.edit(cleared);
    store.edit(cleared);
  }
  const { entries, earlier } = store.state.board.cleared;
  assert.deepEqual([entries[2], earlier.entries[2], earlier.earlier], ['1', '4', undefined]);
});

test('a tab keeps its own mode, and an edit that it missed', () => {
  const storage = new MemoryStorage();
  const one = openTab(storage);
  one.open(work(PUZZLE));
  const other = openTab(storage);
  other.setMode('enter');
  one.refresh();
  type(other, 3, '6');
  type(one, 2, '4');
  const { givens, entries } = one.state.board;
  assert.deepEqual([givens, entries], [put(PUZZLE, { 3: 6 }), put(EMPTY, { 2: 4 })]);
});

test('undo and redo retrace every kind of edit, through modes, tabs and reloads', () => {
  const [storage, random] = [new MemoryStorage(), seededRandom(8)];
  const tabs = [openTab(storage)];
  tabs[0].open(withMode(workFor({ size: 6, givens: '1'.padEnd(36, '.') })));
  const free = ({ state }) => (state.board.givens[3] === '.' || state.board.mode === 'enter' ? 3 : 20);
  const cage = (variant) => withClue(variant, { tool: 'cage', value: `${3 + random(8)}` }, [random(5), 6]);
  const edits = [
    (tab) => type(tab, free(tab), `${1 + random(6)}`),
    (tab) => type(tab, 10 + random(3), [1 + random(6)]),
    (tab) => tab.edit(({ variant }) => ({ variant: cage(variant) })),
    (tab) => tab.edit(({ variant }) => ({ variant: { ...variant, rules: variant.rules.slice(1) } })),
    (tab) => type(tab, 10 + random(2), random(2) ? [1 + random(6)] : [], random(2) ? 'corners' : 'colors'),
    (tab) => tab.edit(cleared),
  ];
  const look = ({ state: { board } }) => JSON.stringify([signature(board), board.entries, board.cleared]);
  const seen = [look(tabs[0])];
  for (let step = 0; step < 120; step++) {
    const place = random(2);
    if (!tabs[place] || random(4) === 0) tabs[place] = openTab(storage);
    tabs[place].setMode(random(2) ? 'enter' : 'solve');
    edits[random(edits.length)](tabs[place]);
    if (look(tabs[place]) !== seen.at(-1)) seen.push(look(tabs[place]));
  }
  for (const [way, states] of Object.entries({ undo: seen.toReversed(), redo: seen })) {
    for (const expected of states.slice(1)) {
      const tab = openTab(storage);
      tab.setMode(tab.state.history[way === 'undo' ? 'done' : 'undone'].at(-1).mode);
      tab.retrace(way);
      assert.equal(look(tab), expected);
    }
  }
  assert.ok(seen.length > 80);
});

test('a history is dropped once an older copy of the page has changed its board', () => {
  const storage = new MemoryStorage();
  const store = openTab(storage);
  store.open(work(PUZZLE));
  type(store, 2, '4');
  const key = `valid-sudoku:board:${store.state.board.id}`;
  storage[key] = storage[key].replace('"entries":"..4.', '"entries":"..46');
  store.retrace('undo');
  assert.equal(shownBy(openTab(storage)), put(PUZZLE, { 2: 4, 3: 6 }));
});

test('drawings and the setter’s solution survive saving and sharing, and the solution counts only with its own clues', () => {
  const drawings = [{ type: 'circle', points: [[0.5, 0.5]], width: 1, height: 1, fill: '#ff0000' }];
  const puzzle = withMode(withSolution(workFor({ size: 4, drawings }, ['the arcs']), '1234341221434321'));
  const storage = new MemoryStorage();
  const store = openTab(storage);
  store.open(puzzle);
  for (const { variant, solution } of [openTab(storage).state.board, throughLink(puzzle)])
    assert.deepEqual(
      [variant.drawings, variant.unchecked, solution],
      [drawings, ['the arcs'], puzzle.solution],
    );
  store.setMode('enter');
  type(store, 0, '2');
  assert.equal(store.state.board.solution, undefined);
  store.retrace('undo');
  assert.equal(store.state.board.solution, puzzle.solution);
  type(store, 0, '2');
  const reloaded = openTab(storage);
  type(reloaded, 0, '.');
  assert.equal(reloaded.state.board.solution, puzzle.solution);
});

test('a file of all boards loads elsewhere, twice without doubling, and never in place of newer work', () => {
  const [here, there] = [openTab(), openTab()];
  here.open(work(HARD));
  here.open(work(PUZZLE));
  here.shelf.storage.write('valid-sudoku:board:later', { version: 9 });
  const small = workFor({ size: 4 });
  const damaged = { ...small, variant: { ...small.variant, rules: [null] } };
  const boards = {
    ...JSON.parse(writeBackup(here.shelf)).boards,
    damaged: { version: 2, kind: 'variant', mode: 'enter', changed: 0, ...damaged },
  };
  const file = JSON.stringify({ ...JSON.parse(writeBackup(here.shelf)), boards });
  assert.equal(loadBackup(there.shelf, file, checked), 'Loaded 2 boards. 2 cannot be read by this version.');
  assert.match(loadBackup(there.shelf, file, checked), /^Loaded 0 boards. 2 were here already/);
  type(here, 2, '4');
  loadBackup(here.shelf, file, checked);
  assert.deepEqual(here.shelf.boards().map(wholeBoard).sort(), [HARD, PUZZLE, put(PUZZLE, { 2: 4 })].sort());
  assert.throws(() => loadBackup(there.shelf, file.slice(0, -9), checked), /not a whole file/);
});

test('when storage is full, other boards’ histories go before any work does', () => {
  const storage = new MemoryStorage(3000);
  const store = openTab(storage);
  store.open(work(PUZZLE));
  for (let step = 0; step < 38; step++) type(store, 2, `${1 + (step % 2)}`);
  store.open(work(HARD));
  type(store, 1, '1');
  const boards = openTab(storage).shelf.boards().map(wholeBoard);
  assert.deepEqual(
    [boards.sort(), store.state.trouble],
    [[put(PUZZLE, { 2: 2 }), put(HARD, { 1: 1 })], undefined],
  );
});

test('links are found in an address and in a text, each once', () => {
  const hashes = ['1', '2'].map((digit) => `#v=1&puzzle=${digit.padEnd(81, '0')}`);
  const text = `(see ${hashes[0]}), <a href="${hashes[1].replace('&', '&amp;')}"> and ${hashes[0]} again`;
  assert.deepEqual(
    worksIn(text, 2).map(({ givens }) => givens[0]),
    ['1', '2'],
  );
  assert.deepEqual(worksIn(text, 2), hashes.map(workAt));
  assert.deepEqual([worksIn(text, 1), workAt('#1234')], [[], undefined]);
});

test('a link that is cut anywhere is refused', () => {
  const notes = [...PUZZLE].map((_, cell) => ({ 3: '26', 40: '', 78: '134' })[cell] ?? '');
  const worked = work(PUZZLE, put(PUZZLE, { 2: 4 }));
  const marked = [
    { ...worked, notes, corners: notes },
    { ...worked, colors: notes },
  ];
  for (const board of [
    ...marked,
    worked,
    { ...work(PUZZLE), notes },
    { ...worked, notes, solution: SOLVED },
  ]) {
    const fragment = new URL(writeLink(board, 'https://example.org/')).hash.slice(1);
    assert.equal(signature(readLink(`${fragment}).`)), signature(board));
    for (let end = 0; end < fragment.length; end++) assert.throws(() => readLink(fragment.slice(0, end)));
  }
});

test('going on with one’s own work keeps a friend’s board', () => {
  const store = openTab();
  store.open(work(PUZZLE));
  type(store, 2, '4');
  store.open({ ...work(PUZZLE, put(PUZZLE, { 3: 6 })), isShared: true });
  store.state.offer.choices[0].choose();
  assert.deepEqual(store.shelf.boards().map(wholeBoard).sort(), [
    put(PUZZLE, { 3: 6 }),
    put(PUZZLE, { 2: 4 }),
  ]);
});

test('an example becomes the home board only once it is worked on', () => {
  const storage = new MemoryStorage();
  const store = openTab(storage);
  store.open(example());
  assert.equal(shownBy(openTab(storage)), EMPTY);
  store.open(work(HARD));
  store.open(example());
  assert.equal(shownBy(openTab(storage)), HARD);
  type(store, 2, '4');
  assert.equal(shownBy(openTab(storage)), put(PUZZLE, { 2: 4 }));
});

test('a file’s board with cleared work is not taken for the bare puzzle', () => {
  const [here, there] = [openTab(), openTab()];
  for (const store of [here, there]) store.open(work(PUZZLE));
  type(there, 2, '4');
  there.edit(cleared);
  assert.equal(loadBackup(here.shelf, writeBackup(there.shelf), checked), 'Loaded 1 board.');
  assert.equal(here.shelf.load(there.state.board.id).cleared.entries[2], '4');
});

test('undo stops before the clues, and says so', () => {
  const store = openTab();
  type(store, 0, '5');
  store.setMode('solve');
  type(store, 1, '3');
  for (let step = 0; step < 3; step++) store.retrace('undo');
  assert.deepEqual([shownBy(store), store.state.board.mode], [put(EMPTY, { 0: 5 }), 'solve']);
  assert.match(store.state.notice.text, /Edit the clues/);
});

test('a key that is refused says why', () => {
  const { state } = openTab();
  const why = (key, cell, mode = 'solve') =>
    refusalOf({ ...state, board: { ...work(PUZZLE), mode }, selection: [cell] }, key)?.text;
  for (const key of ['4', 'Delete', '0']) assert.match(why(key, 0), /That is a clue/);
  assert.equal(why('q', 2), 'The digits of this board go from 1 to 9.');
  assert.deepEqual(
    [why('4', 2), why('4', 0, 'enter'), why('n', 0), why('ArrowUp', 0)],
    Array(4).fill(undefined),
  );
});

test('fog is said before any clue is shown or saved', () => {
  const store = openTab();
  const grid = Array.from({ length: 4 }, () => [{ value: 1, given: true }, {}, {}, {}]);
  store.open(withMode(read(JSON.stringify({ size: 4, grid, fogofwar: ['R1C1'] })).work));
  assert.deepEqual([shownBy(store), store.shelf.ids(), titles(store)], [EMPTY, [], ['Show every clue']]);
  store.state.offer.choices[0].choose();
  assert.equal(shownBy(store), '1...'.repeat(4));
});

test('a link keeps its fog and its unconfirmed reading, and a note that only sounds alike has neither', () => {
  const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
  const ruleset = "Cells a knight's move apart cannot contain the same digit.";
  const { work: puzzle } = read(JSON.stringify({ size: 4, grid, ruleset, fogofwar: ['R1C1'] }));
  const signs = (board) => [board.hasFog, board.isUnconfirmed];
  assert.deepEqual([puzzle, fromLink(throughLink(puzzle))].map(signs), Array(2).fill([true, true]));
  assert.deepEqual(signs(fromLink(workFor({ size: 4 }, ['the foghorn']))), [undefined, undefined]);
});

test('a puzzle is the same by link and by JSON', () => {
  const puzzle = workFor({ size: 4, description: 'Digits increase along thermometers.' });
  const { variant } = fromLink(throughLink(puzzle));
  assert.deepEqual(variant, read(writeVariant(puzzle, 'json')).work.variant);
  assert.equal(variant.unchecked.length, 1);
});
