// Asking a Worker, which starts when it is first needed. workers/serve.js is the other end.
import { t } from '../model/language.js';

/** @template {Record<string, (...values: any[]) => unknown>} Offered */
export class Tasks {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<MessagePort, (error: Error) => void>} how to fail each question that is open */
  #open = new Map();
  #name;

  /** @param {string} name of a file in workers/ */
  constructor(name) {
    this.#name = name;
  }

  /** Fails every question that is still open. */
  stop(error = /** @type {Error} */ (new DOMException('It was stopped.', 'AbortError'))) {
    if (this.#open.size === 0) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const fail of this.#open.values()) fail(error);
  }

  /**
   * @template {keyof Offered} Task
   * @param {Task} task
   * @param {Parameters<Offered[Task]>[0]} input
   * @param {(news: any) => void} [hear] what a long task tells on its way
   * @returns {Promise<Awaited<ReturnType<Offered[Task]>>>}
   */
  ask(task, input, hear) {
    // The build puts every script of the page in one folder.
    this.#worker ??= new Worker(new URL(`${this.#name}.js`, import.meta.url), { type: 'module' });
    // The next question tries again, since the network may be back by then.
    this.#worker.onerror = () => this.stop(new Error(t('noWorker')));
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage({ task, input }, [port2]);
    return new Promise((resolve, reject) => {
      this.#open.set(port1, reject);
      port1.onmessage = ({ data }) => {
        if ('news' in data) hear?.(data.news);
        else if ('error' in data) reject(Object.assign(new Error(), data.error));
        else resolve(data.result);
      };
    }).finally(() => {
      this.#open.delete(port1);
      // A message may already be on its way.
      Object.assign(port1, { onmessage: null }).close();
    });
  }
}

export const wasStopped = (/** @type {unknown} */ error) => Object(error).name === 'AbortError';
