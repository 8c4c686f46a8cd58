// Laying a puzzle's picture over its table, and fitting the table to it.
import { svg } from '../grid/svg-element.js';
import { addShape, CELL } from './picture.js';
import { type Speech, showDigit } from './speech.js';

/** Gives the pictures that it has added: one below the digits, and one above the lines. */
export function draw(board: HTMLElement, speech: Speech): SVGElement[] {
  const [{ size, drawings = [] }, { under, over, margins, hasLabels, hasFeet }] = [
    speech.puzzle,
    speech.picture,
  ];
  const [above, after, below, before] = margins;
  // Below a cage's sum there is room for two rows of marks that can be read, and not for three.
  const across = Math.ceil(hasLabels && size <= 9 ? size / 2 : Math.sqrt(size));
  const room = 1 - (hasLabels ? 0.32 : 0) - (hasFeet ? 0.18 : 0);
  const width = showDigit(size, speech).length;
  const classes = {
    drawn: Boolean(under ?? over),
    painted: drawings.length > 0,
    pointed: speech.highlighted.some((index) => index < speech.puzzle.rules.length),
    cornered: hasLabels,
    footed: hasFeet,
    large: size > 9,
    huge: size > 16,
  };
  for (const [name, isOn] of Object.entries(classes)) board.classList.toggle(name, isOn);
  const measures = {
    across,
    above,
    after,
    below,
    before,
    share: `${100 / (before + size + after)}%`,
    packed: room * (width > 1 ? 0.66 : 1),
    gap: width > 1 ? '0.4em' : '0',
    cell: `${100 / size}cqi`,
    // The share of a cell that a digit and a pencil mark may be high, by how many characters there are.
    digit: width > 1 ? 0.5 : 0.522,
    most: width > 1 ? 0.66 : 0.85,
    note: Math.min(0.3, (0.81 * room) / Math.ceil(size / across), (width > 1 ? 0.54 : 1.38) / across),
  };
  for (const [name, value] of Object.entries(measures)) board.style.setProperty(`--_sg-${name}`, `${value}`);
  if (!classes.drawn) return [];

  return Object.entries({ under, over }).map(([name, shape]) => {
    const layer = svg(board, 'svg', {
      part: 'drawing',
      class: name,
      viewBox: `0 0 ${size * CELL} ${size * CELL}`,
      preserveAspectRatio: 'none',
      'aria-hidden': 'true',
    });
    if (shape) addShape(layer, shape);
    for (const index of speech.highlighted)
      layer.querySelector(`[data-rules="${index}"]`)?.classList.add('highlighted');
    return layer;
  });
}
