// The "New" dialog: every way to start a board.

import { useState } from 'preact/hooks';
import { byId } from '../../dom.js';
import { pickFile, take } from '../actions/intake.js';
import { cellsWhere, isBlank, withMode } from '../model/board.js';
import { EXAMPLES, VARIANT_EXAMPLE } from '../model/more-examples.js';
import { blankBoard } from '../model/open.js';
import { t } from '../model/texts.js';
import { sizeName } from '../model/words.js';
import { onDemand, store } from '../store.js';
import { NewPuzzle } from './new-puzzle.jsx';
import { Alert, Button, Choice, Dialog, Field } from './parts.jsx';

const SIZES = cellsWhere({ length: 26 }, (size) => size >= 4);

/**
 * @param {import('../../lib/variants.js').PuzzleInput} puzzle
 * @param {true} [isExample]
 */
const openVariant = (puzzle, isExample) =>
  onDemand(import('../later/variants.js'), ({ workFor }) =>
    store.open({ ...withMode(workFor(puzzle)), isExample }, { isQuiet: !isExample }),
  );

/** @param {number} size */
const boxHeights = (size) => cellsWhere({ length: size }, (height) => height > 1 && size % height === 0);

/** @param {number} size */
const shapeOf = (size) => ({ size, height: boxHeights(size).findLast((rows) => rows ** 2 <= size) ?? 0 });

function OtherSizes() {
  const [{ size, height }, setShape] = useState(shapeOf(9));
  /** @type {[number, string][]} */
  const boxes = boxHeights(size).map((own) => [own, t('boxShape', { rows: own, columns: size / own })]);
  const start = () =>
    openVariant(height ? { box: [height, size / height] } : { regions: Array(size * size).fill(null) });
  return (
    <details id="others" onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
      <summary>{t('enterOther')}</summary>
      <div class="buttons fields">
        <Choice
          label={t('size')}
          value={size}
          options={SIZES.map((own) => [own, sizeName(own)])}
          choose={(own) => setShape(shapeOf(own))}
        />
        <Choice
          label={t('boxes')}
          value={height}
          options={[...boxes, [0, t('noBoxes')]]}
          choose={(own) => setShape({ size, height: own })}
        />
        <Button onClick={start} text="enterSuch" />
      </div>
    </details>
  );
}

/** @param {import('./parts.jsx').Props} props */
export function NewBoard({ state }) {
  const title = t('thermometers');
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    take(byId('text', HTMLTextAreaElement).value, t('theText'));
  };
  return (
    <Dialog id="open" title={t('startBoard')}>
      <p class="aside">{t('boardStays')}</p>
      <div class="buttons">
        <Button
          id="blank"
          class="primary"
          onClick={() => store.show(isBlank(state.board) ? state.board : blankBoard())}
          text="emptyGrid"
        />
        <Button onClick={() => openVariant({ size: 9 })} text="enterKiller" />
        <Button id="picture" onClick={() => pickFile('picture')} text="readPicture" />
        <Button id="camera" onClick={() => pickFile('camera')} text="takePhoto" />
        <Button onClick={() => pickFile('any')} text="openFile" />
      </div>
      <form onSubmit={onSubmit}>
        <Field
          label={t('typeOrPaste')}
          id="text"
          rows={2}
          dir="ltr"
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          aria-describedby="text-error"
          onInput={() => store.set({ reply: undefined })}
        />
        <Alert id="text-error" text={state.reply} />
        <button type="submit">{t('openText')}</button>
      </form>
      <NewPuzzle />
      <h3>{t('examples')}</h3>
      <div class="buttons">
        {EXAMPLES.map(([name, work]) => (
          <Button key={name} onClick={() => store.open(work)} text={`record.${name}`} />
        ))}
        <Button onClick={() => openVariant({ ...VARIANT_EXAMPLE, title }, true)}>{title}</Button>
      </div>
      <OtherSizes />
    </Dialog>
  );
}
