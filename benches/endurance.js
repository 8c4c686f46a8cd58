// WebAssembly memory never shrinks, so any leak shows as growth.
import assert from 'node:assert/strict';
import { PUZZLE, put, SOLVED } from '../tests/support/boards.js';
import { importWithMemory } from '../tests/support/memory.js';
import { inChromium } from './chromium.js';
import { figure, printTable } from './report.js';

const GOOD = [PUZZLE, SOLVED, put(PUZZLE, { 2: 5 })];
const BAD = [
  PUZZLE.slice(1),
  put(PUZZLE, { 40: 'q' }),
  put(PUZZLE, { 7: '😀' }),
  null,
  '1'.repeat(10_000_000),
];

/** The calls of each entry point, and its share of the 10 million. */
const ENTRY_POINTS = {
  'valid-sudoku': [
    8e6,
    (all) => [
      all.isValid,
      all.validate,
      (board) => all.checkAttempt(PUZZLE, board),
      (board) => all.validateMany([board?.slice(0, 99)]),
    ],
  ],
  'valid-sudoku/text': [
    1e6,
    (all) => [all.parse, all.parseAll, all.format].map((call) => (board) => call(board?.slice(0, 99))),
  ],
  'valid-sudoku/solve': [5e5, (all) => [all.analyze, all.countSolutions, all.explainUnsolvable]],
  'valid-sudoku/methods': [5e5, (all) => Object.values(all.methods)],
};

function exercise(calls, count) {
  for (let index = 0; index < count; index++) {
    const inputs = index % 3 ? GOOD : BAD;
    const call = calls[Math.floor(index / 45) % calls.length];
    try {
      call(inputs[Math.floor(index / 3) % inputs.length]);
    } catch (error) {
      assert.ok(inputs === BAD && ['SudokuError', 'TypeError'].includes(error.name), error);
    }
  }
}

async function churnGrids(givens) {
  const { importWithMemory } = await import('/tests/support/memory.js');
  const { SudokuGrid, memorySize } = await importWithMemory('/dist/esm/grid.js');
  const sizes = [];
  for (let count = 0; count < 10_000; count++) {
    document.body.appendChild(Object.assign(new SudokuGrid(), { givens })).remove();
    // Lets the browser collect the discarded elements.
    if (count % 100 === 99) await new Promise((resolve) => setTimeout(resolve));
    sizes.push(memorySize());
  }
  return [sizes[10], sizes.at(-1)];
}

const rows = [];
for (const [name, [count, callsOf]] of Object.entries(ENTRY_POINTS)) {
  const entry = await importWithMemory(name);
  const sizes = [1000, count].map((calls) => {
    exercise(callsOf(entry), calls);
    return entry.memorySize();
  });
  rows.push([`${figure(count)} calls of \`${name}\``, ...sizes]);
}
rows.push(['10,000 grids created and discarded', ...(await inChromium(churnGrids, PUZZLE))]);
printTable(
  'WebAssembly memory, KiB',
  ['', 'after warming up', 'at the end'],
  rows.map(([name, ...sizes]) => [name, ...sizes.map((size) => figure(size / 1024))]),
);
for (const [name, before, after] of rows) assert.equal(after, before, name);
