/** The kind of puzzle, as "New" would call it. */
export function kindOf(/** @type {import('./board.js').Work} */ { variant }) {
  if (!variant) return 'classic';
  const { size, regions, rules, unchecked } = variant;
  // All the cells of a box have the same box at the top of their column, and at the start of their row.
  const places = regions.map(
    (region, cell) => `${region} ${regions[cell % size]} ${regions[cell - (cell % size)]}`,
  );
  const hasBoxes = new Set(places).size === size;
  if (unchecked?.length) return 'variant';
  if (rules.length === 0) return hasBoxes ? 'classic' : 'jigsaw';
  if (hasBoxes && rules.every(({ type }) => type === 'cage')) return 'killer';
  return hasBoxes && rules.every(({ type }) => type.endsWith('Diagonal')) ? 'diagonal' : 'variant';
}
