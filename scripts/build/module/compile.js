// Rust to a WebAssembly module.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { output, root, runAside } from '../../run.js';
import { TARGET } from '../../setup/rust.js';
import { coldTable, MANGLING, withoutRemarks } from './cold.js';
import { wasmEnvironment } from './rustflags.js';

/** @typedef {keyof typeof GOALS} Goal */

/** For each goal: Cargo's `opt-level`, options for LLVM, and the level for wasm-opt. */
export const GOALS = {
  debug: { level: '0', tuning: [], shrinking: '-O0' },
  speed: { level: '3', tuning: [], shrinking: '-O3' },
  // Size for the cold modules that cold.js lists, and speed for the rest.
  mixed: { level: '3', tuning: ['unroll-runtime=false', 'unswitch-threshold=0'], shrinking: '-O3' },
  // Loops of nine still unroll, but nothing colder is copied.
  lean: {
    level: '3',
    tuning: ['unroll-threshold=30', 'inline-threshold=15', 'unroll-runtime=false', 'unswitch-threshold=0'],
    shrinking: '-O3',
  },
  compact: { level: '"s"', tuning: ['inline-threshold=25', 'unswitch-threshold=0'], shrinking: '-Oz' },
  size: { level: '"z"', tuning: [], shrinking: '-Oz' },
};

/** Every build writes the same file, so each waits until the one before has taken its own away. */
let turn = Promise.resolve();

/** @returns {string} */
const targetFolder = () =>
  JSON.parse(output('cargo', ['metadata', '--no-deps', '--format-version', '1']) ?? '').target_directory;

/**
 * Puts NAME.wasm into the folder, and the compiler's warnings into NAME.log.
 * @param {string} name
 * @param {Goal} goal
 * @param {string} folder
 */
export function compile(name, goal, folder) {
  const { level, tuning } = GOALS[goal];
  // The dependencies have one level for all goals, so that they are compiled once.
  const settings = ['opt-level="z"', `package.valid-sudoku.opt-level=${level}`, 'strip="debuginfo"'];
  const profile = ['--release', ...settings.flatMap((setting) => ['--config', `profile.release.${setting}`])];
  const args = [
    ...['rustc', '--quiet', '--locked', '--lib', '--crate-type', 'cdylib', '--target', TARGET],
    ...(goal === 'debug' ? ['--features', 'panic-hook'] : profile),
    ...['--no-default-features', '--features', `js-${name}`],
    ...['--', ...tuning.map((option) => `-Cllvm-args=-${option}`)],
  ];
  const cargo = (/** @type {string[]} */ ...more) =>
    runAside('cargo', [...args, ...more], { env: wasmEnvironment() });
  /** A quick first pass finds the functions. */
  const compileMixed = async () => {
    // The options take no path with a space, and Cargo compiles anew only for a new one.
    const [code, table] = ['ll', 'csv'].map((ending) => `target/${basename(folder)}.${ending}`);
    mkdirSync(join(root, 'target'), { recursive: true });
    await cargo(MANGLING, '-Copt-level=0', '-Cdebug-assertions=off', `--emit=llvm-ir=${code}`);
    writeFileSync(join(root, table), coldTable(readFileSync(join(root, code), 'utf8')));
    const log = await cargo(MANGLING, `-Cllvm-args=-forceattrs-csv-path=${table}`);
    for (const file of [code, table]) rmSync(join(root, file));
    return withoutRemarks(log);
  };
  turn = turn.then(async () => {
    writeFileSync(join(folder, `${name}.log`), await (goal === 'mixed' ? compileMixed() : cargo()));
    const built = join(targetFolder(), TARGET, goal === 'debug' ? 'debug' : 'release', 'valid_sudoku.wasm');
    copyFileSync(built, join(folder, `${name}.wasm`));
  });
  return turn;
}
