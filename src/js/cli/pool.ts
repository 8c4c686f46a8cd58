// Judging parts on several threads. The main thread reads, and judges too when the others have enough.
import { parentPort, Worker } from 'node:worker_threads';
import { judge, type Part } from '../batch/parts.js';

/** Enough that a helper still has work when the main thread has judged a part itself. */
const QUEUE = 4;
/** A smaller input is done before a thread could start. */
const PARTS_ALONE = 2;

interface Helper {
  worker: Worker;
  waiting: { resolve(codes: Uint8Array): void; reject(error: unknown): void }[];
}

export function serveAsHelper(): void {
  parentPort?.on('message', ({ packed, rulesOnly }) => parentPort?.postMessage(judge(packed, rulesOnly)));
}

function startHelper(): Helper {
  const helper: Helper = { worker: new Worker(new URL(import.meta.url)), waiting: [] };
  helper.worker.on('message', (codes) => helper.waiting.shift()?.resolve(codes));
  helper.worker.on('error', (error) => {
    for (const { reject } of helper.waiting.splice(0)) reject(error);
  });
  return helper;
}

/** Each part with its codes, in the order of the input. A part is freed when the next is asked for. */
export async function* judged(
  parts: AsyncIterable<Part>,
  jobs: number,
  rulesOnly: boolean,
): AsyncIterable<[Part, Uint8Array]> {
  const helpers: Helper[] = [];
  const queue: { part: Part; codes?: Uint8Array; promise?: Promise<Uint8Array> }[] = [];
  let seen = 0;

  function assign(part: Part): (typeof queue)[0] {
    if (++seen > PARTS_ALONE && helpers.length < jobs - 1) helpers.push(startHelper());
    const [helper] = [...helpers].sort((a, b) => a.waiting.length - b.waiting.length);
    if (!helper || helper.waiting.length >= QUEUE) return { part, codes: judge(part.packed, rulesOnly) };
    const job: (typeof queue)[0] = { part };
    job.promise = new Promise((resolve, reject) => helper.waiting.push({ resolve, reject }));
    job.promise.then(
      (codes) => Object.assign(job, { codes }),
      () => {},
    );
    helper.worker.postMessage({ packed: part.packed, rulesOnly });
    return job;
  }

  async function* drain(mostLeft: number): AsyncIterable<[Part, Uint8Array]> {
    while (queue.length > mostLeft || queue[0]?.codes) {
      const [{ part, codes, promise }] = queue.splice(0, 1);
      yield [part, codes ?? (await (promise as Promise<Uint8Array>))];
      part.free();
    }
  }

  try {
    for await (const part of parts) {
      // The helpers' answers, and signals, only arrive when the event loop turns.
      await new Promise(setImmediate);
      queue.push(assign(part));
      yield* drain(8 * QUEUE * jobs);
    }
    yield* drain(0);
  } finally {
    await Promise.all(helpers.map(({ worker }) => worker.terminate()));
  }
}
