// The element in JSX. Each part is ignored where its framework is not installed.
import type { Props } from '../grid/jsx.js';
import type { Cells, PuzzleInput } from '../variants/types.js';
import type { SudokuVariantGrid, VariantStateInput } from './element.js';
import type { VariantStrings } from './strings.js';

interface Own {
  puzzle: PuzzleInput;
  value: Cells;
  state: VariantStateInput | string;
  symbols: 'letters' | 'numbers';
  highlightedRules: Iterable<number>;
  strings: Partial<VariantStrings>;
}

type Grid = SudokuVariantGrid;

// @ts-ignore
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'sudoku-variant-grid': Props<DetailedHTMLProps<HTMLAttributes<Grid>, Grid>, Grid, Own>;
    }
  }
}

// @ts-ignore
declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'sudoku-variant-grid': Props<import('preact').HTMLAttributes<Grid>, Grid, Own>;
    }
  }
}
