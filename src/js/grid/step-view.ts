// Drawing one step of a hint over the board, as Sudoku books do. styles.css gives each class its look.
import type { Candidate, Link } from '../logic/types.js';
import { symbolOf } from '../symbols.js';
import type { Source } from './core.js';
import { svg } from './svg-element.js';
import type { StepInput } from './types.js';

/** A step that has been checked for a board of this size. */
export interface CheckedStep extends Required<Omit<StepInput, 'places'>> {
  places?: Candidate;
  size: number;
}

const CELL = 100;
/** The share of a cell that its pencil marks are spread over, as in styles.css. */
const MARKED = 90;
/** How far a link bows out, as a share of its length. It then passes beside the marks between its ends. */
const BOW = 0.14;

const isSame = (one: Candidate) => (other: Candidate) => one.cell === other.cell && one.digit === other.digit;

class Picture {
  #root: SVGElement;
  #size: number;
  #across: number;
  #radius: number;

  constructor(root: SVGElement, size: number) {
    [this.#root, this.#size, this.#across] = [root, size, Math.ceil(Math.sqrt(size))];
    this.#radius = MARKED / this.#across / 2;
  }

  #corner(cell: number): number[] {
    return [(cell % this.#size) * CELL, Math.floor(cell / this.#size) * CELL];
  }

  /** Where the pencil mark of a candidate stands. */
  #place({ cell, digit }: Candidate): number[] {
    const across = this.#across;
    const shares = [
      (((digit - 1) % across) + 0.5) / across,
      (Math.floor((digit - 1) / across) + 0.5) / Math.ceil(this.#size / across),
    ];
    return this.#corner(cell).map((start, axis) => start + (CELL - MARKED) / 2 + MARKED * shares[axis]);
  }

  /** Tints the cells, and draws the line around them. */
  area(cells: number[], name: string): void {
    let [inside, edge] = ['', ''];
    for (const cell of cells) {
      const [[x, y], column] = [this.#corner(cell), cell % this.#size];
      inside += `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`;
      if (!cells.includes(cell - this.#size)) edge += `M${x} ${y}h${CELL}`;
      if (!cells.includes(cell + this.#size)) edge += `M${x} ${y + CELL}h${CELL}`;
      if (column === 0 || !cells.includes(cell - 1)) edge += `M${x} ${y}v${CELL}`;
      if (column === this.#size - 1 || !cells.includes(cell + 1)) edge += `M${x + CELL} ${y}v${CELL}`;
    }
    svg(this.#root, 'path', { class: 'tint', d: inside });
    svg(this.#root, 'path', { class: name, d: edge });
  }

  link({ from, to, strong }: Link, hasHead: boolean): void {
    const [[x0, y0], [x1, y1]] = [this.#place(from), this.#place(to)];
    const length = Math.hypot(x1 - x0, y1 - y0) || 1;
    // Marks that touch need a wide bow, or no line would show between them.
    const bow = length < 4 * this.#radius ? 1.2 : Math.min(BOW, (0.45 * CELL) / length);
    const middle = [(x0 + x1) / 2 + (y1 - y0) * bow, (y0 + y1) / 2 - (x1 - x0) * bow];
    const name = strong ? 'strong' : 'weak';
    svg(this.#root, 'path', { class: name, d: `M${x0} ${y0}Q${middle} ${x1} ${y1}` });
    if (!hasHead || from.cell === to.cell) return;
    const angle = (Math.atan2(y1 - middle[1], x1 - middle[0]) * 180) / Math.PI;
    const transform = `translate(${x1} ${y1})rotate(${angle})`;
    svg(this.#root, 'path', { class: `head ${name}`, d: `M${-this.#radius} 0l-15-7v14z`, transform });
  }

  candidate(candidate: Candidate, name: string): void {
    const r = this.#radius;
    const mark = svg(this.#root, 'g', { class: name, transform: `translate(${this.#place(candidate)})` });
    if (name === 'placed') svg(mark, 'rect', { x: -r, y: -r, width: 2 * r, height: 2 * r });
    else svg(mark, 'circle', { r });
    svg(mark, 'text', { y: 0.63 * r, 'font-size': 1.75 * r }).textContent = symbolOf(candidate.digit);
    if (name === 'removed') svg(mark, 'path', { d: `M${-r} ${r}L${r} ${-r}` });
  }
}

function draw(picture: Picture, step: CheckedStep, { size, regions }: Source): void {
  for (const { unit, index } of step.units) {
    const unitOf = (cell: number) =>
      ({ row: Math.floor(cell / size), column: cell % size, box: regions[cell] })[unit];
    picture.area(
      [...regions.keys()].filter((cell) => unitOf(cell) === index),
      'unit',
    );
  }
  if (step.cases.length === 0) picture.area(step.cells, 'cells');
  for (const link of step.links) picture.link(link, step.cases.length > 0);
  const forced = step.cases.flat();
  for (const candidate of step.candidates) {
    if (![...step.removes, step.places ?? []].flat().some(isSame(candidate)))
      picture.candidate(candidate, forced.some(isSame(candidate)) ? 'forced' : 'candidate');
  }
  for (const candidate of step.removes) picture.candidate(candidate, 'removed');
  if (step.places) picture.candidate(step.places, 'placed');
}

export class StepView {
  step?: CheckedStep;
  #root: ShadowRoot;
  #drawn?: { step: CheckedStep; rules?: string; element: SVGElement };

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  /** Draws the step if it is new, or the board is. One that is for another size is not drawn. */
  update(source: Source): void {
    const { step } = this;
    if (this.#drawn && this.#drawn.step === step && this.#drawn.rules === source.rules) return;
    this.#drawn?.element.remove();
    this.#drawn = undefined;
    if (step?.size !== source.size) return;
    const element = svg(this.#root.querySelector('.board') as Element, 'svg', {
      part: 'step',
      viewBox: `0 0 ${CELL * step.size} ${CELL * step.size}`,
      preserveAspectRatio: 'none',
      ...(step.message ? { role: 'img', 'aria-label': step.message } : { 'aria-hidden': 'true' }),
    });
    draw(new Picture(element, step.size), step, source);
    this.#drawn = { step, rules: source.rules, element };
  }
}
