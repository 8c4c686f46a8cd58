// valid-sudoku convert
import { eachBoard } from './each-board.js';
import type { Input } from './inputs.js';
import type { RunSettings } from './records.js';
import { printerFor, styleNamed } from './styles.js';
import { warn } from './terminal.js';

/** Returns the exit status. */
export async function convert(inputs: Input[], settings: RunSettings, to: unknown): Promise<number> {
  const { status, hadAttempts } = await eachBoard(
    inputs,
    settings,
    await printerFor(styleNamed('convert', to)),
  );
  if (hadAttempts) warn('Only the puzzles were printed, without their solutions.');
  return status;
}
