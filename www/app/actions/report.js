// Checking a file in a Worker, downloading its records, and opening a faulty one.

import { flat, sizeOf, withMode, workOf } from '../model/board.js';
import { newTally, reasonOf, sourceOf } from '../model/records.js';
import { momentOf } from '../model/state.js';
import { explained, sentences, t } from '../model/texts.js';
import { placeOf } from '../model/words.js';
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
  const report = {
    job,
    file,
    name,
    options,
    tally,
    summary: t('checkingFile', { name }),
    progress: 0,
    visits,
  };
  store.set({ dialog: undefined, notice: undefined, report });
  const hear = (/** @type {Tally} */ news) => {
    tally = { ...news, faults: [...tally.faults, ...news.faults] };
    change({ tally, progress: tally.progress });
  };
  try {
    hear(await checker.ask('check', { file, options }, hear));
    const summary = sentences(
      t('checked', { count: totalOf(tally), name }),
      options.unique && !tally.counts.repeat && t('noRepeats'),
      options.unique && tally.hasVariants && t('exactRepeats'),
      tally.counts['partly-checked'] && t('partlyChecked'),
      tally.unlisted > 0 && t('unlisted', { count: tally.unlisted }),
    );
    change({ summary, progress: undefined, isWhole: true });
  } catch (error) {
    if (store.state.report?.job !== job) return;
    const count = totalOf(tally);
    const summary = wasStopped(error)
      ? t('cancelled', { count })
      : sentences(t('stopped', { count }), explained(error));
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
  else store.say(t('reportIsOpen', { name }), { offer: { label: t('checkIt'), run } });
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
  change({ saying: t('writing', { name }), progress: 0 });
  try {
    download(await checker.ask('write', { file, options, part }, (news) => change({ progress: news })), name);
    change({ saying: t('downloaded', { name }), progress: undefined });
  } catch (error) {
    if (store.state.report?.job === job)
      change({ saying: wasStopped(error) ? '' : explained(error), progress: undefined });
  }
}

/**
 * @param {import('../model/records.js').Fault} fault
 * @param {import('../model/board.js').Work} puzzle the record's
 */
export function openFault(fault, puzzle) {
  const { givens, variant } = puzzle;
  const { attempt = givens, attemptVerdict, cells = [] } = fault;
  const isAboutAttempt = /wrong|changed-givens|incomplete/.test(`${attemptVerdict}`);
  // The grid cannot change a clue, so the words say what the solution has there.
  const value = flat(givens, (cell) => (givens[cell] === '.' ? attempt[cell] : givens[cell]));
  const changes = cells.slice(0, 3).map((cell) =>
    t(attempt[cell] === '.' ? 'hasNothing' : 'hasDigit', {
      place: placeOf(cell, sizeOf(puzzle)),
      digit: attempt[cell],
    }),
  );
  const text = sentences(
    t('opened', { name: sourceOf(fault) }),
    attemptVerdict === 'changed-givens' &&
      t(cells.length > 3 ? 'inFileAndMore' : 'inFile', { changes: changes.join('; ') }),
  );
  const offer = {
    label: t('backToReport'),
    run: () => change({ visits: (store.state.report?.visits ?? 0) + 1 }),
  };
  const options = { notice: { text, offer }, isQuiet: true };
  if (!isAboutAttempt)
    return store.open({ ...puzzle, mode: fault.puzzleVerdict === 'unique' ? 'solve' : 'enter' }, options);
  store.open(withMode({ ...puzzle, ...workOf(givens, value, undefined, variant) }), options);
  const wrong = attemptVerdict === 'incomplete' ? [] : cells;
  store.set({ remark: { about: momentOf(store.state.board), fault: reasonOf(fault), wrong } });
}
