// valid-sudoku generate
import type { GenerateOptions as ClassicOptions } from '../logic.js';
import type { GenerateOptions as VariantOptions } from '../variants/types.js';
import { type Printable, printerFor, styleNamed } from './styles.js';
import { output, print, Refusal } from './terminal.js';

export type GenerateSettings = ClassicOptions & Pick<VariantOptions, 'size' | 'kind'> & { to?: unknown };

type Maker = (seed: ClassicOptions['seed']) => Printable;

async function makerFor({ size = 9, kind = 'classic', ...options }: GenerateSettings): Promise<Maker> {
  if (size === 9 && kind === 'classic') {
    const { generate } = await import('../logic.js');
    return (seed) => ({ board: generate({ ...options, seed }).puzzle });
  }
  if (options.symmetry !== undefined || options.clues !== undefined)
    throw new Refusal('--symmetry and --clues are only for a classic 9×9.');
  const { generate } = await import('../variants.js');
  const level = options.level as VariantOptions['level'];
  return (seed) => ({ puzzle: generate({ size, kind, level, seed }).puzzle });
}

/** With a seed, the first puzzle is that seed's own, and the others are those of `SEED/2` and so on. */
export async function printPuzzles(
  count: number,
  { to, seed, ...options }: GenerateSettings,
): Promise<number> {
  const style = styleNamed('generate', to ?? ((options.kind ?? 'classic') === 'classic' ? 'line' : 'json'));
  if (style === 'svg' && count > 1)
    throw new Refusal('An SVG document holds one puzzle. Leave out --count, and run the command for each.');
  const [make, textOf] = [await makerFor(options), await printerFor(style)];
  for (let place = 1; place <= count && !output.isClosed; place++) {
    await print(textOf(make(seed === undefined || place === 1 ? seed : `${seed}/${place}`)));
    // A closed pipe is only heard of between turns of the event loop.
    await new Promise(setImmediate);
  }
  return 0;
}
