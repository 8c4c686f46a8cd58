//! The crate's tests. They run natively, and as WebAssembly in Node and in Chromium.

mod board;
mod kernels;
mod lines;
mod oracle;
mod report;
mod samples;
mod solve;
mod text;

// The WebAssembly runner silently leaves out a plain `#[test]`, so tests use this name.
#[cfg(not(target_arch = "wasm32"))]
use core::prelude::v1::test as check;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as check;
