// A board's small picture in a list, with enough of its cages and lines to tell it from the others.
import { boxOf, cellsWhere, sizeOf, wholeBoard } from '../model/board.js';
import { cellsOf, TOOLS } from '../model/tools.js';

/** @param {{ work: import('../model/board.js').Work }} props */
export function Likeness({ work }) {
  const [size, digits, rules] = [sizeOf(work), wholeBoard(work), work.variant?.rules ?? []];
  const [x, y] = [
    (/** @type {number} */ cell) => cell % size,
    (/** @type {number} */ cell) => Math.floor(cell / size),
  ];
  /** The edges between cells whose labels differ. */
  const walls = (/** @type {(cell: number) => unknown} */ labelOf) =>
    Array.from(digits, (_, cell) => {
      const corner = `M${x(cell) + 1} ${y(cell) + 1}`;
      const [right, below] = [1, size].map(
        (step) => cell + step < digits.length && labelOf(cell + step) !== labelOf(cell),
      );
      return (right ? `${corner}v-1` : '') + (below ? `${corner}h-1` : '');
    }).join('');
  const regionOf = (/** @type {number} */ cell) => (work.variant ? work.variant.regions[cell] : boxOf(cell));
  const cages = rules.flatMap((rule) =>
    rule.type === 'cage' || rule.type === 'sumCage' ? [rule.cells] : [],
  );
  const lines = rules
    .filter((rule) => /line|pair/.test(TOOLS[rule.type]?.shape))
    .map((rule) => `M${cellsOf(rule, size).map((cell) => `${x(cell) + 0.5} ${y(cell) + 0.5}`)}`);
  const drawn = (work.variant?.drawings ?? []).flatMap(({ type, points }) =>
    type === 'line' || type === 'arrow' ? `M${points}` : [],
  );
  return (
    <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path class="lines" d={[...lines, ...drawn].join('')} />
      <path class="regions" d={walls(regionOf)} />
      <path class="cages" d={walls((cell) => cages.find((cells) => cells.includes(cell)))} />
      {cellsWhere(digits, (cell) => digits[cell] !== '.').map((cell) => (
        <text
          key={cell}
          x={x(cell) + 0.5}
          y={y(cell) + 0.83}
          class={work.givens[cell] === '.' ? 'entry' : 'clue'}
        >
          {digits[cell]}
        </text>
      ))}
    </svg>
  );
}
