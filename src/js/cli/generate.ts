// The command that prints new puzzles.
import type { GenerateOptions } from '../logic.js';
import { output, print } from './terminal.js';

/** With a seed, the first puzzle is that seed's own, and the others are those of `SEED/2` and so on. */
export async function printPuzzles(count: number, { seed, ...options }: GenerateOptions): Promise<number> {
  const { generate } = await import('../logic.js');
  for (let place = 1; place <= count && !output.isClosed; place++) {
    await print(
      `${generate({ ...options, seed: seed === undefined || place === 1 ? seed : `${seed}/${place}` }).puzzle}\n`,
    );
    // A closed pipe is only heard of between turns of the event loop.
    await new Promise(setImmediate);
  }
  return 0;
}
