// A puzzle's picture as Rust draws it, and its shapes as elements. src/bindings/picture.rs is the other end.
import { svg } from '../grid/svg-element.js';

type Shape = [tag: string, attributes: Record<string, string>, content: string | Shape[]];

/** In a shape, a cell is this wide. */
export const CELL = 100;

export interface Picture {
  /** Below the lines of the grid, and above them. */
  under?: Shape;
  over?: Shape;
  /** How many cells the picture reaches beyond the board. */
  margins: [top: number, right: number, bottom: number, left: number];
  /** Some cell has a label at its top, or digits at its foot. */
  hasLabels: boolean;
  hasFeet: boolean;
  rules: {
    form: import('../variants/types.js').RuleType['form'];
    /** The cells that it is drawn on or looks along, from its start. */
    cells: number[];
    /** Its number, given or by default. */
    value?: number;
    /** How it would look on two cells. */
    sample?: Shape;
  }[];
}

/** The property in styles.css for each tone that a class such as `fill-pale` names. The others never change. */
const TONES: Record<string, string> = {
  tint: 'hue',
  full: 'hue',
  pale: 'pale',
  ink: 'ink',
  paper: 'background',
};

export function addShape(parent: Element, [tag, { color, ...attributes }, content]: Shape): void {
  const element = svg(parent, tag, attributes);
  if (color) element.style.setProperty('--_sg-own-hue', color);
  for (const [, paint, tone] of attributes.class?.matchAll(/(fill|stroke)-(\w+)/g) ?? [])
    if (TONES[tone]) element.style.setProperty(paint, `var(--_sg-${TONES[tone]})`);
  if (typeof content === 'string') element.textContent = content;
  else for (const child of content) addShape(element, child);
}
