// The questions about a puzzle of another size, or with other rules.
import {
  analyze,
  candidates,
  countSolutions,
  explainUnsolvable,
  findMistakes,
  generate,
  hint,
} from '../../lib/variants.js';
import { cellsWhere, put, symbolsOf } from '../model/board.js';
import { MANY } from '../model/verdict.js';
import { serve } from './serve.js';

/** @import { PuzzleInput } from '../../lib/variants.js' */

/** The milliseconds that a count, and an explanation, may add to a verdict. */
const [COUNTING, EXPLAINING] = [250, 3000];
/** The milliseconds that a player waits for a hint. */
const HINTING = 5000;

/**
 * Gives nothing if there is no time to tell.
 * @template Answer
 * @param {() => Answer} question
 */
function ifInTime(question) {
  try {
    return question();
  } catch (error) {
    if (Object(error).reason === 'time-limit') return undefined;
    throw error;
  }
}

export const TASKS = {
  /**
   * @param {{ puzzle: PuzzleInput, timeLimit: number }} question
   * @param {import('./serve.js').Tell} tell
   * @returns {import('../model/state.js').Judgement}
   */
  judge({ puzzle, timeLimit }, tell) {
    const found = analyze(puzzle, undefined, { timeLimit });
    const { status } = found;
    if (status === 'unique') return { status, solutions: [symbolsOf(found.solution)] };
    if (status === 'multiple') {
      const count = ifInTime(() => countSolutions(puzzle, MANY + 1, { timeLimit: COUNTING }));
      return { status, solutions: found.solutions.map(symbolsOf), count };
    }
    if (status !== 'unsolvable') return { status };
    tell({ status });
    const why = ifInTime(() => explainUnsolvable(puzzle, { timeLimit: EXPLAINING }));
    return { status, blame: why?.cells, blamedRules: why?.rules, reason: why?.message };
  },
  /** @param {{ puzzle: PuzzleInput, attempt: string } & import('../../lib/variants.js').HintOptions} question */
  hint({ puzzle, attempt, ...options }) {
    const found = ifInTime(() => hint(puzzle, attempt, { ...options, timeLimit: HINTING }));
    const before = candidates(puzzle, attempt);
    if (found?.kind !== 'place')
      return { ...(found ?? { kind: /** @type {const} */ ('late') }), candidates: before };
    const after = candidates(puzzle, put(attempt, found.cell, symbolsOf([found.digit])));
    const seen = cellsWhere(
      after,
      (cell) => before[cell].includes(found.digit) && !after[cell].includes(found.digit),
    );
    return { ...found, candidates: before, seen };
  },
  generate: (/** @type {import('../../lib/variants.js').GenerateOptions} */ options) =>
    generate(options).puzzle,
  findMistakes: (/** @type {{ puzzle: PuzzleInput, attempt: string }} */ { puzzle, attempt }) =>
    findMistakes(puzzle, attempt),
};

serve(TASKS);
