// Uses every entry point for real. Each consumer must come up with the same line.
const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const CLASH = `53..7.5${PUZZLE.slice(7)}`;

export function summarise({ isValid, SudokuError, validate, validateMany, methods, analyze, format, parse }) {
  let refusal;
  try {
    parse(`é${PUZZLE.slice(1)}`);
  } catch (error) {
    refusal = error instanceof SudokuError && error.message.includes('"é"');
  }
  return [
    isValid(PUZZLE),
    isValid(CLASH),
    isValid(`ı${PUZZLE.slice(1)}`),
    validate(CLASH).conflictCells,
    validateMany(`${PUZZLE}\n${CLASH}`).join(),
    methods.listThreePass(CLASH),
    analyze(parse(format(PUZZLE, 'boxed'))).solution.slice(0, 9),
    refusal,
  ].join(' ');
}
