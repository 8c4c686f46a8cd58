// The element in JSX. Each part is ignored where its framework is not installed.
import type { Board } from '../types.js';
import type { SudokuGrid } from './element.js';
import type { Strings } from './strings.js';
import type { Keypad, Marks, Notes, RejectedEvent, StateInput, Unset } from './types.js';

type Handler<Kind = Event> = (event: Kind & { target: SudokuGrid; currentTarget: SudokuGrid }) => void;

interface Values {
  givens: Board;
  value: Board;
  notes: Notes;
  state: StateInput;
  cursor: number;
  notesMode: boolean;
  highlighted: Iterable<number>;
  marks: Marks;
  strings: Partial<Strings>;
  name: string;
  form: string;
  keypad: Keypad;
  feedback: 'on' | 'off';
  readonly: boolean;
  disabled: boolean;
  required: boolean;
  advance: boolean;
  tidyNotes: boolean;
  'tidy-notes': boolean;
  onsolved: Handler;
  onstatechange: Handler;
  onrejected: Handler<RejectedEvent>;
}

type Props<Usual> = Omit<Usual, keyof Values> & { [Name in keyof Values]?: Values[Name] | Unset };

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
