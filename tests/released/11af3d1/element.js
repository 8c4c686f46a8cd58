// A site's script, written against the element of release 11af3d1. Never edit it.
import { SudokuGrid } from '/dist/esm/grid.js';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
const STRINGS = `grid cell given highlighted notes separator row column box twice repeated conflicts
  manyConflicts valid solved incomplete onGiven notADigit notesOn notesOff pasteRefused keypad eraseKey
  notesKey undoKey`.split(/\s+/);

function same(actual, expected) {
  const [found, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (found !== wanted) throw new Error(`Expected ${wanted}, but found ${found}.`);
}

function codeOf(task) {
  try {
    task();
  } catch (error) {
    return error.code;
  }
}

export async function main() {
  document.body.innerHTML = `<style>
      sudoku-grid { --sudoku-size: 300px; --sudoku-font: serif; --sudoku-background: rgb(1, 1, 1);
        --sudoku-given-color: rgb(2, 2, 2); --sudoku-entry-color: rgb(3, 3, 3);
        --sudoku-conflict-color: rgb(4, 4, 4); --sudoku-conflict-background: rgb(5, 5, 5);
        --sudoku-line-color: rgb(6, 6, 6); --sudoku-frame-color: rgb(7, 7, 7);
        --sudoku-highlight-color: rgb(8, 8, 8); --sudoku-same-background: rgb(9, 9, 9); }
      sudoku-grid::part(given) { font-style: italic; }
    </style>
    <form><sudoku-grid name="board" required advance keypad="on" value="${'..4'.padEnd(81, '0')}"
      givens="${PUZZLE}"></sudoku-grid></form>`;
  const [form, grid] = [document.forms[0], document.querySelector('sudoku-grid')];
  const parts = (name) => [...grid.shadowRoot.querySelectorAll(`[part~=${name}]`)];
  const cells = parts('cell');
  const where = (name) => parts(name).map((cell) => cells.indexOf(cell));
  const events = [];
  for (const type of ['input', 'change', 'solved', 'rejected']) {
    document.addEventListener(type, (event) => events.push(event.detail?.error?.code ?? type));
  }
  const type = (cell, data) => {
    const options = { inputType: 'insertText', data, bubbles: true, cancelable: true, composed: true };
    cells[cell].dispatchEvent(new InputEvent('beforeinput', options));
  };

  same([grid instanceof SudokuGrid, grid.form === form, grid.name, grid.keypad], [true, true, 'board', 'on']);
  same([grid.required, grid.advance, grid.readonly, grid.disabled], [true, true, false, false]);
  same([grid.givens, grid.value.slice(0, 4), new FormData(form).get('board')], [PUZZLE, '534.', grid.value]);
  same(['grid', 'keypad', 'status', 'given', 'cell'].map((name) => parts(name).length), [1, 1, 1, 30, 81]);
  same([cells[2].localName, cells[2].value, cells[3].value], ['input', '4', '']);
  same([grid.checkValidity(), grid.validity.valueMissing], [false, true]);

  type(6, '5');
  same([events.splice(0), grid.report.conflictCells, where('conflict')], [['input', 'change'], [0, 6], [0, 6]]);
  same([cells[6].getAttribute('aria-invalid'), grid.validity.customError], ['true', true]);
  same([parts('status')[0].textContent, grid.validationMessage], Array(2).fill('5 twice in row 1.'));
  const style = (cell) => getComputedStyle(cells[cell]);
  same([80, 40, 6].map((cell) => style(cell).color), ['rgb(2, 2, 2)', 'rgb(3, 3, 3)', 'rgb(4, 4, 4)']);
  same([40, 3].map((cell) => style(cell).backgroundColor), ['rgb(1, 1, 1)', 'rgb(5, 5, 5)']);
  same([grid.offsetWidth, style(0).fontStyle, style(0).fontFamily], [300, 'italic', 'serif']);

  same(STRINGS.filter((name) => typeof grid.strings[name] !== 'string'), []);
  grid.strings = { twice: '{digit} zweimal in {unit}', row: 'Zeile {number}' };
  same(grid.validationMessage, '5 zweimal in Zeile 1.');
  grid.strings = Object.fromEntries(STRINGS.map((name) => [name, name]));

  const echo = { value: grid.value, notes: grid.notes };
  Object.assign(grid, echo).undo();
  same(grid.value[6], '.');
  grid.redo();
  same(grid.value[6], '5');
  grid.notes = Array.from({ length: 81 }, (_, cell) => (cell === 3 ? [6, 2] : []));
  grid.highlighted = new Set([9, 3]);
  same([grid.notes[3], grid.highlighted, where('highlighted')], [[2, 6], [3, 9], [3, 9]]);
  grid.clear();
  same([grid.value, grid.notes[3]], [PUZZLE, []]);
  grid.undo();
  same([grid.value[6], grid.notes[3], events], ['5', [2, 6], []]);

  grid.value = [...`53.${SOLVED.slice(3)}`];
  grid.readonly = true;
  type(2, '4');
  same([events, grid.hasAttribute('readonly')], [[], true]);
  grid.readonly = false;
  type(2, '4');
  same([events.splice(0), grid.reportValidity()], [['input', 'change', 'solved'], true]);
  grid.focus();
  same(document.activeElement === grid, true);
  form.reset();
  same(grid.value.slice(0, 4), '534.');

  const bad = [{ givens: '1' }, { highlighted: [81] }, { value: 'x'.repeat(81) }];
  same(
    bad.map((change) => codeOf(() => Object.assign(grid, change))),
    ['wrong-length', 'out-of-range', 'bad-character'],
  );
  grid.value = '9'.repeat(81);
  grid.setAttribute('givens', 'short');
  await new Promise((resolve) => setTimeout(resolve));
  same(events, ['changed-given', 'wrong-length']);
  grid.disabled = true;
  same(new FormData(form).has('board'), false);
  grid.givens = SOLVED;
  same(grid.value, SOLVED);

  SudokuGrid.define('own-tag');
  same(document.createElement('own-tag') instanceof SudokuGrid, true);
  return 'works';
}
