// Lints the training scripts, and checks their types.
import { ensurePythonLinters } from './setup/python.js';

const FOLDER = 'scripts/train';

/** @param {import('./test-rust.js').Step} step */
export async function checkTraining(step) {
  const { python, env, mypyCache } = await ensurePythonLinters();
  const ruff = (/** @type {string[]} */ ...args) => ['-m', 'ruff', ...args, '--no-cache', FOLDER];
  await step('Formatting of the training scripts', python, ruff('format', '--check'), env);
  await step('Lints of the training scripts', python, ruff('check'), env);
  const mypy = ['-m', 'mypy', '--config-file', `${FOLDER}/mypy.ini`, '--cache-dir', mypyCache, FOLDER];
  await step('Types of the training scripts', python, mypy, env);
}
