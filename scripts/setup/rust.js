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

function useCondaRust() {
  const prefix = join(cache, `rust-${CONDA_RUST}`);
  if (!existsSync(join(prefix, 'lib', 'rustlib', TARGET))) {
    if (!findProgram('micromamba')) return false;
    announce(`Installing Rust ${CONDA_RUST} with that target from conda-forge`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    attempt('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', ...packages]);
  }
  prependToPath(join(prefix, 'bin'));
  return hasTarget();
}

export function ensureRust() {
  if (!findProgram('cargo')) {
    throw new Failure('Rust is not installed. Get it from https://rustup.rs, then try again.');
  }
  if (hasTarget()) return;
  announce(`Adding Rust's ${TARGET} target`);
  if (attempt('rustup', ['target', 'add', TARGET]) && hasTarget()) return;
  if (useCondaRust()) return;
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
