// Checking a file in a Worker, and showing what it finds.
import { byId, create } from '../dom.js';
import { closeDialogs } from './dialogs.js';
import { faultItem, showReport } from './fault.js';
import { clearNotice, notify } from './notice.js';
import { inWords, KINDS } from './record-words.js';
import { returnToBoard } from './session.js';
import { counted } from './verdict-words.js';

/** @import { Download, Fault, Update } from './report-worker.js' */

const PAGE = 50;

const panel = byId('report', HTMLElement);
const [summary, running, counts, list, more, downloads, saying, skipped] = [
  'summary',
  'running',
  'counts',
  'faults',
  'more',
  'downloads',
  'saying',
  'skipped',
].map((part) => byId(`batch-${part}`, HTMLElement));
const progress = byId('batch-progress', HTMLProgressElement);

/** @type {{ file: Blob, name: string, faults: Fault[], shown: number, total: number }} */
let report;
/** Ends the check or the download that is running, and says so. */
let cancel = () => {};

/**
 * Gives a way to end the Worker.
 * @param {{ file: Blob, download?: Download }} task
 * @param {(update: Update) => void} hear
 */
function start(task, hear) {
  const worker = new Worker(new URL('report-worker.js', import.meta.url), { type: 'module' });
  const end = () => {
    worker.terminate();
    // A message may already be on its way.
    worker.onmessage = null;
  };
  worker.onerror = () => {
    cancel();
    notify('The checker could not start.');
  };
  worker.onmessage = ({ data }) => {
    if (data.end) end();
    hear(data);
  };
  worker.postMessage(task);
  return end;
}

/** @param {() => void} [onCancel] given while something runs */
function setRunning(onCancel) {
  if (running.contains(document.activeElement)) byId('report-title', HTMLElement).focus();
  running.hidden = !onCancel;
  cancel = () => {
    setRunning();
    onCancel?.();
  };
}

function listFaults() {
  list.append(...report.faults.slice(list.childElementCount, report.shown).map(faultItem));
  more.hidden = report.faults.length <= report.shown;
  more.textContent = `Show more: ${inWords(list.childElementCount)} of ${inWords(report.faults.length)} are listed`;
}

/** @param {Update} update */
function showUpdate(update) {
  const found = Object.entries(KINDS).filter(([kind]) => kind in update.counts);
  report.total = Object.values(update.counts).reduce((sum, count) => sum + count, 0);
  const rows = [
    ...found.map(([kind, name]) => [name, Object(update.counts)[kind]]),
    ['Solutions checked', update.solutions],
    ['Lines passed over as text', update.skipped],
  ];
  counts.replaceChildren(
    ...rows.map(([name, count]) => create('div', create('dt', name), create('dd', inWords(count)))),
  );
  const lines = update.firstSkipped.map(({ line, text }) => `Line ${line}: ${text}`);
  if (update.skipped > lines.length) lines.push(`… and ${inWords(update.skipped - lines.length)} more`);
  skipped.hidden = lines.length === 0;
  skipped.lastElementChild?.replaceChildren(lines.join('\n'));
  progress.value = update.progress;
  report.faults.push(...update.faults);
  listFaults();
  if (!update.end) return;

  setRunning();
  const { error } = update.end;
  const total = counted(report.total, 'board');
  const cut = ` The list leaves out the last ${inWords(update.unlisted)} faulty records, which the downloads have.`;
  summary.textContent = error
    ? `Stopped after ${total}. ${error}`
    : `Checked ${total} in ${report.name}.${update.unlisted > 0 ? cut : ''}`;
  downloads.hidden = Boolean(error);
}

/**
 * Reports on a file's records. The last report stays until this file has shown a board.
 * @param {Blob} file
 * @param {string} name
 */
function check(file, name) {
  /** @type {Fault[] | undefined} */
  let waiting = [];
  closeDialogs();
  notify(`Checking ${name}…`);
  const end = start({ file }, (update) => {
    if (!waiting) return showUpdate(update);
    waiting.push(...update.faults);
    if (
      Object.keys(update.counts).every((kind) => kind === 'unreadable') &&
      (!update.end || !panel.hidden || waiting.length === 0)
    ) {
      if (update.end) notify(`Could not read ${name}. ${update.end.error ?? 'It holds no board.'}`);
      return;
    }
    cancel();
    clearNotice();
    [report, waiting] = [{ file, name, faults: waiting, shown: PAGE, total: 0 }, undefined];
    list.replaceChildren();
    [panel.hidden, downloads.hidden] = [false, true];
    [summary.textContent, saying.textContent] = [`Checking ${name}…`, ''];
    setRunning(() => {
      end();
      summary.textContent = `Cancelled after ${inWords(report.total)} boards.`;
    });
    showUpdate({ ...update, faults: [] });
    showReport();
  });
}

/**
 * @param {string | File} source
 * @param {string} name
 */
export function checkFile(source, name) {
  const run = () => check(typeof source === 'string' ? new Blob([source]) : source, name);
  // A paste is too easily made to cost a report.
  if (panel.hidden || typeof source !== 'string') return run();
  closeDialogs();
  notify(`A report is open. Check ${name} in its place?`, { label: 'Check it', run });
}

/**
 * A second pass over the file, so that only those who download pay for the copy.
 * @param {Download} download
 */
function save(download) {
  if (!running.hidden) return;
  const { file } = report;
  const [, stem, ending = '.txt'] =
    /^(.+?)(\.\w+)?$/s.exec(file instanceof File ? file.name : 'boards') ?? [];
  const name = `${stem}-${download}${download === 'report' ? '.csv' : ending}`;
  saying.textContent = `Writing ${name}…`;
  progress.value = 0;
  const end = start({ file, download }, (update) => {
    progress.value = update.progress;
    if (!update.end) return;
    setRunning();
    saying.textContent = update.end.error ?? `Downloaded ${name}.`;
    if (!update.end.blob) return;
    const href = URL.createObjectURL(update.end.blob);
    Object.assign(create('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  setRunning(() => {
    end();
    saying.textContent = '';
  });
}

for (const choice of downloads.querySelectorAll('button')) {
  choice.addEventListener(
    'click',
    ({ detail }) => detail > 1 || save(/** @type {Download} */ (choice.value)),
  );
}
byId('batch-cancel', HTMLElement).addEventListener('click', () => cancel());
byId('batch-close', HTMLElement).addEventListener('click', () => {
  cancel();
  panel.hidden = true;
  returnToBoard();
});
more.addEventListener('click', () => {
  const first = list.childElementCount;
  report.shown += PAGE;
  listFaults();
  /** @type {HTMLElement | null} */ (list.children[first].querySelector('button, summary'))?.focus();
});
