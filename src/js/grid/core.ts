// The one way to the element's state in WebAssembly: settings and a command in, an outcome out.
import { boardInput } from '../board-input.js';
import { Grid, initSync } from '../generated/grid.js';
import { inlined } from '../generated/grid-module.js';
import { instantiate } from '../instantiate.js';
import type { Strings } from './strings.js';

export const { flatten } = boardInput(instantiate(initSync, inlined));

export interface Settings {
  readonly: boolean;
  disabled: boolean;
  required: boolean;
  advance: boolean;
  tidyNotes: boolean;
  isSilent: boolean;
  hasKeypad: boolean;
  /** The names of each cell's marks, each after a space, with commas between cells. */
  marks: string;
  strings: Strings;
}

/**
 * `load` and `restart` take the givens, the value and the notes, with spaces between, and keep any
 * that is empty. `fill` takes a pasted board, and `refuse` the reason why there is none. With no
 * command, only the settings are applied.
 */
export type Command =
  | [name?: 'undo' | 'redo' | 'clear']
  | [name: 'load' | 'restart' | 'press' | 'fill' | 'refuse' | 'cursor' | 'notesMode', text: string]
  | [name: undefined, text: '', event: Event];

export interface Outcome {
  givens: string;
  value: string;
  /** The marks of each cell, with commas between cells. A dot starts those under an entry. */
  notes: string;
  cursor: number;
  notesMode: boolean;
  canUndo: boolean;
  canRedo: boolean;
  solved: boolean;
  /** In words, unless there are none or they are kept back. */
  conflicts?: string;
  cursorInput?: HTMLElement;
  faultInput?: HTMLElement;
  /** The rest say what this call did. */
  edited: boolean;
  wantsFocus: boolean;
  pasted?: string;
  changedGiven?: number;
}

/**
 * Keeps the state in WebAssembly only while the element is in a document. Otherwise it rests in a
 * plain array, so a discarded element leaves nothing to free and no finaliser to wait for.
 */
export class Core {
  #state: Grid | Uint32Array = new Uint32Array();
  #root: ShadowRoot;
  #strings?: Strings;
  /** Painting can set off events, which must not reach the state while it is in use. */
  #isBusy = false;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  /** Gives nothing for an event that means nothing. */
  update(settings: Settings, [name, text, event]: Command): Outcome | undefined {
    if (this.#isBusy) return;
    const state = this.#state;
    const grid = state instanceof Grid ? state : new Grid(this.#root, state);
    const isKnown = grid === state && settings.strings === this.#strings;
    const newStrings = isKnown
      ? undefined
      : Object.entries(settings.strings)
          .flat()
          .map((part) => part.replaceAll('\0', ''))
          .join('\0');
    [this.#strings, this.#isBusy] = [settings.strings, true];
    try {
      return grid.update({ ...settings, newStrings }, name ?? '', text ?? '', event);
    } finally {
      this.#isBusy = false;
      this.#state = this.#root.isConnected ? grid : grid.suspend();
    }
  }
}
