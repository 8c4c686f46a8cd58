import { boardInput } from '../board-input.js';
import { initSync, open, report } from '../generated/grid.js';
import { inlined } from '../generated/grid-module.js';
import { css } from '../generated/grid-styles.js';
import { instantiate } from '../instantiate.js';
import { takeReport } from '../report.js';
import type { Board, Report } from '../types.js';
import { ATTRIBUTES, GridElement, type Kind, PUZZLE, STATE } from './base.js';
import { define } from './define.js';
import { isUnset, splitRows } from './guards.js';
import { readPasted } from './paste.js';
import { ENGLISH, type Strings } from './strings.js';
import type { GridState, StateInput, Unset } from './types.js';

const { flatten } = boardInput(instantiate(initSync, inlined));
const flat = (board: unknown) => flatten(board as Board).replaceAll('0', '.');

const BOXES = Array.from({ length: 81 }, (_, cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3));

const CLASSIC: Kind = {
  names: ['givens'],
  english: Object.freeze(ENGLISH),
  read(puzzle) {
    const givens = isUnset(puzzle) ? '.'.repeat(81) : flat(splitRows(puzzle));
    return {
      key: givens,
      givens,
      size: 9,
      regions: BOXES,
      css,
      flatten: flat,
      readPasted,
      open,
    };
  },
};

/**
 * An editable Sudoku grid that marks duplicates as you type.
 *
 * @tag sudoku-grid
 * @attr {string} givens - The puzzle's fixed digits, as 81 characters or nine rows of nine.
 */
export class SudokuGrid extends GridElement<Board, Strings> {
  static readonly observedAttributes: string[] = ['givens', ...ATTRIBUTES];

  /** Registers the element under a tag, unless that tag is taken or there is no DOM. */
  static define(tag: string = 'sudoku-grid'): void {
    define(tag, this);
  }

  constructor() {
    super(CLASSIC);
  }

  /** The puzzle's fixed digits. Setting it starts a new puzzle. */
  get givens(): string {
    return this[PUZZLE].givens;
  }
  set givens(board: Board | Unset) {
    this[PUZZLE] = board;
  }

  /** The givens, the value and the marks as one; it can be set to their JSON too. Setting what is there keeps the history. */
  get state(): GridState {
    return { givens: this.givens, ...this[STATE] };
  }
  set state(state: StateInput | string | Unset) {
    this[STATE] = state;
  }

  /** The same as `validate(value)`. */
  get report(): Report {
    flatten(this.value);
    return takeReport(report());
  }
}
