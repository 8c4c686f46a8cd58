import type { SudokuError } from '../error.js';
import type { Step } from '../logic/types.js';
import type { Board } from '../types.js';

/** Each of these sets a property to its default. */
export type Unset = null | undefined | '';

/** What the player has written. */
export interface Work {
  value: string;
  /** For each cell its pencil marks, those under a digit too. */
  notes: number[][];
  /** This and `colors` are there only if a cell has some. */
  corners?: number[][];
  colors?: number[][];
}

/** All that is written on a grid. It is safe for JSON. */
export interface GridState extends Work {
  givens: string;
}

/** What a digit key writes. */
export type Tool = 'digit' | 'note' | 'corner' | 'color';

/** The layers of marks. */
export type Layer = 'notes' | 'corners' | 'colors';

export type Notes = readonly (readonly number[])[];

export interface StateInput extends Partial<Record<Layer, Notes | Unset>> {
  givens: Board | Unset;
  value?: Board | Unset;
}

/** The cells that have each name as a part. `wrong`, `hint`, `differs` and `uncertain` have a look and words. */
export type Marks = Readonly<Record<string, Iterable<number> | Unset>>;

type Letter = 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H' | 'I' | 'J' | 'K' | 'L' | 'M' | 'N' | 'O' | 'P';

type WordKey = 'erase' | Layer | 'undo' | 'redo' | 'clear' | 'fill-notes';

/** A key of the keypad: a digit, as a number or a string or its letter, or a word. */
export type Key = number | `${number}` | Letter | WordKey;

/** A hint's step, or as much of one as is to be drawn. */
export type StepInput = Partial<Omit<Step, 'technique' | 'digits'> & { rules: number[] }>;

/** A history that the host keeps in place of the grid's own. Set it again when either flag has changed. */
export interface GridHistory {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
}

export type Keypad = 'auto' | 'on' | 'off' | 'external';

export type RejectedEvent = CustomEvent<{ error: SudokuError }>;

export interface GridEventMap extends HTMLElementEventMap {
  solved: Event;
  statechange: Event;
  rejected: RejectedEvent;
}
