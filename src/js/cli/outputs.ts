// Files that appear under their names only once they are whole.
import { randomBytes } from 'node:crypto';
import {
  closeSync,
  existsSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { constants } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Input } from './inputs.js';
import { Refusal } from './terminal.js';

const unfinished = new Set<string>();
process.on('exit', () => {
  for (const path of unfinished) rmSync(path, { force: true });
});

function orRefuse<Result>(name: string, task: () => Result): Result {
  try {
    return task();
  } catch (error) {
    throw new Refusal(`Cannot write ${name} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

export class Output {
  /** With any links followed. */
  readonly path: string;
  #name: string;
  #temporary: string;
  #descriptor: number;
  #endsLine = true;

  constructor(name: string, inputs: Input[]) {
    const stats = orRefuse(name, () => statSync(name, { throwIfNoEntry: false }));
    if (
      stats?.isFile() &&
      inputs.some((input) => input.stats?.ino === stats.ino && input.stats.dev === stats.dev)
    ) {
      throw new Refusal(`${name} is also an input, and would be overwritten. Choose another name.`);
    }
    if (name === '-' || name === '') throw new Refusal('--keep and --reject need the name of a file.');
    // A device or a pipe cannot be renamed over.
    const isSpecial = stats && !stats.isFile();
    this.#name = name;
    this.path = isSpecial
      ? name
      : orRefuse(name, () =>
          existsSync(name) ? realpathSync(name) : join(realpathSync(dirname(name)), basename(name)),
        );
    this.#temporary = isSpecial ? name : `${this.path}.${randomBytes(4).toString('hex')}.partial`;
    this.#descriptor = orRefuse(name, () => openSync(this.#temporary, isSpecial ? 'w' : 'wx', stats?.mode));
    if (isSpecial) return;
    unfinished.add(this.#temporary);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
      process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }

  write(pieces: Uint8Array[]): void {
    let bytes = Buffer.concat(pieces);
    if (bytes.length === 0) return;
    // The last record of one input may have no line end.
    if (!this.#endsLine) bytes = Buffer.concat([Buffer.from('\n'), bytes]);
    this.#endsLine = [0x0a, 0x0d, 0x85, 0xa8, 0xa9].includes(bytes[bytes.length - 1]);
    orRefuse(this.#name, () =>
      writeFileSync(this.#descriptor, this.#name.endsWith('.gz') ? gzipSync(bytes) : bytes),
    );
  }

  finish(): void {
    orRefuse(this.#name, () => {
      // Even with no records, it has to be a gzip file.
      if (this.#name.endsWith('.gz')) writeFileSync(this.#descriptor, gzipSync(''));
      closeSync(this.#descriptor);
      if (unfinished.has(this.#temporary)) renameSync(this.#temporary, this.path);
    });
    unfinished.delete(this.#temporary);
  }
}
