// The styles in which convert and generate print a puzzle.
import type { VariantChecked } from '../batch/verdicts.js';
import { SudokuError } from '../error.js';
import { notChecked } from './records.js';
import { asJson, asXml, Refusal } from './terminal.js';

const STYLES = ['line', 'rows', 'boxed', 'tsv', 'json', 'svg'] as const;

export type Style = (typeof STYLES)[number];

/** A classic 9×9 has only a `board`. */
export type Printable = Pick<VariantChecked, 'board' | 'puzzle' | 'unchecked'>;

export function styleNamed(command: string, name: unknown): Style {
  const style = STYLES.find((own) => own === name);
  if (!style) throw new Refusal(`${command} needs --to with one of ${STYLES.join(', ')}.`);
  return style;
}

async function writer(style: Style): Promise<(printable: Printable) => string> {
  if (style === 'svg') {
    const { toSvg } = await import('../svg.js');
    return ({ board = '', puzzle }) => asXml(toSvg(puzzle ?? board).trimEnd());
  }
  const [{ format }, { formatPuzzle }] = [await import('../text.js'), await import('../variants.js')];
  return ({ board = '', puzzle, unchecked }) => {
    if (style === 'json') return asJson({ ...JSON.parse(formatPuzzle(puzzle ?? board, style)), unchecked });
    if (!puzzle) return format(board, style);
    if (unchecked) {
      const message = `This style would lose what may be rules. ${notChecked({ unchecked })}`;
      throw new SudokuError('unsupported', message);
    }
    if (style === 'line' || style === 'rows') return formatPuzzle(puzzle, style);
    throw new SudokuError(
      'unsupported',
      `The style ${style} is only for a classic 9×9. Use line, rows, json or svg.`,
    );
  };
}

/** Gives the text of one puzzle after another. It throws a `SudokuError` for one that the style cannot hold. */
export async function printerFor(style: Style): Promise<(printable: Printable) => string> {
  const write = await writer(style);
  const gap = style === 'line' || style === 'json' ? '' : '\n';
  let count = 0;
  return (printable) => {
    if (style === 'svg' && count > 0)
      throw new SudokuError('unsupported', 'An SVG document holds one puzzle, so this one was left out.');
    const text = write(printable);
    return `${count++ > 0 ? gap : ''}${text}\n`;
  };
}
