// The judged records of an input, as every command that reads puzzles takes them.

import { type Part, Reading, type Settings } from '../batch/parts.js';
import type { VariantChecked } from '../batch/verdicts.js';
import { type Input, reading as naming } from './inputs.js';
import { judgedParts } from './pool.js';
import { counted, Refusal, showProgress } from './terminal.js';
import type { Worked } from './work.js';

export interface RunSettings extends Settings {
  jobs: number;
}

/** What a command does with the records of one input. */
export interface Visitor {
  /** Says whether to go on. */
  part(part: Part, judged: Worked, reading: Reading): Promise<boolean>;
  end?(reading: Reading): Promise<void>;
  /** What the line of progress says after the count. */
  progress?(): string;
}

export const placeOf = ({ name }: Input, { line }: VariantChecked) => `${name}:${line}:`;

export const notChecked = ({ unchecked = [] }: Pick<VariantChecked, 'unchecked'>) =>
  `Not checked: ${unchecked.join('; ')}.`;

async function visitParts(input: Input, reading: Reading, jobs: number, visitor: Visitor): Promise<void> {
  let count = 0;
  const describe = () => {
    const share = input.stats?.isFile() ? ` ${Math.floor((100 * input.read) / input.stats.size)}% read` : '';
    return `${input.name}${share}: ${counted(count, 'record')}${visitor.progress?.() ?? ''}`;
  };
  const ticker = setInterval(() => showProgress(describe), 100);
  try {
    for await (const [part, judged] of judgedParts(reading.parts(input.open()), jobs)) {
      const first = count === 0 && part.count > 0 ? part.checked(0, judged) : undefined;
      if (first?.reason === 'not-text' || first?.reason === 'picture')
        throw new Refusal(`${input.name}: ${first.message}`);
      count += part.count;
      if (!(await visitor.part(part, judged, reading))) return;
    }
  } finally {
    clearInterval(ticker);
  }
  if (count === 0) {
    throw new Refusal(
      `${input.name}: Found no board: expected a square grid from 4×4 to 25×25, on a line or as rows.`,
    );
  }
  await visitor.end?.(reading);
}

export async function visit(
  input: Input,
  { jobs, ...settings }: RunSettings,
  visitor: Visitor,
): Promise<void> {
  const reading = new Reading({ ...settings, variants: true });
  await naming(input, () => visitParts(input, reading, jobs, visitor)).finally(() => reading.free());
}
