import assert from 'node:assert/strict';
import { hint } from 'valid-sudoku/logic';
import { analyze, candidates } from 'valid-sudoku/solve';
import { put } from './boards.js';

const CELLS = [...Array(81).keys()];
const unitsOf = (cell) => [
  Math.floor(cell / 9),
  9 + (cell % 9),
  18 + 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
];
const UNITS = Array.from({ length: 27 }, (_, unit) => CELLS.filter((cell) => unitsOf(cell).includes(unit)));

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const key = ({ cell, digit }) => `${cell} ${digit}`;
const sees = (cell, other) => unitsOf(cell).some((unit) => unitsOf(other).includes(unit));

/** Each digit that is the only one of its cell, or has only one place in a unit. */
const singlesOf = (marks) =>
  marks.flatMap((digits, cell) => {
    const isAlone = (digit) => (unit) => UNITS[unit].filter((own) => marks[own].includes(digit)).length === 1;
    return digits
      .filter((digit) => digits.length === 1 || unitsOf(cell).some(isAlone(digit)))
      .map((digit) => key({ cell, digit }));
  });

export const without = (marks, removes) =>
  marks.map((digits, cell) =>
    digits.filter((digit) => !removes.some((gone) => gone.cell === cell && gone.digit === digit)),
  );

/** The pattern is among the marks, a weak link joins rivals, and a strong one has its cell or unit to the pattern. */
function checkFigure(marks, { technique, candidates, links, message }) {
  const own = new Set(candidates.map(key));
  assert.ok(own.size > 0 && candidates.every(({ cell, digit }) => marks[cell].includes(digit)), message);
  for (const { from, to, strong } of links) {
    assert.ok(own.has(key(from)) && own.has(key(to)), message);
    if (strong && technique.startsWith('unique')) continue;
    const inCell = from.cell === to.cell;
    assert.ok(
      inCell ? from.digit !== to.digit : from.digit === to.digit && sees(from.cell, to.cell),
      message,
    );
    const houses = inCell
      ? [DIGITS.map((digit) => ({ cell: to.cell, digit }))]
      : UNITS.filter((unit) => unit.includes(from.cell) && unit.includes(to.cell)).map((unit) =>
          unit.map((cell) => ({ cell, digit: to.digit })),
        );
    const isCovered = (spot) => own.has(key(spot)) || !marks[spot.cell].includes(spot.digit);
    assert.ok(!strong || houses.some((house) => house.every(isCovered)), message);
  }
}

/** Follows hints to the end, and checks each step. Returns the steps, each with its board and marks. */
export function followHints(puzzle) {
  const [{ solution }, all] = [analyze(puzzle), []];
  const isRight = ({ cell, digit }) => solution[cell] === `${digit}`;
  let attempt = puzzle;
  while (attempt !== solution) {
    const next = hint(puzzle, attempt);
    assert.ok(next.kind === 'place' && attempt[next.cell] === '.' && isRight(next), attempt);
    let marks = candidates(attempt);
    if (singlesOf(marks).length > 0) assert.match(next.steps[0].technique, /single/, attempt);
    const isRevealed = next.steps[0].technique === 'nested-contradiction';
    if (isRevealed) assert.match(next.steps[0].message, /^No short reason exists/);
    for (const step of next.steps) {
      assert.ok(!step.removes.some(isRight), `${attempt}: ${step.message}`);
      assert.doesNotMatch(step.message, /undefined|NaN| {2}| [,.]/);
      if (/chain|nishio|^contradiction/.test(step.technique)) assert.match(step.message, /But |Every case/);
      if (!isRevealed) checkFigure(marks, step);
      all.push({ ...step, attempt, marks });
      if (step.removes.length > 0) marks = without(marks, step.removes);
    }
    assert.ok(isRevealed || singlesOf(marks).includes(key(next)), attempt);
    attempt = put(attempt, { [next.cell]: next.digit });
  }
  assert.deepEqual(hint(puzzle, attempt), { kind: 'solved' });
  return all;
}
