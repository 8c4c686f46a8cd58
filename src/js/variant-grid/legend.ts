// The puzzle's rules in words, each beside a sample of its drawing.
import { svg } from '../grid/svg-element.js';
import { fill } from '../template.js';
import { addShape, CELL } from './picture.js';
import { ruleInWords, type Speech } from './speech.js';

/** No element, if there is nothing to say. */
export function legend(owner: Document, speech: Speech, unchecked: string[]): HTMLElement[] {
  const [{ rules }, list] = [speech.puzzle, owner.createElement('ul')];
  const entries = new Map<string, [words: string, indexes: number[]]>();
  for (const [index, { color }] of rules.entries()) {
    const words = ruleInWords(index, speech);
    // Each colour has a sample of its own.
    const key = `${words}${color}`;
    entries.set(key, [words, [...(entries.get(key)?.[1] ?? []), index]]);
  }
  const notes = unchecked.join(speech.strings.clueSeparator);
  if (notes) entries.set('', [fill(speech.strings.ruleUnchecked, { list: notes }), []]);
  for (const [words, indexes] of entries.values()) {
    const item = list.appendChild(owner.createElement('li'));
    const picture = svg(item, 'svg', { viewBox: `0 0 ${2 * CELL} ${CELL}`, 'aria-hidden': 'true' });
    const sample = speech.picture.rules[indexes[0]]?.sample;
    if (sample) addShape(picture, sample);
    if (indexes.length > 0) item.dataset.rules = `${indexes}`;
    const isHighlighted = indexes.some((index) => speech.highlighted.includes(index));
    (isHighlighted ? item.appendChild(owner.createElement('mark')) : item).append(words);
  }
  list.setAttribute('part', 'legend');
  list.setAttribute('aria-label', speech.strings.ruleList);
  list.dir = 'auto';
  return entries.size > 0 ? [list] : [];
}
