// Native tdoku. The setting TDOKU names a ready program, which gets a puzzle on each line of its standard input.
// It solves them all five times, up to a second solution, and prints the microseconds a puzzle of its best pass.
import { execFileSync } from 'node:child_process';

export const hasTdoku = Boolean(process.env.TDOKU);

/** Its best microseconds a puzzle, proving each unique. */
export const timeTdoku = (boards) => Number(execFileSync(process.env.TDOKU, { input: boards.join('\n') }));
