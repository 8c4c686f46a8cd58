// Cells, units and lists in English.
import type { Step } from './types.js';

export type Unit = Step['units'][number];

export function list(items: (string | number)[], word = 'and'): string {
  // A cell's name has a comma of its own.
  const gap = `${items[0]}`.includes(',') ? '; ' : ', ';
  return items.length > 1
    ? `${items.slice(0, -1).join(gap)} ${word} ${items[items.length - 1]}`
    : items.join();
}

export const place = (cell: number) => `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;
export const places = (cells: number[], word?: string) => list(cells.map(place), word);
export const aDigit = (digit: number) => `${digit === 8 ? 'an' : 'a'} ${digit}`;
export const unitName = ({ unit, index }: Unit) => `${unit} ${index + 1}`;

/** Such as "rows 1 and 4". */
export const lineNames = (lines: Unit[]) => `${lines[0].unit}s ${list(lines.map(({ index }) => index + 1))}`;

export function unitsOf(cell: number): Unit[] {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return [
    { unit: 'row', index: row },
    { unit: 'column', index: column },
    { unit: 'box', index: row - (row % 3) + Math.floor(column / 3) },
  ];
}

export const holds = ({ unit, index }: Unit, cell: number) =>
  unitsOf(cell).some((own) => own.unit === unit && own.index === index);

/** The first of the units that holds all the cells. */
export const sharedUnit = (cells: number[], units = unitsOf(cells[0])) =>
  units.find((unit) => cells.every((cell) => holds(unit, cell)));

/** The name of a unit that is known to hold all the cells. */
export const home = (cells: number[], units?: Unit[]) => unitName(sharedUnit(cells, units) as Unit);
