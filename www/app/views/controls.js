// Setting the parts of index.html. The first screen does without Preact, so that it loads sooner.
import { byId } from '../../dom.js';
import { t } from '../model/language.js';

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

/** The language that index.html was last worded in. */
let drawn = '';

/** Words each part of index.html that names a text. */
export function drawTexts(/** @type {import('../model/state.js').State} */ { language }) {
  if (drawn === language.code) return;
  drawn = language.code;
  document.documentElement.lang = drawn;
  for (const part of document.querySelectorAll('[data-text], [data-label]')) {
    const { text, label } = Object(part).dataset;
    if (text) part.textContent = t(text, {});
    else part.ariaLabel = t(label, {});
  }
}
