// What a user does with the page in www.

export const verdictIs = (page, verdict) => page.waitForSelector(`#grid[data-verdict=${verdict}]`);

export const clickButton = (page, label) => page.locator(`button::-p-text(${label})`).click();

export const textOf = (page, selector) =>
  page.$eval(selector, (element) => element.value ?? element.textContent);

export const waitForText = (page, selector, text) =>
  page.waitForFunction(
    (where, what) => document.querySelector(where)?.textContent.includes(what),
    {},
    selector,
    text,
  );

export const boardState = (page) => page.$eval('#grid', ({ givens, value }) => ({ givens, value }));

/** Drops a file that holds the text so many times over. */
export function dropFile(page, text, repeats = 1) {
  return page.evaluate(
    (part, count) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([part.repeat(count)], '<i>boards.txt'));
      document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
    },
    text,
    repeats,
  );
}
