// A site's script, written against what release 17b520c added to the elements. Never edit it.
import { SudokuGrid } from '/dist/esm/grid.js';
import german from '/dist/esm/locales/de.js';
import { SudokuVariantGrid } from '/dist/esm/variant-grid.js';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const KILLER = { size: 4, rules: [{ type: 'cage', cells: [0, 1], sum: 3 }] };

function same(actual, expected) {
  const [found, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (found !== wanted) throw new Error(`Expected ${wanted}, but found ${found}.`);
}

const parts = (grid, name) => [...grid.shadowRoot.querySelectorAll(`[part~=${name}]`)];
const cellsWith = (grid, name) => parts(grid, 'cell').flatMap((cell, index) => (cell.matches(`[part~=${name}]`) ? [index] : []));

function classic(grid) {
  const events = [];
  for (const type of ['input', 'change', 'statechange']) grid.addEventListener(type, () => events.push(type));
  same([grid.keypad, grid.tidyNotes, grid.feedback, grid.labels.length, grid.willValidate], ['external', true, 'on', 1, true]);
  grid.cursor = 3;
  grid.notesMode = true;
  grid.press(4);
  grid.press('notes');
  grid.cursor = 2;
  same(grid.notes[3], [4]);
  events.length = 0;
  grid.press('4');
  same([events, grid.value[2], grid.notes[3], grid.canUndo, grid.canRedo], [['input', 'change', 'statechange'], '4', [], true, false]);
  grid.press('undo');
  same([grid.value[2], grid.canRedo], ['.', true]);
  grid.press('redo');
  grid.press('erase');
  grid.press(5);
  same([grid.validity.valid, cellsWith(grid, 'cursor'), cellsWith(grid, 'peer').length], [false, [2], 20]);
  grid.feedback = 'off';
  same([grid.validity.valid, cellsWith(grid, 'conflict')], [true, []]);
  grid.setCustomValidity('No');
  same([grid.checkValidity(), grid.validationMessage], [false, 'No']);
  grid.setCustomValidity('');
  grid.feedback = null;

  grid.marks = { wrong: [2], hint: [3], differs: [5], uncertain: [6], mine: [7] };
  same(Object.keys(grid.marks).flatMap((name) => cellsWith(grid, name)), [2, 3, 5, 6, 7]);
  const saved = JSON.stringify(grid.state);
  grid.press('clear');
  same(grid.value, PUZZLE);
  grid.state = JSON.parse(saved);
  same([grid.state.givens, grid.state.value[2], grid.state.notes.length], [PUZZLE, '5', 81]);
  grid.strings = german;
  same([grid.strings.redoKey, parts(grid, 'note').length], [german.redoKey, 81]);
  grid.strings = { wrong: 'a', hint: 'b', differs: 'c', uncertain: 'd', onFilled: 'e', redoKey: 'f', placed: 'g' };
  grid.keypad = 'on';
  grid.state = { givens: '5'.repeat(9).padEnd(81, '.') };
  same(parts(grid, 'placed').map((key) => key.value), ['5']);
  same(getComputedStyle(grid).getPropertyValue('--sudoku-peer-background').trim(), 'teal');
}

function variant(grid) {
  same([grid instanceof SudokuVariantGrid, grid.puzzle.rules, grid.unchecked, grid.symbols], [true, KILLER.rules, [], 'letters']);
  grid.press(4);
  same([grid.value, grid.report.violations[0].rule, grid.validity.valid], ['4...............', 'cage', false]);
  same([parts(grid, 'drawing').length > 0, parts(grid, 'legend').length, cellsWith(grid, 'conflict')], [true, 1, [0]]);
  grid.strings = { nameCage: 'box', ruleCage: 'Sums', clueAt: '{name}', brokenCage: 'Too much' };
  same(grid.validationMessage, 'Too much.');
  const { state } = grid;
  grid.puzzle = { size: 16 };
  grid.symbols = 'numbers';
  grid.press('C');
  same([grid.value[0], parts(grid, 'cell')[0].value], ['C', '12']);
  grid.state = state;
  same([grid.puzzle.size, grid.value[0]], [4, '4']);
  grid.puzzle = JSON.stringify({ size: 4, fog: true });
  same(grid.unchecked.length, 1);
}

export async function main() {
  document.body.innerHTML = `<form><label for="classic">Classic</label>
    <sudoku-grid id="classic" style="--sudoku-peer-background: teal" keypad="external" tidy-notes givens="${PUZZLE}"></sudoku-grid>
    <sudoku-variant-grid puzzle='${JSON.stringify(KILLER)}' symbols="letters"></sudoku-variant-grid></form>`;
  classic(document.querySelector('sudoku-grid'));
  variant(document.querySelector('sudoku-variant-grid'));
  SudokuGrid.define('own-grid');
  SudokuVariantGrid.define('own-variant');
  same([document.createElement('own-grid') instanceof SudokuGrid, document.createElement('own-variant').value.length], [true, 81]);
  return 'works';
}
