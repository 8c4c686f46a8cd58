import 'valid-sudoku/grid';
import 'valid-sudoku/variant-grid';
import type { GridState, RejectedEvent, Strings } from 'valid-sudoku/grid';
import german from 'valid-sudoku/locales/de';

const strings: Strings = german;

export const game = (state: GridState, on: boolean) => (
  <sudoku-grid
    id="game"
    state={state}
    strings={strings}
    keypad="external"
    highlighted={on ? [1] : undefined}
    onInput={(event) => event.target.state.notes}
    onstatechange={({ target }) => target.canUndo}
    onrejected={({ detail }: RejectedEvent) => detail.error.code}
  />
);

// @ts-expect-error: there is no such keypad
export const wrong = <sudoku-grid keypad="mine" />;

export const variant = (
  <sudoku-variant-grid
    puzzle={{ size: 6 }}
    symbols="numbers"
    onsolved={(event) => event.target.puzzle.size}
  />
);
