// Rust's WebAssembly target and the wasm-bindgen tool.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { announce, attempt, Failure, findProgram, output, prependToPath, root } from '../run.js';

export const TARGET = 'wasm32-unknown-unknown';
/** A release for which conda-forge has both the compiler and the target. */
const CONDA_RUST = '1.96.0';

/** Outside the checkout, so that every clone shares the slow installs. */
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'valid-sudoku');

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

function ensureTarget() {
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

function ensureWasmBindgen() {
  // The tool only reads modules built with the very same version of the crate.
  const lock = readFileSync(join(root, 'Cargo.lock'), 'utf8');
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  const folder = join(cache, `wasm-bindgen-${version}`);
  prependToPath(join(folder, 'bin'));
  if (output('wasm-bindgen', ['--version']) === `wasm-bindgen ${version}`) return;

  announce(`Compiling wasm-bindgen ${version} (once; this takes a few minutes)`);
  const install = ['install', 'wasm-bindgen-cli', '--version', `${version}`];
  if (!attempt('cargo', [...install, '--root', folder, '--force'])) {
    throw new Failure(
      'Could not install wasm-bindgen. It needs a network and a C compiler. Check both, or run ' +
        `\`cargo ${install.join(' ')}\` yourself.`,
    );
  }
}

export function ensureRust() {
  ensureTarget();
  ensureWasmBindgen();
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
