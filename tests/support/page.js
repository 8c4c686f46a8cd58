// What a user does with the page in www.

export const verdictIs = (page, verdict) => page.waitForSelector(`#grid[data-verdict=${verdict}]`);

export const ready = (page) => page.waitForSelector('#grid[data-verdict]:not([data-verdict=checking])');

/** Waits for a button with this text that is on top, and gives its selector. */
export async function findButton(page, label) {
  const mark = (text) => {
    for (const old of document.querySelectorAll('[data-chosen]')) old.removeAttribute('data-chosen');
    const buttons = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button')];
    return buttons
      .find((button) => button.offsetWidth > 0 && button.textContent.includes(text))
      ?.toggleAttribute('data-chosen');
  };
  await page.waitForFunction(mark, { polling: 20 }, label);
  return '[data-chosen]';
}

export const clickButton = async (page, label, options) => page.click(await findButton(page, label), options);

/** Opens one of the header's dialogs, and clicks a button in it. */
export async function choose(page, menu, label, options) {
  await clickButton(page, menu);
  await page.waitForSelector('dialog[open]');
  if (label) await clickButton(page, label, options);
}

export const textOf = (page, selector) =>
  page.$eval(selector, (element) => element.value ?? element.textContent);

export async function waitForText(page, selector, text) {
  const has = (where, what) => document.querySelector(where)?.textContent.includes(what);
  await page.waitForFunction(has, { polling: 20 }, selector, text).catch(async (cause) => {
    const found = await page.$$eval(selector, (all) => all[0]?.textContent);
    throw new Error(`Expected "${text}" in ${selector}, but found "${found}".`, { cause });
  });
}

export const boardState = (page) =>
  page.$eval('#grid', ({ givens, puzzle, value }) => ({
    givens:
      givens ?? puzzle.givens.map((digit) => digit.toString(36).toUpperCase().replace('0', '.')).join(''),
    value,
  }));

export const waitForBoard = (page, value) =>
  page.waitForFunction((board) => document.querySelector('#grid')?.value === board, { polling: 20 }, value);

export const cellsWith = (page, part) =>
  page.$$eval(`#grid >>> [part~=${part}]`, (cells) => cells.map((cell) => Number(cell.dataset.cell)));

/** Loads the page anew, which a mere change of fragment would not do. */
export async function visit(page, fragment = '') {
  const address = page.url().split('#')[0];
  await page.goto('about:blank');
  await page.goto(address + fragment);
  await ready(page);
}

/** Drops a file that holds the bytes, or the text so many times over. */
export function dropFile(page, text, repeats = 1) {
  return page.evaluate(
    (part, count) => {
      const dataTransfer = new DataTransfer();
      const content = Array.isArray(part) ? Uint8Array.from(part) : part.repeat(count);
      dataTransfer.items.add(new File([content], '<i>boards.txt'));
      document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
    },
    typeof text === 'string' ? text : [...text],
    repeats,
  );
}

export const PHONE = { width: 320, height: 568, isMobile: true, hasTouch: true };

/** Those of the selectors whose element is not wholly on the screen, or lies under another. */
export const outOfView = (page, ...selectors) =>
  page.evaluate(
    (all) =>
      all.filter((selector) => {
        const element = document.querySelector(selector);
        const { top, bottom, left, right } = element.getBoundingClientRect();
        return ![top + 2, bottom - 2].every((y) =>
          element.contains(document.elementFromPoint((left + right) / 2, y)),
        );
      }),
    selectors,
  );

/** Keeps downloads in the page. Gives a function that reads the last one. */
export async function catchDownloads(page) {
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => Object.assign(globalThis, { blob }) && '#';
    HTMLAnchorElement.prototype.click = () => {};
  });
  return () => page.evaluate(() => globalThis.blob.text());
}

/** Touches the middle of an element so many times. The touches carry their own times, a tenth of a second apart. */
export async function tap(page, element, count = 1) {
  const [point, session] = [await element.clickablePoint(), await page.createCDPSession()];
  for (let touch = 0; touch < count; touch++) {
    page.touchTime =
      touch > 0
        ? page.touchTime + 0.1
        : Math.max((page.touchTime ?? 0) + 1, await page.evaluate(() => Date.now() / 1000));
    const timestamp = page.touchTime;
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  await session.detach();
}

/** Gives the browser these languages, the dearest first. */
export const wishFor = (page, ...tags) =>
  page.evaluateOnNewDocument((value) => Object.defineProperty(navigator, 'languages', { value }), tags);
