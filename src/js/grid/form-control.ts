// What any custom element needs in order to act like an `<input>` in a form.

// On a server there is no HTMLElement, and the class only has to exist.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** With no submit button, Enter submits only if there is no other field of these. */
const TEXT_TYPES = /^(text|search|url|tel|email|password|date|month|week|time|datetime-local|number)$/;

/** @internal */
export const PUBLISH = Symbol();

/** @internal */
export interface FormFacts {
  value: string;
  /** What Back brings back. */
  saved: string;
  /** For `:state()`. */
  states: Record<string, boolean>;
  flags: ValidityStateFlags;
  message: string;
  /** Where the browser shows the message. */
  anchor?: HTMLElement;
}

/** @internal As Enter does in an `<input>`. */
export function submitImplicitly(form: HTMLFormElement): void {
  const controls = [...(form.getRootNode() as Document).querySelectorAll<HTMLInputElement>('button, input')];
  const own = controls.filter((control) => control.form === form);
  const button = own.find(({ type }) => type === 'submit' || type === 'image');
  if (button) button.click();
  else if (!own.some(({ type }) => TEXT_TYPES.test(type))) HTMLFormElement.prototype.requestSubmit.call(form);
}

export class FormControl extends Base {
  static readonly formAssociated: boolean = true;

  /** Nothing where custom elements cannot join forms, as in jsdom and Firefox before 98. */
  #internals?: ElementInternals;
  #facts?: FormFacts;
  #customMessage = '';

  constructor() {
    super();
    const internals = this.attachInternals?.();
    if (typeof internals?.setFormValue === 'function')
      this.#internals = Object.assign(internals, { role: 'group' });
  }

  /** The name under which a form submits the value. */
  get name(): string {
    return this.getAttribute('name') ?? '';
  }
  set name(name: string | null | undefined) {
    reflect(this, 'name', name);
  }

  /** The form that the grid belongs to. Setting an id, as frameworks do, sets the attribute. */
  get form(): HTMLFormElement | null {
    return this.#internals?.form ?? null;
  }
  set form(id: HTMLFormElement | string | null | undefined) {
    reflect(this, 'form', typeof id === 'object' ? id?.getAttribute('id') : id);
  }

  /** The user can move and copy, but not edit. */
  get readonly(): boolean {
    return this.hasAttribute('readonly');
  }
  set readonly(on: boolean | null | undefined | '') {
    this.toggleAttribute('readonly', Boolean(on));
  }

  /** The same as `readonly`, under the name that `<input>` has. */
  get readOnly(): boolean {
    return this.readonly;
  }
  set readOnly(on: boolean | null | undefined | '') {
    this.readonly = on;
  }

  /** The grid takes no focus and is left out of its form. */
  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }
  set disabled(on: boolean | null | undefined | '') {
    this.toggleAttribute('disabled', Boolean(on));
  }

  /** The form is invalid until every cell is filled. */
  get required(): boolean {
    return this.hasAttribute('required');
  }
  set required(on: boolean | null | undefined | '') {
    this.toggleAttribute('required', Boolean(on));
  }

  /** The `<label>` elements that name it. */
  get labels(): NodeList {
    return this.#internals?.labels as NodeList;
  }

  /** False while it is read-only or disabled. */
  get willValidate(): boolean {
    return !this.readonly && (this.#internals?.willValidate ?? !this.disabled);
  }

  /** `customError` for a duplicate; `valueMissing` for a required grid with an empty cell. */
  get validity(): ValidityState {
    return this.#internals?.validity as ValidityState;
  }

  /** What is wrong, in words. */
  get validationMessage(): string {
    return (this.willValidate && this.#internals?.validationMessage) || '';
  }

  /** Makes the grid invalid with this message, until it is set to `''`. */
  setCustomValidity(message: string): void {
    this.#customMessage = `${message}`;
    if (this.#facts) this[PUBLISH](this.#facts);
  }

  /** Whether the grid lets its form be submitted. */
  checkValidity(): boolean {
    return this.#internals?.checkValidity() ?? !(this.#customMessage || this.#facts?.flags.customError);
  }

  /** As `checkValidity`, and tells the user what is wrong. */
  reportValidity(): boolean {
    return this.#internals?.reportValidity() ?? this.checkValidity();
  }

  /** @internal */
  [PUBLISH](facts: FormFacts): void {
    this.#facts = facts;
    const [flags, custom] = [this.willValidate ? { ...facts.flags } : {}, this.#customMessage];
    if (custom) flags.customError = true;
    this.#internals?.setFormValue(facts.value, facts.saved);
    // A browser refuses an empty message.
    this.#internals?.setValidity(flags, custom || facts.message || ' ', facts.anchor);
    try {
      for (const [name, isOn] of Object.entries(facts.states))
        this.#internals?.states[isOn ? 'add' : 'delete'](name);
    } catch {
      // Older engines have no custom states, or only dashed ones.
    }
  }
}

/** @internal Sets an attribute, or removes it for an empty value. */
export function reflect(element: Element, name: string, value: string | null | undefined): void {
  if (value === null || value === undefined || value === '') element.removeAttribute(name);
  else element.setAttribute(name, value);
}
