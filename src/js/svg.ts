import { wrongType } from './error.js';
import { toSvg as draw, initSync } from './generated/svg.js';
import { inlined } from './generated/svg-module.js';
import { instantiate } from './instantiate.js';
import { wholeNumbers } from './numbers.js';
import { badOption, checkedOptions } from './options.js';
import { checkedCells, checkedPuzzle, exchange } from './variants/exchange.js';
import type { Cells, PuzzleInput } from './variants/types.js';

const wasm = instantiate(initSync, inlined);

const LARGEST_DIGIT = 25;

export interface SvgOptions {
  /** The player's digits. They may leave givens out. */
  attempt?: Cells;
  /** The pencil marks: for each cell, its digits. Those of a filled cell are not shown. */
  notes?: readonly (readonly number[])[];
  /** The picture's name for a screen reader. The default is the puzzle's title, or else "Sudoku". */
  title?: string;
  /** A list of font families, as in CSS. */
  font?: string;
  /** The givens, the lines and the clues. Each colour is `#rgb`, `#rrggbb`, `black` or `white`. */
  color?: string;
  /** The player's digits and pencil marks. */
  entryColor?: string;
  /** It may also be `none`. */
  background?: string;
}

const NAMED: Record<string, string> = { black: '000', white: 'fff', none: '0000' };
const COLOR = /^(#([\da-fA-F]{3}){1,2}|black|white)$/;
const FAMILY = /^\s*("[^"\\\n]+"|'[^'\\\n]+'|[\p{L}_-][\p{L}\p{M}\p{N} _-]*)\s*$/u;
const isFontList = (text: string) => text.split(',').every((family) => FAMILY.test(family));

function checkedText(name: string, text: unknown, expected: string, fits: (text: string) => boolean) {
  if (text === undefined || text === null) return undefined;
  if (typeof text !== 'string') throw wrongType(`the ${name} to be a string`, text);
  if (fits(text)) return text;
  throw badOption(name, expected, text);
}

/** As hexadecimal digits. */
function checkedColor(name: string, color: unknown, other?: string): string | undefined {
  const expected = `${other ? `${other}, ` : ''}#rgb, #rrggbb, black or white`;
  const text = checkedText(name, color, expected, (word) => word === other || COLOR.test(word));
  return text && (NAMED[text] ?? text.slice(1));
}

/**
 * A puzzle of any size and rules as an SVG document, with no script and no outside reference.
 * @throws {SudokuError} `bad-puzzle`, `wrong-length`, `bad-character`, `changed-given`, `out-of-range` or `bad-option`
 */
export function toSvg(puzzle: PuzzleInput, options: SvgOptions = {}): string {
  const names = ['attempt', 'notes', 'title', 'font', 'color', 'entryColor', 'background'];
  const { attempt, notes, title, font, color, entryColor, background } = checkedOptions(options, names);
  if (typeof (title ?? '') !== 'string') throw wrongType('the title to be a string', title);
  if (!Array.isArray(notes ?? [])) throw wrongType('the notes as an array of digits for each cell', notes);
  return exchange(wasm, draw, {
    puzzle: checkedPuzzle(puzzle),
    attempt: attempt === undefined ? undefined : checkedCells(attempt),
    notes: notes && Array.from(notes, (digits) => wholeNumbers(digits ?? [], 1, LARGEST_DIGIT, 'digits')),
    title,
    font: checkedText('font', font, 'a list of font families', isFontList),
    color: checkedColor('color', color),
    entryColor: checkedColor('entryColor', entryColor),
    background: checkedColor('background', background, 'none'),
  });
}
