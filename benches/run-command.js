// Running the command, for its time and its memory.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { root } from '../scripts/run.js';

const PRINT_PEAK = `import { writeSync } from 'node:fs';
process.on('exit', () => writeSync(2, process.resourceUsage().maxRSS + ' '));`;

/** Gives its output, its milliseconds, and its peak memory in bytes. It must find no fault. */
export async function runCommand(args, { input, cores } = {}) {
  const preload = `data:text/javascript,${encodeURIComponent(PRINT_PEAK)}`;
  const words = [process.execPath, '--import', preload, join(root, 'dist', 'cli.js'), ...args];
  if (cores) words.push('--jobs', cores);
  // Without this, compiling and collecting garbage would use a second core.
  if (cores === 1 && process.platform === 'linux') words.unshift('taskset', '-c', 0);
  const start = performance.now();
  const child = spawn(words[0], words.slice(1));
  input?.pipe(child.stdin);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  assert.equal(status, 0, stderr);
  return { stdout, ms: performance.now() - start, peak: 1024 * Math.max(...stderr.split(' ').map(Number)) };
}
