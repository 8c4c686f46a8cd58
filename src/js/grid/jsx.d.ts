// The element in JSX. Each part is ignored where its framework is not installed.
import type { Board } from '../types.js';
import type { SudokuGrid } from './element.js';
import type { Strings } from './strings.js';
import type {
  GridHistory,
  Keypad,
  Marks,
  Notes,
  RejectedEvent,
  StateInput,
  StepInput,
  Tool,
  Unset,
} from './types.js';

type Handler<Grid, Kind = Event> = (event: Kind & { target: Grid; currentTarget: Grid }) => void;

interface Own {
  givens: Board;
  value: Board;
  state: StateInput | string;
}

interface Values<Grid> {
  notes: Notes;
  corners: Notes;
  colors: Notes;
  tool: Tool;
  digitFirst: boolean;
  'digit-first': boolean;
  cursor: number;
  selection: Iterable<number>;
  multiple: boolean;
  coordinates: boolean;
  step: StepInput;
  history: GridHistory;
  notesMode: boolean;
  highlighted: Iterable<number>;
  marks: Marks;
  strings: Partial<Strings>;
  name: string;
  form: string;
  keypad: Keypad;
  feedback: 'on' | 'off';
  readonly: boolean;
  readOnly: boolean;
  disabled: boolean;
  required: boolean;
  advance: boolean;
  tidyNotes: boolean;
  'tidy-notes': boolean;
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

export type Props<Usual, Grid = SudokuGrid, Its = Own, All = Its & Omit<Values<Grid>, keyof Its>> = Omit<
  Usual,
  keyof All | 'onInput' | 'onChange'
> &
  EditHandlers<Usual, Grid> & { [Name in keyof All]?: All[Name] | Unset };

// @ts-ignore
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'sudoku-grid': Props<DetailedHTMLProps<HTMLAttributes<SudokuGrid>, SudokuGrid>>;
    }
  }
}

// @ts-ignore
declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'sudoku-grid': Props<import('preact').HTMLAttributes<SudokuGrid>>;
    }
  }
}
