import { ATTRIBUTES, GridElement, type Kind, PUZZLE, REPAINT, STATE } from '../grid/base.js';
import { define } from '../grid/define.js';
import { reflect } from '../grid/form-control.js';
import { isUnset } from '../grid/guards.js';
import type { StateInput, Unset, Work } from '../grid/types.js';
import { wholeNumbers } from '../numbers.js';
import type { Cells, Puzzle, PuzzleInput, VariantReport } from '../variants/types.js';
import { highlightedRules } from './decorate.js';
import { sourceOf, type VariantSource } from './source.js';
import { ENGLISH, type VariantStrings } from './strings.js';

/** All that is written on a grid. It is safe for JSON. */
export interface VariantGridState extends Work {
  puzzle: Puzzle;
}

export interface VariantStateInput extends Omit<StateInput, 'givens' | 'value'> {
  puzzle: PuzzleInput | Unset;
  value?: Cells | Unset;
}

/** A framework may set the rules to mark before the puzzle, so they are checked against any puzzle's limit. */
const MOST_RULES = 2000;

const VARIANT: Kind = {
  names: ['puzzle', 'symbols', 'highlightedRules'],
  english: Object.freeze(ENGLISH),
  read: sourceOf,
  hasSizes: true,
};

/**
 * An editable grid for a puzzle of any size and rules, which it draws and checks as you type.
 *
 * @tag sudoku-variant-grid
 * @attr {string} puzzle - Any text that `parsePuzzle` reads.
 * @attr {'letters' | 'numbers'} symbols - Whether 10 shows as A.
 * @csspart drawing - The two layers of the drawing.
 * @csspart sums - The line that says what the selected cage can hold, and what the selected cells add up to.
 * @csspart legend - The list of rules.
 */
export class SudokuVariantGrid extends GridElement<Cells, VariantStrings> {
  static readonly observedAttributes: string[] = ['puzzle', 'symbols', ...ATTRIBUTES];

  /** Registers the element under a tag, unless that tag is taken or there is no DOM. */
  static define(tag: string = 'sudoku-variant-grid'): void {
    define(tag, this);
  }

  constructor() {
    super(VARIANT);
  }

  /** The size, the givens and the rules. Setting it, to a puzzle or a text, starts a new puzzle. */
  get puzzle(): Puzzle {
    return JSON.parse((this[PUZZLE] as VariantSource).json);
  }
  set puzzle(puzzle: PuzzleInput | Unset) {
    this[PUZZLE] = puzzle;
  }

  /** The places in `puzzle.rules` of the clues that the host wants to stand out. */
  get highlightedRules(): number[] {
    return [...(highlightedRules.get(this) ?? [])];
  }
  set highlightedRules(places: Iterable<number> | Unset) {
    highlightedRules.set(
      this,
      isUnset(places) ? [] : wholeNumbers(places, 0, MOST_RULES - 1, 'places of rules'),
    );
    this[REPAINT]();
  }

  /** In words, what the selected cage can still hold, and the sum of the selected cells where the cages fix it. */
  get sums(): string {
    return this.shadowRoot?.querySelector('[part=sums]')?.textContent ?? '';
  }

  /** Whatever the puzzle's text held that may be a rule and is not checked. */
  get unchecked(): string[] {
    return [...(this[PUZZLE] as VariantSource).unchecked];
  }

  /** The puzzle, the value and the marks as one; it can be set to their JSON too. Setting what is there keeps the history. */
  get state(): VariantGridState {
    return { puzzle: this.puzzle, ...this[STATE] };
  }
  set state(state: VariantStateInput | string | Unset) {
    this[STATE] = state;
  }

  /** The same as `validate(puzzle, value)`. */
  get report(): VariantReport {
    return (this[PUZZLE] as VariantSource).report(this.value);
  }

  /** Whether the digits above 9 show as letters or as numbers. */
  get symbols(): 'letters' | 'numbers' {
    return this.getAttribute('symbols') === 'numbers' ? 'numbers' : 'letters';
  }
  set symbols(symbols: 'letters' | 'numbers' | Unset) {
    reflect(this, 'symbols', symbols);
  }
}
