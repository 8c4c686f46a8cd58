// Native tdoku. The setting TDOKU names a ready program: see docs/contributing.md.
import { execFileSync } from 'node:child_process';

export const hasTdoku = Boolean(process.env.TDOKU);

/** Its best microseconds a puzzle, proving each unique. */
export const timeTdoku = (boards) => Number(execFileSync(process.env.TDOKU, { input: boards.join('\n') }));
