// Making killers beside Solo, and explaining a killer that has one wrong sum.
import { execFileSync } from 'node:child_process';
import { explainUnsolvable, generate, parsePuzzle } from 'valid-sudoku/variants';
import { hasPublicVariants, publicVariants } from '../scripts/public-puzzles.js';
import { figure, printTable, timed } from './report.js';

const [SEEDS, SOLO_SEEDS] = [100, 20].map((count) => [...Array(count).keys()]);
const LEVELS = ['easy', 'medium', 'hard'];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const spread = (values) => [median(values), Math.max(...values)];

const making = LEVELS.map((level) => [
  level,
  ...spread(SEEDS.map((seed) => timed(() => generate({ kind: 'killer', level, seed })))).map(figure),
]);
// Debian's sgt-puzzles has it as /usr/games/sgt-solo.
if (process.env.SOLO) {
  const solo = (seed) => execFileSync(process.env.SOLO, ['--generate', '1', `3x3k#${seed}`]);
  making.push(['Solo', ...spread(SOLO_SEEDS.map((seed) => timed(() => solo(seed)))).map(figure)]);
}
printTable('Making a 9×9 killer', ['level', 'median, ms', 'slowest, ms'], making);

const killers = {
  'made here': SEEDS.slice(0, 30).map(
    (seed) => generate({ kind: 'killer', level: LEVELS[seed % 3], seed }).puzzle,
  ),
};
for (const name of hasPublicVariants ? ['solo', 'killers', 'more-killers'] : []) {
  killers[name] = publicVariants(name)
    .filter(({ solution }) => solution)
    .map(({ source }) => parsePuzzle(source).puzzle)
    .filter(({ size, rules }) => size === 9 && rules.some(({ type }) => type === 'cage'));
}
const explaining = Object.entries(killers).map(([name, puzzles]) => {
  const counts = [];
  const times = puzzles.map((puzzle, place) => {
    const cages = puzzle.rules.filter(({ sum }) => sum);
    cages[(7 * place) % cages.length].sum += place % 2 ? 1 : -1;
    return timed(() => {
      const { cells, rules } = explainUnsolvable(puzzle);
      counts.push(cells.length + rules.length);
    });
  });
  return [`${name} (${puzzles.length})`, ...spread(times).map(figure), median(counts)];
});
printTable(
  'Explaining one wrong sum',
  ['killers', 'median, ms', 'slowest, ms', 'median clues named'],
  explaining,
);
