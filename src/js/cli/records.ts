// The judged records of an input, as every command that reads puzzles takes them.

import * as zlib from 'node:zlib';
import { unpacked } from '../batch/gunzip.js';
import { type Part, Reading, type Settings } from '../batch/parts.js';
import { isReadable, type VariantChecked } from '../batch/verdicts.js';
import { SudokuError } from '../error.js';
import type { Input } from './inputs.js';
import { judgedParts } from './pool.js';
import { counted, output, shortened, showProgress, warn } from './terminal.js';
import type { Worked } from './work.js';

export interface RunSettings extends Settings {
  jobs: number;
}

/** What a command does with the records of one input. */
export interface Visitor {
  /** It writes files, and so goes on when nobody reads standard output any more. */
  hasFiles?: boolean;
  part(part: Part, judged: Worked, reading: Reading): Promise<void>;
  end?(reading: Reading): Promise<void>;
  /** What the line of progress says after the count. */
  progress?(): string;
}

export const placeOf = ({ name }: Input, { line }: VariantChecked) => `${name}:${line}:`;

export const notChecked = ({ unchecked = [] }: Pick<VariantChecked, 'unchecked'>) =>
  `Not checked: ${unchecked.join('; ')}.`;

/** Refuses an input whose first records show that it is not one to read. */
function requireBoards({ word }: Input, part: Part, judged: Worked): void {
  const { reason, message } = part.checked(0, judged);
  const readable = Array.from({ length: part.count }, (_, index) => isReadable(judged.codes, index));
  if (reason === 'not-text' || reason === 'picture' || (word !== undefined && !readable.includes(true)))
    throw new SudokuError('no-board', `${message}`, { reason });
}

/** Says whether it came to the end. */
async function visitParts(input: Input, reading: Reading, jobs: number, visitor: Visitor): Promise<boolean> {
  const stream = input.open();
  let count = 0;
  const describe = () => {
    const share = input.stats?.isFile()
      ? ` ${Math.floor((100 * (stream.bytesRead ?? 0)) / input.stats.size)}% read`
      : '';
    return `${input.name}${share}: ${counted(count, 'record')}${visitor.progress?.() ?? ''}`;
  };
  const ticker = setInterval(() => showProgress(describe), 100);
  try {
    for await (const [part, judged] of judgedParts(reading.parts(unpacked(stream, zlib)), jobs)) {
      if (output.isClosed && !visitor.hasFiles && part.count > 0) return false;
      if (count === 0 && part.count > 0) requireBoards(input, part, judged);
      count += part.count;
      await visitor.part(part, judged, reading);
    }
  } finally {
    clearInterval(ticker);
  }
  if (count === 0) throw reading.inner.lack();
  await visitor.end?.(reading);
  return true;
}

function failureOf({ name, word }: Input, { message, reason }: SudokuError): string {
  if (word === undefined) return `${name}: ${message}`;
  const cause = reason === 'no-board' ? '' : ` Nor can it be read as a board. ${message}`;
  return `There is no file "${shortened(word)}".${cause}`;
}

/** Says whether all of the input was visited. If it could not be read, standard error says why. */
export async function visit(
  input: Input,
  { jobs, ...settings }: RunSettings,
  visitor: Visitor,
): Promise<boolean> {
  const reading = new Reading({ ...settings, variants: true });
  try {
    return await visitParts(input, reading, jobs, visitor);
  } catch (error) {
    // The reader's errors have a code, and so have those of the file system.
    if (!(error instanceof Error && 'code' in error)) throw error;
    warn(`valid-sudoku: ${failureOf(input, error as SudokuError)}`);
    return false;
  } finally {
    reading.inner.free();
  }
}
