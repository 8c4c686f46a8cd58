// What there is to know about the puzzle: its title and rules, and its solutions.
import { createElement } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellsWhere, puzzleKey, puzzleOf } from '../model/board.js';
import { solutionOf } from '../model/mistakes.js';
import { judgementOf } from '../model/state.js';
import { counted } from '../model/words.js';
import { onDemand } from '../store.js';
import { Button, Dialog } from './parts.jsx';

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

/** A longer text is folded, so that the rules themselves stay near the board. */
const SHORT_CAVEAT = 120;

/** @param {{ unchecked: string[] }} props */
function Caveat({ unchecked }) {
  const text = unchecked.join('; ').replace(/\.?$/, '.');
  if (text.length <= SHORT_CAVEAT) return <p id="caveat">Not checked: {text}</p>;
  return (
    <details id="caveat">
      <summary>Not checked: {counted(unchecked.length, 'part')} of this puzzle</summary>
      <ul>
        {unchecked.map((part, place) => (
          <li key={place} dir="auto">
            {part}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** @param {Props} props */
export function About({ state: { board, photo } }) {
  const { title, author, description, unchecked = [], rules = [] } = board.variant ?? {};
  const isSolving = board.mode === 'solve';
  return (
    <div id="about">
      {unchecked.length > 0 && <Caveat unchecked={unchecked} />}
      {unchecked.length > 0 && (!isSolving || photo?.about === board.id) && (
        <Button onClick={() => onDemand(import('../later/variants.js'), ({ dropCaveat }) => dropCaveat())}>
          No rule is missing
        </Button>
      )}
      <div class={isSolving ? '' : 'print-only'}>
        {title && <h2 dir="auto">{title}</h2>}
        {author && <p dir="auto">by {author}</p>}
        {description && <p dir="auto">{description}</p>}
        {/* The board's own legend would stand between it and the keypad, so a second element shows only that. */}
        {rules.length > 0 && <Exhibit name="Rules" work={board} look="legend" />}
      </div>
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
