// Giving an element the grid's shadow root, styles and form support.
import { buildMarkup } from '../generated/grid.js';
import { css } from '../generated/grid-styles.js';

let template: DocumentFragment | undefined;
const sheets = new WeakMap<Document, CSSStyleSheet>();

export function attachShadow(host: HTMLElement): ShadowRoot {
  const root = host.attachShadow({ mode: 'open' });
  template ??= buildMarkup(document);
  root.append(template.cloneNode(true));
  return root;
}

/** Nothing where custom elements cannot join forms, as in jsdom and Firefox before 98. */
export function formInternals(host: HTMLElement): ElementInternals | undefined {
  const internals = host.attachInternals?.();
  return typeof internals?.setFormValue === 'function'
    ? Object.assign(internals, { role: 'group' })
    : undefined;
}

/** A sheet belongs to one document, so call this whenever the element may have changed documents. */
export function adoptStyles(root: ShadowRoot): void {
  const owner = root.ownerDocument;
  if (!root.adoptedStyleSheets) {
    // Only for older engines: a strict content security policy would block it.
    if (!root.querySelector('style')) root.appendChild(owner.createElement('style')).textContent = css;
  } else if (owner.defaultView && root.adoptedStyleSheets.length === 0) {
    let sheet = sheets.get(owner);
    if (!sheet) {
      sheet = new owner.defaultView.CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(owner, sheet);
    }
    root.adoptedStyleSheets = [sheet];
  }
}
