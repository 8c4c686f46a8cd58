// The variant grid under the classic one's tag, with `givens` for `puzzle`. It runs in the page.
import { SudokuVariantGrid } from '/dist/esm/variant-grid.js';

const asPuzzle = (givens) => (givens ? { size: 9, givens } : givens);

export class SudokuGrid extends SudokuVariantGrid {
  static observedAttributes = ['givens', ...SudokuVariantGrid.observedAttributes];

  constructor() {
    super();
    if (!Object.hasOwn(this, 'givens')) return;
    const early = this.givens;
    delete this.givens;
    this.givens = early;
  }

  attributeChangedCallback(name, old, text) {
    super.attributeChangedCallback(name === 'givens' ? 'puzzle' : name, old, text);
  }

  get givens() {
    return this.puzzle.givens.map((digit) => digit || '.').join('');
  }
  set givens(givens) {
    this.puzzle = givens;
  }

  get state() {
    const { puzzle: _, ...work } = super.state;
    return { givens: this.givens, ...work };
  }
  set state(state) {
    const { givens, ...rest } = state || {};
    super.state = state && 'givens' in state ? { puzzle: asPuzzle(givens), ...rest } : state;
  }

  get report() {
    const { violations, changedGivens: _, ...rest } = super.report;
    const conflicts = violations.map(({ rule, index, cells }) => ({
      unit: rule,
      index,
      digit: Number(this.value[cells[0]]),
      cells,
    }));
    return { ...rest, conflicts };
  }
}

SudokuGrid.define('sudoku-grid');
