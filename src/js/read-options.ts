import { wrongType } from './error.js';
import { checkedOptions } from './options.js';

export interface ReadOptions {
  /** Hears of each line of words that gave no entry: a heading, or perhaps `ERROR: could not generate`. */
  onSkipped?(line: number, text: string): void;
}

/**
 * @internal `map` passes an index as the second argument, so what is no object is no options.
 * @param otherNames the options that the function has beside `onSkipped`
 */
export function listenerOf(
  options: ReadOptions | undefined,
  otherNames: string[] = [],
): ReadOptions['onSkipped'] {
  if (options && typeof options === 'object') checkedOptions(options, [...otherNames, 'onSkipped']);
  const listener = options?.onSkipped ?? undefined;
  if (listener === undefined || typeof listener === 'function') return listener;
  throw wrongType('onSkipped to be a function', listener);
}
