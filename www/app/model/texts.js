// Every text, for the parts of the page that are fetched on demand. The first screen has its own in language.js.
import first from '../locales/en.js';
import later from '../locales/en-later.js';
import { translator } from './language.js';

export * from './language.js';
export const t = /* @__PURE__ */ translator({ ...first, ...later });

/**
 * @typedef {typeof first & typeof later} Texts
 * @typedef {{ [Name in keyof Texts]: import('./language.js').Names<Texts[Name]> extends never ? Name : never }[keyof Texts]} PlainName
 *   of a text with nothing to fill in
 */
