// The part of the "New" dialog that makes a puzzle.

import { useState } from 'preact/hooks';
import { isStandard, play } from '../actions/making.js';
import { explained, t } from '../model/texts.js';
import { capitalised, sizeName } from '../model/words.js';
import { store } from '../store.js';
import { Alert, Button, Choice } from './parts.jsx';

const KINDS = /** @type {const} */ (['classic', 'killer', 'jigsaw', 'diagonal']);
const SIZES = [4, 6, 8, 9];
const LEVELS = /** @type {const} */ (['easy', 'medium', 'hard', 'diabolical']);

export function NewPuzzle() {
  const [shape, setShape] = useState(store.state.settings.wish);
  const [{ isMaking, fault }, setProgress] = useState({ isMaking: false, fault: '' });

  /** @param {(typeof LEVELS)[number]} level */
  function make(level) {
    setProgress({ isMaking: true, fault: '' });
    play({ ...shape, level }).catch((error) => setProgress({ isMaking: false, fault: explained(error) }));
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
      <div class="bar buttons">
        {LEVELS.slice(0, isStandard(shape) ? 4 : 3).map((level) => (
          <Button key={level} value={level} onClick={() => make(level)}>
            {capitalised(t(level))}
          </Button>
        ))}
      </div>
      <Alert text={fault} />
    </fieldset>
  );
}
