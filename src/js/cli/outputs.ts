// Files that appear under their names only once they are whole.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { constants } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { PassThrough, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { isatty } from 'node:tty';
import { createGzip } from 'node:zlib';
import { type Input, isSameFile } from './inputs.js';
import { asShown, Refusal } from './terminal.js';

const unfinished = new Set<string>();
process.on('exit', () => {
  for (const path of unfinished) fs.rmSync(path, { force: true });
});

const cannotWrite = (name: string, error: unknown) =>
  new Refusal(`Cannot write ${name} (${(error as NodeJS.ErrnoException).code}).`);

function orRefuse<Result>(name: string, task: () => Result): Result {
  try {
    return task();
  } catch (error) {
    throw cannotWrite(name, error);
  }
}

export class Output {
  /** With any links followed. */
  readonly path: string;
  #name: string;
  #temporary: string;
  #stream: Writable;
  /** Settles when all is written, or writing has failed. */
  #written: Promise<void>;
  #isTerminal: boolean;
  #endsLine = true;

  constructor(name: string, inputs: Input[]) {
    const stats = orRefuse(name, () => fs.statSync(name, { throwIfNoEntry: false }));
    if (inputs.some((input) => isSameFile(stats, input.stats))) {
      throw new Refusal(`${name} is also an input, and would be overwritten. Choose another name.`);
    }
    if (name === '-' || name === '')
      throw new Refusal('--keep, --reject and --output need the name of a file.');
    // A device or a pipe cannot be renamed over, and nor can the file that the shell has opened for us.
    const standard = [1, 2].find((own) => isSameFile(stats, fs.fstatSync(own)));
    const isSpecial = stats && (!stats.isFile() || standard !== undefined);
    this.#name = name;
    const real = () => (stats ? fs.realpathSync(name) : join(fs.realpathSync(dirname(name)), basename(name)));
    this.path = isSpecial ? name : orRefuse(name, real);
    this.#temporary = isSpecial ? name : `${this.path}.${randomBytes(4).toString('hex')}.partial`;
    const fd =
      standard ?? orRefuse(name, () => fs.openSync(this.#temporary, isSpecial ? 'w' : 'wx', stats?.mode));
    this.#isTerminal = isatty(fd);
    const stream = name.endsWith('.gz') ? createGzip() : new PassThrough();
    this.#stream = stream;
    this.#written = pipeline(
      stream,
      fs.createWriteStream('', { fd, autoClose: standard === undefined }),
    ).catch((error) => {
      throw cannotWrite(name, error);
    });
    // The failure is reported by the next call.
    this.#written.catch(() => {});
    if (isSpecial) return;
    unfinished.add(this.#temporary);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
      process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }

  async write(bytes: Uint8Array): Promise<void> {
    if (bytes.length === 0) return;
    // The last record of one input may have no line end.
    if (!this.#endsLine) this.#stream.write('\n');
    this.#endsLine = [0x0a, 0x0d, 0x85, 0xa8, 0xa9].includes(bytes[bytes.length - 1]);
    if (!this.#stream.write(this.#isTerminal ? asShown(bytes) : bytes))
      await (this.#stream.destroyed ? this.#written : once(this.#stream, 'drain').catch(() => this.#written));
  }

  close(): Promise<void> {
    this.#stream.end();
    return this.#written;
  }

  /** Gives the closed file its name. */
  publish(): void {
    if (unfinished.has(this.#temporary))
      orRefuse(this.#name, () => fs.renameSync(this.#temporary, this.path));
    unfinished.delete(this.#temporary);
  }
}
