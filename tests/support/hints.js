import assert from 'node:assert/strict';
import { hint } from 'valid-sudoku/logic';
import { analyze } from 'valid-sudoku/solve';
import { put } from './boards.js';

/** Follows hints, to the end or for so many digits, and checks each step. Returns their techniques. */
export function followHints(puzzle, most = 81) {
  const [{ solution }, techniques] = [analyze(puzzle), []];
  const isRight = ({ cell, digit }) => solution[cell] === `${digit}`;
  let attempt = puzzle;
  for (let placed = 0; attempt !== solution && placed < most; placed++) {
    const next = hint(puzzle, attempt);
    assert.ok(next.kind === 'place' && attempt[next.cell] === '.' && isRight(next), attempt);
    for (const { technique, removes, message } of next.steps) {
      assert.ok(!removes.some(isRight), `${attempt}: ${message}`);
      assert.doesNotMatch(message, /undefined|NaN| {2}| [,.]/);
      techniques.push(technique);
    }
    attempt = put(attempt, { [next.cell]: next.digit });
  }
  if (attempt === solution) assert.deepEqual(hint(puzzle, attempt), { kind: 'solved' });
  return techniques;
}
