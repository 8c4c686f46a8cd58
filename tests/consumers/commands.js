// Running a user's commands, outside the checkout.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/run.js';

// Without the variable by which the test runner marks its own children.
const { NODE_TEST_CONTEXT: _, ...inherited } = process.env;
export const env = { ...inherited, NO_COLOR: '1', DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };

/** A function that runs a command, by default in this folder, and gives what it printed. It must succeed. */
export const runnerIn =
  (folder) =>
  (command, args, cwd = folder, extra = {}) => {
    const { status, stdout, stderr, error } = spawnSync(command, args, {
      cwd,
      env: { ...env, ...extra },
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    });
    assert.equal(status, 0, `${command} ${args.join(' ')}\n${error ?? ''}${stdout}${stderr}`);
    return stdout.trim();
  };

/** Copies what a clean clone would hold if all were committed. */
export function copySources(folder) {
  const files = runnerIn(root)('git', ['ls-files', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\n')) {
    if (existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
  }
}
