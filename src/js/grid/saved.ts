// The user's work as the browser keeps it for Back. Earlier releases wrote the same text.
import { digitsOf } from '../numbers.js';
import { flat } from '../symbols.js';

/** The puzzle's key, the value, and each cell's marks with commas between cells. */
export const savedText = (key: string, value: string, notes: Uint32Array) =>
  `${key} ${value} ${Array.from(notes, (bits) => (bits ? flat(digitsOf(bits)) : ''))}`;

export function readSaved(text: string): { key: string; value: string; notes?: number[][] } {
  const [key, value, notes] = text.split(' ');
  const digits = (marks: string) => [...marks.replace('.', '')].map((mark) => Number.parseInt(mark, 36));
  return { key, value, notes: notes ? notes.split(',').map(digits) : undefined };
}
