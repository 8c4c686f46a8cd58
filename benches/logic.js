// Rating against Sukaku Explainer's scores, and generating beside qqwing.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { generate, rate } from 'valid-sudoku/logic';
import { hasPublicPuzzles, publicScores } from '../scripts/public-puzzles.js';
import { figure, printTable, timed } from './report.js';

/** Each level's upper score, and the nearest of qqwing's. */
const LEVELS = {
  easy: [1.5, 'simple'],
  medium: [2.5, 'easy'],
  hard: [5, 'intermediate'],
  diabolical: [Infinity, 'expert'],
};
const levelOf = (score) => Object.keys(LEVELS).find((level) => score < LEVELS[level][0]);

function rateAll(name, puzzles) {
  const ratings = [];
  const times = puzzles.map(({ board }) => timed(() => ratings.push(rate(board)))).sort((a, b) => a - b);
  const share = (agrees) =>
    puzzles[0].score
      ? `${figure((100 * puzzles.filter(({ score }, place) => agrees(ratings[place], score)).length) / puzzles.length)}%`
      : '';
  return [
    name,
    share(({ level }, score) => level === levelOf(score)),
    share((rating, score) => Math.abs(rating.score - score) < 0.51),
    figure(times[times.length >> 1]),
    figure(times.at(-1)),
  ];
}

if (hasPublicPuzzles) {
  const rated = publicScores('rated.txt');
  printTable(
    'Rating',
    ['puzzles', 'same level', 'within 0.5', 'median, ms', 'slowest, ms'],
    [
      rateAll('rated', rated),
      ...Object.keys(LEVELS).map((level) =>
        rateAll(
          `its ${level} ones`,
          rated.filter(({ score }) => levelOf(score) === level),
        ),
      ),
      ...['exchange-diabolical', 'forum-hardest'].map((name) => rateAll(name, publicScores(`${name}.txt`))),
    ],
  );
}

const rows = Object.entries(LEVELS).map(([level, [, difficulty]]) => {
  const times = Array.from({ length: 1000 }, (_, seed) =>
    timed(() => assert.ok(generate({ level, seed }).rating.level === level)),
  );
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  let peer;
  const theirs =
    timed(() => {
      peer = spawnSync('qqwing', ['--generate', '50', '--difficulty', difficulty]);
    }) / 50;
  return [
    level,
    figure(mean),
    figure(Math.max(...times)),
    ...(peer.error ? ['not installed', ''] : [figure(theirs), `${figure(theirs / mean)}×`]),
  ];
});
printTable('Generating', ['level', 'mean, ms', 'slowest, ms', 'qqwing, ms', 'speed'], rows);
