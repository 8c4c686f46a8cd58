// Running other programs from the scripts.
import { spawnSync } from 'node:child_process';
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
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
function spawn(command, args, options) {
  const settings = { cwd: root, ...options, encoding: /** @type {const} */ ('utf8') };
  // On Windows, npm and its tools are batch files, which only a shell starts.
  const batchFile = isWindows && findProgram(command)?.match(/.*\.cmd$/i)?.[0];
  if (batchFile) return spawnSync(forWindowsShell([batchFile, ...args]), { ...settings, shell: true });
  return spawnSync(command, args, settings);
}

/**
 * Runs a command in view of the user, and says whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function attempt(command, args, options) {
  return spawn(command, args, { stdio: 'inherit', ...options }).status === 0;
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
  const result = spawn(command, args, {});
  return result.status === 0 ? result.stdout.trim() : undefined;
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
