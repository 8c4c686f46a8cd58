// Running the editor for an element: each command or event, and then all that follows from it.
import { type Command, Core, type Outcome, type Settings } from './core.js';
import { type FormControl, PUBLISH, submitImplicitly } from './form-control.js';
import { changedGiven } from './guards.js';
import { selectByPointer } from './pointer.js';
import { StepView } from './step-view.js';
import { adoptStyles } from './styles.js';

const EVENTS = 'keydown beforeinput input compositionend paste copy cut focusin mousedown click';

export class Driver {
  /** The step of a hint that is drawn over the board. */
  readonly stepView: StepView;
  /** As on `<input>`: once the value is edited or set, the attribute no longer moves it. */
  isDirty = false;
  /** What Back brought for a puzzle that has not been set yet: its key, the value and each layer's bits. */
  awaited = '';
  /** How to load the value and the marks that the running script has set, into a puzzle that it sets next. */
  readonly freshWork: Map<string, () => void> = new Map();
  #host: FormControl;
  #root: ShadowRoot;
  #core: Core;
  #settings: () => Omit<Settings, 'hasKeypad' | 'stepRules'>;
  #hasKeypad = false;
  #outcome?: Outcome;
  /** Equal for the same givens and rules. */
  #puzzle?: string;
  /** The value and the marks, as one text. */
  #work = '';
  /** The state that the host last heard of. */
  #announced?: string;
  /** How many calls are under way whose steps should count as one change. */
  #depth = 0;
  #onEvent = (event: Event) => this.run((engine) => engine.handle(event));

  constructor(host: FormControl, settings: () => Omit<Settings, 'hasKeypad' | 'stepRules'>) {
    [this.#host, this.#settings] = [host, settings];
    this.#root = host.attachShadow({ mode: 'open' });
    this.#core = new Core(this.#root);
    this.stepView = new StepView(this.#root);
    selectByPointer(this.#root, {
      size: () => settings().source.size,
      isOn: () => settings().multiple && !settings().disabled,
      hasChosen: () => this.outcome.chosen !== undefined,
      run: (command) => this.run(command),
    });
    for (const type of EVENTS.split(' ')) this.#root.addEventListener(type, this.#onEvent);
    // The pointer that decides on the keypad may have changed, and no listener watches for that.
    this.#root.addEventListener('touchstart', () => this.restyle(), { passive: true });
    this.#root.addEventListener('keypress', (event) => {
      if ((event as KeyboardEvent).key !== 'Enter' || event.defaultPrevented || !host.form) return;
      event.preventDefault();
      submitImplicitly(host.form);
    });
    // A click on a `<label>` arrives at the element itself. So does WebKit's `copy` from a read-only cell.
    host.addEventListener('click', (event) => event.composedPath()[0] === host && host.focus());
    host.addEventListener('copy', (event) => event.composedPath()[0] === host && this.#onEvent(event));
  }

  get outcome(): Outcome {
    return this.#outcome ?? (this.#update() as Outcome);
  }

  /** The style sheet alone decides when the keypad shows. */
  restyle(): void {
    const host = this.#host;
    if (!this.#outcome) this.run();
    adoptStyles(this.#root, this.#settings().source.css);
    const keypad = host.isConnected && this.#root.querySelector('[part=keypad]');
    const style = keypad ? host.ownerDocument.defaultView?.getComputedStyle(keypad) : undefined;
    this.#hasKeypad = host.getAttribute('keypad') === 'external' || style?.display === 'flex';
    this.run();
  }

  /** Runs a task, and then tells the host once if the state has changed. */
  batch(task: () => void): void {
    this.#announced ??= this.#summary();
    this.#depth++;
    try {
      task();
    } finally {
      if (--this.#depth === 0 && this.#announced !== this.#summary()) {
        this.#announced = this.#summary();
        this.emit('statechange');
      }
    }
  }

  /** @throws {SudokuError} `changed-given`, for a value that the host sets */
  run(command?: Command): void {
    this.batch(() => {
      const before = this.outcome;
      const outcome = this.#update(command);
      if (!outcome) return;
      const hasMoved = outcome.cursor !== before.cursor && this.#root.activeElement;
      if (outcome.wantsFocus || hasMoved) outcome.cursorInput?.focus();
      if (outcome.changedGiven !== undefined)
        throw changedGiven(outcome.changedGiven, this.#settings().source.size);
      if (outcome.pasted !== undefined) this.#paste(outcome.pasted);
      if (outcome.hostRedoes !== undefined)
        this.#settings().history?.[outcome.hostRedoes ? 'redo' : 'undo']();
      if (!outcome.edited) return;
      this.freshWork.clear();
      this.emit('input');
      this.emit('change');
      // A listener may have taken the edit back.
      if (outcome.solved && outcome.value !== before.value && this.outcome.solved) this.emit('solved');
    });
  }

  emit(type: string, detail?: object): void {
    this.#host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }

  #paste(text: string): void {
    try {
      const board = this.#settings().source.readPasted(text);
      this.run((engine) => engine.paste(board));
    } catch (error) {
      this.run((engine) => engine.refusePaste((error as Error).message));
      this.emit('rejected', { error });
    }
  }

  #summary(): string {
    const { cursor, selection, tool, chosen, canUndo, canRedo } = this.outcome;
    return [this.#puzzle, this.#work, cursor, selection, tool, chosen, canUndo, canRedo].join();
  }

  #update(command?: Command): Outcome | undefined {
    const settings = {
      ...this.#settings(),
      hasKeypad: this.#hasKeypad,
      stepRules: this.stepView.step?.rules ?? [],
    };
    const [{ source }, update] = [settings, (own: Settings) => this.#core.update(own, command)];
    const outcome = source.around ? source.around(this.#root, settings, update) : update(settings);
    if (!outcome) return;
    this.#outcome = outcome;
    this.#puzzle = source.key;
    this.#work = [outcome.value, outcome.notes, outcome.corners, outcome.colors].join(';');
    this.stepView.update(source);
    if (settings.complaint) this.#root.querySelector('[part=status]')?.prepend(`${settings.complaint} `);
    if (outcome.edited) [this.isDirty, this.awaited] = [true, ''];
    const { value, conflicts } = outcome;
    this.#host[PUBLISH]({
      value,
      states: { solved: outcome.solved, conflict: conflicts !== undefined },
      saved: this.awaited || (this.isDirty ? `${source.key};${this.#work}` : ''),
      flags: { customError: conflicts !== undefined, valueMissing: settings.required && value.includes('.') },
      message: conflicts ?? settings.strings.incomplete,
      anchor: outcome.faultInput ?? outcome.cursorInput,
    });
    return outcome;
  }
}
