// The first screen's example. The others are fetched with the dialog that offers them.
import { workOf } from './board.js';

export const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';

/** @type {(givens?: string, mode?: import('./board.js').Mode) => import('./board.js').Opening} */
export const example = (givens = PUZZLE, mode = 'solve') => ({ ...workOf(givens), mode, isExample: true });
