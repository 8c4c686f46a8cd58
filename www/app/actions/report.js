// Checking a file in a Worker, downloading its records, and opening a faulty one.
import { messageOf } from '../../dom.js';
import { flat, sizeOf, withMode, workOf } from '../model/board.js';
import { newTally, sourceOf, workIn } from '../model/records.js';
import { momentOf } from '../model/state.js';
import { counted, inWords, placeOf, sentences } from '../model/words.js';
import { store } from '../store.js';
import { download } from './download.js';
import { Tasks, wasStopped } from './tasks.js';

/**
 * @import { Tally } from '../model/records.js'
 * @import { Download, Options, TASKS } from '../workers/records.js'
 * @typedef {object} Report
 * @property {symbol} job tells this check from any that has taken its place
 * @property {Blob} file
 * @property {string} name
 * @property {Options} options
 * @property {Tally} tally with all the faults so far
 * @property {string} summary
 * @property {string} [saying] about a download
 * @property {number} [progress] from 0 to 1, while a check or a download runs
 * @property {boolean} [isWhole] the file was read to its end
 * @property {number} visits counts the requests to bring it into view
 */

/** @type {Tasks<typeof TASKS>[]} a look at a new file must not wait for a report that is running */
const [checker, sampler] = [new Tasks('records'), new Tasks('records')];

const blobOf = (/** @type {string | File} */ source) =>
  typeof source === 'string' ? new Blob([source]) : source;

const totalOf = (/** @type {Tally} */ { counts }) =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

/** @param {Partial<Report>} changes */
function change(changes) {
  const { report } = store.state;
  if (report) store.set({ report: { ...report, ...changes } });
}

export const sampleOf = (/** @type {string | File} */ source) => sampler.ask('sample', blobOf(source));

/**
 * @param {Blob} file
 * @param {string} name
 * @param {Options} [options]
 */
export async function check(file, name, options = {}) {
  checker.stop();
  let tally = newTally();
  const visits = (store.state.report?.visits ?? 0) + 1;
  const job = Symbol();
  const report = { job, file, name, options, tally, summary: `Checking ${name}…`, progress: 0, visits };
  store.set({ dialog: undefined, notice: undefined, report });
  const hear = (/** @type {Tally} */ news) => {
    tally = { ...news, faults: [...tally.faults, ...news.faults] };
    change({ tally, progress: tally.progress });
  };
  try {
    hear(await checker.ask('check', { file, options }, hear));
    const summary = sentences(
      `Checked ${counted(totalOf(tally), 'board')} in ${name}.`,
      options.unique && !tally.counts.repeat && 'No sound puzzle repeats an earlier one.',
      options.unique &&
        tally.hasVariants &&
        'A puzzle of another size, or with other rules, repeats only an exact copy.',
      tally.counts['partly-checked'] &&
        'Those that are partly checked are not known to be sound, so they are downloaded with the faulty ones.',
      tally.unlisted > 0 &&
        `The list leaves out the last ${inWords(tally.unlisted)} faulty records, which the downloads have.`,
    );
    change({ summary, progress: undefined, isWhole: true });
  } catch (error) {
    if (store.state.report?.job !== job) return;
    const total = counted(totalOf(tally), 'board');
    const summary = wasStopped(error)
      ? `Cancelled after ${total}.`
      : `Stopped after ${total}. ${messageOf(error)}`;
    change({ summary, progress: undefined });
  }
}

/**
 * @param {string | File} source
 * @param {string} name
 */
export function checkFile(source, name) {
  const run = () => check(blobOf(source), name);
  // A paste is too easily made to cost a report.
  if (!store.state.report || typeof source !== 'string') run();
  else store.say(`A report is open. Check ${name} in its place?`, { offer: { label: 'Check it', run } });
}

export const cancel = () => checker.stop();

export function closeReport() {
  checker.stop();
  store.finish({ report: undefined });
}

/**
 * A second pass over the file, so that only those who download pay for the copy.
 * @param {Report} report
 * @param {Download} part
 */
export async function save({ job, file, options, progress }, part) {
  if (progress !== undefined) return;
  const own = file instanceof File ? file.name.replace(/\.gz$/i, '') : 'boards';
  const [, stem, ending = '.txt'] = /^(.+?)(\.\w+)?$/s.exec(own) ?? [];
  const name = `${stem}-${part}${part === 'report' ? '.csv' : ending}`;
  change({ saying: `Writing ${name}…`, progress: 0 });
  try {
    download(await checker.ask('write', { file, options, part }, (news) => change({ progress: news })), name);
    change({ saying: `Downloaded ${name}.`, progress: undefined });
  } catch (error) {
    if (store.state.report?.job === job)
      change({ saying: wasStopped(error) ? '' : messageOf(error), progress: undefined });
  }
}

/** @param {import('../model/records.js').Fault} fault */
export function openFault(fault) {
  const puzzle = workIn(fault);
  const { givens, variant } = puzzle;
  const { attempt = givens, attemptVerdict, cells = [], message } = fault;
  const isAboutAttempt = /wrong|changed-givens|incomplete/.test(`${attemptVerdict}`);
  // The grid cannot change a clue, so the words say what the solution has there.
  const value = flat(givens, (cell) => (givens[cell] === '.' ? attempt[cell] : givens[cell]));
  const changes = cells
    .slice(0, 3)
    .map(
      (cell) => `${placeOf(cell, sizeOf(puzzle))} has ${attempt[cell] === '.' ? 'nothing' : attempt[cell]}`,
    );
  const text = sentences(
    `Opened ${sourceOf(fault).toLowerCase()}.`,
    attemptVerdict === 'changed-givens' &&
      `In the file, ${changes.join('; ')}${cells.length > 3 ? '; and more' : ''}.`,
  );
  const offer = {
    label: 'Back to the report',
    run: () => change({ visits: (store.state.report?.visits ?? 0) + 1 }),
  };
  const options = { notice: { text, offer }, isQuiet: true };
  if (!isAboutAttempt)
    return store.open({ ...puzzle, mode: fault.puzzleVerdict === 'unique' ? 'solve' : 'enter' }, options);
  store.open(withMode(workOf(givens, value, undefined, variant)), options);
  const wrong = attemptVerdict === 'incomplete' ? [] : cells;
  store.set({ remark: { about: momentOf(store.state.board), fault: message, wrong } });
}
