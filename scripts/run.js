// Running other programs from the scripts.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const isWindows = process.platform === 'win32';

/** A failure whose message is all that the user needs. */
export class Failure extends Error {}

/** @param {string} message */
export function announce(message) {
  console.error(`\n▸ ${message}`);
}

/**
 * A command line for cmd.exe, which would otherwise split a path at its spaces.
 * @param {string[]} words
 */
export function forWindowsShell(words) {
  // A backslash before a quote would escape it, and a percent sign is expanded even within quotes.
  const quote = (/** @type {string} */ word) =>
    `"${word.replace(/(\\*)("|$)/g, '$1$1$2$2').replaceAll('%', '"^%"')}"`;
  return words.map(quote).join(' ');
}

/**
 * The arguments for `spawn` or `spawnSync`.
 * @template Options
 * @param {string} command
 * @param {string[]} args
 * @param {Options} options
 * @returns {[string, string[], Options]}
 */
function invocation(command, args, options) {
  const settings = { cwd: root, ...options };
  // On Windows, npm and its tools are batch files, which only a shell starts.
  const batchFile = isWindows && findProgram(command)?.match(/.*\.cmd$/i)?.[0];
  if (batchFile) return [forWindowsShell([batchFile, ...args]), [], { ...settings, shell: true }];
  return [command, args, settings];
}

/**
 * Runs a command in view of the user, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function attempt(command, args, options) {
  /** @type {typeof options} */
  const settings = { stdio: 'inherit', ...options };
  return spawnSync(...invocation(command, args, settings)).status === 0;
}

/**
 * As `attempt`, but a failure ends the script.
 * @type {(...call: Parameters<typeof attempt>) => void}
 */
export function run(command, args, options) {
  if (!attempt(command, args, options)) throw new Failure(`Failed: ${command} ${args.join(' ')}`);
}

/**
 * What a command prints, or undefined if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, args) {
  const result = spawnSync(...invocation(command, args, {}));
  return result.status === 0 ? `${result.stdout}`.trim() : undefined;
}

/**
 * Runs a command while other work goes on, and gives all that it printed. That is shown if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, advice?: string }} [options] `advice` follows a failure
 */
export async function runAside(command, args, { env, advice = '' } = {}) {
  const child = spawn(...invocation(command, args, { env }));
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      printed += text;
    });
  }
  const [status] = await once(child, 'close').catch((error) => [error.code]);
  if (status === 0) return printed;
  throw new Failure(`${printed}\nFailed (${status}): ${command} ${args.join(' ')}\n${advice}`.trim());
}

/**
 * As `Promise.all`, but a failure waits for the other tasks, so that none is left running.
 * @param {Promise<unknown>[]} tasks
 */
export async function together(tasks) {
  await Promise.allSettled(tasks);
  await Promise.all(tasks);
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const endings = isWindows ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((end) => join(folder, name + end))))
    .find((path) => existsSync(path));
}

/** @param {string} folder */
export function prependToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * Runs a script, reporting a `Failure` without a stack trace.
 * @param {() => unknown} script
 */
export async function main(script) {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
