import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wasmEnvironment } from '../../scripts/build/module/rustflags.js';

const SIMD = '-Ctarget-feature=+simd128';
const flags = (env) =>
  wasmEnvironment(env)
    .CARGO_ENCODED_RUSTFLAGS.split('\x1f')
    .filter((flag) => !flag.startsWith('--remap'));

test("SIMD is appended to the user's flags", () => {
  assert.deepEqual(flags({}), [SIMD]);
  assert.deepEqual(flags({ RUSTFLAGS: '' }), [SIMD]);
  assert.deepEqual(flags({ RUSTFLAGS: ' -D  warnings' }), ['-D', 'warnings', SIMD]);
  assert.deepEqual(flags({ RUSTFLAGS: '-g', CARGO_ENCODED_RUSTFLAGS: '-L\x1fa b' }), ['-L', 'a b', SIMD]);
  assert.deepEqual(flags({ RUSTFLAGS: '-C target-cpu=native' }), ['-C', 'target-cpu=generic', SIMD]);
});
