// Laying a puzzle's clues over its table, and fitting the table to them.
import { drawRule, hasDrawing } from './clues.js';
import { Pen, svg } from './pen.js';
import { type Speech, showDigit } from './speech.js';

/** The room for clues outside the board, in cells. */
const MARGIN = 0.85;
/** Areas lie lowest, then lines, and then whatever else is in a cell. */
const LAYERS = [
  /windoku|Region$|clone|imum|Indexer/,
  /odd|even|[tT]hermometer|palindrome/,
  /^(?!cage|arrow|restricted)/,
  /./,
];

/** Gives the two pictures that it has added: one below the digits, and one above the lines. */
export function draw(board: HTMLElement, speech: Speech): SVGElement[] {
  const { size, rules } = speech.puzzle;
  const has = (types: RegExp) => rules.some(({ type }) => types.test(type));
  const [margin, across] = [
    has(/littleKiller|sandwich|xSum|skyscraper/) ? MARGIN : 0,
    Math.ceil(Math.sqrt(size)),
  ];
  const width = showDigit(size, speech).length;
  board.classList.toggle('drawn', rules.some(hasDrawing));
  board.classList.toggle('cornered', has(/cage/));
  board.classList.toggle('footed', has(/restricted/));
  board.classList.toggle('large', size > 9);
  board.classList.toggle('huge', size > 16);
  const measures = {
    across,
    outside: margin,
    packed: width > 1 ? 0.66 : 1,
    gap: width > 1 ? '0.4em' : '0',
    cell: `${100 / size}cqi`,
    margin: `${(100 * margin) / (size + 2 * margin)}%`,
    // The share of a cell that a digit and a pencil mark may be high, by how many characters there are.
    digit: width > 1 ? 0.5 : 0.522,
    most: width > 1 ? 0.66 : 0.85,
    note: Math.min(0.81 / across, 1.5 / (across * (width + 1) - 1)),
  };
  for (const [name, value] of Object.entries(measures)) board.style.setProperty(`--_sg-${name}`, `${value}`);
  if (!rules.some(hasDrawing)) return [];

  const frame = {
    part: 'drawing',
    viewBox: `0 0 ${size} ${size}`,
    preserveAspectRatio: 'none',
    'aria-hidden': 'true',
  };
  const layers = ['under', 'over'].map((name) => svg(board, 'svg', { ...frame, class: name }));
  const layerOf = (index: number) => LAYERS.findIndex((types) => types.test(rules[index].type));
  for (const index of [...rules.keys()].sort((one, other) => layerOf(one) - layerOf(other))) {
    const rule = rules[index];
    // A given says more than any list of digits under it.
    if (rule.type === 'restricted' && rule.cells.every((cell) => speech.puzzle.givens[cell])) continue;
    const pen = (isOver: boolean) =>
      new Pen(svg(layers[+isOver], 'g', { class: rule.type, 'data-rules': index }));
    drawRule(rules, index, size, (digit) => showDigit(digit, speech), pen);
  }
  return layers;
}
