// The one way to the element's state in WebAssembly: settings and a command in, an outcome out.
import type { Strings } from './strings.js';
import type { GridHistory, Layer, Tool } from './types.js';

/** The editor in WebAssembly, from src/bindings/session.rs. Both elements' modules have the same class. */
export type Engine = import('../generated/grid.js').Session;

/** Nothing is painted if it gives `false`. */
export type Command = (engine: Engine) => unknown;

/** A puzzle that has been checked, with all that depends on its kind. */
export interface Source {
  /** Equal for the same puzzle, and without a semicolon. */
  key: string;
  givens: string;
  size: number;
  /** Each cell's box or piece. */
  regions: (number | null)[];
  /** Whatever the editor has to be opened anew for. */
  rules?: string;
  css: string;
  /** Entries that came with it. */
  attempt?: string;
  /** @throws {SudokuError} for a board that does not suit it */
  flatten(board: unknown): string;
  readPasted(text: string): string;
  open(root: ShadowRoot, suspended: Uint32Array): Engine;
  /** Runs the editor, in a way of its own. */
  around?(root: ShadowRoot, settings: Settings, update: Update): Outcome | undefined;
}

export type Update = (settings: Settings) => Outcome | undefined;

export interface Settings {
  readonly: boolean;
  disabled: boolean;
  required: boolean;
  advance: boolean;
  tidyNotes: boolean;
  isSilent: boolean;
  hasKeypad: boolean;
  multiple: boolean;
  digitFirst: boolean;
  history: GridHistory | null;
  /** The names of each cell's marks, each after a space. */
  marks: string[];
  strings: Strings;
  /** Each cell's clues in words. They change only with the strings. */
  clues?: string[];
  source: Source;
  /** The places of the rules that the step of a hint argues from. */
  stepRules: number[];
  /** What the status has to say before all else. */
  complaint?: string;
  /** Whatever else the editor has to be opened anew for. */
  view?: string;
}

/** For each cell, bit `d` stands for the mark `d`, and bit 0 says that an entry covers the marks. */
export type MarkBits = Record<Layer, Uint32Array>;

export interface Outcome extends MarkBits {
  value: string;
  cursor: number;
  selection: number[];
  tool: Tool;
  /** The digit that a tapped cell gets, or 0 for the eraser. */
  chosen?: number;
  canUndo: boolean;
  canRedo: boolean;
  solved: boolean;
  /** In words, unless there are none or they are kept back. */
  conflicts?: string;
  /** The places of a variant's rules that are broken, unless they are kept back. */
  broken: number[];
  cursorInput?: HTMLElement;
  faultInput?: HTMLElement;
  /** The rest say what this call did. */
  edited: boolean;
  wantsFocus: boolean;
  /** The host has to redo a step of its own history, or if false to undo one. */
  hostRedoes?: boolean;
  pasted?: string;
  changedGiven?: number;
}

/**
 * Keeps the state in WebAssembly only while the element is in a document. Otherwise it rests in a
 * plain array, so a discarded element leaves nothing to free and no finaliser to wait for.
 */
export class Core {
  #engine?: Engine;
  #suspended: Uint32Array = new Uint32Array();
  #root: ShadowRoot;
  /** What the engine was last told. */
  #told?: Settings;
  /** Painting can set off events, which must not reach the state while it is in use. */
  #isBusy = false;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  /** Gives nothing for an event that means nothing. */
  update(settings: Settings, command?: Command): Outcome | undefined {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      if (settings.view !== this.#told?.view) this.#suspend();
      const known = this.#engine && this.#told;
      this.#told = settings;
      this.#engine ??= settings.source.open(this.#root, this.#suspended);
      const engine = this.#engine;
      engine.configure(settings);
      if (settings.strings !== known?.strings)
        engine.setWords(Object.entries(settings.strings).flat(), settings.clues ?? []);
      if (settings.marks !== known?.marks) engine.setMarks(settings.marks);
      return command?.(engine) === false ? undefined : engine.paint();
    } finally {
      this.#isBusy = false;
      if (!this.#root.isConnected) this.#suspend();
    }
  }

  /** The state leaves WebAssembly whenever the element leaves the document, so nothing needs freeing later. */
  #suspend(): void {
    this.#suspended = this.#engine?.suspend() ?? this.#suspended;
    this.#engine = undefined;
  }
}
