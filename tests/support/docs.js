import { readFileSync } from 'node:fs';

/** The fenced blocks of one language in a Markdown file. */
export function examples(path, language) {
  const text = readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
  return [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);
}

/** Turns each `expression; // → value` into a call of `check`. */
export function withChecks(code) {
  if (!code.includes('// →')) throw new Error(`This example shows no result:\n${code}`);
  return code.replace(/^(.+); \/\/ → (.+)$/gm, 'check($1, $2);');
}
