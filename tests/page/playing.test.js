// What is kept about a game: its time, its level, and whether it is solved.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate } from 'valid-sudoku/variants';
import { loadBackup, writeBackup } from '../../www/app/model/backup.js';
import { isSolved, withMode } from '../../www/app/model/board.js';
import { kindOf } from '../../www/app/model/kind.js';
import { checked, workFor } from '../../www/app/model/puzzles.js';
import { BOARD } from '../../www/app/model/shelf.js';
import { summaryOf } from '../../www/app/model/words.js';
import { PUZZLE, put, SOLVED } from '../support/boards.js';
import { MemoryStorage, openTab, type, verdictOf, work } from '../support/store.js';

const addTime = (store, more) => store.amend(store.state.board.id, ({ time = 0 }) => ({ time: time + more }));

test('time from two tabs adds up, is no edit, needs no new version, and is in a file of all boards', () => {
  const storage = new MemoryStorage();
  const one = openTab(storage);
  one.open(work(PUZZLE));
  const other = openTab(storage);
  addTime(one, 1000);
  type(other, 2, '4');
  const { id, changed } = other.state.board;
  addTime(one, 500);
  const { board, history } = openTab(storage).state;
  assert.deepEqual(
    [board.time, board.entries[2], board.changed, history.done.length],
    [1500, '4', changed, 1],
  );
  assert.equal(JSON.parse(storage[BOARD + id]).version, 2);
  const { shelf } = openTab();
  loadBackup(shelf, writeBackup(one.shelf), checked);
  assert.equal(shelf.load(id).time, 1500);
});

test('a solved board gives its time and its hints, and is listed as solved until it changes', () => {
  const store = openTab();
  store.open(work(PUZZLE, put(SOLVED, { 2: '.' })));
  addTime(store, 252_000);
  const listed = () => {
    store.takeNote(verdictOf(store));
    return summaryOf(store.shelf.boards()[0]);
  };
  type(store, 2, '1');
  assert.equal(listed(), '30 clues, 51 of 51 filled');
  type(store, 2, SOLVED[2]);
  assert.deepEqual(
    [listed(), verdictOf(store).text],
    ['30 clues, solved', 'Solved. It took 04:12, with no hints.'],
  );
  store.amend(store.state.board.id, () => ({ hints: 2 }));
  assert.equal(verdictOf(store).text, 'Solved. It took 04:12, with 2 hints.');
  store.retrace('undo');
  assert.equal(listed(), '30 clues, 51 of 51 filled');
});

test('a board with rules that are not checked is never listed as solved', () => {
  const store = openTab();
  const puzzle = workFor({ givens: put(SOLVED, { 2: '.' }) }, ['a rule']);
  store.open(withMode(puzzle));
  type(store, 2, SOLVED[2]);
  store.takeNote(verdictOf(store));
  assert.deepEqual([verdictOf(store).play, isSolved(store.state.board)], ['solved', false]);
});

test('an edit ends a pause, and a changed clue drops the level', () => {
  const store = openTab();
  store.open(work(PUZZLE));
  store.amend(store.state.board.id, () => ({ isPaused: true, level: 'easy' }));
  assert.match(verdictOf(store).text, /^Paused/);
  type(store, 2, '4');
  assert.deepEqual([store.state.board.isPaused, store.state.board.level], [undefined, 'easy']);
  store.setMode('enter');
  type(store, 0, '.');
  assert.equal(store.state.board.level, undefined);
});

test('a puzzle’s kind is told from its rules and regions', () => {
  const kinds = ['classic', 'killer', 'jigsaw', 'diagonal'];
  for (const size of [4, 6, 9])
    assert.deepEqual(
      kinds.map((kind) => kindOf(workFor(generate({ kind, size, seed: 1 }).puzzle))),
      kinds,
    );
  assert.equal(kindOf(workFor({ size: 9, rules: [{ type: 'antiKing' }] })), 'variant');
});
