// A Worker's end of actions/tasks.js.
import { messageOf } from '../../dom.js';

/** @typedef {(news: unknown) => void} Tell reports on a task's way */

/** @param {Record<string, (input: any, tell: Tell) => unknown>} tasks */
export function serve(tasks) {
  addEventListener('message', async ({ data: { task, input }, ports: [port] }) => {
    try {
      port.postMessage({ result: await tasks[task](input, (news) => port.postMessage({ news })) });
    } catch (error) {
      // A cloned error would lose its reason and its place.
      port.postMessage({ error: { ...Object(error), message: messageOf(error) } });
    }
  });
}
