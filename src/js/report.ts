// Reports as objects. Rust calls the first three functions with its findings.
import type { Conflict, Report } from './types.js';

let conflicts: Conflict[] = [];
let changedGivens: number[] = [];

export function addConflict(kind: number, index: number, digit: number): void {
  conflicts.push({ unit: (['row', 'column', 'box'] as const)[kind], index, digit, cells: [] });
}

export function addCell(cell: number): void {
  conflicts[conflicts.length - 1].cells.push(cell);
}

export function addChangedGiven(cell: number): void {
  changedGivens.push(cell);
}

export function takeConflicts(): Conflict[] {
  const found = conflicts;
  conflicts = [];
  return found;
}

export function takeChangedGivens(): number[] {
  const found = changedGivens;
  changedGivens = [];
  return found;
}

/** The findings since the last call. An attempt that changes givens is not valid, whatever its conflicts. */
export function takeReport(filled: number): Report {
  const [valid, complete] = [conflicts.length + changedGivens.length === 0, filled === 81];
  const conflictCells = [...new Set(conflicts.flatMap(({ cells }) => cells))].sort((a, b) => a - b);
  return { valid, complete, solved: valid && complete, filled, conflicts: takeConflicts(), conflictCells };
}
