import assert from 'node:assert/strict';
import { test } from 'node:test';
import { anyBoard, expectedReport, PUZZLE, SOLVED, seededRandom } from '../support/boards.js';
import { importWithMemory } from '../support/memory.js';

const { memorySize, Verdict, validateMany } = await importWithMemory('valid-sudoku');
const { Valid, Solved, Conflict, Malformed, Skipped } = Verdict;

const judged = (input) => [...validateMany(input)];

test('the verdicts have their numbers', () => {
  assert.deepEqual({ ...Verdict }, { Valid: 0, Solved: 1, Conflict: 2, Malformed: 3, Skipped: 4 });
});

test('strings, bytes and arrays get the verdict of each line, across chunks', () => {
  const random = seededRandom(2);
  const odd = [
    ['', Skipped],
    [' \t', Skipped],
    [`# ${PUZZLE}`, Skipped],
    ['é'.repeat(81), Malformed],
    ['😀'.repeat(40), Malformed],
    [PUZZLE.slice(1), Malformed],
  ];
  const cases = Array.from({ length: 6000 }, (_, index) => {
    if (index === 3000) return ['1'.repeat(300_000), Malformed];
    if (random(40) === 0) return odd[random(odd.length)];
    const board = anyBoard(random);
    const { valid, solved } = expectedReport(board);
    return [board, valid ? Number(solved) : Conflict];
  });
  const [lines, expected] = [cases.map(([line]) => line), cases.map(([, verdict]) => verdict)];
  assert.deepEqual(judged(lines), expected);
  for (const text of [`${lines.join('\n')}\n`, `\ufeff${lines.join('\r\n')}\r\n`]) {
    assert.deepEqual(judged(text), expected);
    assert.deepEqual(judged(Buffer.from(text)), expected);
  }
});

test('the last line end is optional, and nothing has no lines', () => {
  assert.deepEqual(judged(`${PUZZLE}\n${SOLVED}`), [Valid, Solved]);
  assert.deepEqual([judged(''), judged([]), judged(new Uint8Array()), judged('\ufeff')], [[], [], [], []]);
  assert.deepEqual(judged('\n'.repeat(300_000)), Array(300_000).fill(Skipped));
});

test('an array item is one verdict, whatever it holds', () => {
  const items = [`\ufeff${PUZZLE}`, `${PUZZLE}\n${PUZZLE}`, `${PUZZLE}\r`, SOLVED];
  assert.deepEqual(judged(items), [Malformed, Malformed, Malformed, Solved]);
});

test('other types are refused', () => {
  for (const value of [null, 5, {}, new Uint16Array(1)]) assert.throws(() => validateMany(value), TypeError);
  assert.throws(() => validateMany([PUZZLE, null]), { name: 'TypeError', message: /index 1/ });
});

test('a million boards leave the memory under 4 MiB', () => {
  const verdicts = validateMany(Buffer.alloc(82_000_000, `${SOLVED}\n`));
  assert.ok(verdicts.length === 1_000_000 && verdicts.every((verdict) => verdict === Solved));
  assert.ok(memorySize() < 4 * 2 ** 20);
});
