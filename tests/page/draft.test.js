// The clue that a setter is making.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { typedValue } from '../../www/app/model/clues.js';
import {
  add,
  cancel,
  chooseTool,
  erase,
  isBegun,
  kindOf,
  leave,
  select,
  switchGathering,
  tap,
  type,
} from '../../www/app/model/draft.js';
import { workFor } from '../../www/app/model/puzzles.js';
import { cellsOf } from '../../www/app/model/tools.js';
import { seededRandom } from '../support/boards.js';

const START = { variant: workFor({ size: 6 }).variant, draft: { tool: 'given', cells: [0], value: '' } };

const after = (...moves) => moves.flat().reduce((setting, move) => move(setting), START);
const drag = (...cells) => cells.map((_, place) => select(cells.slice(0, place + 1)));
const typing = (value) => [...value].map(type);
const cage = (sum, ...cells) => ({ type: 'cage', cells, sum });

test('a digit in one cell of a cage is a given, even with the Cage tool', () => {
  const setting = after(chooseTool('cage'), drag(0, 1), typing('7'), select([1]));
  assert.deepEqual([kindOf(setting), setting.variant.rules], ['given', [cage(7, 0, 1)]]);
  assert.equal(kindOf(select([2])(setting)), 'cage');
});

test('two sums never run together, however the next cells are selected', () => {
  const both = [cage(10, 0, 1), cage(7, 2, 3)];
  for (const moves of [
    [drag(0, 1), typing('10'), drag(2, 3)],
    [drag(0, 1), typing('10'), select([0, 1, 2]), select([2, 3])],
    [switchGathering(0), tap(0), tap(1), typing('10'), tap(2), tap(3)],
  ])
    assert.deepEqual(after(...moves, typing('7'), leave).variant.rules, both);
  const { draft, said } = after(drag(0, 1), typing('107'));
  assert.deepEqual([draft.value, said], ['10', 'Cage: 2 cells cannot add up to 107.']);
  assert.equal(after(drag(0, 1), typing('10'), erase).draft.value, '1');
});

test('the next drag adds a thermometer or a region', () => {
  const { variant } = after(
    chooseTool('thermometer'),
    drag(0, 1, 2),
    drag(6, 7),
    chooseTool('region'),
    drag(0, 1, 2, 3, 4, 5),
    drag(30),
  );
  assert.deepEqual(
    variant.rules.map(({ cells }) => cells),
    [
      [0, 1, 2],
      [6, 7],
    ],
  );
  assert.deepEqual(variant.regions.slice(0, 7), [0, 0, 0, 0, 0, 0, 1]);
});

test('gathering starts without the cursor’s cell, and a second tap takes a cell out', () => {
  assert.deepEqual(after(switchGathering(0), [7, 8, 9, 8].map(tap)).draft.cells, [7, 9]);
});

test('whatever was drawn or typed stays, is added, or is dropped in plain view', () => {
  const random = seededRandom(35);
  const tools = ['given', 'cage', 'cage', 'region', 'thermometer', 'sandwich', 'difference'];
  const makers = [
    () => select([random(36)]),
    ...Array(4).fill(({ cells }) => select([...new Set([...cells, ((cells.at(-1) ?? 0) + 1) % 36])])),
    ...Array(3).fill(() => type(`${random(10)}`)),
    () => tap(random(36)),
    () => chooseTool(tools[random(tools.length)]),
    () => switchGathering(random(36)),
    ...[add, leave, cancel].map((move) => () => move),
  ];
  const counts = { added: 0, dropped: 0 };
  let setting = START;
  for (let step = 0; step < 4000; step++) {
    const before = { ...setting, said: undefined, ...(step % 100 === 0 && START) };
    setting = makers[random(makers.length)](before.draft)(before);
    if (!isBegun(before)) continue;
    const { cells, value } = before.draft;
    const { draft, variant, said } = setting;
    const lost = cells.filter((cell) => !draft.cells.includes(cell));
    const isOneTakenOut =
      draft.isGathering && !value && lost.length === 1 && draft.cells.length === cells.length - 1;
    if (variant !== before.variant) {
      counts.added++;
      const kind = kindOf(before);
      const isIt = (rule) =>
        rule.type === kind &&
        cells.every((cell) => cellsOf(rule, 6).includes(cell) || kind === 'sandwich') &&
        (!value || Number(typedValue(rule)) === Number(value));
      assert.ok(
        kind === 'region'
          ? cells.every((cell) => variant.regions[cell] === variant.regions[cells[0]])
          : variant.rules.some(isIt),
        JSON.stringify(before.draft),
      );
      assert.equal(draft.value, '');
    } else if (!isOneTakenOut && (lost.length > 0 || !draft.value.startsWith(value))) {
      counts.dropped++;
      assert.match(said, /dropped/, JSON.stringify([before.draft, draft]));
    }
  }
  assert.ok(counts.added > 100 && counts.dropped > 100, JSON.stringify(counts));
});

test('a thermometer that is drawn again from its other end is turned round', () => {
  const { variant } = after(chooseTool('thermometer'), drag(0, 1, 2), add, drag(2, 1, 0), leave);
  assert.deepEqual(variant.rules, [{ type: 'thermometer', cells: [2, 1, 0] }]);
});
