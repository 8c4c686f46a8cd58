/** Every text that the grid shows or speaks. Words in `{braces}` are filled in. */
export const ENGLISH = {
  grid: 'Sudoku',
  cell: 'Row {row}, column {column}',
  given: 'given',
  highlighted: 'highlighted',
  wrong: 'wrong',
  hint: 'hint',
  differs: 'differs between solutions',
  uncertain: 'uncertain',
  notes: 'notes {digits}',
  separator: ', ',
  row: 'row {number}',
  column: 'column {number}',
  box: 'box {number}',
  twice: '{digit} twice in {unit}',
  repeated: '{digit} appears {count} times in {unit}',
  conflicts: '{list}.',
  manyConflicts: '{list}, and {count} more.',
  valid: 'No duplicates.',
  solved: 'Solved.',
  incomplete: 'Fill every cell.',
  onGiven: 'That digit is a given.',
  onFilled: 'Erase the digit to write notes here.',
  notADigit: 'Type a digit from 1 to 9.',
  notesOn: 'Notes on.',
  notesOff: 'Notes off.',
  pasteRefused: 'Nothing was pasted. {reason}',
  keypad: 'Keypad',
  eraseKey: 'Erase',
  notesKey: 'Notes',
  undoKey: 'Undo',
  redoKey: 'Redo',
  placed: '{digit}, all placed',
  selected: 'selected',
  selection: '{count} cells selected.',
};

/** A whole translation that was written before these were added is still a `Strings`. */
type Later = 'selected' | 'selection';

export type Strings = Omit<typeof ENGLISH, Later> & Partial<Record<Later, string>>;
