// Placing the four corners of a grid by hand, with a pointer or the arrow keys.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readWithin } from '../actions/photo.js';
import { t } from '../model/texts.js';
import { Alert, Button, Dialog } from './parts.jsx';
import { penOf } from './straighten.js';

/** @import { Corner } from '../../lib/scan.js' */

const NAMES = /** @type {const} */ (['topLeft', 'topRight', 'bottomRight', 'bottomLeft']);
// biome-ignore format: four points
const START = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];
/** @type {Record<string, Corner>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** However the dots have been swapped about. */
function clockwise(/** @type {Corner[]} */ corners) {
  const [x, y] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis] / 4, 0));
  const angleOf = (/** @type {Corner} */ corner) => Math.atan2(corner[1] - y, corner[0] - x);
  return [...corners].sort((one, other) => angleOf(one) - angleOf(other));
}

/** @param {{ photo: import('../actions/photo.js').Photo, reply?: string }} props */
function Stage({ photo, reply }) {
  const { pixels, width, height } = photo.picture;
  // As shares of the picture's width and height.
  const [places, setPlaces] = useState(photo.corners?.map(([x, y]) => [x / width, y / height]) ?? START);
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => void (canvas.current && penOf(canvas.current).putImageData(pixels, 0, 0)), [pixels]);

  /** @type {(name: (typeof NAMES)[number], corner: number) => import('preact').VNode} */
  const dot = (name, corner) => {
    const move = (/** @type {number[]} */ place) =>
      setPlaces(
        places.map((old, own) =>
          own === corner ? place.map((share) => Math.min(Math.max(share, 0), 1)) : old,
        ),
      );
    return (
      <Button
        class="dot"
        style={{ left: `${100 * places[corner][0]}%`, top: `${100 * places[corner][1]}%` }}
        aria-label={t(name)}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
          const box = canvas.current?.getBoundingClientRect();
          if (box && currentTarget.hasPointerCapture(pointerId))
            move([(clientX - box.x) / box.width, (clientY - box.y) / box.height]);
        }}
        onKeyDown={(event) => {
          if (!ARROWS[event.key]) return;
          event.preventDefault();
          move(
            places[corner].map(
              (share, axis) => share + ARROWS[event.key][axis] * (event.shiftKey ? 0.05 : 0.005),
            ),
          );
        }}
      />
    );
  };
  const read = () => readWithin(photo, clockwise(places.map(([x, y]) => [x * width, y * height])));
  return (
    <>
      <p class="aside">{t(photo.corners ? 'dragDots' : 'noGridIn', { name: photo.name })}</p>
      <div class="stage">
        <canvas ref={canvas} width={pixels.width} height={pixels.height} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${places}`} fill="none" stroke="#1d55c4" stroke-width="0.008" />
        </svg>
        {NAMES.map(dot)}
      </div>
      <Alert text={reply} />
      <Button class="primary" onClick={read} text="readGrid" />
    </>
  );
}

export const Corners = (/** @type {import('./parts.jsx').Props} */ { state: { placing, reply } }) => (
  <Dialog id="corners" title={t('whereIsGrid')}>
    {placing && <Stage key={placing} photo={placing} reply={reply} />}
  </Dialog>
);
