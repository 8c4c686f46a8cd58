// The commands that print something for each puzzle.
import type { VariantChecked } from '../batch/verdicts.js';
import { SudokuError } from '../error.js';
import type { Input } from './inputs.js';
import { notChecked, placeOf, type RunSettings, visit } from './records.js';
import { noStandings, statusOf } from './tally.js';
import { counted, output, print, warn } from './terminal.js';
import { type Found, foundOf } from './work.js';

/**
 * Prints each puzzle's answer, and lists on standard error those that have none. Returns the exit status.
 * @param answer throws a `SudokuError` for a puzzle that has none
 */
export async function eachBoard(
  inputs: Input[],
  settings: RunSettings & { losesAttempts?: boolean },
  answer: (checked: VariantChecked, found: Found) => string,
): Promise<number> {
  const standings = noStandings();
  let isWhole = true;
  let skipped = 0;
  let hadAttempts = false;

  function answerOrWarn(input: Input, checked: VariantChecked, found: Found): string {
    if (checked.unchecked) standings['partly-checked']++;
    try {
      if (checked.puzzleVerdict === 'unreadable') throw new SudokuError('no-board', `${checked.message}`);
      const text = answer(checked, found);
      if (checked.unchecked) warn(`${placeOf(input, checked)} ${notChecked(checked)}`);
      return text;
    } catch (error) {
      if (!(error instanceof SudokuError)) throw error;
      warn(`${placeOf(input, checked)} ${error.message}`);
      if (checked.standing !== 'partly-checked') standings.faulty++;
      return '';
    }
  }

  for (const input of inputs) {
    const isVisited = await visit(
      input,
      { ...settings, puzzlesOnly: true, onSkipped: () => skipped++ },
      {
        async part(part, judged) {
          hadAttempts ||= part.inner.hadAttempts;
          let text = '';
          for (let index = 0; index < part.count; index++) {
            const checked = part.checked(index, judged);
            text += answerOrWarn(input, checked, foundOf(checked, judged, index));
          }
          await print(text);
        },
      },
    );
    isWhole &&= isVisited;
  }
  if (skipped > 0 && !output.isClosed)
    warn(`Passed over ${counted(skipped, 'line')} of text. The check command lists them.`);
  if (hadAttempts && settings.losesAttempts) warn('Only the puzzles were printed, without their solutions.');
  return statusOf(standings, isWhole);
}
