// Timing contenders fairly.

/** Long enough for a browser's coarse clock. */
const SAMPLE_MS = 8;
/** A pass that takes this long gains little from repeats, so it only runs in the first rounds. */
const SLOW_MS = 40;
const SLOW_ROUNDS = 3;

/**
 * The milliseconds that one run takes, averaged over a short sample.
 * @param {() => void} run
 */
export function sample(run) {
  const start = performance.now();
  for (let runs = 1; ; runs++) {
    run();
    const elapsed = performance.now() - start;
    if (elapsed >= SAMPLE_MS) return elapsed / runs;
  }
}

/** @param {number[]} values */
export const geometricMean = (values) => values.reduce((a, b) => a * b) ** (1 / values.length);

/**
 * @typedef {object} Result
 * @property {string} name
 * @property {string} family
 * @property {string} how
 * @property {number[]} nanoseconds a board, for each workload, in the best round
 * @property {number} speed over the first contender, as the geometric mean of the workloads
 */

/**
 * Contenders take turns in every round, so a busy spell on the machine hits them alike.
 * @param {import('./contenders.js').Contender[]} contenders
 * @param {import('./workloads.js').Workload[]} workloads
 * @param {number} rounds
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Result[]}
 */
export function race(contenders, workloads, rounds, onProgress) {
  const field = contenders.map(({ enter }) =>
    workloads.map((workload) => ({ ...enter(workload), best: Infinity })),
  );
  for (let round = 0; round < rounds; round++) {
    for (const [place, entrants] of field.entries()) {
      for (const entrant of entrants) {
        if (round >= SLOW_ROUNDS && entrant.best > SLOW_MS) continue;
        entrant.best = Math.min(entrant.best, sample(entrant.run));
        if (!entrant.isRight()) throw new Error(`${contenders[place].name} gave a wrong answer.`);
      }
      onProgress?.((round + (place + 1) / field.length) / rounds);
    }
  }
  return contenders.map(({ name, family, how }, place) => ({
    name,
    family,
    how,
    nanoseconds: field[place].map(({ best }, index) => (best * 1e6) / workloads[index].boards.length),
    speed: geometricMean(field[place].map(({ best }, index) => field[0][index].best / best)),
  }));
}
