import { byId, create } from '../dom.js';
import { geometricMean } from './measure.js';

const again = byId('again', HTMLButtonElement);
const progress = byId('progress', HTMLProgressElement);
const state = byId('state', HTMLElement);

/** @param {import('./measure.js').Result[]} results */
function drawChart(results) {
  const timed = results.map((result) => ({ ...result, time: geometricMean(result.nanoseconds) }));
  const slowest = Math.max(...timed.map(({ time }) => time));
  const digits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
  const items = timed
    .sort((a, b) => a.time - b.time)
    .map(({ name, family, how, time, speed }) => {
      const bar = Object.assign(create('div'), { className: `bar ${family}` });
      bar.style.width = `${(100 * time) / slowest}%`;
      const figures = create('span', `${digits.format(time)} ns, ${digits.format(speed)}×`);
      return create('li', create('strong', name), figures, bar, create('p', how));
    });
  byId('chart', HTMLElement).replaceChildren(...items);
}

/**
 * @param {boolean} isRunning
 * @param {string} message
 */
function show(isRunning, message) {
  again.disabled = isRunning;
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
    show(
      false,
      `Time for a board and speed over the baseline, on ${data.boards.toLocaleString('en')} boards.`,
    );
  };
}

again.addEventListener('click', start);
start();
