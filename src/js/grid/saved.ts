// The user's work as the browser keeps it for Back. Earlier releases wrote the same text, up to the notes.
import { digitsOf } from '../numbers.js';
import { flat } from '../symbols.js';
import type { Outcome } from './core.js';

const layerText = (layer: Uint32Array) =>
  layer.some(Boolean) ? `${Array.from(layer, (bits) => (bits ? flat(digitsOf(bits)) : ''))}` : '';

/** The value, and each layer of marks with commas between its cells. The puzzle's key goes before it. */
export const savedText = ({ value, notes, corners, colors }: Outcome) =>
  [value, ...[notes, corners, colors].map(layerText)].join(' ');

export function readSaved(text: string): Record<string, unknown> {
  const [key, value, ...layers] = text.split(' ');
  const digits = (marks: string) => [...marks.replace('.', '')].map((mark) => Number.parseInt(mark, 36));
  const [notes, corners, colors] = layers.map((layer) => (layer ? layer.split(',').map(digits) : null));
  return { key, value, notes, corners, colors };
}
