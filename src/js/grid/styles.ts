// Giving a shadow root the grid's styles.

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A sheet belongs to one document, so call this whenever the element may have changed documents. */
export function adoptStyles(root: ShadowRoot, css: string): void {
  const owner = root.ownerDocument;
  // jsdom has no adopted sheets, and needs no styles.
  if (!owner.defaultView || root.adoptedStyleSheets?.length !== 0) return;
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheet = new owner.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(owner, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
