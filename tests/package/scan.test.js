// Real pictures are read in tests/browser, where they can be decoded.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scan, scanFile } from 'valid-sudoku/scan';
import { seededRandom } from '../support/boards.js';

const picture = (width, height, shadeOf = () => 255) => ({
  width,
  height,
  data: Uint8Array.from({ length: width * height * 4 }, (_, place) =>
    place % 4 < 3 ? shadeOf((place >> 2) % width, Math.floor(place / 4 / width)) : 255,
  ),
});

test('an empty grid is found, with its corners', () => {
  const isLine = (place) => (place - 19) % 30 < 1 || (place - 19) % 90 < 3;
  const isInside = (place) => place >= 19 && place < 292;
  const { corners, ...rest } = scan(
    picture(320, 320, (x, y) => (isInside(x) && isInside(y) && (isLine(x) || isLine(y)) ? 0 : 255)),
  );
  const board = '.'.repeat(81);
  assert.deepEqual(rest, { board, givens: board, entered: [], noted: [], unchecked: [], uncertain: [] });
  assert.deepEqual(
    corners.flat().map((value) => Math.round(value / 10)),
    [2, 2, 29, 2, 29, 29, 2, 29],
  );
});

test('what is no picture of a board is refused', async () => {
  const blank = picture(100, 100);
  for (const [image, code, corners] of [
    [blank, 'no-board'],
    [picture(0, 0), 'no-board'],
    [picture(1, 5000), 'no-board'],
    [{ ...blank, width: 101 }, 'wrong-length'],
    [{ ...blank, width: -100 }, 'wrong-length'],
    [{ ...blank, width: 2 ** 32 + 100 }, 'too-large'],
    [{ ...blank, width: 8001, height: 8000 }, 'too-large'],
    [
      blank,
      'bad-option',
      [
        [0, 0],
        [0, 90],
        [90, 90],
        [90, 0],
      ],
    ],
    [
      blank,
      'bad-option',
      [
        [0, 0],
        [Number.NaN, 0],
        [90, 90],
        [0, 90],
      ],
    ],
    [
      blank,
      'bad-option',
      [
        [0, 0],
        [900, 0],
        [900, 900],
        [0, 900],
      ],
    ],
    [blank, 'bad-option', [[0, 0]]],
  ])
    assert.throws(() => scan(image, { corners }), { name: 'SudokuError', code });
  for (const call of [() => scan(), () => scan({ ...blank, data: [] }), () => scan(blank, { corners: 1 })])
    assert.throws(call, TypeError);
  await assert.rejects(scanFile(new Blob(['x'])), { code: 'unsupported', reason: 'no-decoder' });
  await assert.rejects(scanFile('photo.jpg'), TypeError);
});

test('no pattern or corners make it trap', () => {
  const random = seededRandom(3);
  for (let round = 0; round < 30; round++) {
    const [width, height, step] = [40 + random(200), 40 + random(200), 3 + random(20)];
    const image = picture(width, height, (x, y) =>
      x % step < 2 || (y + ((x * round) >> 5)) % step < 2 ? random(90) : 255,
    );
    const corners =
      round % 2
        ? [0, 1, 3, 2].map((corner) => [
            (corner & 1) * (width - 15) + random(15),
            (corner >> 1) * (height - 15) + random(15),
          ])
        : undefined;
    try {
      assert.equal(scan(image, { corners }).board.length, 81);
    } catch (error) {
      assert.equal(error.name, 'SudokuError');
    }
  }
});
