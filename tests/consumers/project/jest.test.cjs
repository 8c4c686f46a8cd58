const { isValid, SudokuError, validate, validateMany } = require('valid-sudoku');
const { analyze } = require('valid-sudoku/solve');
const { parse } = require('valid-sudoku/text');
const { SudokuGrid } = require('valid-sudoku/grid');

const CLASH = '5.......5'.padEnd(81, '.');

test('the functions work', () => {
  expect([isValid(CLASH), isValid('.'.repeat(81))]).toEqual([false, true]);
  expect(validate(CLASH).conflictCells).toEqual([0, 8]);
  expect([...validateMany(Buffer.from(`${CLASH}\n#`))]).toEqual([2, 4]);
  expect(analyze(parse(CLASH.replaceAll('.', '·'))).status).toBe('conflict');
  expect(() => parse('')).toThrow(SudokuError);
});

test('the element works where there is a DOM', () => {
  if (typeof document === 'undefined') return expect(SudokuGrid.define()).toBeUndefined();
  document.body.innerHTML = `<sudoku-grid value="${CLASH}"></sudoku-grid>`;
  expect(document.body.firstChild.shadowRoot.querySelectorAll('[aria-invalid=true]')).toHaveLength(2);
});
