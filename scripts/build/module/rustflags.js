// The compiler's flags for WebAssembly.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const SEPARATOR = '\x1f';

/**
 * The environment for a Cargo command that targets WebAssembly. Flags in the environment replace
 * those of .cargo/config.toml, so ours are appended to them.
 * @param {NodeJS.ProcessEnv} [env]
 */
export function wasmEnvironment(env = process.env) {
  const inherited = env.CARGO_ENCODED_RUSTFLAGS?.split(SEPARATOR) ?? env.RUSTFLAGS?.split(/\s+/) ?? [];
  // This machine's processor means nothing to WebAssembly, and naming it turns the default features off.
  const portable = inherited.map((flag) => flag.replace(/target-cpu=native$/, 'target-cpu=generic'));
  // Panic locations would otherwise publish the builder's home folder and registry.
  const sources = join(env.CARGO_HOME || join(homedir(), '.cargo'), 'registry', 'src');
  const folders = existsSync(sources) ? readdirSync(sources).map((name) => join(sources, name)) : [];
  const remap = [sources, ...folders].map((folder) => `--remap-path-prefix=${folder}=`);
  const flags = [...portable.filter(Boolean), '-Ctarget-feature=+simd128', ...remap];
  return { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join(SEPARATOR) };
}
