import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rate } from 'valid-sudoku/logic';
import { publicBoards, publicScores } from '../../scripts/public-puzzles.js';
import { followHints } from '../support/hints.js';

/** Hints start afresh for each digit, which is slow. The crate's own test takes every puzzle. */
const STRIDES = {
  'rated.txt': 2,
  'exchange-diabolical.txt': 40,
  'norvig-top95.txt': 3,
  'norvig-hardest.txt': 1,
  'forum-hardest.txt': 160,
};

for (const [name, stride] of Object.entries(STRIDES)) {
  test(`no hint for ${name} removes a digit of the solution`, () => {
    const boards = publicBoards(name).filter((_, place) => place % stride === 0);
    assert.ok(boards.flatMap((board) => followHints(board)).length > 40 * boards.length);
  });
}

test("levels and scores agree with Sukaku Explainer's", () => {
  const all = [...publicScores('rated.txt'), ...publicScores('exchange-diabolical.txt').slice(-500)];
  // biome-ignore format: a table
  for (const [level, from, to] of [['easy', 0, 1.5], ['medium', 1.5, 2.5], ['hard', 2.5, 5], ['diabolical', 5, 12]]) {
    const own = all.filter(({ score }) => score >= from && score < to).map(({ board, score }) => [rate(board), score]);
    const share = (agrees) => own.filter(agrees).length / own.length;
    assert.ok(share(([rating]) => rating.level === level) >= 0.95, level);
    assert.ok(share(([rating, score]) => Math.abs(rating.score - score) < 0.51) >= 0.8, level);
  }
});
