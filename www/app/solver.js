// The solver, in a Worker that starts when it is first needed.

/** @typedef {typeof import('./solver-worker.js').TASKS} Tasks */

/** @type {{ worker: Worker, failure: Promise<never> } | undefined} */
let running;

function start() {
  const worker = new Worker(new URL('solver-worker.js', import.meta.url), { type: 'module' });
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    worker.onerror = () => {
      // The next question tries again, since the network may be back by then.
      running = undefined;
      reject(new Error('The solver could not start.'));
    };
  });
  return { worker, failure };
}

/**
 * @template {keyof Tasks} Task
 * @param {Task} task
 * @param {Parameters<Tasks[Task]>} values
 * @returns {Promise<Awaited<ReturnType<Tasks[Task]>>>}
 */
export function ask(task, ...values) {
  running ??= start();
  const { port1, port2 } = new MessageChannel();
  running.worker.postMessage({ task, values }, [port2]);
  const answer = new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if ('error' in data) reject(new Error(data.error));
      else resolve(data.result);
    };
  });
  return Promise.race([answer, running.failure]);
}
