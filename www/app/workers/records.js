// Reads a file of any size: for a first look, for a report, or to write one download.
import { checkStream } from '../../lib/batch.js';
import { CSV_HEADER, csvRow, kindOf, newTally } from '../model/records.js';
import { serve } from './serve.js';

/**
 * @import { Checked } from '../model/records.js'
 * @import { Tell } from './serve.js'
 * @typedef {'sound' | 'faulty' | 'report'} Download
 * @typedef {{ unique?: boolean, puzzleField?: string, answerField?: string }} Options as `checkStream` takes them
 */

const MOST_SAMPLED = 50;
const MOST_FAULTS = 10_000;
const MOST_SKIPPED = 100;
const NEWS_MS = 100;
const SLICE = 1 << 18;

/**
 * The file is read in slices, since a browser may hand over a whole pasted text as one chunk.
 * @param {Blob} file
 * @param {import('../../lib/batch.js').CheckOptions} options
 * @param {(progress: number) => void} [onProgress] hears now and then how far it is
 */
async function* recordsOf(file, options, onProgress) {
  let [read, lastTold] = [0, performance.now()];
  async function* slices() {
    for (; read < file.size; read += SLICE)
      yield new Uint8Array(await file.slice(read, read + SLICE).arrayBuffer());
  }
  for await (const checked of checkStream(slices(), { ...options, variants: true })) {
    yield checked;
    if (performance.now() - lastTold < NEWS_MS) continue;
    onProgress?.(Math.min(read / file.size, 1));
    lastTold = performance.now();
  }
}

export const TASKS = {
  /** The first records, unsolved. It reads on until it has met a board. */
  async sample(/** @type {Blob} */ file) {
    /** @type {Checked[]} */
    const records = [];
    let hasBoard = false;
    for await (const checked of recordsOf(file, { rulesOnly: true })) {
      hasBoard ||= Boolean(checked.board);
      if (records.length < MOST_SAMPLED) records.push(checked);
      else if (hasBoard) break;
    }
    return { records, hasBoard, isAll: records.length < MOST_SAMPLED };
  },

  /**
   * @param {{ file: Blob, options: Options }} task
   * @param {Tell} tell
   */
  async check({ file, options }, tell) {
    const tally = newTally();
    let [listed, lastLine] = [0, 0];
    const onSkipped = (/** @type {number} */ line, /** @type {string} */ text) => {
      if (tally.skipped++ < MOST_SKIPPED) tally.firstSkipped.push({ line, text });
    };
    const onPlan = (/** @type {typeof tally.plan} */ plan) => Object.assign(tally, { plan });
    const onProgress = (/** @type {number} */ progress) => {
      // The latest record's fault waits, since the next may turn out to share its line.
      const waiting = tally.faults.at(-1)?.endLine === lastLine ? 1 : 0;
      tell({ ...tally, progress, faults: tally.faults.splice(0, tally.faults.length - waiting) });
    };
    for await (const checked of recordsOf(file, { ...options, onPlan, onSkipped }, onProgress)) {
      const [kind, sharesLine, last] = [kindOf(checked), checked.line === lastLine, tally.faults.at(-1)];
      lastLine = checked.endLine;
      if (last?.endLine === checked.line) last.sharesLine = true;
      tally.counts[kind] = (tally.counts[kind] ?? 0) + 1;
      if (checked.puzzle) tally.hasVariants = true;
      if (checked.attempt) tally.solutions++;
      if (checked.standing === 'sound') continue;
      if (listed++ < MOST_FAULTS) tally.faults.push({ ...checked, sharesLine });
      else tally.unlisted++;
    }
    return { ...tally, progress: 1 };
  },

  /**
   * @param {{ file: Blob, options: Options, part: Download }} task
   * @param {Tell} tell
   */
  async write({ file, options, part }, tell) {
    /** @type {BlobPart[][]} */
    const [blobs, pieces] = [[], part === 'report' ? [CSV_HEADER] : []];
    const onCopy = (/** @type {Uint8Array} */ bytes, /** @type {boolean} */ isSound) => {
      if (isSound === (part === 'sound')) pieces.push(bytes.slice());
    };
    for await (const checked of recordsOf(file, part === 'report' ? options : { ...options, onCopy }, tell)) {
      if (part === 'report') pieces.push(csvRow(checked));
      // A browser can keep a Blob on disk.
      if (checked.record % 20_000 === 0) blobs.push(new Blob(pieces.splice(0)));
    }
    return new Blob([...blobs, new Blob(pieces)]);
  },
};

serve(TASKS);
