import { type Board, isValid, type Report, SudokuError, Verdict, validate, validateMany } from 'valid-sudoku';
import { SudokuGrid } from 'valid-sudoku/grid';
import { type MethodName, methods } from 'valid-sudoku/methods';
import { type Analysis, analyze } from 'valid-sudoku/solve';
import { type Entry, parseAll } from 'valid-sudoku/text';

const flat = '5.......5'.padEnd(81, '.');
const board: Board = flat;
const report: Report = validate(board);
const analysis: Analysis = analyze(board);
const entries: Entry[] = parseAll('5'.repeat(80));
const method: MethodName = 'bitTablesU16';

export function inBrowser(): void {
  SudokuGrid.define('my-grid');
  const grid = document.createElement('sudoku-grid');
  grid.value = [[1, null]];
  grid.addEventListener('rejected', ({ detail }) => detail.error.code.length + grid.value.length);
  // @ts-expect-error: the report is read-only
  grid.report = report;
  // @ts-expect-error: a number is no board
  isValid(5);
}

console.log(
  [
    report.conflictCells,
    analysis.status,
    'error' in entries[0] && entries[0].error instanceof SudokuError,
    methods[method](board),
    validateMany(flat)[0] === Verdict.Conflict,
  ].join(' '),
);
