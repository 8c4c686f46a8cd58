const registered = new WeakSet<object>();

/** Registers an element under a tag, unless that tag is taken or there is no DOM. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!globalThis.customElements || customElements.get(tag)) return;
  // A registry takes each class only once.
  customElements.define(tag, registered.has(element) ? class extends element {} : element);
  registered.add(element);
}
