/// <reference types="node" />
// Printing: plain in a pipe, and with colour and progress on a terminal.
import { once } from 'node:events';

/** Something that the user has to mend before the command can run. */
export class Refusal extends Error {}

const { stdout, stderr, env } = process;
const hasColour = stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';

export const output = { isClosed: false };
for (const stream of [stdout, stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    output.isClosed ||= stream === stdout;
    if (error.code === 'EPIPE') return;
    if (stream === stdout) stderr.write(`valid-sudoku: Cannot write to standard output (${error.code}).\n`);
    process.exit(2);
  });
}

export const inWords = (count: number) => count.toLocaleString('en');
export const counted = (count: number, noun: string) => `${inWords(count)} ${noun}${count === 1 ? '' : 's'}`;
export const shortened = (text: string) => (text.length > 100 ? `${text.slice(0, 100)}…` : text);

/** The rows of a table: its first column to the left, and the others to the right. */
export function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padded = (cell: string, column: number) =>
    column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]);
  return rows.map((row) => row.map(padded).join('  '));
}

/** What would drive the terminal, or reorder or break its lines. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

const hexOf = (character: string) => character.charCodeAt(0).toString(16).padStart(4, '0');

/** One line, whatever a file or its name put into it. */
const harmless = (text: string) => text.replace(UNSAFE, '\ufffd');

export const asLines = (lines: string[]) => lines.map((line) => `${harmless(line)}\n`).join('');

/** These two escape what is unsafe, so that the value stays the same. */
export const asJson = (value: unknown) =>
  JSON.stringify(value).replace(UNSAFE, (sign) => `\\u${hexOf(sign)}`);
export const asXml = (markup: string) =>
  markup.replace(UNSAFE, (sign) => (sign === '\n' ? sign : `&#x${hexOf(sign)};`));

/** A copy of a file's bytes that keeps only its tabs and line ends, for a terminal. */
export const asShown = (bytes: Uint8Array) =>
  `${Buffer.from(bytes)}`.replaceAll('\r\n', '\n').replace(/[^\t\n]+/g, harmless);

let [isProgressShown, progressDue] = [false, performance.now() + 300];

function clearProgress(): void {
  if (isProgressShown) stderr.write('\r\x1b[K');
  isProgressShown = false;
}

export function showProgress(describe: () => string): void {
  if (!stderr.isTTY || env.TERM === 'dumb' || performance.now() < progressDue) return;
  stderr.write(`\r\x1b[K${harmless(describe()).slice(0, (stderr.columns || 80) - 1)}`);
  [isProgressShown, progressDue] = [true, performance.now() + 100];
}

/** Waits while the reader is behind, so that output does not pile up in memory. */
export async function print(text: string | Uint8Array): Promise<void> {
  if (text.length === 0 || output.isClosed) return;
  clearProgress();
  if (!stdout.write(text)) await once(stdout, 'drain').catch(() => {});
}

export function warn(...lines: string[]): void {
  clearProgress();
  stderr.write(asLines(lines));
}

/** A frame in which the marked cells have brackets, and colour if it is allowed. */
export function drawBoard(board: string, marked: number[] = []): string {
  const cell = (index: number) => {
    if (!marked.includes(index)) return ` ${board[index]} `;
    return hasColour ? `\x1b[1;31m[${board[index]}]\x1b[0m` : `[${board[index]}]`;
  };
  const border = `${`+${'-'.repeat(9)}`.repeat(3)}+\n`;
  const row = (start: number) =>
    `|${[0, 3, 6].map((box) => [0, 1, 2].map((place) => cell(start + box + place)).join('')).join('|')}|\n`;
  return border + [0, 27, 54].map((band) => row(band) + row(band + 9) + row(band + 18) + border).join('');
}
