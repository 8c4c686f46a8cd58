// The files of --keep and --reject, which have the header of the first input once.
import type { Input } from './inputs.js';
import { Output } from './outputs.js';
import { Refusal } from './terminal.js';

export class Copies {
  #files: (Output | undefined)[];
  #columns?: string;

  constructor(names: (string | undefined)[], inputs: Input[]) {
    this.#files = names.map((name) => (name === undefined ? name : new Output(name, inputs)));
    if (this.#files[0]?.path === this.#files[1]?.path)
      throw new Refusal('--keep and --reject need different files.');
  }

  /** Comes before the first record of each input. */
  async start(header: Uint8Array, columns: string): Promise<void> {
    if (this.#columns === undefined) await this.write([header, header]);
    this.#columns ??= columns;
    if (this.#columns !== columns) {
      throw new Refusal('The inputs have different headers, so their records cannot share a file.');
    }
  }

  async write(sorted: Uint8Array[]): Promise<void> {
    for (const [side, file] of this.#files.entries()) await file?.write(sorted[side]);
  }

  async finish(): Promise<void> {
    for (const file of this.#files) await file?.close();
    for (const file of this.#files) file?.publish();
  }
}
