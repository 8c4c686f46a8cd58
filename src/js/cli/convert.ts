// valid-sudoku convert
import type { VariantChecked } from '../batch/verdicts.js';
import { SudokuError } from '../error.js';
import { eachBoard } from './each-board.js';
import type { Input } from './inputs.js';
import { notChecked, type RunSettings } from './records.js';
import { Refusal, warn } from './terminal.js';

const STYLES = ['line', 'rows', 'boxed', 'tsv', 'json'] as const;

/** Returns the exit status. */
export async function convert(inputs: Input[], settings: RunSettings, to: unknown): Promise<number> {
  const style = STYLES.find((name) => name === to);
  if (!style) throw new Refusal(`convert needs --to with one of ${STYLES.join(', ')}.`);
  const [{ format }, { formatPuzzle }] = [await import('../text.js'), await import('../variants.js')];
  const write = (checked: VariantChecked) => {
    const { board = '', puzzle, unchecked } = checked;
    if (style === 'json')
      return JSON.stringify({ ...JSON.parse(formatPuzzle(puzzle ?? board, style)), unchecked });
    if (!puzzle) return format(board, style);
    if (unchecked)
      throw new SudokuError('unsupported', `This style would lose what may be rules. ${notChecked(checked)}`);
    if (style === 'line' || style === 'rows') return formatPuzzle(puzzle, style);
    throw new SudokuError(
      'unsupported',
      `The style ${style} is only for a classic 9×9. Use line, rows or json.`,
    );
  };
  let count = 0;
  const { status, hadAttempts } = await eachBoard(inputs, settings, (checked) => {
    const text = write(checked);
    return `${count++ > 0 && style !== 'line' && style !== 'json' ? '\n' : ''}${text}\n`;
  });
  if (hadAttempts) warn('Only the puzzles were printed, without their solutions.');
  return status;
}
