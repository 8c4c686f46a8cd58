// A puzzle as the element runs it: read, checked, and opened in the editor.
import { SudokuError } from '../error.js';
import { css as classicCss } from '../generated/grid-styles.js';
import { initSync, open } from '../generated/variant-grid.js';
import { inlined } from '../generated/variant-grid-module.js';
import { css } from '../generated/variant-grid-styles.js';
import type { Source } from '../grid/core.js';
import { changedGiven, isUnset } from '../grid/guards.js';
import { instantiate } from '../instantiate.js';
import { flat } from '../symbols.js';
import { checkedCells, checkedPuzzle, exchange } from '../variants/exchange.js';
import type { Puzzle, VariantReport } from '../variants/types.js';
import { runDecorated, usesLetters } from './decorate.js';
import type { Picture } from './picture.js';
import { READER, type Reader } from './sharing.js';
import type { Sums } from './sums.js';

const wasm = instantiate(initSync, inlined);

export interface VariantSource extends Source {
  json: string;
  unchecked: string[];
  report(attempt: string): VariantReport;
}

/** The size and the regions that each shadow root's table was built for. */
const built = new WeakMap<ShadowRoot, Puzzle>();

/** Without the reader, a text is a puzzle's JSON or a flat string. */
function readPlainly(text: string): ReturnType<Reader> {
  let given = text.replace(/\s/g, '');
  try {
    if (!/^[\w.]+$/.test(given)) given = JSON.parse(text);
  } catch {
    const advice = "To read other texts, import 'valid-sudoku/variant-grid'.";
    throw new SudokuError('unsupported', `Expected a puzzle's JSON, or a flat string. ${advice}`);
  }
  const puzzle: Puzzle = exchange(wasm, wasm.check, { puzzle: given });
  return { puzzle, unchecked: puzzle.unchecked ?? (puzzle.drawings?.length ? ['its drawings'] : []) };
}

const read: Reader = (text, options) => (Reflect.get(globalThis, READER) ?? readPlainly)(text, options);

function parsed(input: unknown): ReturnType<Reader> {
  if (typeof input === 'string' && !isUnset(input)) return read(input);
  const given = isUnset(input) ? { size: 9 } : checkedPuzzle(input);
  const puzzle: Puzzle = exchange(wasm, wasm.check, { puzzle: given });
  // A drawing may be a rule, and the reader knows how to say so.
  const unchecked =
    puzzle.unchecked ?? (puzzle.drawings?.length ? read(JSON.stringify(puzzle)).unchecked : []);
  return { puzzle, unchecked };
}

/** @throws {SudokuError} as `parsePuzzle` and `validate` do */
export function sourceOf(input: unknown, shown?: Partial<VariantSource>): VariantSource {
  const { puzzle, attempt, unchecked: found } = parsed(input);
  const json = JSON.stringify(puzzle);
  // A state does not hold what is unchecked, so its echo must not pass for a puzzle that is checked in full.
  const unchecked = (typeof input === 'object' && json === shown?.json && shown.unchecked) || found;
  const [{ size, regions }, givens] = [puzzle, flat(puzzle.givens)];
  const bare = { size, regions, rules: puzzle.rules };
  const rules = JSON.stringify(bare);
  const subject = {
    puzzle,
    unchecked,
    key: `${json}${unchecked}`,
    picture: (usesLetters: boolean) => exchange<Picture>(wasm, wasm.picture, { puzzle, usesLetters }),
    sums: (attempt: string, selection: number[]) =>
      exchange<Sums>(wasm, wasm.check, { puzzle: bare, attempt, selection }),
  };

  // A value that does not suit a new puzzle must fail before the puzzle is taken.
  function flatten(board: unknown): string {
    const { digits, changedGivens }: Record<string, number[]> = exchange(wasm, wasm.check, {
      puzzle,
      attempt: checkedCells(board),
    });
    const changed = changedGivens.find((cell) => digits[cell] > 0);
    if (changed !== undefined) throw changedGiven(changed, size);
    return flat(digits);
  }

  return {
    key: givens + rules,
    givens,
    size,
    regions,
    rules,
    css: classicCss + css,
    attempt: attempt && flatten(attempt),
    json,
    unchecked,
    report: (attempt) => exchange(wasm, wasm.check, { puzzle, attempt, wantsReport: true }),
    flatten,
    readPasted(text) {
      // Only the digits are taken, so the shape of its boxes is of no account.
      const pasted = read(text, { size, box: [1, size] });
      const isOther =
        pasted.puzzle.rules.length > 0 &&
        JSON.stringify(pasted.puzzle.rules) !== JSON.stringify(puzzle.rules);
      if (isOther || pasted.puzzle.size !== size)
        throw new SudokuError('unsupported', 'That is a puzzle of another size, or with other rules.');
      return flat(pasted.attempt ?? pasted.puzzle.givens);
    },
    open(root, suspended) {
      const before = built.get(root);
      built.set(root, puzzle);
      if (before && `${before.regions}` !== `${regions}`) root.replaceChildren();
      return open(root, before?.size === size ? suspended : new Uint32Array(), rules, usesLetters(root));
    },
    around: (root, settings, update) => runDecorated(root, subject, settings, update),
  };
}
