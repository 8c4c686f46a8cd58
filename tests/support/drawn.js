// Small puzzles as SudokuPad holds them: a picture, and rules in prose.
import { parsePuzzle } from 'valid-sudoku/variants';

const range = (count) => [...Array(count).keys()];

/** An empty 9×9, or with `margin` one that stands that far inside its canvas. */
export const board = (margin = 0) => ({
  cells: range(9 + 2 * margin).map(() => range(9 + 2 * margin).map(() => ({}))),
  regions: range(9).map((box) =>
    range(9).map((place) => [
      margin + box - (box % 3) + Math.floor(place / 3),
      margin + (box % 3) * 3 + (place % 3),
    ]),
  ),
});

export const read = (rules, parts = {}, metadata = {}) =>
  parsePuzzle(JSON.stringify({ ...board(), ...parts, metadata: { rules, ...metadata } }));

export const middle = (cell) => [Math.floor(cell / 9) + 0.5, (cell % 9) + 0.5];

export const line = (color, ...cells) => ({ color, thickness: 10, wayPoints: cells.map(middle) });

export const circle = (center, width, backgroundColor, more) => ({
  center,
  width,
  height: width,
  rounded: true,
  backgroundColor,
  borderColor: '#000000',
  ...more,
});

export const square = (cell, width, color) => circle(middle(cell), width, color, { rounded: false });

export const label = (center, text) => ({ center, text, width: 0.25, height: 0.25 });

export const cage = (value, ...cells) => ({
  value,
  cells: cells.map((cell) => middle(cell).map(Math.floor)),
});

/** Its first row is 1 to 9, and its second starts with 4. */
export const SOLUTION = range(81).map(
  (cell) => ((cell + Math.floor(cell / 9) * 3 + Math.floor(cell / 27)) % 9) + 1,
);
