// Checking arguments that several entry points take.
import { SudokuError, wrongType } from './error.js';

/** @internal */
export const badOption = (name: string, expected: string, text: string) =>
  new SudokuError('bad-option', `The ${name} must be ${expected}, not ${JSON.stringify(text.slice(0, 40))}.`);

/** @internal The place of a value among its choices. */
export function choice(name: string, value: unknown, choices: readonly string[]): number {
  const expected = `one of ${choices.join(', ')}`;
  if (typeof value !== 'string') throw wrongType(`the ${name} to be ${expected}`, value);
  if (choices.includes(value)) return choices.indexOf(value);
  throw badOption(name, expected, value);
}

/** @internal How many solutions to count. */
export function checkedLimit(limit: unknown): number {
  if (typeof limit !== 'number') throw wrongType('the limit to be a number', limit);
  if (Number.isInteger(limit) && limit >= 1 && limit <= 1_000_000) return limit;
  throw new SudokuError('bad-limit', `The limit must be a whole number from 1 to 1,000,000, not ${limit}.`);
}

/** @internal A misspelt option that was passed over would give a result that was not asked for. */
export function checkedOptions<Options extends object>(options: Options, names: string[]): Options {
  if (typeof options !== 'object' || options === null) throw wrongType('an object of options', options);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || names.includes(name)) continue;
    const quoted = JSON.stringify(name.slice(0, 40));
    throw new SudokuError(
      'bad-option',
      `There is no option ${quoted}. The options are: ${names.join(', ')}.`,
    );
  }
  return options;
}
