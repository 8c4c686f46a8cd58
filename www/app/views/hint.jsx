// A hint, one step at a time. The grid draws the step that is shown here.

import { useLayoutEffect } from 'preact/hooks';
import { giveHint } from '../actions/solving.js';
import { applied, wordsFor } from '../model/hint.js';
import { hintOf, momentOf } from '../model/state.js';
import { t } from '../model/texts.js';
import { store } from '../store.js';
import { Button, Close } from './parts.jsx';

/** @param {import('./parts.jsx').Props} props */
export function HintPanel({ state }) {
  const hint = hintOf(state);
  useLayoutEffect(() => void document.getElementById('reasons')?.scrollTo(0, 0), [hint?.place]);
  if (!hint) return null;
  const { steps, place } = hint;
  const [{ title, text }, step] = [wordsFor(hint), steps[place]];
  const go = (/** @type {number} */ by) => store.set({ hint: { ...hint, place: place + by } });
  const apply = () => {
    store.edit((board) => applied(board, hint, state.settings.tidy));
    const next = { ...hint, about: momentOf(store.state.board), place: place + 1 };
    store.finish(step?.places ? { hint: undefined, selection: [hint.cell] } : { hint: next });
  };
  return (
    <section id="lesson" aria-label={t('hint')}>
      <div class="bar">
        <Button disabled={place < (steps.length === 1 ? 0 : 1)} onClick={() => go(-1)} text="back" />
        <Button disabled={place === steps.length - 1} onClick={() => go(1)} text="next" />
        <Button class="primary" disabled={!step} onClick={apply} text="apply" />
        <Close label={t('closeHint')} onClick={() => store.finish({ hint: undefined })} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls, also by keyboard */}
      <p id="reasons" role="status" tabIndex={0}>
        <strong>{title}</strong> {text}
      </p>
      {hint.needsMarks && <Button onClick={() => giveHint(false)} text="hintWithoutMarks" />}
    </section>
  );
}
