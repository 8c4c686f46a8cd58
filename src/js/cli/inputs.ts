// What the command reads: files, standard input, or a board as an argument.
import { createReadStream, existsSync, fstatSync, type Stats, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { Refusal } from './terminal.js';

export interface Input {
  name: string;
  stats?: Stats;
  /** An argument that names no file. It is a board, or else a mistake. */
  word?: string;
  /** The stream of a file counts its bytes. */
  open(): Readable & { bytesRead?: number };
}

export const isSameFile = (one?: Stats, other?: Stats) =>
  Boolean(one?.isFile() && one.ino === other?.ino && one.dev === other.dev);

function inputOf(word: string): Input {
  if (word === '-') return { name: '<stdin>', stats: fstatSync(0), open: () => process.stdin };
  if (!existsSync(word)) return { name: '<argument>', word, open: () => Readable.from([Buffer.from(word)]) };
  const open = () => createReadStream(word, { highWaterMark: 1 << 17 });
  return { name: word, stats: statSync(word), open };
}

function usable(input: Input): Input {
  if (input.stats?.isDirectory()) throw new Refusal(`${input.name} is a folder. Name the files in it.`);
  if ([1, 2].some((output) => isSameFile(input.stats, fstatSync(output))))
    throw new Refusal(`${input.name} is also the output. Write to another file.`);
  return input;
}

export const inputsOf = (words: string[]) => (words.length > 0 ? words : ['-']).map(inputOf).map(usable);
