// The "New" dialog: every way to start a board.
import { useState } from 'preact/hooks';
import { byId } from '../../dom.js';
import { pickFile, take } from '../actions/intake.js';
import { cellsWhere, isBlank, withMode } from '../model/board.js';
import { EXAMPLES } from '../model/examples.js';
import { blankBoard } from '../model/open.js';
import { VARIANT_EXAMPLES } from '../model/variant-examples.js';
import { onDemand, store } from '../store.js';
import { NewPuzzle } from './new-puzzle.jsx';
import { Button, Choice, Dialog } from './parts.jsx';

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
const shapeOf = (size) => ({
  size,
  height:
    boxHeights(size)
      .filter((height) => height ** 2 <= size)
      .at(-1) ?? 0,
});

function OtherSizes() {
  const [{ size, height }, setShape] = useState(shapeOf(9));
  /** @type {[number, string][]} */
  const boxes = boxHeights(size).map((own) => [own, `${own} tall, ${size / own} wide`]);
  const start = () =>
    openVariant(height ? { box: [height, size / height] } : { regions: Array(size * size).fill(null) });
  return (
    <details id="others" onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
      <summary>Enter another size, or other rules</summary>
      <div class="buttons fields">
        <Choice
          label="Size"
          value={size}
          options={SIZES.map((own) => [own, `${own}×${own}`])}
          choose={(own) => setShape(shapeOf(own))}
        />
        <Choice
          label="Boxes"
          value={height}
          options={[...boxes, [0, 'None: a jigsaw']]}
          choose={(own) => setShape({ size, height: own })}
        />
        <Button onClick={start}>Enter such a puzzle</Button>
      </div>
      <h3>Examples</h3>
      <div class="buttons">
        {VARIANT_EXAMPLES.map(({ name, puzzle }) => (
          <Button key={name} onClick={() => openVariant({ ...puzzle, title: name }, true)}>
            {name}
          </Button>
        ))}
      </div>
    </details>
  );
}

/** @param {import('./parts.jsx').Props} props */
export function NewBoard({ state }) {
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    take(byId('text', HTMLTextAreaElement).value, 'the text');
  };
  return (
    <Dialog id="open" title="Start a board">
      <p class="aside">The one you have stays under Boards.</p>
      <div class="buttons">
        <Button
          id="blank"
          class="primary"
          onClick={() => store.show(isBlank(state.board) ? state.board : blankBoard())}
        >
          Empty grid
        </Button>
        <Button onClick={() => openVariant({ size: 9 })}>Enter a killer</Button>
        <Button id="picture" onClick={() => pickFile('picture')}>
          Read a picture…
        </Button>
        <Button id="camera" onClick={() => pickFile('camera')}>
          Take a photo…
        </Button>
        <Button id="pick" onClick={() => pickFile('any')}>
          Open a file…
        </Button>
      </div>
      <form id="typed" onSubmit={onSubmit}>
        <label for="text">
          Or type or paste a board or a link. Pasting and dropping work anywhere on the page.
        </label>
        <textarea
          id="text"
          rows={2}
          dir="ltr"
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          aria-describedby="text-error"
          onInput={() => store.set({ reply: undefined })}
        />
        <p id="text-error" class="error" role="alert">
          {state.reply}
        </p>
        <button type="submit">Open the text</button>
      </form>
      <NewPuzzle />
      <h3>Examples</h3>
      <div id="examples" class="buttons">
        {EXAMPLES.map(({ name, work }) => (
          <Button key={name} onClick={() => store.open(work)}>
            {name}
          </Button>
        ))}
      </div>
      <OtherSizes />
    </Dialog>
  );
}
