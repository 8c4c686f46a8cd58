/** Adds an SVG element to a parent. It is built without markup, which Trusted Types allow. */
export function svg(parent: Element, tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = parent.ownerDocument.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return parent.appendChild(element);
}
