import { launch } from '../scripts/browser.js';
import { root } from '../scripts/run.js';
import { serve } from '../scripts/serve.js';

/** Runs a task with a blank page that can import from the checkout. */
export async function withPage(task) {
  const [server, browser] = await Promise.all([serve(root), launch()]);
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}tests/browser/blank.html`);
    return await task(page);
  } finally {
    await browser.close();
    server.close();
  }
}

/** Runs a function inside such a page. */
export const inChromium = (...call) => withPage((page) => page.evaluate(...call));
