// What is allowed in a variant, but is more likely a slip of its setter.
import { cellsWhere } from './board.js';
import { describe } from './clues.js';
import { t } from './texts.js';
import { cellsOf, nameOf, TOOLS } from './tools.js';
import { placeOf } from './words.js';

/** @returns {string[]} */
export function warningsFor(/** @type {import('./board.js').Variant} */ { size, rules, regions }) {
  /** @type {(one: number, other: number) => number[]} */
  const gap = (one, other) =>
    [Math.floor(one / size) - Math.floor(other / size), (one % size) - (other % size)].map(Math.abs);
  const isArea = (/** @type {number[]} */ cells) => {
    const reached = new Set(cells.slice(0, 1));
    for (const one of reached)
      for (const other of cells) if (Math.hypot(...gap(one, other)) === 1) reached.add(other);
    return reached.size === new Set(cells).size;
  };
  const isLine = (/** @type {number[]} */ cells) =>
    cells.slice(1).every((cell, place) => Math.max(...gap(cell, cells[place])) === 1);

  const apart = rules.filter((rule) => {
    const [shape, cells] = [TOOLS[rule.type]?.shape, cellsOf(rule, size)];
    return shape === 'line' ? !isLine(cells) : (shape === 'area' || shape === 'pair') && !isArea(cells);
  });
  const pieces = [...new Set(regions)].map((label) =>
    cellsWhere(regions, (cell) => label !== null && regions[cell] === label),
  );
  const caged = rules.flatMap((rule) => (rule.type === 'cage' ? rule.cells : []));
  const shared = caged.find((cell, place) => caged.indexOf(cell) !== place);
  const loose = regions.filter((region) => region === null).length;
  return [
    ...apart.map((rule) => t('apart', { clue: describe(rule, size) })),
    ...pieces
      .filter((cells) => !isArea(cells))
      .map(([cell]) =>
        t('apart', { clue: t('clueAt', { clue: nameOf('region'), place: placeOf(cell, size) }) }),
      ),
    ...(shared === undefined ? [] : [t('cagesShare', { place: placeOf(shared, size) })]),
    ...(loose > 0 ? [t('inNoRegion', { count: loose })] : []),
  ];
}
