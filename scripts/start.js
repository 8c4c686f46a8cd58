// npm start: serves the page as soon as its first screen works, and builds the rest meanwhile.
import { join } from 'node:path';
import { startBuild } from './build/index.js';
import { buildPage, bundlePage } from './build/page.js';
import { Failure, main, root } from './run.js';
import { serve } from './serve.js';

const FIRST_SCREEN = ['grid/light', 'solve'];

await main(async () => {
  const { PORT } = process.env;
  const port = Number(PORT || 8080);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new Failure(`PORT must be a number from 0 to 65535, not "${PORT}".`);
  }
  const { entries, done } = startBuild();
  const firstScreen = Promise.all(FIRST_SCREEN.map((entry) => entries.get(entry) ?? done));
  await Promise.race([firstScreen, done]);

  /** Each visit gets the page's sources as they are now. */
  function whenReady(/** @type {string} */ path) {
    if (path === '/service-worker.js') return done.then(() => buildPage(true));
    if (path.startsWith('/bundle/')) return bundlePage(true);
    return entries.get(path.replace(/^\/lib\/|\.js$/g, ''));
  }
  const www = join(root, 'www');
  const { url, close } = await serve(www, port, whenReady).catch((error) => {
    if (!PORT && error.code === 'EADDRINUSE') return serve(www, 0, whenReady);
    throw new Failure(`Cannot listen on port ${port} (${error.code}). Set PORT to another.`);
  });
  console.log(`\nvalid-sudoku is running at ${url} (Ctrl+C stops it)`);
  await done.catch((error) => {
    close();
    throw error;
  });
});
