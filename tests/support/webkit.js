// WebKitGTK through WebDriver, behind as much of Puppeteer's interface as the tests use.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathOf } from '../../scripts/setup/browsers.js';
import { WebDriverPage } from './webdriver-page.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A display of its own gives each test file its own focus and clipboard. */
async function startDisplay() {
  const options = ['-displayfd', '1', '-screen', '0', '1400x1200x24', '-nolisten', 'tcp'];
  const server = spawn(pathOf('xvfb'), options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  return { server, DISPLAY: `:${Number(`${number}`)}` };
}

/** `requestLimit` is the milliseconds that the driver has for each answer. */
export async function launchWebKit(requestLimit) {
  const { server, DISPLAY } = await startDisplay();
  const port = await freePort();
  const quiet = {
    GDK_BACKEND: 'x11',
    NO_AT_BRIDGE: '1',
    GTK_A11Y: 'none',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const driver = spawn(pathOf('webkit'), [`--port=${port}`], {
    env: { ...process.env, ...quiet, DISPLAY },
    stdio: 'ignore',
  });
  const stop = () => [driver, server].map((child) => child.kill());
  process.once('exit', stop);

  async function request(method, path, body = {}) {
    const options = { method, body: method === 'POST' ? JSON.stringify(body) : undefined };
    const signal = AbortSignal.timeout(requestLimit);
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { ...options, signal }).catch((cause) => {
      throw new Error(`${method} ${path}: WebKitWebDriver gave no answer.`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  const patience = AbortSignal.timeout(requestLimit);
  while (!(await request('GET', '/status').catch(() => {}))) {
    if (patience.aborted) throw new Error('WebKitWebDriver did not start.');
    await sleep(100);
  }

  /** A session has storage of its own, and the driver runs one at a time. */
  async function createBrowserContext() {
    const { sessionId } = await request('POST', '/session', { capabilities: { alwaysMatch: {} } });
    const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
    const session = { send, current: await send('GET', '/window') };
    const pages = [];
    return {
      async newPage() {
        const opened = pages.length > 0 && (await send('POST', '/window/new', { type: 'tab' }));
        pages.push(new WebDriverPage(session, opened ? opened.handle : session.current));
        return pages.at(-1);
      },
      async close() {
        try {
          for (const page of pages) await page.reportErrors();
        } finally {
          await send('DELETE', '');
        }
      },
    };
  }

  return { createBrowserContext, close: stop };
}
