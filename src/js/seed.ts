import { SudokuError, wrongType } from './error.js';

/** @internal 64-bit FNV-1a over the code points, as two halves. It must never change. */
export function hashSeed(seed: unknown): [number, number] {
  if (typeof seed !== 'string' && typeof seed !== 'number')
    throw wrongType('the seed to be a string or a number', seed);
  if (typeof seed === 'number' && !Number.isFinite(seed))
    throw new SudokuError('bad-option', `The seed must be finite, not ${seed}.`);
  let sum = 0xcbf29ce484222325n;
  for (const character of `${seed}`)
    sum = BigInt.asUintN(64, (sum ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return [Number(sum >> 32n), Number(BigInt.asUintN(32, sum))];
}
