// Judging the records of a part, on any thread. src/bindings/judging.rs is the other end.
import {
  canonicals,
  fingerprints,
  initSync,
  judge as judgePassed,
  judgeVariant,
  variantFingerprint,
} from '../generated/batch.js';
import { inlined } from '../generated/batch-module.js';
import { instantiate } from '../instantiate.js';
import { WORDS } from './seen.js';
import { type Checked, CODES } from './verdicts.js';

const wasm = instantiate(initSync, inlined);

/** In milliseconds, for each variant. */
const TIME_LIMIT = 10_000;

/** The records of a part, as plain data. */
export interface Task {
  classic: Uint8Array;
  variants: string;
  /** How far to go: to duplicates only, to the verdicts, or to the solutions too. */
  depth: 'rules' | 'verdicts' | 'solutions';
  /** What else to work out. Ratings are left to the command. */
  wants: { fingerprints?: boolean; canonicals?: boolean; ratings?: boolean };
}

export interface Judged {
  /** `CODES` for each record. */
  codes: Uint16Array;
  /** What a variant's search has found, by the record's place, since that may be too slow to do again. */
  findings: Record<number, { cells?: number[]; message?: string }>;
  /** At that depth, each record's one solution, or an empty string. */
  solutions: string[];
  /** If they are wanted, the same for canonical forms. */
  canonicals: string[];
  /** If they are wanted, `WORDS` for each record. */
  fingerprints: Uint32Array;
  /** By the record's place. `Repeats` fills this in afterwards. */
  repeats: Record<number, Pick<Checked, 'repeats' | 'message'>>;
}

export function pass(bytes: Uint8Array): void {
  const address = wasm.reserveRequest(bytes.length);
  new Uint8Array(wasm.memory.buffer).set(bytes, address);
}

export function judge({ classic, variants, depth, wants }: Task): Judged {
  pass(classic);
  const [codes, solutions] = judgePassed(depth === 'rules', depth === 'solutions');
  const judged: Judged = {
    codes,
    findings: {},
    solutions: solutions.split('\n'),
    canonicals: wants.canonicals ? canonicals().split('\n') : [],
    fingerprints: wants.fingerprints ? fingerprints() : new Uint32Array(),
    repeats: {},
  };
  for (const line of variants.split('\n').slice(0, -1)) {
    const json = judgeVariant(line, depth === 'rules', TIME_LIMIT);
    const { index, codes: own, solution = '', ...found } = JSON.parse(`${json}`);
    codes.set(own, CODES * index);
    judged.findings[index] = found;
    if (depth === 'solutions') judged.solutions[index] = solution;
    if (wants.fingerprints) judged.fingerprints.set(variantFingerprint(line), WORDS * index);
  }
  return judged;
}
