// The part of the "New" dialog that makes a puzzle.

import { useState } from 'preact/hooks';
import { isStandard, newPuzzle } from '../actions/making.js';
import { explained } from '../model/language.js';
import { t } from '../model/texts.js';
import { capitalised, sizeName } from '../model/words.js';
import { store } from '../store.js';
import { Button, Choice } from './parts.jsx';

const KINDS = /** @type {const} */ (['classic', 'killer', 'jigsaw', 'diagonal']);
const SIZES = [4, 6, 8, 9];
const LEVELS = /** @type {const} */ (['easy', 'medium', 'hard', 'diabolical']);

export function NewPuzzle() {
  const [shape, setShape] = useState(
    /** @type {import('../actions/making.js').Shape} */ ({ kind: 'classic', size: 9 }),
  );
  const [{ isMaking, fault }, setProgress] = useState({ isMaking: false, fault: '' });

  /** @param {(typeof LEVELS)[number]} level */
  async function make(level) {
    const { returns } = store.state;
    setProgress({ isMaking: true, fault: '' });
    try {
      const work = await newPuzzle(shape, level);
      // Whoever has gone back to a board meanwhile no longer wants it.
      if (store.state.returns === returns) store.open(work);
    } catch (error) {
      setProgress({ isMaking: false, fault: explained(error) });
    }
  }
  return (
    <fieldset id="levels" disabled={isMaking}>
      <legend>
        <h3>{t(isMaking ? 'making' : 'aNewPuzzle')}</h3>
      </legend>
      <div class="buttons fields">
        <Choice
          label={t('kind')}
          value={shape.kind}
          options={KINDS.map((kind) => [kind, capitalised(t(kind))])}
          choose={(kind) => setShape({ ...shape, kind })}
        />
        <Choice
          label={t('size')}
          value={shape.size}
          options={SIZES.map((size) => [size, sizeName(size)])}
          choose={(size) => setShape({ ...shape, size })}
        />
      </div>
      <div class="buttons">
        {LEVELS.slice(0, isStandard(shape) ? 4 : 3).map((level) => (
          <Button key={level} value={level} onClick={() => make(level)}>
            {capitalised(t(level))}
          </Button>
        ))}
      </div>
      <p class="error" role="alert">
        {fault}
      </p>
    </fieldset>
  );
}
