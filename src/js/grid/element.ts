import type { SudokuError } from '../error.js';
import { eventTypes, type Grid } from '../generated/grid.js';
import type { Board, Report } from '../types.js';
import { Core, pass } from './core.js';
import { checkedCells, checkedStrings, noteMasks } from './guards.js';
import { adoptStyles, attachShadow, formInternals } from './shadow.js';
import type { Strings } from './strings.js';

/** What Rust leaves for the element to do after an event. */
interface Outcome {
  edited: boolean;
  solved: boolean;
  wantsFocus: boolean;
  error?: SudokuError;
}

interface EventMap extends HTMLElementEventMap {
  solved: Event;
  rejected: CustomEvent<{ error: SudokuError }>;
}

const EMPTY = '.'.repeat(81);
const DEFAULT_STRINGS = checkedStrings({});
/** In the order in which they have to be applied. */
const PROPERTIES =
  'givens value notes highlighted strings name readonly disabled required advance keypad'.split(' ');

// On a server there is no HTMLElement, and the class only has to exist.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};
const registered = new WeakSet<object>();

/**
 * An editable Sudoku grid that marks duplicates as you type.
 *
 * @tag sudoku-grid
 * @attr {string} givens - The puzzle's fixed digits, as 81 characters.
 * @attr {string} value - The initial board, as 81 characters.
 * @attr {string} name - The name under which a form submits the value.
 * @attr {boolean} readonly - The user can move and copy, but not edit.
 * @attr {boolean} disabled - The grid takes no focus and is left out of its form.
 * @attr {boolean} required - The form is invalid until every cell is filled.
 * @attr {boolean} advance - Typing moves on to the next cell.
 * @attr {'auto' | 'on' | 'off'} keypad - When the keypad shows.
 * @fires {Event} input - The user made an edit.
 * @fires {Event} change - Follows each `input`.
 * @fires {Event} solved - The user's edit left the board valid and complete.
 * @fires {CustomEvent<{ error: SudokuError }>} rejected - A paste or an attribute could not be used.
 * @csspart grid - The table.
 * @csspart cell - Each of the 81 inputs.
 * @csspart given - A cell that holds a given.
 * @csspart conflict - A cell whose digit repeats.
 * @csspart highlighted - A cell that the host has marked.
 * @csspart keypad - The group of buttons.
 * @csspart status - The line that gives the verdict.
 * @cssprop --sudoku-size - The width of the grid.
 * @cssprop --sudoku-font - The font family of the digits.
 * @cssprop --sudoku-background - Behind cells and keys.
 * @cssprop --sudoku-given-color - Givens and keys.
 * @cssprop --sudoku-entry-color - Entries, pencil marks and the focus ring.
 * @cssprop --sudoku-line-color - The lines between cells.
 * @cssprop --sudoku-frame-color - The lines around boxes.
 * @cssprop --sudoku-conflict-color - A repeated digit and its ring.
 * @cssprop --sudoku-conflict-background - A row, column or box with a conflict.
 * @cssprop --sudoku-same-background - Cells with the same digit as the current one.
 * @cssprop --sudoku-highlight-color - The dashes around a highlighted cell.
 */
export class SudokuGrid extends Base {
  static readonly formAssociated: boolean = true;
  static readonly observedAttributes: string[] = [
    'givens',
    'value',
    'readonly',
    'disabled',
    'required',
    'advance',
    'keypad',
  ];

  /** Registers the element under a tag, unless that tag is taken or there is no DOM. */
  static define(tag: string = 'sudoku-grid'): void {
    if (!globalThis.customElements || customElements.get(tag)) return;
    // A registry takes each class only once.
    customElements.define(tag, registered.has(this) ? class extends this {} : this);
    registered.add(this);
  }

  declare addEventListener: (<Type extends keyof EventMap>(
    type: Type,
    listener: (this: SudokuGrid, event: EventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement['addEventListener'];

  #core = new Core(this);
  #root = attachShadow(this);
  #internals = formInternals(this);
  #strings = DEFAULT_STRINGS;
  #highlighted: number[] = [];
  #formDisabled = false;
  /** As on `<input>`: once the value is edited or set, the attribute no longer moves it. */
  #isDirty = false;
  #attributeErrors = new Map<string, unknown>();
  #earlyProperties: [string, unknown][] = [];

  constructor() {
    super();
    for (const type of eventTypes()) this.#root.addEventListener(type, (event) => this.#onEvent(event));
    // The pointer that decides on the keypad may have changed, and no listener watches for that.
    this.#root.addEventListener('touchstart', () => this.#change(), { passive: true });
    // A click on a `<label>` arrives at the element itself.
    this.addEventListener('click', (event) => event.composedPath()[0] === this && this.focus());
    // So does WebKit's `copy`, when the cells are read-only.
    this.addEventListener('copy', (event) => event.composedPath()[0] === this && this.#onEvent(event));

    // Properties set before the element was defined would hide its accessors.
    for (const name of PROPERTIES.filter((name) => Object.keys(this).includes(name))) {
      this.#earlyProperties.push([name, Reflect.get(this, name)]);
      Reflect.deleteProperty(this, name);
    }
    if (this.#earlyProperties.length > 0) queueMicrotask(() => this.#applyEarlyProperties());
  }

  /** The puzzle's fixed digits. Setting it starts a new puzzle. */
  get givens(): string {
    return this.#use((grid) => grid.givens());
  }
  set givens(board: Board) {
    pass(board);
    this.#change((grid) => grid.setGivens());
    this.#isDirty = false;
  }

  /** The whole board, givens included. */
  get value(): string {
    return this.#use((grid) => grid.value());
  }
  set value(board: Board) {
    this.#setValue(board);
    this.#isDirty = true;
  }

  /** The same as `validate(value)`. */
  get report(): Report {
    return this.#use((grid) => grid.report());
  }

  /** The pencil marks: for each of the 81 cells, its digits. */
  get notes(): number[][] {
    return this.#use((grid) => grid.notes());
  }
  set notes(notes: readonly (readonly number[])[]) {
    const masks = noteMasks(notes);
    this.#change((grid) => grid.setNotes(masks));
  }

  /** The indexes of cells that the host wants marked. */
  get highlighted(): number[] {
    return [...this.#highlighted];
  }
  set highlighted(cells: Iterable<number>) {
    this.#highlighted = checkedCells(cells);
    this.#change();
  }

  /** Every visible and spoken text. Those left out are in English. */
  get strings(): Readonly<Strings> {
    return this.#strings;
  }
  set strings(strings: Partial<Strings>) {
    this.#strings = checkedStrings(strings);
    this.#change((grid) => grid.setStrings(this.#strings));
  }

  /** The name under which a form submits the value. */
  get name(): string {
    return this.getAttribute('name') ?? '';
  }
  set name(name: string) {
    this.setAttribute('name', name);
  }

  /** When the keypad shows. `auto` is on a touch screen. */
  get keypad(): 'auto' | 'on' | 'off' {
    const keypad = this.getAttribute('keypad');
    return keypad === 'on' || keypad === 'off' ? keypad : 'auto';
  }
  set keypad(keypad: 'auto' | 'on' | 'off') {
    this.setAttribute('keypad', keypad);
  }

  /** The user can move and copy, but not edit. */
  get readonly(): boolean {
    return this.hasAttribute('readonly');
  }
  set readonly(on: boolean) {
    this.#toggle('readonly', on);
  }

  /** The grid takes no focus and is left out of its form. */
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }
  set disabled(on: boolean) {
    this.#toggle('disabled', on);
  }

  /** The form is invalid until every cell is filled. */
  get required(): boolean {
    return this.hasAttribute('required');
  }
  set required(on: boolean) {
    this.#toggle('required', on);
  }

  /** Typing moves on to the next cell. */
  get advance(): boolean {
    return this.hasAttribute('advance');
  }
  set advance(on: boolean) {
    this.#toggle('advance', on);
  }

  /** The form that the grid belongs to. */
  get form(): HTMLFormElement | null {
    return this.#internals?.form ?? null;
  }

  /** `customError` for a duplicate; `valueMissing` for a required grid with an empty cell. */
  get validity(): ValidityState {
    return this.#internals?.validity as ValidityState;
  }

  /** What is wrong, in words. */
  get validationMessage(): string {
    return this.#internals?.validationMessage ?? '';
  }

  /** Takes back the last edit. */
  undo(): void {
    this.#change((grid) => grid.undo());
  }

  /** Makes the last undone edit again. */
  redo(): void {
    this.#change((grid) => grid.redo());
  }

  /** Erases every entry and pencil mark, as one step that can be undone. */
  clear(): void {
    this.#change((grid) => grid.clear());
    this.#isDirty = true;
  }

  /** Focuses the current cell. */
  override focus(options?: FocusOptions): void {
    this.#currentCell()?.focus(options);
  }

  /** Whether the grid lets its form be submitted. */
  checkValidity(): boolean {
    return this.#internals?.checkValidity() ?? this.report.valid;
  }

  /** As `checkValidity`, and tells the user what is wrong. */
  reportValidity(): boolean {
    return this.#internals?.reportValidity() ?? this.report.valid;
  }

  /** @internal */
  connectedCallback(): void {
    adoptStyles(this.#root);
    this.#applyEarlyProperties();
    this.#change();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#use(() => {});
  }

  /** @internal */
  attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (name === 'givens') {
      // Writing the same attribute again, as templates do, must not wipe the user's work.
      if (text === old && (text || EMPTY).replaceAll('0', '.') === this.givens) return;
      if (this.#tryAttribute(name, () => Object.assign(this, { givens: text || EMPTY })))
        this.#useValueAttribute();
    } else if (name === 'value') {
      if (!this.#isDirty) this.#useValueAttribute();
    } else {
      this.#change();
    }
  }

  /** @internal */
  formResetCallback(): void {
    const { givens } = this;
    this.givens = givens;
    this.#useValueAttribute();
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.#formDisabled = disabled;
    this.#change();
  }

  /** @internal */
  formStateRestoreCallback(state: string): void {
    this.#tryAttribute('state', () => Object.assign(this, { value: state }));
  }

  #use<Result>(task: (grid: Grid) => Result): Result {
    return this.#core.use((grid, isFresh) => {
      if (isFresh) grid.setStrings(this.#strings);
      return task(grid);
    });
  }

  /** Makes a change, then brings the view and the form up to date. */
  #change(task?: (grid: Grid) => void): void {
    const isTouch = this.keypad === 'auto' && (globalThis.matchMedia?.('(pointer: coarse)').matches ?? false);
    const disabled = this.disabled || this.#formDisabled;
    const [value, conflicts] = this.#use((grid): [string, string | undefined] => {
      task?.(grid);
      grid.configure(
        this.readonly,
        disabled,
        this.advance,
        isTouch || this.keypad === 'on',
        Uint8Array.from(this.#highlighted),
      );
      grid.paint(this.#root);
      return [grid.value(), grid.conflicts()];
    });
    const validity = {
      customError: conflicts !== undefined,
      valueMissing: this.required && value.includes('.'),
    };
    // A browser refuses an empty message.
    this.#internals?.setFormValue(value);
    this.#internals?.setValidity(
      validity,
      (conflicts ?? this.#strings.incomplete) || ' ',
      this.#currentCell(),
    );
  }

  #onEvent(event: Event): void {
    if (this.#core.busy) return;
    const outcome: Outcome | undefined = this.#use((grid) => grid.handle(event));
    if (!outcome) return;
    this.#isDirty ||= outcome.edited;
    this.#change();
    if (outcome.wantsFocus) this.focus();
    if (outcome.error) this.#emit('rejected', { error: outcome.error });
    if (outcome.edited) for (const type of ['input', 'change']) this.#emit(type);
    if (outcome.solved) this.#emit('solved');
  }

  #emit(type: string, detail?: object): void {
    const event = new CustomEvent(type, { bubbles: true, composed: true, detail });
    this.dispatchEvent(event);
  }

  #currentCell(): HTMLElement | undefined {
    return this.#root.querySelector<HTMLElement>('input[tabindex="0"]') ?? undefined;
  }

  /** Frameworks pass `''` for an attribute that is present. */
  #toggle(name: string, on: unknown): void {
    this.toggleAttribute(name, on === '' || Boolean(on));
  }

  #setValue(board: Board): void {
    pass(board);
    this.#change((grid) => grid.setValue());
  }

  #useValueAttribute(): void {
    this.#tryAttribute('value', () => this.#setValue(this.getAttribute('value') || EMPTY));
  }

  /** A failure is reported a moment later, and only if no other attribute has cured it by then. */
  #tryAttribute(name: string, apply: () => void): boolean {
    this.#attributeErrors.delete(name);
    try {
      apply();
      return true;
    } catch (error) {
      this.#attributeErrors.set(name, error);
      queueMicrotask(() => {
        if (this.#attributeErrors.get(name) === error) this.#emit('rejected', { error });
      });
      return false;
    }
  }

  /** After the attributes, so that a property wins as it would have on a defined element. */
  #applyEarlyProperties(): void {
    for (const [name, value] of this.#earlyProperties.splice(0)) {
      this.#tryAttribute(`.${name}`, () => Reflect.set(this, name, value));
    }
  }
}
