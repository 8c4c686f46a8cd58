// Reviewing what was read from a picture: the current cell enlarged, and the whole grid straightened.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { entryCount, wholeBoard } from '../model/board.js';
import { withOtherLayer } from '../model/corrections.js';
import { withoutDoubts } from '../model/edits.js';
import { cursorOf } from '../model/state.js';
import { t } from '../model/texts.js';
import { capitalised, placeOf } from '../model/words.js';
import { store } from '../store.js';
import { grid } from './grid.js';
import { Button } from './parts.jsx';
import { penOf, straightened } from './straighten.js';

/**
 * @import { Photo } from '../actions/photo.js'
 * @import { Props } from './parts.jsx'
 */

/** In pixels: a cell of the straightened grid, and how much of its neighbours shows around it. */
const [CELL, MARGIN] = [80, 12];

/** @type {WeakMap<Photo, ImageData>} */
const squares = new WeakMap();

function squareOf(/** @type {Photo} */ photo) {
  const square = squares.get(photo) ?? straightened(photo.picture, photo.corners ?? [], 9 * CELL);
  squares.set(photo, square);
  return square;
}

const cornerOf = (/** @type {number} */ cell) => [(cell % 9) * CELL, Math.floor(cell / 9) * CELL];

/** @param {{ side: number, label: string, paint: (pen: CanvasRenderingContext2D) => void }} props */
function Canvas({ side, label, paint }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => void (canvas.current && paint(penOf(canvas.current))));
  return <canvas ref={canvas} width={side} height={side} role="img" aria-label={label} />;
}

/** Takes the current cell as rightly read, and goes to the next that is in doubt. */
function confirmCell() {
  const cursor = cursorOf(store.state);
  store.edit((board) => withoutDoubts(board, [cursor]));
  const { doubts = [] } = store.state.board;
  store.finish({ selection: [doubts.find((cell) => cell > cursor) ?? doubts[0] ?? cursor] });
}

/** @param {number[]} cells */
function swap(cells) {
  store.edit((board) => withOtherLayer(board, cells));
  store.finish();
}

/** @param {Props} props */
export function Review({ state }) {
  const [{ board, photo }, cell] = [state, cursorOf(state)];
  const digit = wholeBoard(board)[cell];
  const isClue = board.givens[cell] !== '.';
  const isInDoubt = board.doubts?.includes(cell);
  useLayoutEffect(() => {
    const onKey = (/** @type {KeyboardEvent} */ { key, target }) =>
      key === 'Enter' && target === grid.element && store.state.board.doubts && confirmCell();
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const paint = (/** @type {CanvasRenderingContext2D} */ pen) => {
    const [x, y] = cornerOf(cell);
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    if (photo) pen.putImageData(squareOf(photo), MARGIN - x, MARGIN - y);
  };
  const empty = photo?.about === board.id && photo.noted?.includes(cell) ? 'readMarks' : 'readEmpty';
  const taken = t(digit === '.' ? empty : isClue ? 'readClue' : 'readEntry', { digit });
  return (
    <section id="review" aria-label={t('whatWasRead')}>
      <div class="bar">
        <Button
          class="primary"
          onClick={board.doubts ? confirmCell : () => store.finish({ photo: undefined })}
          text={isInDoubt ? 'right' : board.doubts ? 'next' : 'done'}
        />
        <Button
          disabled={digit === '.'}
          onClick={() => swap([cell])}
          text={isClue ? 'makeEntry' : 'makeClue'}
        />
        <Button
          title={t('swapAllMeans')}
          disabled={entryCount(board) === 0}
          onClick={() => swap([...board.notes.keys()])}
          text="swapAll"
        />
      </div>
      <div class="subject row">
        {photo?.about === board.id && (
          <Canvas side={CELL + 2 * MARGIN} label={t('cellInPicture')} paint={paint} />
        )}
        <p role="status">
          {capitalised(placeOf(cell))}: <strong>{taken}</strong>
          {isInDoubt ? t('typeToMend') : '.'}
          {board.doubts && <span class="with-keyboard"> {t('enterGoesOn')}</span>}
        </p>
      </div>
    </section>
  );
}

/** @param {Props} props */
export function Picture({ state }) {
  const { photo, board } = state;
  const paint = (/** @type {CanvasRenderingContext2D} */ pen) => {
    /** @type {(cell: number, strokeStyle: string, inset: number) => void} */
    const frame = (cell, strokeStyle, inset) => {
      const [x, y] = cornerOf(cell);
      const side = CELL - 2 * inset;
      Object.assign(pen, { strokeStyle, lineWidth: 5 }).strokeRect(x + inset, y + inset, side, side);
    };
    if (photo) pen.putImageData(squareOf(photo), 0, 0);
    for (const cell of board.doubts ?? []) frame(cell, '#e08600', 7);
    frame(cursorOf(state), '#1d55c4', 1);
  };
  return (
    <section id="photo" aria-label={t('picture')}>
      <Canvas side={9 * CELL} label={t('gridInPicture')} paint={paint} />
      <div class="buttons">
        <Button
          onClick={() => store.set({ placing: photo, dialog: 'corners', reply: undefined })}
          text="corners"
        />
      </div>
    </section>
  );
}
