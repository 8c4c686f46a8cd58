import { SudokuError } from '../error.js';
import { digitsOf, wholeNumber } from '../numbers.js';
import { choice } from '../options.js';
import type { MarkBits, Source } from './core.js';
import { Driver } from './driver.js';
import { FormControl, reflect } from './form-control.js';
import {
  checkedCells,
  checkedHistory,
  checkedKey,
  checkedLayer,
  checkedLayers,
  checkedMarks,
  checkedStep,
  checkedStrings,
  distinctCells,
  isUnset,
  splitRows,
  stateFields,
} from './guards.js';
import type { Strings } from './strings.js';
import type {
  GridEventMap,
  GridHistory,
  Key,
  Keypad,
  Layer,
  Marks,
  Notes,
  StepInput,
  Tool,
  Unset,
  Work,
} from './types.js';

/** In the order in which they have to be applied, after the state and the puzzle. */
const PROPERTIES =
  'value notes corners colors multiple cursor selection notesMode tool digitFirst highlighted marks step history coordinates strings name form readonly readOnly disabled required advance tidyNotes feedback keypad';

/** @internal The attributes of both elements. */
export const ATTRIBUTES =
  'state value readonly disabled required multiple advance keypad feedback tidy-notes digit-first'.split(' ');

/** In the order of their numbers in WebAssembly. */
const TOOLS = ['digit', 'note', 'corner', 'color'];

/** One that is left out stays as it is. */
type Layers = Partial<MarkBits & { givens: string; value: string }>;

const NO_CELLS = new Uint32Array();

/** Vue writes "false" into an attribute that has no property of its name. */
const isOn = (element: Element, name: string) => (element.getAttribute(name) ?? 'false') !== 'false';

/** @internal What sets one element apart from the other. */
export interface Kind {
  /** The properties that it alone has. The first is its puzzle. */
  names: string[];
  english: Readonly<Strings>;
  /**
   * `shown` is what the element has, for when a state only echoes it.
   * @throws {SudokuError} for what is no puzzle
   */
  read(puzzle: unknown, shown?: Source): Source;
  /** Its puzzles come in other sizes than 9. */
  hasSizes?: boolean;
}

/** @internal */
export const PUZZLE = Symbol();
/** @internal */
export const STATE = Symbol();
/** @internal */
export const REPAINT = Symbol();

/**
 * What both elements are, whatever their puzzle.
 *
 * @attr {string} value - The initial board, as a flat string.
 * @attr {string} state - The initial state, as JSON.
 * @attr {string} name - The name under which a form submits the value.
 * @attr {boolean} readonly - The user can move and copy, but not edit.
 * @attr {boolean} disabled - The grid takes no focus and is left out of its form.
 * @attr {boolean} required - The form is invalid until every cell is filled.
 * @attr {boolean} multiple - The user can select several cells.
 * @attr {boolean} coordinates - The rows and the columns are numbered.
 * @attr {boolean} advance - Typing moves on to the next cell.
 * @attr {boolean} tidy-notes - Entering a digit takes it from the pencil marks of the cells that see it.
 * @attr {boolean} digit-first - A key of the pad is chosen, and each tapped cell gets it.
 * @attr {'on' | 'off'} feedback - Whether duplicates are given away.
 * @attr {'auto' | 'on' | 'off' | 'external'} keypad - When the keypad shows.
 * @fires {Event} input - The user made an edit.
 * @fires {Event} change - Follows each `input`.
 * @fires {Event} solved - The user's edit left the board valid and complete.
 * @fires {Event} statechange - The state, the selection, the tool, the chosen key or the history has changed.
 * @fires {CustomEvent<{ error: SudokuError }>} rejected - A paste, an attribute or a value could not be used.
 * @csspart grid - The table.
 * @csspart cell - Each input.
 * @csspart given - A cell that holds a given.
 * @csspart conflict - A cell whose digit repeats.
 * @csspart highlighted - A cell that the host has marked.
 * @csspart cursor - The current cell.
 * @csspart peer - A cell in its row, column or box.
 * @csspart note - The pencil marks of a cell.
 * @csspart corners - Its corner marks.
 * @csspart colors - Its colours.
 * @csspart lit - A pencil mark of the current cell's digit.
 * @csspart selected - One of several selected cells.
 * @csspart step - The drawing of a hint's step.
 * @csspart coordinates - The numbers of the rows, and those of the columns.
 * @csspart key - A button of the keypad.
 * @csspart placed - The button of a digit that stands as often as it should.
 * @csspart keypad - The group of buttons.
 * @csspart status - The line that gives the verdict.
 * @cssprop --sudoku-size - The width of the grid.
 * @cssprop --sudoku-font - The font family of the digits.
 * @cssprop --sudoku-background - Behind cells and keys.
 * @cssprop --sudoku-given-color - Givens and keys.
 * @cssprop --sudoku-entry-color - Entries, pencil marks and the focus ring.
 * @cssprop --sudoku-corner-color - Corner marks.
 * @cssprop --sudoku-line-color - The lines between cells.
 * @cssprop --sudoku-frame-color - The lines around boxes.
 * @cssprop --sudoku-conflict-color - A repeated digit and its ring.
 * @cssprop --sudoku-conflict-background - A row, column or box with a conflict.
 * @cssprop --sudoku-same-background - Cells with the same digit as the current one.
 * @cssprop --sudoku-peer-background - The row, column and box of the current cell.
 * @cssprop --sudoku-selection-background - Each of several selected cells.
 * @cssprop --sudoku-highlight-color - The dashes around a highlighted cell, and a step's units.
 */
export class GridElement<Value, Texts extends Strings> extends FormControl {
  declare addEventListener: (<Type extends keyof GridEventMap>(
    type: Type,
    listener: (this: this, event: GridEventMap[Type] & Record<'target', this>) => unknown,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement['addEventListener'];

  #kind: Kind;
  #source: Source;
  #strings: Readonly<Strings>;
  #highlighted: number[] = [];
  #marks: [string, number[]][] = [];
  #markNames: string[] = [];
  #step: StepInput | null = null;
  #history: GridHistory | null = null;
  #formDisabled = false;
  #failures = new Map<string, unknown>();
  /** Why the puzzle that was to replace this one could not be used. */
  #complaints = new WeakMap<Source, string>();
  #earlyProperties: [string, unknown][] = [];
  /** How many attributes an upgrade has yet to report. */
  #earlyAttributes: number;
  #driver: Driver = new Driver(this, () => ({
    readonly: this.hasAttribute('readonly'),
    disabled: this.hasAttribute('disabled') || this.#formDisabled,
    required: this.hasAttribute('required'),
    advance: this.advance,
    tidyNotes: this.tidyNotes,
    isSilent: this.feedback === 'off',
    multiple: this.multiple,
    digitFirst: this.digitFirst,
    history: this.#history,
    marks: this.#markNames,
    strings: this.#strings,
    source: this.#source,
    complaint: this.#complaints.get(this.#source),
  }));

  /** @internal */
  constructor(kind: Kind) {
    super();
    [this.#kind, this.#source, this.#strings] = [kind, kind.read(''), kind.english];
    const attributes: string[] = Object(new.target).observedAttributes;
    this.#earlyAttributes = attributes.filter((name) => this.hasAttribute(name)).length;
    // Properties set before the element was defined would hide its accessors.
    for (const name of ['state', ...kind.names, ...PROPERTIES.split(' ')].filter((name) =>
      Object.keys(this).includes(name),
    )) {
      this.#earlyProperties.push([name, Reflect.get(this, name)]);
      Reflect.deleteProperty(this, name);
    }
    if (this.#earlyAttributes === 0) this.#applyEarlyProperties();
    this.#driver.run();
  }

  /** @internal */
  get [PUZZLE](): Source {
    return this.#source;
  }
  /** @internal */
  set [PUZZLE](puzzle: unknown) {
    const source = this.#kind.read(puzzle);
    this.#driver.batch(() => {
      this.#start(source);
      this.#useFreshWork();
      this.#useAwaited();
    });
  }

  /** @internal */
  [REPAINT](): void {
    this.#driver.run();
  }

  /** The whole board, givens included. */
  get value(): string {
    return this.#driver.outcome.value;
  }
  set value(board: Value | Unset) {
    this.#setWork('.value', () => {
      if (isUnset(board)) this.#useValueAttribute();
      else this.#load({ value: this.#flat(board) });
    });
  }

  /** The pencil marks: for each cell, its digits. Those that an entry has covered are left out. */
  get notes(): number[][] {
    return this.#shownMarks('notes');
  }
  set notes(notes: Notes | Unset) {
    this.#setMarks('notes', notes);
  }

  /** A second layer of pencil marks, along the edges of each cell. Hints and checks ignore them. */
  get corners(): number[][] {
    return this.#shownMarks('corners');
  }
  set corners(corners: Notes | Unset) {
    this.#setMarks('corners', corners);
  }

  /** For each cell, its colours from 1 to 9. */
  get colors(): number[][] {
    return this.#shownMarks('colors');
  }
  set colors(colors: Notes | Unset) {
    this.#setMarks('colors', colors);
  }

  /** @internal */
  get [STATE](): Work {
    const { outcome } = this.#driver;
    const work: Work = { value: outcome.value, notes: Array.from(outcome.notes, digitsOf) };
    for (const name of ['corners', 'colors'] as const) {
      if (outcome[name].some((bits) => bits > 1)) work[name] = Array.from(outcome[name], digitsOf);
    }
    return work;
  }
  /** @internal */
  set [STATE](state: unknown) {
    const { source, layers, hasValue } = this.#readState(state);
    this.#driver.freshWork.clear();
    this.#driver.batch(() => {
      this.#loadState(source, layers, this.#driver.isDirty || hasValue);
      if (!hasValue || layers.value === layers.givens) this.#useAwaited();
    });
  }

  /** The index of the current cell. */
  get cursor(): number {
    return this.#driver.outcome.cursor;
  }
  set cursor(cell: number | Unset) {
    const index = isUnset(cell) ? 0 : wholeNumber(cell, 0, this.value.length - 1, 'a cell index');
    // A framework's echo of the cursor must not shrink the selection.
    if (index !== this.cursor) this.selection = [index];
  }

  /** The selected cells, in the order chosen. The cursor's is always among them, and setting it takes the cursor to the last. */
  get selection(): number[] {
    return [...this.#driver.outcome.selection];
  }
  set selection(cells: Iterable<number> | Unset) {
    const checked = Uint32Array.from(distinctCells(cells, this.value.length));
    this.#driver.run((engine) => engine.select(checked));
  }

  /** The user can select several cells, and a key acts on them all. */
  get multiple(): boolean {
    return this.hasAttribute('multiple');
  }
  set multiple(on: boolean | Unset) {
    this.toggleAttribute('multiple', Boolean(on));
  }

  /** The rows and the columns are numbered. */
  get coordinates(): boolean {
    return this.hasAttribute('coordinates');
  }
  set coordinates(on: boolean | Unset) {
    this.toggleAttribute('coordinates', Boolean(on));
  }

  /** One step of a hint, which is drawn over the board. */
  get step(): StepInput | null {
    return this.#step;
  }
  set step(step: StepInput | Unset) {
    this.#driver.stepView.step = isUnset(step) ? undefined : checkedStep(step, this.#source.size);
    this.#step = step || null;
    this.#driver.run();
  }

  /** A history of the host's own, which then serves every way to undo and redo. */
  get history(): GridHistory | null {
    return this.#history;
  }
  set history(history: GridHistory | Unset) {
    this.#history = checkedHistory(history);
    this.#driver.run();
  }

  /** What a digit key writes. */
  get tool(): Tool {
    return this.#driver.outcome.tool;
  }
  set tool(tool: Tool | Unset) {
    const number = isUnset(tool) ? 0 : choice('tool', tool, TOOLS);
    if (TOOLS[number] !== this.tool) this.#driver.run((engine) => engine.setTool(number));
  }

  /** Whether the tool is `note`. */
  get notesMode(): boolean {
    return this.tool === 'note';
  }
  set notesMode(on: boolean | Unset) {
    if (Boolean(on) !== this.notesMode) this.tool = on ? 'note' : 'digit';
  }

  /** Whether there is an edit to take back. */
  get canUndo(): boolean {
    return this.#driver.outcome.canUndo;
  }

  /** Whether there is an undone edit to make again. */
  get canRedo(): boolean {
    return this.#driver.outcome.canRedo;
  }

  /** The indexes of cells that the host wants marked with dashes. */
  get highlighted(): number[] {
    return [...this.#highlighted];
  }
  set highlighted(cells: Iterable<number> | Unset) {
    this.#highlighted = checkedCells(cells, this.value.length);
    this.#showMarks();
  }

  /** Cells by name. Each name becomes a part of its cells. */
  get marks(): Record<string, number[]> {
    return Object.fromEntries(this.#marks.map(([name, cells]) => [name, [...cells]]));
  }
  set marks(marks: Marks | Unset) {
    this.#marks = checkedMarks(marks, this.value.length);
    this.#showMarks();
  }

  /** Every visible and spoken text. Those left out are in English. */
  get strings(): Readonly<Texts> {
    return this.#strings as Texts;
  }
  set strings(strings: Partial<Texts> | Unset) {
    this.#strings = checkedStrings(strings, this.#kind.english);
    this.#driver.run();
  }

  /** When the keypad shows. `auto` is on a touch screen, and `external` is for a host that has its own. */
  get keypad(): Keypad {
    const keypad = this.getAttribute('keypad');
    return keypad === 'on' || keypad === 'off' || keypad === 'external' ? keypad : 'auto';
  }
  set keypad(keypad: Keypad | Unset) {
    reflect(this, 'keypad', keypad);
  }

  /** While `off`, nothing that is shown or spoken gives a duplicate away. */
  get feedback(): 'on' | 'off' {
    return this.getAttribute('feedback') === 'off' ? 'off' : 'on';
  }
  set feedback(feedback: 'on' | 'off' | Unset) {
    reflect(this, 'feedback', feedback);
  }

  /** Typing moves on to the next cell. */
  get advance(): boolean {
    return this.hasAttribute('advance');
  }
  set advance(on: boolean | Unset) {
    this.toggleAttribute('advance', Boolean(on));
  }

  /** Entering a digit takes it from the pencil marks of the cells that see it. */
  get tidyNotes(): boolean {
    return isOn(this, 'tidy-notes');
  }
  set tidyNotes(on: boolean | Unset) {
    reflect(this, 'tidy-notes', on ? 'true' : '');
  }

  /** A key of the pad is chosen, and each tapped cell gets it. */
  get digitFirst(): boolean {
    return isOn(this, 'digit-first');
  }
  set digitFirst(on: boolean | Unset) {
    reflect(this, 'digit-first', on ? 'true' : '');
  }

  /** The key that a tapped cell gets, with `digitFirst`. */
  get chosenKey(): number | 'erase' | null {
    const { chosen = null } = this.#driver.outcome;
    return chosen === 0 ? 'erase' : chosen;
  }

  /** Acts as a key of the keypad does, with the same events and history. */
  press(key: Key): void {
    // A small board has more colours than digits.
    const checked = checkedKey(key, Math.max(this.#source.size, this.tool === 'color' ? 9 : 0));
    this.#driver.run((engine) => engine.press(checked));
  }

  /** Takes back the last edit. */
  undo(): void {
    this.#driver.run((engine) => engine.retrace(false));
  }

  /** Makes the last undone edit again. */
  redo(): void {
    this.#driver.run((engine) => engine.retrace(true));
  }

  /** Erases every entry and mark, as one step that can be undone. */
  clear(): void {
    this.#driver.isDirty = true;
    this.#driver.freshWork.clear();
    this.#driver.run((engine) => engine.clear());
  }

  /** Focuses the current cell. */
  override focus(options?: FocusOptions): void {
    this.#driver.outcome.cursorInput?.focus(options);
  }

  /** @internal */
  connectedCallback(): void {
    this.#driver.restyle();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#driver.run();
  }

  /** @internal */
  attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    this.#driver.batch(() => {
      // Writing the same puzzle again, as templates do, must not wipe the user's work.
      const start = () => {
        const source = this.#kind.read(text);
        if (text === old && source.key === this.#source.key) return;
        this.#start(source);
        this.#useInitialWork();
        this.#useFreshWork();
        this.#useAwaited();
      };
      if (name === this.#kind.names[0]) {
        this.#attempt(name, start);
      } else if (name === 'value' && !this.#driver.isDirty) {
        this.#useValueAttribute();
      } else if (name === 'state' && text) {
        this.#useStateAttribute((source) => !this.#driver.isDirty || source.key !== this.#source.key);
        this.#useAwaited();
      } else if (name === 'multiple' && text === null) {
        this.selection = null;
      } else if (name === 'keypad') {
        this.#driver.restyle();
      } else {
        this.#driver.run();
      }
      if (--this.#earlyAttributes === 0) this.#applyEarlyProperties();
    });
  }

  /** @internal */
  formResetCallback(): void {
    this.#driver.awaited = '';
    this.#driver.freshWork.clear();
    this.#driver.batch(() => {
      this.#start(this.#source);
      this.#useInitialWork();
      this.tool = 'digit';
    });
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.#formDisabled = disabled;
    this.#driver.run();
  }

  /** @internal */
  formStateRestoreCallback(saved: string): void {
    this.#driver.awaited = saved;
    this.#driver.batch(() => this.#useAwaited());
    this.#driver.run();
  }

  #flat(board: unknown, source = this.#source): string {
    return isUnset(board) ? source.givens : source.flatten(splitRows(board));
  }

  #start(source: Source): void {
    [this.#source, this.#driver.isDirty] = [source, false];
    this.#driver.run((engine) => engine.restart(source.givens, source.attempt ?? ''));
  }

  #shownMarks(name: Layer): number[][] {
    return Array.from(this.#driver.outcome[name], (bits) => (bits & 1 ? [] : digitsOf(bits)));
  }

  #setMarks(name: Layer, marks: unknown): void {
    this.#setWork(`.${name}`, () =>
      this.#load({ [name]: checkedLayer(name, marks, this.#source.size) }, this.#driver.isDirty),
    );
  }

  #load(layers: Layers, isDirty = true): void {
    const { givens = '', value = '', notes = NO_CELLS, corners = NO_CELLS, colors = NO_CELLS } = layers;
    const wasDirty = this.#driver.isDirty;
    this.#driver.isDirty = isDirty;
    try {
      this.#driver.run((engine) => engine.load(givens, value, notes, corners, colors));
    } catch (error) {
      this.#driver.isDirty = wasDirty;
      this.#driver.run();
      throw error;
    }
  }

  /** A framework sets props in any order, so the puzzle that this work is for may be yet to come. */
  #setWork(name: string, load: () => void): void {
    try {
      load();
      this.#failures.delete(name);
    } catch (error) {
      const code = error instanceof SudokuError && error.code;
      if (code !== 'changed-given' && !(code === 'wrong-length' && this.#kind.hasSizes)) throw error;
      this.#rejectUnlessCured(name, error);
    }
    this.#driver.freshWork.set(name, load);
    queueMicrotask(() => this.#driver.freshWork.clear());
  }

  #useFreshWork(): void {
    for (const [name, load] of this.#driver.freshWork) {
      if (this.#attempt(name, load)) this.#driver.freshWork.delete(name);
    }
  }

  #useValueAttribute(): void {
    this.#attempt('value', () => this.#load({ value: this.#flat(this.getAttribute('value')) }, false));
  }

  #readState(state: unknown) {
    const [name] = this.#kind.names;
    const { [name]: puzzle, value, ...marks } = stateFields(state, name);
    const source = this.#kind.read(puzzle, this.#source);
    const layers: Layers = {
      givens: source.givens,
      value: this.#flat(isUnset(value) ? source.attempt : value, source),
      ...checkedLayers(marks, source.size),
    };
    return { source, layers, hasValue: !isUnset(value) };
  }

  #loadState(source: Source, layers: Layers, isDirty: boolean): void {
    if (source.rules !== this.#source.rules) this.#start(source);
    this.#load(layers, isDirty);
    this.#source = source;
    this.#driver.run();
  }

  #useStateAttribute(applies: (source: Source) => boolean): void {
    this.#attempt('state', () => {
      const { source, layers } = this.#readState(this.getAttribute('state'));
      if (applies(source)) this.#loadState(source, layers, false);
    });
  }

  /** The entries and the marks that the attributes give for the current puzzle. */
  #useInitialWork(): void {
    if (this.hasAttribute('value')) this.#useValueAttribute();
    if (this.getAttribute('state')) this.#useStateAttribute((source) => source.key === this.#source.key);
  }

  /** Work that Back brought belongs to its own puzzle, which a script may set only later. */
  #useAwaited(): void {
    const [key, value, ...layers] = `${this.#driver.awaited}`.split(';');
    if (key !== this.#source.key) return;
    this.#driver.awaited = '';
    const [notes, corners, colors] = layers.map((bits) => Uint32Array.from(bits.split(','), Number));
    const { givens } = this.#source;
    this.#attempt('.saved', () => this.#load({ givens, value: this.#flat(value), notes, corners, colors }));
  }

  #showMarks(): void {
    const names = [...this.value].fill('');
    for (const [name, cells] of [['highlighted', this.#highlighted] as const, ...this.#marks]) {
      for (const cell of cells) names[cell] += ` ${name}`;
    }
    this.#markNames = names;
    this.#driver.run();
  }

  /** For what has no caller to throw to. `name` is an attribute's, or a property's after a dot. */
  #attempt(name: string, apply: () => void): boolean {
    this.#failures.delete(name);
    try {
      apply();
      return true;
    } catch (error) {
      this.#rejectUnlessCured(name, error);
      return false;
    }
  }

  /** Waits for the script to end, since what it sets next may cure the failure. */
  #rejectUnlessCured(name: string, error: unknown): void {
    this.#failures.set(name, error);
    const source = this.#source;
    queueMicrotask(() => {
      if (this.#failures.get(name) !== error) return;
      const field = name.replace('.', '');
      const complaint = `<${this.localName}> could not use its ${field}. ${(error as Error).message}`;
      console.error(complaint);
      if (field === 'state' || field === this.#kind.names[0]) this.#complaints.set(source, complaint);
      this.#driver.run();
      this.#driver.emit('rejected', { error });
    });
  }

  /** Right after the attributes, so that a property wins as it would have on a defined element. */
  #applyEarlyProperties(): void {
    for (const [name, value] of this.#earlyProperties.splice(0)) {
      this.#attempt(`.${name}`, () => Reflect.set(this, name, value));
    }
  }
}
