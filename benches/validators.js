import { writeFileSync } from 'node:fs';
import { validateMany } from 'valid-sudoku';
import { CONTENDERS } from '../www/race/contenders.js';
import { race } from '../www/race/measure.js';
import { makeWorkloads } from '../www/race/workloads.js';
import { drawChart } from './chart.js';
import { inChromium } from './chromium.js';
import { figure, printTable, timed } from './report.js';

const BOARDS = 50_000;
const ROUNDS = 60;

function print(host, results) {
  const usual = results.find(({ name }) => name === 'JavaScript, usual');
  const rows = results.map(({ name, nanoseconds, speed }) => [
    name,
    ...nanoseconds.map(figure),
    `${figure(speed)}×`,
    `${figure(speed / usual.speed)}×`,
  ]);
  printTable(
    `Validators in ${host}, ns a board`,
    ['', 'puzzles', 'solved', 'mix', 'over baseline', 'over usual'],
    rows,
  );
}

function printScaling({ boards }) {
  const [small, large] = [1e6, 1e7].map((count) => {
    const bytes = Buffer.alloc(82 * count, `${boards.join('\n')}\n`);
    return Math.min(...Array.from({ length: 9 }, () => timed(() => validateMany(bytes))));
  });
  printTable(
    'validateMany in Node, ms',
    ['1 million', '10 million', 'ratio'],
    [[small, large, large / small].map(figure)],
  );
}

const workloads = makeWorkloads(BOARDS);
const inNode = race(CONTENDERS, workloads, ROUNDS);
print('Node', inNode);
const inBrowser = await inChromium(
  async (boards, rounds) => {
    const modules = ['contenders', 'measure', 'workloads'].map((name) => import(`/www/race/${name}.js`));
    const all = Object.assign({}, ...(await Promise.all(modules)));
    return all.race(all.CONTENDERS, all.makeWorkloads(boards), rounds);
  },
  BOARDS,
  ROUNDS,
);
print('Chromium', inBrowser);
printScaling(workloads[0]);
if (process.argv.includes('--chart')) {
  writeFileSync(
    new URL('../docs/performance.svg', import.meta.url),
    drawChart({ Node: inNode, Chromium: inBrowser }),
  );
}
