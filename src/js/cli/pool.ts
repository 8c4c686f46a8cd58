// Judging parts on several threads. The main thread reads, and judges too when the others have enough.
import { parentPort, Worker } from 'node:worker_threads';
import { type Part, slowdownOf } from '../batch/parts.js';
import { type Worked, work } from './work.js';

/** Enough that a helper still has work when the main thread has judged a part itself. */
const QUEUE = 4;
/** A smaller input is done before a thread could start. */
const RECORDS_ALONE = 1500;

interface Helper {
  worker: Worker;
  waiting: { resolve(judged: Worked): void; reject(error: unknown): void }[];
}

interface Job {
  part: Part;
  judged?: Worked;
  promise?: Promise<Worked>;
}

export function serveAsHelper(): void {
  parentPort?.on('message', async (task) => parentPort?.postMessage(await work(task)));
}

function startHelper(): Helper {
  const helper: Helper = { worker: new Worker(new URL(import.meta.url)), waiting: [] };
  helper.worker.on('message', (judged) => helper.waiting.shift()?.resolve(judged));
  helper.worker.on('error', (error) => {
    for (const { reject } of helper.waiting.splice(0)) reject(error);
  });
  return helper;
}

/** Each part with its verdicts, in the order of the input. A part is freed when the next is asked for. */
export async function* judgedParts(
  parts: AsyncGenerator<Part, void>,
  jobs: number,
): AsyncIterable<[Part, Worked]> {
  const [helpers, queue]: [Helper[], Job[]] = [[], []];
  let effort = 0;
  const idlest = (): Helper | undefined =>
    [...helpers].sort((a, b) => a.waiting.length - b.waiting.length)[0];

  function send(part: Part, helper: Helper): Job {
    const job: Job = {
      part,
      promise: new Promise((resolve, reject) => helper.waiting.push({ resolve, reject })),
    };
    job.promise?.then(
      (judged) => Object.assign(job, { judged }),
      () => {},
    );
    helper.worker.postMessage(part.task);
    return job;
  }

  async function assign(part: Part): Promise<Job> {
    effort += part.count * (part.task.variants ? 10 : slowdownOf(part.task.wants));
    if (effort > RECORDS_ALONE && helpers.length < jobs - 1) helpers.push(startHelper());
    const helper = idlest();
    return helper && helper.waiting.length < QUEUE && part.count > 0
      ? send(part, helper)
      : { part, judged: await work(part.task) };
  }

  /** The main thread takes no search that may be long, so that it stays free for progress and for Ctrl-C. */
  async function* assignSlow(part: Part): AsyncIterable<[Part, Worked]> {
    while (idlest()?.waiting.length !== 0) {
      if (helpers.length < jobs) helpers.push(startHelper());
      else await Promise.race(queue.flatMap((job) => (job.judged ? [] : [job.promise])));
      yield* drain(Number.POSITIVE_INFINITY);
    }
    queue.push(send(part, idlest() as Helper));
  }

  async function* drain(mostLeft: number): AsyncIterable<[Part, Worked]> {
    while (queue.length > mostLeft || queue[0]?.judged) {
      const [{ part, judged, promise }] = queue.splice(0, 1);
      yield [part, judged ?? (await (promise as Promise<Worked>))];
      part.inner.free();
    }
  }

  /** A slow source may be waiting for the verdicts so far, so they must not wait for it. */
  async function* drainUntil(coming: Promise<unknown>): AsyncIterable<[Part, Worked]> {
    while (queue.length > 0) {
      await Promise.race([queue[0].promise, coming]);
      if (!queue[0].judged) return;
      yield* drain(Number.POSITIVE_INFINITY);
    }
  }

  try {
    for (;;) {
      const coming = parts.next();
      // If it fails while a verdict is being printed, that is heard below.
      coming.catch(() => {});
      yield* drainUntil(coming);
      const { done, value: part } = await coming;
      if (done) break;
      // The helpers' answers, and signals, only arrive when the event loop turns.
      await new Promise(setImmediate);
      if (part.inner.isSlow() && part.task.depth !== 'rules') yield* assignSlow(part);
      else queue.push(await assign(part));
      yield* drain(8 * QUEUE * jobs);
    }
    yield* drain(0);
  } finally {
    // This is not awaited, since the source may never give the part that was asked for.
    parts.return().catch(() => {});
    await Promise.all(helpers.map(({ worker }) => worker.terminate()));
  }
}
