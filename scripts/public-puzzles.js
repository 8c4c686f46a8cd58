// The optional folder of public puzzle files, which the project does not ship.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

export const folder = process.env.PUZZLES_DIR || join(root, '..', 'shared', 'puzzles');

export const hasPublicPuzzles = existsSync(folder);

/** @param {string} name */
export const readPublicFile = (name) => readFileSync(join(folder, name));

/**
 * The first board of each line, found without the package's own reader.
 * @param {string} name
 */
export function publicBoards(name) {
  const lines = readPublicFile(name).toString().trim().split('\n');
  return lines.map((line) => /[\d.]{81}/.exec(line)?.[0].replaceAll('0', '.') ?? '');
}

/**
 * Each board with the score that follows it, or 0.
 * @param {string} name
 */
export function publicScores(name) {
  const lines = readPublicFile(name).toString().trim().split('\n');
  return publicBoards(name).map((board, place) => ({
    board,
    score: Number(/[\d.]{81}\s+([\d.]+)/.exec(lines[place])?.[1] ?? 0),
  }));
}
