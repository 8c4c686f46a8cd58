import { byId, create } from '../dom.js';
import { geometricMean } from './measure.js';

const again = byId('again', HTMLButtonElement);
const progress = byId('progress', HTMLProgressElement);
const state = byId('state', HTMLElement);

/** @param {import('./measure.js').Result[]} results */
function drawChart(results) {
  const timed = results.map((result) => ({ ...result, time: geometricMean(result.nanoseconds) }));
  // On a linear scale, all but the slowest few would be slivers.
  const logs = timed.map(({ time }) => Math.log(time));
  const [least, most] = [Math.min(...logs) - 0.5, Math.max(...logs)];
  const digits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
  const [contenders, limit] = [byId('contenders', HTMLElement), byId('limit', HTMLElement)];
  contenders.replaceChildren();
  limit.replaceChildren(limit.children[0]);
  for (const { name, family, how, time, speed } of timed.sort((a, b) => a.time - b.time)) {
    const bar = Object.assign(create('div'), { className: `bar ${family}` });
    bar.style.width = `${(100 * (Math.log(time) - least)) / (most - least)}%`;
    const method = Object.assign(
      create('th', name, bar, Object.assign(create('p', how), { className: 'aside' })),
      { scope: 'row' },
    );
    const row = create(
      'tr',
      method,
      create('td', digits.format(time)),
      create('td', `${digits.format(speed)}×`),
    );
    (family === 'limit' ? limit : contenders).append(row);
  }
  byId('chart', HTMLElement).hidden = false;
}

/**
 * @param {boolean} isRunning
 * @param {string} message
 */
function show(isRunning, message) {
  // A disabled button would drop the focus.
  again.setAttribute('aria-disabled', `${isRunning}`);
  progress.hidden = !isRunning;
  state.textContent = message;
}

function start() {
  show(true, 'Racing…');
  progress.value = 0;
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  worker.onerror = () => show(false, 'The race could not run. It needs WebAssembly with SIMD.');
  worker.onmessage = ({ data }) => {
    progress.value = data.progress ?? 1;
    if (!data.results) return;
    worker.terminate();
    drawChart(data.results);
    show(false, `Speed is over the baseline, on ${data.boards.toLocaleString('en')} boards.`);
  };
}

again.addEventListener('click', () => progress.hidden && start());
start();
