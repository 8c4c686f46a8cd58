/** A short name for a text, which is the same in every tab and release. */
export function hashOf(/** @type {string} */ text) {
  const hash = (/** @type {number} */ factor) =>
    [...text]
      .reduce((sum, character) => (Math.imul(sum, factor) + character.charCodeAt(0)) >>> 0, 0)
      .toString(36);
  return hash(31) + hash(16777619);
}
