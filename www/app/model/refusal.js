// Why a key does nothing to the board.
import { COLORS, gridState, sizeOf, symbolsOf } from './board.js';
import { t } from './language.js';

/**
 * @param {import('./state.js').State} state
 * @param {string} key as a keyboard names it
 * @param {import('../../lib/grid/light.js').Tool} [tool]
 * @returns {import('./state.js').Notice | undefined}
 */
export function refusalOf({ board, selection }, key, tool) {
  const size = tool === 'color' ? COLORS : sizeOf(board);
  const isSymbol = /^[\da-z]$/i.test(key);
  // X erases, and N and T switch tools.
  if (isSymbol && Number.parseInt(key, 36) > size && !/[xnt]/i.test(key))
    return { text: t('digitsGoTo', { last: symbolsOf([size]) }) };
  const isEdit = (isSymbol && !/[nt]/i.test(key)) || key === 'Delete' || key === 'Backspace';
  const { givens } = gridState(board);
  // A clue takes colours, and erasing takes them off it.
  const isFixed = (/** @type {number} */ cell) => givens[cell] !== '.' && (isSymbol || !board.colors?.[cell]);
  return isEdit && tool !== 'color' && selection.every(isFixed) ? { text: t('isClue') } : undefined;
}
