// Checking a file in a Worker, and showing what it finds.
import { button, byId, create } from '../dom.js';
import { EMPTY, keeps, withMode, workOf } from './board.js';
import { closeDialogs } from './dialogs.js';
import { notify } from './notice.js';
import { open } from './session.js';

/** @import { Finding, Kind, Update } from './report-worker.js' */

/** @type {Record<Kind, string>} */
const KINDS = {
  unique: 'One solution',
  solved: 'Solved',
  multiple: 'Several solutions',
  unsolvable: 'No solution',
  conflict: 'Duplicates',
  wrong: 'Wrong solution',
  unfinished: 'Unfinished solution',
  unreadable: 'Unreadable',
};
const PAGE = 50;

const [panel, summary, running, counts, list, more] = [
  '',
  '-summary',
  '-running',
  '-counts',
  '-faults',
  '-more',
].map((part) => byId(part ? `batch${part}` : 'report', HTMLElement));
const progress = byId('batch-progress', HTMLProgressElement);

/** @type {Worker | undefined} */
let worker;
/** @type {Finding[]} */
let faults = [];
let [shown, total] = [PAGE, 0];

/** @param {number} count */
const inWords = (count) => count.toLocaleString('en');

/**
 * @param {Finding} finding
 * @param {string} source
 */
function load({ board = EMPTY, attempt, kind }, source) {
  const value = kind === 'wrong' || kind === 'unfinished' ? attempt : undefined;
  open(withMode(value && keeps(value, board) ? workOf(board, value) : workOf(EMPTY, value ?? board)));
  notify(`Opened ${source}.`);
}

function listFaults() {
  for (const fault of faults.slice(list.childElementCount, shown)) {
    const text = `Line ${fault.line}: ${fault.reason ?? KINDS[fault.kind].toLowerCase()}`;
    const choose = () => {
      load(fault, `line ${fault.line}`);
    };
    list.append(create('li', fault.board ? button(text, choose) : text));
  }
  more.hidden = faults.length <= shown;
}

/** @param {Update} update */
function showUpdate(update) {
  const found = Object.entries(KINDS).flatMap(([kind, name]) => {
    const count = update.counts[/** @type {Kind} */ (kind)];
    return count ? [{ name, count }] : [];
  });
  total = found.reduce((sum, { count }) => sum + count, 0);
  counts.replaceChildren(
    ...found.flatMap(({ name, count }) => [create('dt', name), create('dd', inWords(count))]),
  );
  progress.value = update.progress;
  faults = faults.concat(update.faults);
  listFaults();
}

/** @param {string} message */
function stop(message) {
  worker?.terminate();
  // A message may already be on its way.
  if (worker) worker.onmessage = null;
  running.hidden = true;
  summary.textContent = message;
}

/**
 * @param {Update} update the last one
 * @param {string} name
 */
function finish({ end: { first, error } = {}, unlisted }, name) {
  const cut = unlisted > 0 ? ` The list leaves out the last ${inWords(unlisted)} faulty lines.` : '';
  stop(
    error
      ? `Stopped after ${inWords(total)} boards. ${error}`
      : `Checked ${inWords(total)} boards in ${name}.${cut}`,
  );
  if (total > 1) return panel.scrollIntoView({ block: 'nearest' });
  panel.hidden = true;
  if (first?.board && !error) load(first, name);
  else notify(`Could not read ${name}. ${error ?? first?.reason ?? 'It holds no board.'}`);
}

/**
 * Opens a file's one board, or reports on its many.
 * @param {Blob} file
 * @param {string} name
 */
export function checkFile(file, name) {
  stop(`Checking ${name}…`);
  [faults, shown] = [[], PAGE];
  list.replaceChildren();
  showUpdate({ progress: 0, counts: {}, faults, unlisted: 0 });
  panel.hidden = running.hidden = false;
  closeDialogs();

  worker = new Worker(new URL('report-worker.js', import.meta.url), { type: 'module' });
  worker.onerror = () => stop('The checker could not start.');
  worker.onmessage = (/** @type {MessageEvent<Update>} */ { data }) => {
    showUpdate(data);
    if (data.end) finish(data, name);
  };
  worker.postMessage(file);
}

byId('batch-cancel', HTMLElement).addEventListener('click', () =>
  stop(`Cancelled after ${inWords(total)} boards.`),
);
more.addEventListener('click', () => {
  shown += PAGE;
  listFaults();
});
