// Shared links. docs/page.md describes the format, which later releases must keep reading.
import { EMPTY, LAYERS, layersOf, noNotes, sizeOf, wholeBoard, withSolution, workOf } from './board.js';
import { t } from './texts.js';

/** @import { Work } from './board.js' */

/** How much a link holds after its puzzle. It says so before the puzzle, so that any cut shows. */
const lengthOf = (/** @type {(string | undefined)[]} */ ...fields) => fields.join('').length;

/** JSON as URL-safe base64. */
function packed(/** @type {object} */ value) {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(value)), (byte) =>
    String.fromCharCode(byte),
  );
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpacked(/** @type {string} */ text) {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    const variant = JSON.parse(new TextDecoder().decode(bytes));
    if (Number.isInteger(variant.size)) return variant;
  } catch {
    // It is refused below.
  }
  throw new Error(t('unknownRules'));
}

/** A layer of marks, as `3-26_40-19`. */
const writeMarks = (/** @type {string[]} */ layer = []) =>
  layer.flatMap((marks, cell) => (marks ? [`${cell}-${marks}`] : [])).join('_');

/**
 * @param {string | undefined} text
 * @param {string} givens
 */
function readMarks(text, givens) {
  const layer = noNotes(givens);
  for (const item of text?.split('_') ?? []) {
    const [, cell, marks] = /^(\d{1,3})-([1-9A-P]+)$/.exec(item) ?? [];
    if (!(Number(cell) < layer.length)) throw new Error(t('damagedMarks'));
    layer[Number(cell)] = [...new Set(marks)].sort().join('');
  }
  return layer;
}

/** A link has the lowest version that holds it, so that older copies of the page can open it. */
function versionOf(/** @type {Work} */ { variant, solution, notes, corners, colors }) {
  if (corners || colors) return 5;
  if (solution || 'drawings' in (variant ?? {})) return 4;
  return variant ? 3 : notes.some(Boolean) ? 2 : 1;
}

/**
 * @param {Work} work
 * @param {string} address the page's own
 */
export function writeLink(work, address) {
  const state = wholeBoard(work) === work.givens ? '' : wholeBoard(work);
  const [notes, corners, colors] = LAYERS.map((layer) => writeMarks(work[layer]));
  const rest = { solution: work.solution, state, notes, corners, colors };
  const more = lengthOf(...Object.values(rest));
  const rules = work.variant && packed(work.variant);
  const fields = new URLSearchParams({ v: `${versionOf(work)}` });
  for (const [name, text] of Object.entries({ more, rules, puzzle: work.givens, ...rest }))
    if (text) fields.set(name, `${text}`);
  // Zeros, because chat programs cut trailing dots off a link.
  return new URL(`#${fields}`.replaceAll('.', '0'), address).href;
}

/**
 * Throws what is wrong with the link.
 * @param {string} fragment without its `#`
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment);
  const version = Number(fields.get('v'));
  if (version > 5) throw new Error(t('newerLink'));
  const hasRules = version === 3 || (version > 3 && fields.has('rules'));
  const variant = hasRules ? unpacked(fields.get('rules') ?? '') : undefined;
  // A link often ends a sentence or a bracket.
  const [puzzle, state, solution] = ['puzzle', 'state', 'solution'].map((name) =>
    fields.get(name)?.replace(RegExp(`^([\\w.]{${sizeOf({ variant }) ** 2}})\\W+$`), '$1'),
  );
  if (!(version >= 1) || (puzzle ?? state) === undefined) throw new Error(t('partMissing'));
  const noted = (/** @type {string} */ layer) => fields.get(layer)?.replace(/[^\w-]+$/, '');
  if (lengthOf(solution, state, ...LAYERS.map(noted)) < Number(fields.get('more')))
    throw new Error(t('cutShort'));
  const marks = layersOf((layer) => readMarks(noted(layer), puzzle ?? EMPTY));
  const work = withSolution(workOf(puzzle ?? EMPTY, state, marks, variant), solution);
  if (solution && !work.solution) throw new Error(t('damagedSolution'));
  return work;
}

/** The work in an address's `hash`, unless that holds some other notation. Throws as `readLink` does. */
export const workAt = (/** @type {string} */ hash) =>
  /^#(v|puzzle|state)=/.test(hash) ? readLink(hash.slice(1)) : undefined;

/**
 * The work in each different link within a text, unless there are too many. Throws as `readLink` does.
 * @param {string} text
 * @param {number} most
 */
export function worksIn(text, most) {
  const fragments = new Set(text.replaceAll('&amp;', '&').match(/#v=\d+&[\w.=&;%-]*/g));
  return fragments.size > most ? [] : [...fragments].map((hash) => readLink(hash.slice(1)));
}
