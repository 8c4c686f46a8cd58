// What there is to know about the puzzle: its title and rules, and its solutions.
import { createElement } from 'preact';
import { useMemo } from 'preact/hooks';
import { isUnconfirmed, puzzleKey, puzzleOf } from '../model/board.js';
import { switched } from '../model/corrections.js';
import { solutionOf } from '../model/mistakes.js';
import { isOn, statedRules } from '../model/sentences.js';
import { judgementOf } from '../model/state.js';
import { language, t } from '../model/texts.js';
import { onDemand, store } from '../store.js';
import { Button, Dialog, Option } from './parts.jsx';

/**
 * @import { Work } from '../model/board.js'
 * @import { Props } from './parts.jsx'
 */

/**
 * A grid to look at.
 * @param {{ name: string, work: Work, value?: string, look?: string }} props
 */
function Exhibit({ name, work, value = work.givens, look = 'exhibit' }) {
  const key = puzzleKey(work) + value + look + language.code;
  return useMemo(() => {
    const state = { givens: work.givens, puzzle: puzzleOf(work), value };
    // The variant grid may not have loaded yet, and then Preact would write these as attributes.
    const ref = (/** @type {Element | null} */ grid) => {
      if (grid) Object.assign(grid, { state, strings: { ...language.strings, grid: name } });
    };
    const settings = { class: look, readonly: true, keypad: 'off', ref };
    return createElement(work.variant ? 'sudoku-variant-grid' : 'sudoku-grid', { key, ...settings });
  }, [key]);
}

/** A longer text is folded, so that the rules themselves stay near the board. */
const SHORT_CAVEAT = 120;

/** @param {{ unchecked: string[] }} props */
function Caveat({ unchecked }) {
  const text = unchecked.join('; ').replace(/\.?$/, '.');
  if (text.length <= SHORT_CAVEAT)
    return (
      <p id="caveat" class="warning">
        {t('unchecked', { list: text })}
      </p>
    );
  return (
    <details id="caveat" class="warning">
      <summary class="warning">{t('uncheckedParts', { count: unchecked.length })}</summary>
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

/**
 * @param {Work} work
 * @param {import('../../lib/variants.js').Rule[]} rules
 * @returns {Work}
 */
const withOnly = (work, rules) => ({
  ...work,
  variant: work.variant && { ...work.variant, rules, drawings: undefined, description: undefined },
});

/** @param {{ board: Work }} props */
const Readings = ({ board }) => (
  <section id="readings" class={isUnconfirmed(board) ? 'warning' : ''}>
    <h2>{t('howRead')}</h2>
    {board.readings?.map((reading) => (
      <div key={reading.sentence}>
        <Option
          label={reading.sentence}
          checked={isOn(board, reading)}
          onChange={() => store.edit((stored) => switched(stored, reading))}
        />
        {/* Clues that are switched off leave the board, so they are drawn here. */}
        <Exhibit
          name={reading.sentence}
          work={withOnly(board, reading.rules)}
          look={isOn(board, reading) ? 'legend' : 'exhibit'}
        />
      </div>
    ))}
  </section>
);

/** @param {Props} props */
export function About({ state: { board, photo } }) {
  const { title, author, description, unchecked = [] } = board.variant ?? {};
  const isSolving = board.mode === 'solve';
  const stated = statedRules(board);
  return (
    <div id="about">
      {unchecked.length > 0 && <Caveat unchecked={unchecked} />}
      {unchecked.length > 0 && (!isSolving || photo?.about === board.id) && (
        <Button
          onClick={() => onDemand(import('../later/variants.js'), ({ dropCaveat }) => dropCaveat())}
          text="noRuleMissing"
        />
      )}
      <div class={isSolving ? '' : 'print-only'}>
        {title && <h2 dir="auto">{title}</h2>}
        {author && <p dir="auto">{t('author', { author })}</p>}
        {description && <p dir="auto">{description}</p>}
        {/* The board's own legend would stand between it and the keypad, so a second element shows only that. */}
        {stated.length > 0 && <Exhibit name={t('rules')} work={withOnly(board, stated)} look="legend" />}
        {board.readings && <Readings board={board} />}
      </div>
    </div>
  );
}

/** @param {Props} props */
export function Solution({ state }) {
  const only = solutionOf(state);
  const ours = state.board.variant?.unchecked?.length ? 'checkedSolution' : 'solution';
  const title = t(state.board.solution ? 'settersSolution' : only ? ours : 'anySolution');
  return (
    <Dialog id="solution" title={title}>
      <Exhibit name={title} work={state.board} value={only ?? judgementOf(state).solutions?.[0]} />
    </Dialog>
  );
}
