// Runs the command in a folder of its own.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { root } from '../../scripts/run.js';

export const command = join(root, 'dist', 'cli.js');
const scratch = mkdtempSync(join(tmpdir(), 'valid-sudoku-'));
after(() => rmSync(scratch, { recursive: true }));

export function folder(files = {}) {
  const cwd = mkdtempSync(join(scratch, 'run-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const options = { cwd, encoding: 'utf8', maxBuffer: 2 ** 26 };
  return {
    cwd,
    run: (args, input) => spawnSync(command, args, { ...options, input }),
    /** For redirections. The words follow the command's name. */
    shell: (words) => spawnSync('sh', ['-c', `"${command}" ${words}`], options),
    read: (name) => readFileSync(join(cwd, name)),
  };
}

export const jsonLines = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
