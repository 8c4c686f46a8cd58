// Why a key does nothing to the board.
import { gridState, sizeOf, symbolsOf } from './board.js';
import { t } from './language.js';

/**
 * @param {import('./state.js').State} state
 * @param {string} key as a keyboard names it
 * @returns {import('./state.js').Notice | undefined}
 */
export function refusalOf({ board, selection }, key) {
  const size = sizeOf(board);
  const isSymbol = /^[\da-z]$/i.test(key);
  // X erases, and N switches to pencil marks.
  if (isSymbol && Number.parseInt(key, 36) > size && !/[xn]/i.test(key))
    return { text: t('digitsGoTo', { last: symbolsOf([size]) }) };
  const isEdit = (isSymbol && !/n/i.test(key)) || key === 'Delete' || key === 'Backspace';
  const { givens } = gridState(board);
  if (isEdit && selection.every((cell) => givens[cell] !== '.')) return { text: t('isClue') };
  return undefined;
}
