// Setting the parts of index.html. The first screen does without Preact, so that it loads sooner.
import { byId } from '../../dom.js';

/**
 * A live region is spoken again whenever it is written, so the same text is left alone.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
  return element;
}

/**
 * @param {string} id
 * @param {unknown} isShown
 * @param {() => unknown} [onclick]
 */
export const setControl = (id, isShown, onclick) =>
  Object.assign(byId(id, HTMLElement), { hidden: !isShown, onclick });
