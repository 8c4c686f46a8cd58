// A user's program, written against the types that release 1789b3c added. Edit it only for an upgrade step.
import { SudokuError } from 'valid-sudoku';
import { type CheckOptions, checkStream, type VariantChecked } from 'valid-sudoku/batch';
import { type GridHistory, type Key, SudokuGrid } from 'valid-sudoku/grid/light';
import { generate, type HintOptions, hint, type Step, type Technique } from 'valid-sudoku/logic';
import type { Scan } from 'valid-sudoku/scan';
import { candidates, canonical } from 'valid-sudoku/solve';
import { type SvgOptions, toSvg } from 'valid-sudoku/svg';
import { SudokuVariantGrid } from 'valid-sudoku/variant-grid';
import * as variants from 'valid-sudoku/variants';

export const causes = (error: unknown): (string | undefined)[] =>
  error instanceof SudokuError ? [error.reason, error.field, error.address] : [];

export async function reading(source: Blob) {
  const options: CheckOptions = { puzzleField: 'task.grid', answerField: 'text', fields: ['id'], unique: true };
  const all: VariantChecked[] = [];
  for await (const checked of checkStream(source, { ...options, variants: true })) {
    const numbers: (number | undefined)[] = [checked.size, checked.repeats?.line, checked.puzzle?.size];
    const texts: (string | undefined)[] = [checked.reason, checked.field, checked.unchecked?.[0]];
    if (checked.puzzleVerdict !== 'undecided' && checked.fields?.id && numbers.length === texts.length) all.push(checked);
  }
  return all;
}

export function solving(puzzle: string): number[] {
  const notes: number[][] = candidates(canonical(generate({ clues: 40 }).puzzle));
  const options: HintOptions = { notes };
  const next = hint(puzzle, undefined, options);
  if (next.kind !== 'place') return [];
  const [step]: Step[] = next.steps;
  const technique: Technique = step.technique;
  const [{ from, to, strong }] = step.links;
  return technique === 'x-wing' && strong ? [from.cell, to.digit] : [step.candidates[0].cell];
}

export const seen = ({ entered, noted, unchecked }: Scan): [number[], number[], string[]] => [entered, noted, unchecked];

export function otherRules(text: string): string[] {
  const kind: variants.PuzzleKind = 'killer';
  const level: variants.Level = 'hard';
  const options: variants.GenerateOptions = { size: 6, kind, level, seed: 1 };
  const made: variants.Generated = variants.generate(options);
  const solution: number[] = variants.parsePuzzle(text).solution ?? made.solution;
  const drawings: variants.Drawing[] = [{ type: 'circle', points: [[0.5, 0.5]], width: 1, height: 1, fill: '#ff0000', over: true }];
  const rules: variants.Rule[] = [
    { type: 'sumCage', cells: [0], sum: 1 },
    { type: 'greaterThan', cells: [0, 1] },
    { type: 'parityLine', cells: [0, 1] },
    { type: 'magicSquare', cells: [] },
    { type: 'countingCircles', cells: [0] },
  ];
  const found: variants.Explanation = variants.explainUnsolvable({ ...made.puzzle, rules, drawings }, { timeLimit: 1 });
  const look: SvgOptions = { attempt: solution, notes: variants.candidates(made.puzzle, solution), title: found.message };
  return [toSvg(made.puzzle, look), toSvg(text), made.level, `${found.cells[0] + found.rules[0]}`];
}

export function elements(step: Step, grid = new SudokuGrid(), other = new SudokuVariantGrid()): number[] {
  const history: GridHistory = { canUndo: true, canRedo: false, undo() {}, redo() {} };
  const key: Key = 'fill-notes';
  for (const element of [grid, other]) {
    element.multiple = !element.coordinates;
    element.coordinates = element.readOnly;
    element.readOnly = false;
    element.selection = new Set([1, 2]);
    element.step = element.step ? null : step;
    element.history = element.history ? null : history;
    element.state = JSON.stringify(element.state);
    element.press(key);
  }
  other.highlightedRules = [0];
  return [...grid.selection, ...other.highlightedRules];
}
