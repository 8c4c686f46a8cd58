// What there is to know about the puzzle: its title and rules, and its solutions.
import { createElement } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellsWhere, puzzleKey, puzzleOf } from '../model/board.js';
import { solutionOf } from '../model/mistakes.js';
import { judgementOf } from '../model/state.js';
import { Dialog } from './parts.jsx';

/** @import { Props } from './parts.jsx' */

/**
 * A grid to look at.
 * @param {{ name: string, work: import('../model/board.js').Work, value?: string, differs?: number[], look?: string }} props
 */
function Exhibit({ name, work, value = work.givens, differs = [], look = 'exhibit' }) {
  const key = puzzleKey(work) + value + differs;
  return useMemo(() => {
    const state = { givens: work.givens, puzzle: puzzleOf(work), value };
    const settings = {
      class: look,
      readonly: true,
      keypad: 'off',
      state,
      marks: { differs },
      strings: { grid: name },
    };
    return createElement(work.variant ? 'sudoku-variant-grid' : 'sudoku-grid', { key, ...settings });
  }, [key]);
}

/** @param {Props} props */
export function About({ state: { board } }) {
  const { title, author, description, unchecked = [], rules = [] } = board.variant ?? {};
  const isSolving = board.mode === 'solve';
  return (
    <div id="about">
      {unchecked.length > 0 && <p id="caveat">Not checked: {unchecked.join('; ').replace(/\.?$/, '.')}</p>}
      {isSolving && title && <h2 dir="auto">{title}</h2>}
      {isSolving && author && <p dir="auto">by {author}</p>}
      {isSolving && description && <p dir="auto">{description}</p>}
      {/* The board's own legend would stand between it and the keypad, so a second element shows only that. */}
      {isSolving && rules.length > 0 && <Exhibit name="Rules" work={board} look="legend" />}
    </div>
  );
}

/** @param {Props} props */
export function TwoSolutions({ state }) {
  const { solutions = [] } = judgementOf(state);
  const differs = cellsWhere(state.board.givens, (cell) => solutions[0][cell] !== solutions[1][cell]);
  return (
    <section id="both" aria-labelledby="both-title">
      <h2 id="both-title">Two of the solutions</h2>
      <div id="both-grids">
        {solutions.map((value, place) => (
          <Exhibit
            key={value}
            name={`Solution ${place + 1}`}
            work={state.board}
            value={value}
            differs={differs}
          />
        ))}
      </div>
    </section>
  );
}

/** @param {Props} props */
export function Solution({ state }) {
  const only = solutionOf(state);
  const ours = state.board.variant?.unchecked?.length ? 'Solution by the checked rules only' : 'Solution';
  const title = state.board.solution ? 'The setter’s solution' : only ? ours : 'One of the solutions';
  return (
    <Dialog id="solution" title={title}>
      <div id="solution-grid">
        <Exhibit name={title} work={state.board} value={only ?? judgementOf(state).solutions?.[0]} />
      </div>
    </Dialog>
  );
}
