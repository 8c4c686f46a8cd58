// The commands that print something for each puzzle.
import type { VariantChecked } from '../batch/verdicts.js';
import { SudokuError } from '../error.js';
import type { Input } from './inputs.js';
import { notChecked, placeOf, type RunSettings, visit } from './records.js';
import { counted, harmless, output, print, warn } from './terminal.js';
import type { Rated } from './work.js';

/** What the settings asked to be worked out for a puzzle. */
type Found = Rated & { solution?: string };

/**
 * Prints each puzzle's answer, and lists on standard error those that have none.
 * @param answer throws a `SudokuError` for a puzzle that has none
 */
export async function eachBoard(
  inputs: Input[],
  settings: RunSettings,
  answer: (checked: VariantChecked, found: Found) => string,
): Promise<{ status: number; hadAttempts: boolean }> {
  let [status, skipped, hadAttempts] = [0, 0, false];
  function answerOrWarn(input: Input, checked: VariantChecked, found: Found): string {
    try {
      if (checked.puzzleVerdict === 'unreadable') throw new SudokuError('no-board', `${checked.message}`);
      const text = answer(checked, found);
      if (checked.unchecked) warn(`${placeOf(input, checked)} ${notChecked(checked)}`);
      return text;
    } catch (error) {
      if (!(error instanceof SudokuError)) throw error;
      warn(`${placeOf(input, checked)} ${harmless(error.message)}`);
      status = 1;
      return '';
    }
  }

  for (const input of inputs) {
    if (output.isClosed) break;
    await visit(
      input,
      { ...settings, puzzlesOnly: true, onSkipped: () => skipped++ },
      {
        async part(part, judged) {
          hadAttempts ||= part.inner.hadAttempts;
          let text = '';
          for (let index = 0; index < part.count; index++) {
            const found = { solution: judged.solutions[index], ...judged.ratings[index] };
            text += answerOrWarn(input, part.checked(index, judged), found);
          }
          await print(text);
          return !output.isClosed;
        },
      },
    );
  }
  if (skipped > 0 && !output.isClosed)
    warn(`Passed over ${counted(skipped, 'line')} of text. The check command lists them.`);
  return { status, hadAttempts };
}
