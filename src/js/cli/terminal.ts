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

/** A file's text must not drive the terminal. */
export const harmless = (text: string) => text.replace(/\p{Cc}/gu, '\ufffd');

let [isProgressShown, progressDue] = [false, performance.now() + 300];

function clearProgress(): void {
  if (isProgressShown) stderr.write('\r\x1b[K');
  isProgressShown = false;
}

export function showProgress(describe: () => string): void {
  if (!stderr.isTTY || env.TERM === 'dumb' || performance.now() < progressDue) return;
  stderr.write(`\r\x1b[K${describe().slice(0, (stderr.columns || 80) - 1)}`);
  [isProgressShown, progressDue] = [true, performance.now() + 100];
}

/** Waits while the reader is behind, so that output does not pile up in memory. */
export async function print(text: string | Uint8Array): Promise<void> {
  if (text.length === 0 || output.isClosed) return;
  clearProgress();
  if (!stdout.write(text)) await once(stdout, 'drain').catch(() => {});
}

export function warn(text: string): void {
  clearProgress();
  stderr.write(`${text}\n`);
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
