// A user's program, written against the types of release 11af3d1. Never edit it.
import {
  type Board,
  type Cell,
  type Conflict,
  checkAttempt,
  isValid,
  type Report,
  SudokuError,
  Verdict,
  validate,
  validateMany,
} from 'valid-sudoku';
import { SudokuGrid } from 'valid-sudoku/grid';
import { type MethodName, methods } from 'valid-sudoku/methods';
import { type Analysis, analyze, countSolutions, explainUnsolvable } from 'valid-sudoku/solve';
import { type Entry, format, parse, parseAll, parseStream } from 'valid-sudoku/text';

const cells: Cell[] = ['1', 2, null];
const boards: Board[] = ['', cells, [cells], new Uint8Array(81)];
const conflict: Conflict = { unit: 'box', index: 0, digit: 1, cells: [0, 1] };
const report: Report = {
  valid: false,
  complete: false,
  solved: false,
  filled: 2,
  conflicts: [conflict],
  conflictCells: [0, 1],
};

export function validating(): [boolean[], Report[], number[], Uint8Array[], 2] {
  const method: MethodName = 'bitTablesU16';
  return [
    [...boards.map(isValid), ...boards.map(methods[method])],
    [report, ...boards.map(validate)],
    checkAttempt(boards[0], boards[1]).changedGivens,
    [validateMany(''), validateMany(new Uint8Array()), validateMany(['a'] as const)],
    Verdict.Conflict,
  ];
}

export const unitName = (found: Conflict): 'row' | 'column' | 'box' => found.unit;

export function solving(board: Board): string | number[] | Conflict[] | number {
  const analysis: Analysis = analyze(board);
  switch (analysis.status) {
    case 'conflict':
      return analysis.conflicts;
    case 'unsolvable':
      return explainUnsolvable(board);
    case 'unique':
      return analysis.solution;
    case 'multiple':
      return analysis.solutions[1].length + analysis.differingCells[0] + countSolutions(board, 9);
    default:
      return analysis satisfies never;
  }
}

function describe(entry: Entry): string {
  if ('board' in entry) return `${entry.line} ${entry.board} ${entry.attempt?.length}`;
  const { code, cell, line, column }: { code: string; cell?: number; line?: number; column?: number } =
    entry.error;
  return [code, cell, line, column, entry.error instanceof SudokuError].join();
}

export async function reading(chunks: AsyncIterable<string | Uint8Array>): Promise<string[]> {
  const texts = [format(parse('')), format(parse(new Uint8Array()), 'tsv'), ...parseAll('').map(describe)];
  for (const source of [chunks, new Blob(), new ReadableStream<Uint8Array>()]) {
    for await (const entry of parseStream(source)) texts.push(describe(entry));
  }
  return [...texts, describe({ line: 1, error: new SudokuError('own', 'Mine.', { line: 1 }) })];
}

export function embedding(): unknown[] {
  SudokuGrid.define('own-tag');
  const grid: SudokuGrid = document.createElement('sudoku-grid');
  grid.givens = boards[1];
  grid.value = boards[2];
  grid.notes = [[1]] as const;
  grid.highlighted = new Set([1]);
  grid.strings = { valid: 'Fine.' };
  grid.keypad = 'on';
  grid.name = 'board';
  grid.readonly = grid.disabled = grid.required = grid.advance = true;
  const texts: string[] = [grid.givens, grid.value, grid.name, grid.validationMessage, grid.strings.solved];
  const flags: boolean[] = [grid.readonly, grid.disabled, grid.required, grid.advance, grid.validity.valid];
  const lists: number[][] = [...grid.notes, grid.highlighted, grid.report.conflictCells];
  const form: HTMLFormElement | null = grid.form;
  grid.addEventListener('rejected', ({ detail }) => detail.error.code.length);
  grid.addEventListener('solved', function () {
    this.undo();
    this.redo();
    this.clear();
    this.focus({ preventScroll: true });
  });
  grid.addEventListener('keydown', ({ key }) => key.length, { capture: true });
  return [texts, flags, lists, form, grid.keypad, grid.checkValidity() && grid.reportValidity()];
}

export class OwnGrid extends SudokuGrid {
  static override readonly observedAttributes: string[] = [...SudokuGrid.observedAttributes, 'level'];
}
