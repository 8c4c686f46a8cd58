// What the command reads: files, standard input, or a board as an argument. Any may be gzipped.
import { createReadStream, fstatSync, type Stats, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import * as zlib from 'node:zlib';
import { unpacked } from '../batch/gunzip.js';
import { Refusal } from './terminal.js';

export interface Input {
  name: string;
  stats?: Stats;
  /** An argument that names no file. It is a board, or else a mistake. */
  word?: string;
  /** How many bytes have been read, before unpacking. */
  read: number;
  open(): AsyncIterable<Uint8Array | string>;
}

async function* counting(input: Input, source: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  for await (const chunk of source) {
    input.read += chunk.length;
    yield chunk;
  }
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isSameFile = (one?: Stats, other?: Stats) =>
  Boolean(one?.isFile() && one.ino === other?.ino && one.dev === other.dev);

function inputOf(word: string): Input {
  const make = (name: string, stats: Stats | undefined, source: () => AsyncIterable<Uint8Array>) => {
    if ([1, 2].some((output) => isSameFile(stats, fstatSync(output))))
      throw new Refusal(`${name} is also the output. Write to another file.`);
    const input: Input = { name, stats, read: 0, open: () => unpacked(counting(input, source()), zlib) };
    return input;
  };
  if (word === '-') return make('<stdin>', fstatSync(0), () => process.stdin);
  const stats = statsOf(word);
  if (stats?.isDirectory()) throw new Refusal(`${word} is a folder. Name the files in it.`);
  if (stats) return make(word, stats, () => createReadStream(word, { highWaterMark: 1 << 17 }));
  return Object.assign(
    make('<argument>', undefined, () => Readable.from([Buffer.from(word)])),
    { word },
  );
}

export const inputsOf = (words: string[]) => (words.length > 0 ? words : ['-']).map(inputOf);
