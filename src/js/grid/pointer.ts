// Selecting and tapping cells with a mouse, a pen or a finger.
import type { Command } from './core.js';

/** In cells, from the board's top left. */
type Point = [x: number, y: number];

interface Target {
  size(): number;
  isOn(): boolean;
  /** A key of the pad waits for a cell. */
  hasChosen(): boolean;
  run(command: Command): void;
}

/** A quick drag reports few points, so the line between two is looked at this often in each cell. */
const SAMPLES_PER_CELL = 8;
/** A diagonal drag clips the corners of cells that it does not mean. A corner is 1 from the middle. */
const REACH = 0.75;
/** A tap slides a little. It becomes a drag once it has gone this many pixels, and half a cell. */
const TAP_SLIDE = 10;

/** The cells that a straight line passes through, in order, some more than once. */
function cellsAlong(from: Point, to: Point, size: number): number[] {
  const count = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * SAMPLES_PER_CELL);
  const cells = [];
  for (let sample = 1; sample <= count; sample++) {
    const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * sample) / count);
    const isOnBoard = Math.min(x, y) >= 0 && Math.max(x, y) < size;
    if (isOnBoard && Math.abs((x % 1) - 0.5) + Math.abs((y % 1) - 0.5) <= REACH)
      cells.push(Math.floor(y) * size + Math.floor(x));
  }
  return cells;
}

export function selectByPointer(root: ShadowRoot, { size, isOn, hasChosen, run }: Target): void {
  /** `press` is the event that began it, for as long as it may still be a tap. */
  let drag: { pointer: number; point: Point; cell: number; press?: PointerEvent } | undefined;
  /** The pointer has tapped its cells as it lifted, so the click that may follow must not. */
  let hasTapped = false;
  const listen = (type: string, listener: (event: PointerEvent) => void) =>
    root.addEventListener(type, listener as EventListener);
  const boardBox = () => (root.querySelector('tbody') as Element).getBoundingClientRect();
  const focus = () => (root.host as HTMLElement).focus({ preventScroll: true });

  /** It is measured on the screen, since the page may move the board under a finger that rests. */
  function isTap(press: PointerEvent, { clientX, clientY }: PointerEvent): boolean {
    const distance = Math.hypot(clientX - press.clientX, clientY - press.clientY);
    return distance < Math.max(TAP_SLIDE, boardBox().width / size() / 2);
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y, width, height } = boardBox();
    return [((clientX - x) / width) * size(), ((clientY - y) / height) * size()];
  }

  function follow(event: PointerEvent): void {
    if (drag?.pointer !== event.pointerId || !isOn()) return;
    if (drag.press && isTap(drag.press, event)) return;
    drag.press = undefined;
    const cells: number[] = [];
    for (const point of [...(event.getCoalescedEvents?.() ?? []), event].map(pointOf)) {
      for (const cell of cellsAlong(drag.point, point, size())) {
        if (cell !== drag.cell) cells.push(cell);
        drag.cell = cell;
      }
      drag.point = point;
    }
    if (cells.length > 0) run((engine) => cells.map((cell) => engine.extendTo(cell)));
  }

  listen('pointerdown', (event) => {
    const input = event.target as HTMLElement;
    hasTapped = false;
    if (!input.dataset?.cell || event.button !== 0 || !isOn() || (drag && !event.isPrimary)) return;
    const cell = Number(input.dataset.cell);
    drag = { pointer: event.pointerId, point: pointOf(event), cell, press: event };
    // A made-up event has no pointer to capture.
    if (event.isTrusted) input.setPointerCapture(event.pointerId);
    run((engine) => {
      if (event.ctrlKey || event.metaKey) engine.toggle(cell);
      else if (event.shiftKey) engine.extendTo(cell);
      else engine.select(Uint32Array.of(cell));
    });
    // A phone opens its keyboard only for a focus that comes as the finger lifts.
    if (event.pointerType !== 'touch') focus();
  });
  listen('pointermove', follow);
  listen('pointerup', (event) => {
    if (drag?.pointer !== event.pointerId) return;
    follow(event);
    drag = undefined;
    hasTapped = true;
    focus();
    if (hasChosen() && !event.ctrlKey && !event.metaKey && !event.shiftKey) run((engine) => engine.tap());
  });
  // A screen reader may send a click alone.
  listen('click', ({ target }) => {
    const { cell } = (target as HTMLElement).dataset;
    if (cell && hasChosen() && !hasTapped)
      run((engine) => [engine.select(Uint32Array.of(Number(cell))), engine.tap()]);
    hasTapped = false;
  });
  listen('pointercancel', () => {
    drag = undefined;
  });
  // The touch has selected its cell. Its click would go to whatever is under the finger by now.
  root.addEventListener('touchend', (event) => {
    const input = event.target as HTMLElement;
    if (!input.dataset?.cell || !isOn() || !event.cancelable) return;
    const { clientX, clientY } = (event as TouchEvent).changedTouches[0];
    if (root.elementFromPoint(clientX, clientY) !== input) event.preventDefault();
  });
}
