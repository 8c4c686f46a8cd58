// Checking that the oldest Rust that Cargo.toml allows can build the crate and the package.
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { wasmEnvironment } from './build/module/rustflags.js';
import { announce, attempt, Failure, output, root, run } from './run.js';
import { cache } from './setup/cache.js';
import { condaRust, TARGET } from './setup/rust.js';

/** @param {string} version */
function rustupRust(version) {
  const install = ['toolchain', 'install', version, '--profile', 'minimal', '--no-self-update'];
  if (!attempt('rustup', [...install, '--target', TARGET])) return undefined;
  return dirname(output('rustup', ['which', '--toolchain', version, 'cargo']) ?? '');
}

export function checkMinimumRust() {
  const version = `${/^rust-version = "(.+)"/m.exec(readFileSync(join(root, 'Cargo.toml'), 'utf8'))?.[1]}.0`;
  announce(`The crate under Rust ${version}`);
  const folder = rustupRust(version) ?? condaRust(version);
  if (!folder) throw new Failure(`Could not install Rust ${version} with rustup, nor with micromamba.`);
  const env = {
    ...process.env,
    PATH: folder + delimiter + process.env.PATH,
    CARGO_TARGET_DIR: join(cache, `target-${version}`),
  };
  run('cargo', ['check', '--locked', '--all-targets'], { env });
  // Only a build shows whether the library links without `std`.
  run('cargo', ['build', '--locked', '--no-default-features'], { env });
  run('cargo', ['check', '--locked', '--all-features', '--target', TARGET], { env: wasmEnvironment(env) });
}
