// What holds for the arguments of every entry point.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isValid, validate } from 'valid-sudoku';
import { checkStream } from 'valid-sudoku/batch';
import * as logic from 'valid-sudoku/logic';
import { scan, scanFile } from 'valid-sudoku/scan';
import { toSvg } from 'valid-sudoku/svg';
import { format, parseAll, parseStream } from 'valid-sudoku/text';
import * as variants from 'valid-sudoku/variants';
import { PUZZLE } from '../support/boards.js';

const BLANK = { width: 1, height: 1, data: new Uint8Array(4) };

/** Each function that has options, with one of them. */
const CALLS = {
  parseAll: ['onSkipped', (options) => parseAll(PUZZLE, options)],
  parseStream: ['onSkipped', (options) => parseStream(new Blob([PUZZLE]), options)],
  checkStream: ['answerField', (options) => checkStream(new Blob([PUZZLE]), options)],
  hint: ['notes', (options) => logic.hint(PUZZLE, PUZZLE, options)],
  'the classic generate': ['symmetry', (options) => logic.generate(options)],
  toSvg: ['title', (options) => toSvg(PUZZLE, options)],
  scan: ['corners', (options) => scan(BLANK, options)],
  scanFile: ['corners', (options) => scanFile(new Blob([]), options)],
  analyze: ['timeLimit', (options) => variants.analyze(PUZZLE, undefined, options)],
  countSolutions: ['timeLimit', (options) => variants.countSolutions(PUZZLE, 2, options)],
  findMistakes: ['timeLimit', (options) => variants.findMistakes(PUZZLE, PUZZLE, options)],
  explainUnsolvable: ['timeLimit', (options) => variants.explainUnsolvable(PUZZLE, options)],
  "the variants' generate": ['kind', (options) => variants.generate(options)],
  parsePuzzle: ['alphabet', (options) => variants.parsePuzzle(PUZZLE, options)],
};

for (const [name, [known, call]] of Object.entries(CALLS)) {
  test(`${name} refuses an unknown option, and names those that it has`, () =>
    assert.rejects(async () => call({ colour: false }), {
      name: 'SudokuError',
      code: 'bad-option',
      message: RegExp(`^There is no option "colour". The options are: .*\\b${known}\\b`),
    }));
}

test('an option that is undefined is not given, and neither is the index that map passes', () => {
  assert.equal(toSvg(PUZZLE, { colour: undefined }), toSvg(PUZZLE));
  assert.deepEqual([PUZZLE, PUZZLE].map(parseAll), [parseAll(PUZZLE), parseAll(PUZZLE)]);
});

test('undefined and a hole in an array are empty cells', () => {
  const holed = (text) => {
    const cells = new Array(text.length);
    for (const match of text.matchAll(/\d/g)) cells[match.index] = Number(match[0]);
    return cells;
  };
  const rows = PUZZLE.match(/.{9}/g).map(holed);
  for (const board of [holed(PUZZLE), [...holed(PUZZLE)], rows]) {
    assert.deepEqual([isValid(board), validate(board), format(board)], [true, validate(PUZZLE), PUZZLE]);
    assert.deepEqual(variants.validate({ givens: board }, board), variants.validate(PUZZLE));
  }
  assert.deepEqual(validate(holed('55'.padEnd(81, '.'))).conflictCells, [0, 1]);
  const notes = new Array(81);
  assert.deepEqual(
    [logic.hint(PUZZLE, PUZZLE, { notes }), toSvg(PUZZLE, { notes })],
    [logic.hint(PUZZLE), toSvg(PUZZLE)],
  );
});
