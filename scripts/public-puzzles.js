// Other people's data, which the project does not hold. The setting PUBLIC_DATA names its folder.
//
// puzzles/
//   exchange-diabolical.txt   the first 10,000 lines of diabolical.txt in grantm/sudoku-exchange-puzzle-bank
//   forum-hardest.txt         every hundredth of the enjoysudoku.com forum's list rated 11 and over, by way of tdoku
//   17-clue.txt (a sample), top1465.txt, forum-hardest-1106.txt
//                             tdoku's benchmark lists, by way of balmerdx/sudoku_pytorch
//   norvig-top95.txt, norvig-hardest.txt
//                             from norvig/pytudes
//   tdoku-counts.txt          test/test_puzzles in t-dillon/tdoku
//   rated.txt                 made by qqwing, and rated by Sukaku Explainer
//   sadman-example.sdk        from SadMan Software, by way of fiveham/Sudoku_Solver
// variants/   puzzles of f-puzzles, SudokuPad, SudokuMaker and Solo, and Interactive Sudoku Solver's killers
// photos/     the data sets that docs/scan.md credits
// answers/    answers.jsonl: language models' answers from the easy runs of open-thought/reasoning-gym-eval
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/**
 * A folder of the public data, if there is one.
 * @param {'puzzles' | 'variants' | 'photos' | 'answers'} name
 */
export function publicFolder(name) {
  const path = process.env.PUBLIC_DATA && resolve(process.env.PUBLIC_DATA, name);
  return path && existsSync(path) ? path : '';
}

const [folder, variants] = [publicFolder('puzzles'), publicFolder('variants')];

export const [hasPublicPuzzles, hasPublicVariants] = [Boolean(folder), Boolean(variants)];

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

/**
 * The cases of a file of variants, each with its `source` text.
 * @param {string} name
 */
export function publicVariants(name) {
  const lines = readFileSync(join(variants, `${name}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  return lines
    .map((line) => JSON.parse(line))
    .map((own) => ({ ...own, source: own.link ?? own.id ?? own.text ?? own.layout }));
}
