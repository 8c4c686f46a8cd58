// Reads a file of any size, and reports on its records as it goes, or writes one download.
import { messageOf } from '../dom.js';
import { checkStream } from '../lib/batch.js';
import { kindOf } from './record-words.js';
import { CSV_HEADER, csvRow } from './report-csv.js';

/**
 * @import { Checked } from '../lib/batch.js'
 * @typedef {Checked & { sharesLine: boolean }} Fault
 * @typedef {'sound' | 'faulty' | 'report'} Download
 * @typedef {object} Update
 * @property {number} progress from 0 to 1
 * @property {Partial<Record<import('./record-words.js').Kind, number>>} counts so far
 * @property {number} solutions how many were checked
 * @property {Fault[]} faults since the last update
 * @property {number} unlisted faults that are counted, but too many to list
 * @property {number} skipped how many lines were passed over as text
 * @property {{ line: number, text: string }[]} firstSkipped
 * @property {{ error?: string, blob?: Blob }} [end]
 */

const MOST_FAULTS = 10_000;
const MOST_SKIPPED = 100;
const UPDATE_MS = 100;
const SLICE = 1 << 18;

/** @type {Update} */
const update = {
  progress: 0,
  counts: {},
  solutions: 0,
  faults: [],
  unlisted: 0,
  skipped: 0,
  firstSkipped: [],
};

/**
 * In slices, since a browser may hand over a whole pasted text as one chunk.
 * @param {Blob} file
 */
async function* slices(file) {
  for (let [start, lastSent] = [0, 0]; start < file.size; start += SLICE) {
    update.progress = start / file.size;
    if (start > 0 && performance.now() - lastSent > UPDATE_MS) {
      postMessage(update);
      [update.faults, lastSent] = [[], performance.now()];
    }
    yield new Uint8Array(await file.slice(start, start + SLICE).arrayBuffer());
  }
}

/** @param {Blob} file */
async function check(file) {
  let [listed, lastLine] = [0, 0];
  /** @type {Fault | undefined} */
  let lastFault;
  const onSkipped = (/** @type {number} */ line, /** @type {string} */ text) => {
    if (update.skipped++ < MOST_SKIPPED) update.firstSkipped.push({ line, text });
  };
  for await (const checked of checkStream(slices(file), { onSkipped })) {
    const [kind, sharesLine] = [kindOf(checked), checked.line === lastLine];
    lastLine = checked.endLine;
    if (lastFault?.endLine === checked.line) lastFault.sharesLine = true;
    update.counts[kind] = (update.counts[kind] ?? 0) + 1;
    if (checked.attempt) update.solutions++;
    if (kind === 'unique' || kind === 'solved') continue;
    lastFault = { ...checked, sharesLine };
    if (listed++ < MOST_FAULTS) update.faults.push(lastFault);
    else update.unlisted++;
  }
}

/**
 * @param {Blob} file
 * @param {Download} download
 */
async function write(file, download) {
  /** @type {BlobPart[][]} */
  const [blobs, pieces] = [[], download === 'report' ? [CSV_HEADER] : []];
  const onCopy = (/** @type {Uint8Array} */ bytes, /** @type {boolean} */ isSound) => {
    if (isSound === (download === 'sound')) pieces.push(bytes.slice());
  };
  for await (const checked of checkStream(slices(file), download === 'report' ? {} : { onCopy })) {
    if (download === 'report') pieces.push(csvRow(checked));
    // A browser can keep a Blob on disk.
    if (checked.record % 20_000 === 0) blobs.push(new Blob(pieces.splice(0)));
  }
  return new Blob([...blobs, new Blob(pieces)]);
}

addEventListener('message', async ({ data: { file, download } }) => {
  const end = await (download ? write(file, download) : check(file)).then(
    (blob) => ({ blob }),
    (error) => ({ error: messageOf(error) }),
  );
  postMessage({ ...update, progress: 1, end });
});
