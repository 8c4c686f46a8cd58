// Judging the records of a part, on any thread. src/bindings/judging.rs is the other end.
import { initSync, judge as judgePassed, judgeVariant, solutions } from '../generated/batch.js';
import { inlined } from '../generated/batch-module.js';
import { instantiate } from '../instantiate.js';
import { CODES } from './verdicts.js';

const wasm = instantiate(initSync, inlined);

/** In milliseconds, for each variant. */
const TIME_LIMIT = 10_000;

/** The records of a part, as plain data. */
export interface Task {
  classic: Uint8Array;
  variants: string;
  /** How far to go: to duplicates only, to the verdicts, or to the solutions too. */
  depth: 'rules' | 'verdicts' | 'solutions';
}

export interface Judged {
  /** `CODES` for each record. */
  codes: Uint8Array;
  /** What a variant's search has found, by the record's place, since that may be too slow to do again. */
  findings: Record<number, { cells?: number[]; message?: string }>;
  /** At that depth, each record's one solution, or an empty string. */
  solutions: string[];
}

export function pass(bytes: Uint8Array): void {
  const address = wasm.reserve(bytes.length);
  new Uint8Array(wasm.memory.buffer).set(bytes, address);
}

export function judge({ classic, variants, depth }: Task): Judged {
  pass(classic);
  const solved = depth === 'solutions' ? solutions().split('\n') : [];
  const isAllSolved = solved.length > 0 && solved.indexOf('') === solved.length - 1;
  // All codes are 0 for a puzzle with one solution.
  const codes = isAllSolved ? new Uint8Array(CODES * (solved.length - 1)) : judgePassed(depth === 'rules');
  const findings: Judged['findings'] = {};
  for (const line of variants.split('\n').slice(0, -1)) {
    const {
      index,
      codes: own,
      solution = '',
      ...found
    } = JSON.parse(`${judgeVariant(line, depth === 'rules', TIME_LIMIT)}`);
    codes.set(own, CODES * index);
    findings[index] = found;
    if (depth === 'solutions') solved[index] = solution;
  }
  return { codes, findings, solutions: solved };
}
