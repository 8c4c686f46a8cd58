// Everything that takes part in the race and in the benchmark.
import { isValid, Verdict, validateMany } from '../lib/index.js';
import { methods } from '../lib/methods.js';
import { tunedBitmask, usualBitmask, withSets } from './plain-javascript.js';

/**
 * @typedef {import('./workloads.js').Workload} Workload
 * @typedef {{ run(): void, isRight(): boolean }} Entrant one pass over a workload, and its check
 * @typedef {object} Contender
 * @property {string} name
 * @property {'javascript' | 'classic' | 'package' | 'limit'} family
 * @property {string} how
 * @property {(workload: Workload) => Entrant} enter
 */

/**
 * @param {(board: string) => boolean} judge
 * @returns {Contender['enter']}
 */
const oneByOne = (judge) => (workload) => {
  const { boards, valid } = workload;
  const answers = new Uint8Array(boards.length).fill(2);
  return {
    run() {
      for (let index = 0; index < boards.length; index++) answers[index] = judge(boards[index]) ? 1 : 0;
    },
    isRight: () => answers.every((answer, index) => answer === valid[index]),
  };
};

/** @param {Workload} workload */
const asFile = ({ boards }) => new TextEncoder().encode(`${boards.join('\n')}\n`);

/** @type {Contender['enter']} */
function inBulk(workload) {
  const bytes = asFile(workload);
  const expected = workload.boards.map((board, index) => {
    if (!workload.valid[index]) return Verdict.Conflict;
    return board.includes('.') ? Verdict.Valid : Verdict.Solved;
  });
  /** @type {Uint8Array} */
  let verdicts;
  return {
    run() {
      verdicts = validateMany(bytes);
    },
    isRight: () => expected.every((verdict, index) => verdict === verdicts[index]),
  };
}

/** @type {Contender['enter']} */
function copyOnly(workload) {
  const bytes = asFile(workload);
  const memory = new Uint8Array(new WebAssembly.Memory({ initial: 1 }).buffer);
  let chunk = bytes;
  return {
    run() {
      for (let start = 0; start < bytes.length; start += memory.length) {
        chunk = bytes.subarray(start, start + memory.length);
        memory.set(chunk);
      }
    },
    isRight: () => chunk.every((byte, index) => byte === memory[index]),
  };
}

/** @type {Record<keyof typeof methods, string>} */
const HOW_METHODS_WORK = {
  listThreePass: 'Rows, then columns, then boxes, striking each digit off a list of 1 to 9.',
  bitmapThreePass: 'Rows, then columns, then boxes, with a 9-bit mask for each.',
  bitmapOnePass: 'One double loop checks row i, column i and box i together, with three masks.',
  hashSetOnePass: 'One double loop checks row i, column i and box i together, with three hash sets.',
  hashSetTables: 'Visits each cell once and adds it to three of 27 hash sets.',
  booleanTables: 'Visits each cell once and ticks it in three 9×9 tables of booleans.',
  bitTablesI16: 'Visits each cell once and sets its bit in three signed 16-bit masks.',
  bitTablesU16: 'Visits each cell once and sets its bit in three unsigned 16-bit masks.',
};

/**
 * The first is the baseline.
 * @type {Contender[]}
 */
export const CONTENDERS = [
  {
    name: 'JavaScript, tuned',
    family: 'javascript',
    how: 'The baseline: a lookup table, masks in local variables, and no branches.',
    enter: oneByOne(tunedBitmask),
  },
  {
    name: 'JavaScript, usual',
    family: 'javascript',
    how: 'A loop over a typed array of masks that stops at the first duplicate.',
    enter: oneByOne(usualBitmask),
  },
  {
    name: 'JavaScript, Set',
    family: 'javascript',
    how: 'A Set for each of the 27 units.',
    enter: oneByOne(withSets),
  },
  ...Object.entries(methods).map(([name, method]) => ({
    name,
    family: /** @type {const} */ ('classic'),
    how: HOW_METHODS_WORK[/** @type {keyof typeof methods} */ (name)],
    enter: oneByOne(method),
  })),
  {
    name: 'isValid',
    family: 'package',
    how: 'Copies the string into WebAssembly and checks a row in each SIMD vector.',
    enter: oneByOne(isValid),
  },
  {
    name: 'validateMany',
    family: 'package',
    how: 'Takes the bytes of a file and checks 16 boards at once, one in each SIMD lane.',
    enter: inBulk,
  },
  {
    name: 'only copying',
    family: 'limit',
    how: 'Moves the bytes of a file into WebAssembly memory and checks nothing: the ceiling.',
    enter: copyOnly,
  },
];
