import { readFileSync } from 'node:fs';

/** The fenced blocks of one language in a Markdown file. */
export function examples(path, language) {
  const text = readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
  return [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);
}

/** How many results an example shows. */
export const resultsShown = (code) => code.split('// →').length - 1;

/** Turns each `expression; // → value` into a call of `check`. */
export function withChecks(code) {
  const checked = code.replace(/^(?:console\.log(?=\())?(.+); \/\/ → (.+)$/gm, 'check($1, $2);');
  if (resultsShown(code) === 0) throw new Error(`This example shows no result:\n${code}`);
  if (resultsShown(checked) > 0)
    throw new Error(`This example shows a result that cannot be checked:\n${code}`);
  return checked;
}
