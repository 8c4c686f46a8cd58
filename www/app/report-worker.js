// Reads a file of any size, and reports on its boards as it goes.
import { messageOf } from '../dom.js';
import { checkAttempt } from '../lib/index.js';
import { analyze } from '../lib/solve.js';
import { parseStream } from '../lib/text.js';

/**
 * @typedef {'unique' | 'solved' | 'multiple' | 'unsolvable' | 'conflict' | 'wrong' | 'unfinished' | 'unreadable'} Kind
 * @typedef {{ line: number, kind: Kind, board?: string, attempt?: string, reason?: string }} Finding
 * @typedef {object} Update
 * @property {number} progress from 0 to 1
 * @property {Partial<Record<Kind, number>>} counts so far
 * @property {Finding[]} faults since the last update
 * @property {number} unlisted faults that are counted, but too many to list
 * @property {{ first?: Finding, error?: string }} [end]
 */

const MOST_FAULTS = 10_000;
const UPDATE_MS = 100;

/**
 * @param {string} board
 * @param {string} [attempt]
 * @returns {Kind}
 */
function judge(board, attempt) {
  const { status } = analyze(board);
  if (status === 'conflict' || status === 'unsolvable') return status;
  const report = attempt ? checkAttempt(board, attempt) : undefined;
  if (report && !report.solved) return report.valid ? 'unfinished' : 'wrong';
  return board.includes('.') ? status : 'solved';
}

/** @param {Blob} file */
async function check(file) {
  /** @type {Update} */
  const update = { progress: 0, counts: {}, faults: [], unlisted: 0 };
  let [listed, lastSent] = [0, 0];

  /** In slices, since a browser may hand over a whole pasted text as one chunk. */
  async function* slices() {
    for (let start = 0; start < file.size; start += 1 << 18) {
      update.progress = start / file.size;
      if (start > 0 && performance.now() - lastSent > UPDATE_MS) {
        postMessage(update);
        [update.faults, lastSent] = [[], performance.now()];
      }
      yield new Uint8Array(await file.slice(start, start + (1 << 18)).arrayBuffer());
    }
  }

  /** @type {NonNullable<Update['end']>} */
  const end = {};
  try {
    for await (const entry of parseStream(slices())) {
      /** @type {Finding} */
      const finding =
        'error' in entry
          ? { line: entry.line, kind: 'unreadable', reason: entry.error.message }
          : { ...entry, kind: judge(entry.board, entry.attempt) };
      end.first ??= finding;
      update.counts[finding.kind] = (update.counts[finding.kind] ?? 0) + 1;
      if (finding.kind === 'unique' || finding.kind === 'solved') continue;
      if (listed++ < MOST_FAULTS) update.faults.push(finding);
      else update.unlisted++;
    }
  } catch (error) {
    end.error = messageOf(error);
  }
  postMessage({ ...update, progress: 1, end });
}

addEventListener('message', ({ data }) => check(data));
