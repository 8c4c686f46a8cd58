// How long a variant's hint takes, and how many puzzles hints finish without a trial. Each step is checked too.
import { generate } from 'valid-sudoku/variants';
import { hasPublicVariants } from '../scripts/public-puzzles.js';
import { checkedInFull, isTrial, stepsOf } from '../tests/support/variant-hints.js';
import { figure, printTable } from './report.js';

// Then it follows every published puzzle, and each to its end.
const isLong = process.argv.includes('--long');
const TIME_LIMIT = 1000;
const LEVELS = ['easy', 'medium', 'hard'];
const sets = {
  'killers made here': Array.from(
    { length: 30 },
    (_, seed) => generate({ kind: 'killer', level: LEVELS[seed % 3], seed }).puzzle,
  ),
  ...(hasPublicVariants && {
    Solo: checkedInFull('solo'),
    'hard killers': checkedInFull('killers'),
    'f-puzzles': checkedInFull('fpuzzles'),
    published: checkedInFull('sudokupad', isLong ? 1 : 5),
  }),
};

/** Adds the time of each hint up to the first trial, or with `--long` to the end. Says whether there was none. */
function follow(puzzle, times) {
  let hasTrial = false;
  try {
    for (const step of stepsOf(puzzle, { timeLimit: TIME_LIMIT })) {
      if (step.places) times.push(step.time);
      hasTrial ||= isTrial(step);
      if (hasTrial && step.places && !isLong) break;
    }
  } catch (error) {
    if (error.reason !== 'time-limit') throw error;
    times.push(Number.POSITIVE_INFINITY);
    return false;
  }
  return !hasTrial;
}

const rows = Object.entries(sets).map(([name, puzzles]) => {
  const times = [];
  const finished = puzzles.filter((puzzle) => follow(puzzle, times));
  times.sort((a, b) => a - b);
  return [
    `${name} (${puzzles.length})`,
    `${figure((100 * finished.length) / puzzles.length)}%`,
    ...[0.5, 0.95].map((share) => figure(times[Math.floor(share * times.length)])),
    times.filter((time) => !Number.isFinite(time)).length,
  ];
});
printTable('Hints', ['puzzles', 'need no trial', 'median, ms', '95th centile, ms', 'over a second'], rows);
