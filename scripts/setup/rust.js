// Rust, its WebAssembly target and its linters.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { announce, attempt, Failure, findProgram, output, prependToPath } from '../run.js';
import { cache } from './cache.js';

export const TARGET = 'wasm32-unknown-unknown';
/** A release for which conda-forge has both the compiler and the target. */
const CONDA_RUST = '1.96.0';

function hasTarget() {
  const libraries = output('rustc', ['--print', 'target-libdir', '--target', TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

/**
 * The folder of programs of a Rust release from conda-forge, if it can be had with the target.
 * @param {string} version
 */
export function condaRust(version) {
  const prefix = join(cache, `rust-${version}`);
  const isInstalled = () => existsSync(join(prefix, 'lib', 'rustlib', TARGET));
  if (!isInstalled() && findProgram('micromamba')) {
    announce(`Installing Rust ${version} with the ${TARGET} target from conda-forge`);
    const packages = [`rust=${version}`, `rust-std-${TARGET}=${version}`];
    attempt('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...packages]);
  }
  return isInstalled() ? join(prefix, 'bin') : undefined;
}

export function ensureRust() {
  if (!findProgram('cargo')) {
    throw new Failure('Rust is not installed. Get it from https://rustup.rs, then try again.');
  }
  if (hasTarget()) return;
  announce(`Adding Rust's ${TARGET} target`);
  if (attempt('rustup', ['target', 'add', TARGET]) && hasTarget()) return;
  const fallback = condaRust(CONDA_RUST);
  if (fallback) return prependToPath(fallback);
  throw new Failure(
    `Could not add the ${TARGET} target. Run \`rustup target add ${TARGET}\`, or install it ` +
      'with the package manager that your Rust came from.',
  );
}

export function ensureRustLinters() {
  for (const [command, component] of Object.entries({ fmt: 'rustfmt', clippy: 'clippy' })) {
    if (output('cargo', [command, '--version'])) continue;
    announce(`Adding ${component}`);
    if (!attempt('rustup', ['component', 'add', component])) {
      throw new Failure(`Could not add ${component}. Install it for your Rust, then try again.`);
    }
  }
}
