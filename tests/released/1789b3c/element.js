// A site's script, written against what release 1789b3c added to the elements. Edit it only for an upgrade step.
import { SudokuGrid } from '/dist/esm/grid/light.js';
import { hint } from '/dist/esm/logic.js';
import '/dist/esm/variant-grid.js';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const STARTED = `534${PUZZLE.slice(3)}`;
const KILLER = { size: 4, rules: [{ type: 'cage', cells: [0, 1], sum: 3 }] };

function same(actual, expected) {
  const [found, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (found !== wanted) throw new Error(`Expected ${wanted}, but found ${found}.`);
}

const parts = (grid, name) => [...grid.shadowRoot.querySelectorAll(`[part~=${name}]`)];
const cellsWith = (grid, name) => parts(grid, 'cell').flatMap((cell, index) => (cell.matches(`[part~=${name}]`) ? [index] : []));

function classic(grid) {
  same([grid instanceof SudokuGrid, grid.value, grid.multiple, grid.coordinates], [true, STARTED, true, true]);
  same(parts(grid, 'coordinates').length > 0, true);
  grid.selection = [11, 3, 10];
  grid.notesMode = true;
  grid.press(2);
  same([grid.cursor, grid.selection, cellsWith(grid, 'selected'), grid.notes[3], grid.notes[11]], [10, [11, 3, 10], [3, 10, 11], [2], [2]]);
  same(getComputedStyle(parts(grid, 'selected')[0]).backgroundColor, 'rgb(0, 128, 128)');
  grid.press('undo');
  grid.selection = [0];
  grid.press('fill-notes');
  same([grid.notes[3], parts(grid, 'lit').length > 0], [[2, 6], true]);

  const [step] = hint(grid.givens, grid.value, { notes: grid.notes }).steps;
  grid.step = step;
  same([grid.step.technique, parts(grid, 'step')[0].childElementCount > 0], [step.technique, true]);
  grid.step = null;

  const calls = [];
  grid.history = { canUndo: true, canRedo: true, undo: () => calls.push('undo'), redo: () => calls.push('redo') };
  grid.press('undo');
  grid.redo();
  same([calls, grid.canRedo, grid.notes[3]], [['undo', 'redo'], true, [2, 6]]);
  grid.history = null;

  grid.state = JSON.stringify({ givens: PUZZLE });
  grid.readOnly = true;
  same([grid.value, grid.readonly, grid.hasAttribute('readonly')], [PUZZLE, true, true]);
  same(parts(grid, 'status')[0].textContent, '');
  grid.strings = { selected: 'a', selection: '{count}' };
}

function variant(grid) {
  same([grid.puzzle.rules, grid.value[0]], [KILLER.rules, '1']);
  grid.highlightedRules = [0];
  grid.press('fill-notes');
  same([grid.highlightedRules, grid.notes[1]], [[0], [2]]);
  const drawings = [{ type: 'text', points: [[0.5, 0.5]], text: 'Hello', size: 0.3, fill: '#ff0000' }];
  grid.puzzle = { size: 4, drawings };
  same([parts(grid, 'drawing').some((layer) => layer.textContent.includes('Hello')), grid.unchecked.length > 0], [true, true]);
  grid.puzzle = JSON.stringify({ ...KILLER, unchecked: ['fog'] });
  same(grid.unchecked, ['fog']);
}

async function plainScript() {
  const script = Object.assign(document.createElement('script'), { src: '/dist/valid-sudoku.js' });
  await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
  same([validSudoku.isValid(PUZZLE), validSudoku.validate(STARTED).filled], [true, 31]);
}

export async function main() {
  document.body.innerHTML = `
    <sudoku-grid multiple coordinates style="--sudoku-selection-background: teal" state='${JSON.stringify({ givens: PUZZLE, value: STARTED })}'><svg></svg></sudoku-grid>
    <sudoku-variant-grid state='${JSON.stringify({ puzzle: KILLER, value: '1...............' })}'></sudoku-variant-grid>`;
  classic(document.querySelector('sudoku-grid'));
  variant(document.querySelector('sudoku-variant-grid'));
  await plainScript();
  return 'works';
}
