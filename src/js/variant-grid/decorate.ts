// What a variant adds around each run of the editor: its words, its drawing and its legend.
import type { Outcome, Settings, Update } from '../grid/core.js';
import type { Puzzle } from '../variants/types.js';
import { draw } from './drawing.js';
import { legend } from './legend.js';
import type { Picture } from './picture.js';
import { editorStrings, type Speech, spokenClues } from './speech.js';
import type { VariantStrings } from './strings.js';
import { type Sums, sumsInWords, sumsLine } from './sums.js';

interface Subject {
  puzzle: Puzzle;
  unchecked: string[];
  /** Equal for the same puzzle. */
  key: string;
  picture(usesLetters: boolean): Picture;
  sums(attempt: string, selection: number[]): Sums;
}

interface Decoration {
  /** What it was made for. */
  view: string;
  speech: Speech;
  strings: VariantStrings;
  clues: string[];
  elements: Element[];
  /** The places of the rules that show as broken. */
  broken: string;
}

const decorations = new WeakMap<ShadowRoot, Decoration>();

/** The places of the rules that each grid's host has marked. */
export const highlightedRules = new WeakMap<Element, number[]>();

export const usesLetters = (root: ShadowRoot) => root.host.getAttribute('symbols') !== 'numbers';

function markBroken(decoration: Decoration, broken: number[]): void {
  if (decoration.broken === `${broken}`) return;
  decoration.broken = `${broken}`;
  for (const clue of decoration.elements.flatMap((element) => [
    ...element.querySelectorAll('[data-rules]'),
  ])) {
    const rules = `${clue.getAttribute('data-rules')}`.split(',').map(Number);
    clue.classList.toggle(
      'broken',
      rules.some((rule) => broken.includes(rule)),
    );
  }
}

export function runDecorated(
  root: ShadowRoot,
  { puzzle, unchecked, key, picture, sums }: Subject,
  settings: Settings,
  update: Update,
): Outcome | undefined {
  const [view, old] = [usesLetters(root) ? key : `numbers${key}`, decorations.get(root)];
  const highlighted = [...(highlightedRules.get(root.host) ?? []), ...settings.stepRules];
  const isCurrent =
    old?.view === view &&
    old.speech.strings === settings.strings &&
    `${old.speech.highlighted}` === `${highlighted}`;
  const speech: Speech = isCurrent
    ? old.speech
    : {
        puzzle,
        strings: settings.strings as VariantStrings,
        usesLetters: usesLetters(root),
        picture: picture(usesLetters(root)),
        highlighted,
      };
  const decoration = isCurrent
    ? old
    : { view, speech, strings: editorStrings(speech), clues: spokenClues(speech), elements: [], broken: '' };
  const hadFocus = root.activeElement;
  const outcome = update({
    ...settings,
    strings: decoration.strings,
    view,
    clues: decoration.clues,
  });
  if (!outcome) return;
  if (!isCurrent) {
    for (const element of old?.elements ?? []) element.remove();
    const list = [...sumsLine(root.ownerDocument, puzzle), ...legend(root.ownerDocument, speech, unchecked)];
    root.append(...list);
    decoration.elements = [...draw(root.querySelector('.board') as HTMLElement, speech), ...list];
    decorations.set(root, decoration);
  }
  markBroken(decoration, outcome.broken);
  const line = root.querySelector('[part=sums]');
  if (line) line.textContent = sumsInWords(sums(outcome.value, outcome.selection), speech.strings);
  // Other regions need a new table, in which the cursor has to be found again.
  return hadFocus && !root.activeElement ? { ...outcome, wantsFocus: true } : outcome;
}
