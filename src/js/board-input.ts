// Passing a board into WebAssembly through its fixed buffer of 81 UTF-16 units.
// wasm-bindgen's glue for a `&str` costs more than validation does, and traps on a number. WebAssembly's string
// built-ins are no quicker either, since they fill an array that must be copied again.
import { badCharacter, wrongLength } from './board-errors.js';
import { SudokuError, wrongType } from './error.js';
import type { Board } from './types.js';

interface BoardExports {
  memory: WebAssembly.Memory;
  cellsAddress(): number;
  acceptCells(): number;
}

/** Node's `Buffer`, as far as it is used here. */
interface NodeBuffer {
  ucs2Write?(text: string, offset: number, length: number): number;
}

/** Stands in for an array item that is not one character. Rust rejects it. */
const NOT_A_CELL = 0xffff;
const ZERO = 0x30;

function cellCode(cell: unknown): number {
  if (cell === null || cell === undefined || cell === '') return ZERO;
  if (typeof cell === 'string' && cell.length === 1) return cell.charCodeAt(0);
  const isDigit = typeof cell === 'number' && Number.isInteger(cell) && cell >= 0 && cell <= 9;
  return isDigit ? ZERO + cell : NOT_A_CELL;
}

/** In a browser this beats `encodeInto` threefold. Three cells a turn save on the loop itself. */
function writeString(board: string, cells: Uint16Array): void {
  for (let cell = 0; cell < 81; cell += 3) {
    cells[cell] = board.charCodeAt(cell);
    cells[cell + 1] = board.charCodeAt(cell + 1);
    cells[cell + 2] = board.charCodeAt(cell + 2);
  }
}

function writeArray(board: ArrayLike<unknown>, cells: Uint16Array): boolean {
  if (board.length === 81) {
    for (let cell = 0; cell < 81; cell++) cells[cell] = cellCode(board[cell]);
    return true;
  }
  if (board.length !== 9) return false;
  for (let index = 0; index < 9; index++) {
    const row = board[index] as ArrayLike<unknown> | undefined;
    if (row?.length !== 9) return false;
    for (let column = 0; column < 9; column++) cells[index * 9 + column] = cellCode(row[column]);
  }
  return true;
}

/** Throws a `TypeError` for anything but a string or an array-like object. */
function requireBoardType(board: unknown, what = 'a board'): void {
  const isArrayLike = typeof board === 'object' && typeof (board as [] | null)?.length === 'number';
  if (typeof board !== 'string' && !isArrayLike) throw wrongType(`${what} as a string or an array`, board);
}

export function boardInput(wasm: BoardExports) {
  /** An array's getters may call back in, so its cells are gathered apart from WebAssembly's buffer. */
  let spare: Uint16Array | undefined;
  let cells = new Uint16Array(0);
  let nodeBuffer: NodeBuffer | undefined;

  function findCells(): void {
    const address = wasm.cellsAddress();
    cells = new Uint16Array(wasm.memory.buffer, address, 81);
    // Read from `globalThis`, so that bundlers add no polyfill.
    const { Buffer } = globalThis as { Buffer?: { from(...view: unknown[]): NodeBuffer } };
    nodeBuffer = Buffer?.from(cells.buffer, address, cells.byteLength);
  }

  function writeGathered(board: Board): boolean {
    requireBoardType(board);
    const gathered = spare ?? new Uint16Array(81);
    spare = undefined;
    const fits = writeArray(board, gathered);
    if (cells.length === 0) findCells();
    cells.set(gathered);
    spare = gathered;
    return fits;
  }

  /** Copies the cells in, unchecked. False if there are not 81. */
  function write(board: Board): boolean {
    if (typeof board !== 'string') return writeGathered(board);
    if (board.length !== 81) return false;
    // Growing the memory empties every view of it.
    if (cells.length === 0) findCells();
    if (nodeBuffer?.ucs2Write) nodeBuffer.ucs2Write(board, 0, 162);
    else writeString(board, cells);
    return true;
  }

  /** Makes the board the argument of the next WebAssembly call, or throws what is wrong with it. */
  function pass(board: Board): void {
    // An emoji is one bad character, though it adds two to a string's length.
    const isWide = typeof board === 'string' && board.length > 81 && board.length <= 162;
    const input = isWide ? Array.from(board) : board;
    if (!write(input)) throw wrongLength(board);
    const cell = wasm.acceptCells();
    if (cell >= 0) throw badCharacter(board, cell);
  }

  /** As `pass`, and returns the board as 81 characters. */
  function flatten(board: Board): string {
    pass(board);
    return String.fromCharCode(...cells);
  }

  /** As `pass`, for two arguments. An error says which of them is at fault. */
  function passBoth(puzzle: Board, attempt: Board): void {
    requireBoardType(puzzle, 'the puzzle');
    requireBoardType(attempt, 'the attempt');
    const flat = [puzzle, attempt].map((board, place) => {
      try {
        if (typeof board !== 'string') return flatten(board);
        pass(board);
        return board;
      } catch (error) {
        if (error instanceof SudokuError)
          error.message = `In the ${place ? 'attempt' : 'puzzle'}: ${error.message}`;
        throw error;
      }
    });
    // Reading the attempt may have run code that passed other boards.
    if (flat[1] !== attempt) flat.forEach(pass);
  }

  return { write, pass, passBoth, flatten };
}
