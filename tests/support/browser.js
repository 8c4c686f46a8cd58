// A served checkout, a real browser, and what a user does with the grid.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import axe from 'axe-core';
import { launch } from '../../scripts/browser.js';
import { root } from '../../scripts/run.js';
import { serve } from '../../scripts/serve.js';
import { BROWSERS } from '../../scripts/setup/browsers.js';
import { launchWebKit } from './webkit.js';

export { BROWSERS };

process.env.FONTCONFIG_FILE = join(root, 'tests/support/fonts.conf');

/** In milliseconds. A request to a driver that takes longer has hung, and fails its test. */
const REQUEST_LIMIT = 45_000;

const CLASSIC = '/dist/esm/grid.js';

/** Each element's module. The second stands in for the first, so that one set of tests serves both. */
export const ELEMENTS = {
  'the classic grid': CLASSIC,
  'the variant grid': '/tests/support/variant-as-classic.js',
};

/** The classic grid in each browser, and the variant grid, which differs in no browser's way, in the first. */
export const SUBJECTS = [
  ...BROWSERS.map((name) => [name, name, CLASSIC]),
  [`${BROWSERS[0]}, as the variant grid`, BROWSERS[0], ELEMENTS['the variant grid']],
];

function intercept(path, request) {
  // It would fetch the whole site into each fresh profile. page-offline.test.js serves it.
  if (path === '/www/service-worker.js') return new Promise(() => {});
  if (request.url === '/www/bundle/variant.js') request.url = '/tests/support/variant-worker.js';
}

/**
 * Returns a function that opens a path in a fresh profile. An uncaught error there fails the test.
 * A profile takes most of a second to start, so with `sharesPage` only a page that is prepared gets one.
 */
export function useBrowser(name = 'chromium', folder = root, sharesPage = false) {
  let [server, browser, shared, sharedContext] = [];
  const [contexts, errors] = [[], []];
  before(async () => {
    server = await serve(folder, 0, intercept);
    browser = await (name === 'webkit' ? launchWebKit(REQUEST_LIMIT) : launch(name, REQUEST_LIMIT));
  });
  afterEach(async () => {
    await shared?.reportErrors?.();
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    server.close();
    // A driver that has hung must still be ended, or the run never would.
    try {
      await sharedContext?.close();
    } finally {
      await browser?.close();
    }
  });

  return async (path, prepare) => {
    const isShared = sharesPage && !prepare;
    let page = isShared && shared;
    if (!page) {
      const context = await browser.createBrowserContext();
      page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      if (isShared) [shared, sharedContext] = [page, context];
      else contexts.push(context);
    }
    await prepare?.(page);
    await page.goto(server.url + path);
    // The page imports its code after the load event. It then shows a verdict, or why it cannot start.
    if (path.split('#')[0] === 'www/') await page.waitForSelector('#grid[data-verdict], main > :only-child');
    return page;
  };
}

/** Runs in the page: puts the markup in the body, logs the grid's events, then defines the element. */
async function mount(markup, module) {
  document.body.innerHTML = `<main><h1>Test</h1>${markup}</main>`;
  globalThis.grid = document.querySelector('sudoku-grid');
  globalThis.events = [];
  for (const type of ['input', 'change', 'solved', 'rejected']) {
    const log = ({ target, detail }) =>
      target.shadowRoot && events.push(detail?.error ? `${type}:${detail.error.code}` : type);
    document.addEventListener(type, log);
  }
  Object.assign(globalThis, await import('/dist/esm/index.js'), await import(module));
}

/** As `useBrowser`, but the function takes markup. The page gets the globals `grid` and `events`. */
export function useGrid(name, module = CLASSIC) {
  const open = useBrowser(name, root, true);
  return async (markup, prepare) => {
    const page = await open('tests/browser/blank.html', prepare);
    await page.evaluate(mount, markup, module);
    return page;
  };
}

export const clickCell = (page, cell) => page.click(`sudoku-grid >>> [data-cell="${cell}"]`);

/** Presses keys such as "Control+Shift+z", one after another. */
export async function press(page, ...chords) {
  for (const chord of chords) {
    const keys = chord.split('+');
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.reverse()) await page.keyboard.up(key);
  }
}

/** Runs a task with a scratch text area focused, then gives the focus back. */
async function withTextArea(page, text, task) {
  await page.evaluate((value) => {
    const focused = document.activeElement;
    const area = Object.assign(document.body.appendChild(document.createElement('textarea')), { value });
    area.focus();
    area.select();
    globalThis.removeScratch = () => {
      area.remove();
      focused.focus();
      return area.value;
    };
  }, text);
  await task();
  return page.evaluate(() => removeScratch());
}

/** Pastes through the real clipboard. */
export async function paste(page, text) {
  await withTextArea(page, text, () => press(page, 'Control+c'));
  await press(page, 'Control+v');
}

export const clipboard = (page) => withTextArea(page, '', () => press(page, 'Control+v'));

/** What the first grid on the page shows. */
export function shown(page) {
  return page.$eval('sudoku-grid', ({ shadowRoot }) => {
    const inputs = [...shadowRoot.querySelectorAll('input')];
    const where = (selector) => inputs.flatMap((input, cell) => (input.matches(selector) ? [cell] : []));
    return {
      board: inputs.map((input) => input.value || '.').join(''),
      invalid: where('[aria-invalid=true]'),
      highlighted: where('[part~=highlighted]'),
      givens: where('[part~=given]'),
      tinted: where('.tinted'),
      same: where('.same'),
      focused: inputs.indexOf(shadowRoot.activeElement),
      status: shadowRoot.querySelector('[part=status]').textContent,
    };
  });
}

/** Asserts the named parts of `shown`. */
export async function assertShown(page, expected) {
  const all = await shown(page);
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((name) => [name, all[name]])), expected);
}

export const takeEvents = (page) => page.evaluate(() => events.splice(0));

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}
