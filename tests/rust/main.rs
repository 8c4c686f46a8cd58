//! The crate's tests. They run natively, and as WebAssembly in Node and in Chromium.

mod board;
mod canonical;
mod kernels;
mod lines;
mod naive_solver;
mod oracle;
#[path = "../released/11af3d1/program.rs"]
mod released_11af3d1;
#[path = "../released/1789b3c/program.rs"]
mod released_1789b3c;
#[path = "../released/17b520c/program.rs"]
mod released_17b520c;
mod report;
mod samples;
mod seed;
mod solve;
mod text;
mod variant;

// The WebAssembly runner silently leaves out a plain `#[test]`, so tests use this name.
#[cfg(not(target_arch = "wasm32"))]
use core::prelude::v1::test as check;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as check;

#[check]
fn programs_written_for_earlier_releases_still_work() {
    released_11af3d1::main();
    released_17b520c::main();
    released_1789b3c::main();
}
