// A user's program, written against the types that release 17b520c added. Never edit it.
import { type Checked, type CheckOptions, checkStream } from 'valid-sudoku/batch';
import { type GridEventMap, type GridState, type Key, type Marks, type RejectedEvent, type Strings, SudokuGrid } from 'valid-sudoku/grid';
import german from 'valid-sudoku/locales/de';
import { type Generated, type GenerateOptions, generate, type Hint, hint, type Level, type Rating, rate, type Step } from 'valid-sudoku/logic';
import { type Corner, type Image, type Scan, type ScanOptions, scan, scanFile } from 'valid-sudoku/scan';
import { findMistakes, redundantGivens } from 'valid-sudoku/solve';
import { parseAll, parseStream, type ReadOptions } from 'valid-sudoku/text';
import { SudokuVariantGrid, type VariantGridState, type VariantStrings } from 'valid-sudoku/variant-grid';
import * as variants from 'valid-sudoku/variants';

export async function reading(source: Blob) {
  const read: ReadOptions = { onSkipped: (line: number, text: string) => [line, text] };
  const options: CheckOptions = { ...read, rulesOnly: true, onCopy: (bytes: Uint8Array, isSound: boolean) => [bytes, isSound] };
  const all: Checked[] = [];
  for await (const checked of checkStream(source, options)) {
    const puzzle: 'unique' | 'multiple' | 'unsolvable' | 'conflict' | 'unreadable' | 'valid' = checked.puzzleVerdict;
    const attempt: 'correct' | 'incomplete' | 'wrong' | 'changed-givens' | 'missing' | 'unreadable' | undefined = checked.attemptVerdict;
    const texts: (string | undefined)[] = [checked.board, checked.attempt, checked.message, checked.text, puzzle, attempt];
    const numbers: (number | undefined)[] = [checked.record, checked.line, checked.endLine, checked.cells?.[0], checked.at?.[1]];
    all.push(checked, { record: texts.length, line: numbers.length, endLine: 1, puzzleVerdict: 'valid' });
  }
  return [all, parseAll('', read), parseStream(source, read), [''].map(parseAll)];
}

export function solving(puzzle: string): number[] {
  const options: GenerateOptions = { level: 'hard', seed: 1, symmetry: 'mirror' };
  const made: Generated = generate(options);
  const rating: Rating = rate(made.solution);
  const level: Level = made.rating.level;
  const names: string[] = [...rating.techniques, level];
  const next: Hint = hint(puzzle, made.puzzle);
  const hints: Hint[] = [next, hint(puzzle), { kind: 'solved' }];
  if (next.kind === 'mistake') return next.cells;
  if (next.kind === 'solved') return [...findMistakes(puzzle, puzzle), ...redundantGivens(puzzle), rating.score, hints.length];
  const [step]: Step[] = next.steps;
  names.push(step.technique, step.message, step.units[0].unit);
  return [next.cell, next.digit, ...step.cells, ...step.digits, step.removes[0].cell, step.places?.digit ?? 0, step.cases[0][0].cell];
}

export async function pictures(image: Image, file: File): Promise<string[]> {
  const first: Scan = scan(image);
  const corners: Corner[] = first.corners;
  const options: ScanOptions = { corners };
  const { board, givens, uncertain } = await scanFile(file, options);
  return [board, givens, uncertain.join(), scan(new ImageData(1, 1), options).board];
}

export function otherRules(text: string, cells: variants.Cells, style: variants.Style): string[] {
  const alphabet: variants.Alphabet = 'from-0';
  const options: variants.ParseOptions = { size: 6, box: [2, 3], alphabet };
  const search: variants.SearchOptions = { timeLimit: 1 };
  const parsed: variants.Parsed = variants.parsePuzzle(text, options);
  const rules: variants.Rule[] = [...parsed.puzzle.rules, { type: 'sandwich', side: 'top', index: 0, sum: 1 }, { type: 'antiKing' }];
  const puzzle: variants.Puzzle = { version: 1, size: 4, regions: [0, null], givens: [0], rules, title: '', author: '', description: '' };
  const input: variants.PuzzleInput = { box: [2, 2], givens: cells, rules };
  const report: variants.VariantReport = variants.validate(input, parsed.attempt);
  const [violation]: variants.Violation[] = report.violations;
  const analysis: variants.VariantAnalysis = variants.analyze(puzzle, cells, search);
  const digits: number[] = analysis.status === 'unique' ? analysis.solution : variants.findMistakes(text, cells, search);
  return [...parsed.unchecked, violation.rule, violation.message, variants.formatPuzzle(puzzle, style), `${variants.countSolutions(puzzle, digits[0], search)}`];
}

export function elements(grid = new SudokuGrid(), other = new SudokuVariantGrid()): boolean[] {
  const state: GridState = grid.state;
  const otherState: VariantGridState = other.state;
  const keys: Key[] = [1, '2', 'A', 'erase', 'notes', 'undo', 'redo', 'clear'];
  const marks: Marks = { wrong: [1], mine: new Set([2]) };
  const texts: [Strings, VariantStrings] = [german, german];
  grid.state = { givens: state.givens, value: null };
  other.state = { puzzle: otherState.puzzle, notes: otherState.notes };
  other.puzzle = '1...............';
  other.symbols = 'numbers';
  [grid.strings, other.strings] = texts;
  for (const element of [grid, other]) {
    element.marks = marks;
    element.cursor = element.cursor + 1;
    element.notesMode = !element.notesMode;
    element.tidyNotes = true;
    element.feedback = 'off';
    element.keypad = 'external';
    element.press(keys[0]);
    element.setCustomValidity('');
  }
  grid.addEventListener('rejected', (event: RejectedEvent) => event.detail.error.code);
  grid.addEventListener('statechange', (event: GridEventMap['statechange']) => event.type);
  const found: SudokuVariantGrid | null = document.querySelector('sudoku-variant-grid');
  return [grid.canUndo, grid.canRedo, grid.willValidate, other.report.solved, other.unchecked.length > grid.labels.length, found === other];
}
