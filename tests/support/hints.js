import assert from 'node:assert/strict';
import { hint } from 'valid-sudoku/logic';
import { analyze } from 'valid-sudoku/solve';
import { put } from './boards.js';

const CELLS = [...Array(81).keys()];
const unitsOf = (cell) => [
  Math.floor(cell / 9),
  9 + (cell % 9),
  18 + 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
];
const UNITS = Array.from({ length: 27 }, (_, unit) => CELLS.filter((cell) => unitsOf(cell).includes(unit)));

/** Whether the hint's digit is a single, once the candidates that its steps list are gone. */
function follows(attempt, { cell, digit, steps }) {
  const gone = new Set(steps.flatMap(({ removes }) => removes.map((one) => `${one.cell} ${one.digit}`)));
  const fits = (where, what) =>
    attempt[where] === '.' &&
    !gone.has(`${where} ${what}`) &&
    unitsOf(where).every((unit) => UNITS[unit].every((peer) => attempt[peer] !== `${what}`));
  return (
    unitsOf(cell).some((unit) => UNITS[unit].filter((where) => fits(where, digit)).length === 1) ||
    [...'123456789'].filter((what) => fits(cell, what)).length === 1
  );
}

/** Follows hints to the end, and checks each step. Returns their techniques. */
export function followHints(puzzle) {
  const [{ solution }, techniques] = [analyze(puzzle), []];
  const isRight = ({ cell, digit }) => solution[cell] === `${digit}`;
  let attempt = puzzle;
  while (attempt !== solution) {
    const next = hint(puzzle, attempt);
    assert.ok(
      next.kind === 'place' && attempt[next.cell] === '.' && isRight(next) && follows(attempt, next),
      attempt,
    );
    for (const { technique, removes, message } of next.steps) {
      assert.ok(!removes.some(isRight), `${attempt}: ${message}`);
      assert.doesNotMatch(message, /undefined|NaN| {2}| [,.]/);
      techniques.push(technique);
    }
    attempt = put(attempt, { [next.cell]: next.digit });
  }
  assert.deepEqual(hint(puzzle, attempt), { kind: 'solved' });
  return techniques;
}
