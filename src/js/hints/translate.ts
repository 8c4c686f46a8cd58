import type { ENGLISH } from '../locales/hints/en.js';
import type { HintWords } from './phrases.js';

/** A language's hints name and explain each rule as its grid does. */
export const withRules = (templates: typeof ENGLISH, strings: object): HintWords => ({
  ...templates,
  ...Object.fromEntries(Object.entries(strings).filter(([name]) => /^(name|rule)[A-Z]/.test(name))),
});
