import { boardInput } from './board-input.js';
import { initSync, methodNames } from './generated/methods.js';
import { inlined } from './generated/methods-module.js';
import { instantiate } from './instantiate.js';
import type { Board } from './types.js';

export type MethodName =
  | 'listThreePass'
  | 'bitmapThreePass'
  | 'bitmapOnePass'
  | 'hashSetOnePass'
  | 'hashSetTables'
  | 'booleanTables'
  | 'bitTablesI16'
  | 'bitTablesU16';

const wasm = instantiate(initSync, inlined);
const { write } = boardInput(wasm);
const { runMethod } = wasm;

/** The eight classic ways to validate a board. Each answers as `isValid` does. */
export const methods = Object.fromEntries(
  methodNames().map((name, place) => [name, (board: Board) => write(board) && runMethod(place) !== 0]),
) as Record<MethodName, (board: Board) => boolean>;
