import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HARD, PUZZLE, SOLVED } from '../support/boards.js';
import { importWithMemory } from '../support/memory.js';

const { format, memorySize, parse, parseAll, parseStream } = await importWithMemory('valid-sudoku/text');

const MIB = 2 ** 20;
const MIXED = `Énigme 😀\r\n${format(PUZZLE, 'boxed')}\r\n\r\n${HARD.replace('8', '😀')}\r${PUZZLE},${SOLVED}\n${format(HARD, 'tsv')}`;

async function collect(source) {
  const entries = [];
  for await (const entry of parseStream(source)) entries.push(entry);
  return entries;
}

async function* pieces(whole, size) {
  for (let start = 0; start < whole.length; start += size) yield whole.slice(start, start + size);
}

test('a long stream leaves the memory flat', async () => {
  const sizeAfter = async (chunk, repeats) => {
    const source = (async function* () {
      for (let count = 0; count < repeats; count++) yield chunk;
    })();
    let boards = 0;
    for await (const { board } of parseStream(source)) boards += board === PUZZLE;
    assert.equal(boards, 1000 * repeats);
    return memorySize();
  };
  for (const item of [`1,${PUZZLE},${SOLVED}\n`, `${format(PUZZLE, 'rows')}\n\n`]) {
    const before = await sizeAfter(item.repeat(1000), 40);
    assert.equal(await sizeAfter(item.repeat(1000), 80), before);
  }
});

test('the entries are the same wherever the chunks break', async () => {
  const expected = parseAll(MIXED);
  assert.deepEqual(
    expected.map((entry) => entry.board ?? entry.error.code),
    [PUZZLE, 'bad-character', PUZZLE, HARD],
  );
  for (const whole of [MIXED, Buffer.from(MIXED), Buffer.from(`\ufeff${MIXED}`, 'utf16le')]) {
    for (const size of [1, 2, 3, 7, 81, 82, 500])
      assert.deepEqual(await collect(pieces(whole, size)), expected);
  }
});

test('a Blob and a ReadableStream are sources too', async () => {
  for (const source of [new Blob([MIXED]), new Blob([MIXED]).stream()]) {
    assert.deepEqual(await collect(source), parseAll(MIXED));
  }
});

test('streams can be read side by side, and ahead', async () => {
  const [first, second] = [PUZZLE, HARD].map((board) =>
    parseStream(pieces(`${board}\n`.repeat(3), 50))[Symbol.asyncIterator](),
  );
  const results = await Promise.all(
    [first, second, first, second, first, first].map((stream) => stream.next()),
  );
  const expected = [[1, PUZZLE], [1, HARD], [2, PUZZLE], [2, HARD], [3, PUZZLE], undefined];
  assert.deepEqual(
    results.map(({ value }) => value && [value.line, value.board]),
    expected,
  );
});

test('leaving early cancels the source', async () => {
  let cancelled = false;
  const pull = (controller) => controller.enqueue(Buffer.from(`${PUZZLE}\n`));
  const cancel = () => {
    cancelled = true;
  };
  for await (const { line } of parseStream(new ReadableStream({ pull, cancel }))) if (line === 3) break;
  assert.equal(cancelled, true);
});

test("a source's own error comes through", async () => {
  const failure = new Error('disk on fire');
  await assert.rejects(
    collect(new ReadableStream({ pull: (controller) => controller.error(failure) })),
    failure,
  );
});

test('input over a limit is too large, and the next call works', async () => {
  const tooLarge = { name: 'SudokuError', code: 'too-large' };
  const longLine = `${PUZZLE}\n${'1'.repeat(MIB + 1)}`;
  assert.equal(parse(PUZZLE.padEnd(MIB, '\n')), PUZZLE);
  assert.throws(() => parse(PUZZLE.padEnd(MIB + 1, '\n')), tooLarge);
  assert.throws(() => parseAll(new Uint8Array(256 * MIB + 1)), tooLarge);
  assert.throws(() => parseAll(longLine), { ...tooLarge, line: 2 });
  for (const size of [1000, 2 * MIB])
    await assert.rejects(collect(pieces(longLine, size)), { ...tooLarge, line: 2 });
  assert.equal(parse(PUZZLE), PUZZLE);
});

test('other types are refused at once', async () => {
  for (const call of [parse, parseAll, parseStream]) {
    for (const value of [null, 5, {}, [PUZZLE]]) assert.throws(() => call(value), TypeError);
  }
  assert.throws(() => format(PUZZLE, 'csv'), { name: 'TypeError', message: /line, rows, boxed, tsv.*"csv"/ });
  await assert.rejects(collect(pieces([1, 2], 1)), TypeError);
});
