// Both elements in JSX. Each part is ignored where its framework is not installed.
import type { Board } from '../types.js';
import type { SudokuVariantGrid as Other, VariantStateInput } from '../variant-grid/element.js';
import type { VariantStrings } from '../variant-grid/strings.js';
import type { Cells, PuzzleInput } from '../variants/types.js';
import type { SudokuGrid } from './element.js';
import type { Strings } from './strings.js';
import type { Layer, Marks, Notes, RejectedEvent, StateInput, Unset } from './types.js';

type Handler<Grid, Kind = Event> = (event: Kind & { target: Grid; currentTarget: Grid }) => void;

interface Classic {
  givens: Board;
  value: Board;
  state: StateInput | string;
}

interface Variant extends Pick<Other, 'symbols'> {
  puzzle: PuzzleInput;
  value: Cells;
  state: VariantStateInput | string;
  highlightedRules: Iterable<number>;
  strings: Partial<VariantStrings>;
}

/** The properties that are set to what they read as. */
type Plain = 'cursor' | 'step' | 'history' | 'tool' | 'name' | 'keypad' | 'feedback';
type Flag = 'multiple' | 'coordinates' | 'notesMode' | 'advance' | 'tidyNotes' | 'digitFirst';
type FormFlag = 'readonly' | 'readOnly' | 'disabled' | 'required';

interface Values<Grid> extends Pick<SudokuGrid, Plain | Flag | FormFlag>, Record<Layer, Notes> {
  selection: Iterable<number>;
  highlighted: Iterable<number>;
  marks: Marks;
  strings: Partial<Strings>;
  form: string;
  'tidy-notes': boolean;
  'digit-first': boolean;
  onsolved: Handler<Grid>;
  onstatechange: Handler<Grid>;
  onrejected: Handler<Grid, RejectedEvent>;
}

/** The framework's own handlers of an edit, with the grid as their event's target. */
type EditHandlers<Usual, Grid> = {
  [Name in keyof Usual & ('onInput' | 'onChange')]?: NonNullable<Usual[Name]> extends (
    event: infer Kind,
  ) => void
    ? Handler<Grid, Kind>
    : never;
};

type Props<Usual, Grid, Its, All = Its & Omit<Values<Grid>, keyof Its>> = Omit<
  Usual,
  keyof All | 'onInput' | 'onChange'
> &
  EditHandlers<Usual, Grid> & { [Name in keyof All]?: All[Name] | Unset };

// @ts-ignore
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'sudoku-grid': Props<DetailedHTMLProps<HTMLAttributes<SudokuGrid>, SudokuGrid>, SudokuGrid, Classic>;
      // @ts-ignore
      'sudoku-variant-grid': Props<DetailedHTMLProps<HTMLAttributes<Other>, Other>, Other, Variant>;
    }
  }
}

// @ts-ignore
declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'sudoku-grid': Props<import('preact').HTMLAttributes<SudokuGrid>, SudokuGrid, Classic>;
      // @ts-ignore
      'sudoku-variant-grid': Props<import('preact').HTMLAttributes<Other>, Other, Variant>;
    }
  }
}
