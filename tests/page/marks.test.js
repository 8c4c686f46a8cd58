// Corner marks and colours: how they are stored, shared, cleared and judged.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { asking, cleared } from '../../www/app/model/edits.js';
import { readLink, writeLink } from '../../www/app/model/links.js';
import { refusalOf } from '../../www/app/model/refusal.js';
import { PUZZLE } from '../support/boards.js';
import { MemoryStorage, openTab, type, verdictOf, work } from '../support/store.js';

function solving(storage) {
  const store = openTab(storage);
  store.open(work(PUZZLE));
  return store;
}

for (const layer of ['corners', 'colors']) {
  test(`a board and its link have a later version only while it has ${layer}`, () => {
    const storage = new MemoryStorage();
    const store = solving(storage);
    const versions = () => [
      JSON.parse(storage[`valid-sudoku:board:${store.state.board.id}`]).version,
      writeLink(store.state.board, 'https://example.org/').match(/#v=(\d)/)[1],
    ];
    type(store, 2, [1, 4], layer);
    assert.deepEqual([versions(), openTab(storage).state.board[layer][2]], [[4, '5'], '14']);
    type(store, 2, [], layer);
    assert.deepEqual(versions(), [2, '1']);
    store.retrace('undo');
    assert.deepEqual(versions(), [4, '5']);
    store.edit(cleared);
    assert.deepEqual([versions(), store.state.board.cleared[layer][2]], [[2, '1'], '14']);
  });

  test(`${layer} are work to go on with, and nothing to check`, () => {
    const store = solving();
    type(store, 2, [9], layer);
    store.edit(asking);
    assert.equal(verdictOf(store).text, 'One solution. 51 cells to go.');
    store.open(work(PUZZLE));
    assert.match(store.state.offer.choices[0].detail, /with marks$/);
  });

  test(`damaged ${layer} are refused, in a link and in storage`, () => {
    for (const marks of ['81-1', '2-A', '2-', 'x'])
      assert.throws(() => readLink(`v=5&puzzle=${PUZZLE}&${layer}=${marks}`), /marks are damaged/);
    const { shelf, state } = solving();
    for (const marks of [['1'], Array(81).fill('A'), Array(81).fill(1), '1'.repeat(81)]) {
      shelf.save({ ...state.board, [layer]: marks });
      assert.equal(shelf.load(state.board.id), undefined);
    }
  });
}

test('a clue takes a colour and loses it with no refusal, and T is no digit', () => {
  const store = solving();
  const why = (key, tool) => refusalOf(store.state, key, tool)?.text;
  assert.match(why('Delete', 'digit'), /That is a clue/);
  type(store, 0, [3], 'colors');
  assert.deepEqual([why('4', 'color'), why('Delete', 'digit'), why('t', 'digit')], Array(3).fill(undefined));
  assert.match(why('4', 'corner'), /That is a clue/);
});
