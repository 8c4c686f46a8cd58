//! The wasm-bindgen exports. Each entry point has a file, a feature and a build of its own.

// Each build uses only its share of `scratch` and `values`.
#![cfg_attr(not(all(feature = "js-grid", feature = "js-index")), allow(dead_code))]

#[cfg(not(target_feature = "simd128"))]
compile_error!("the package needs `-C target-feature=+simd128`; is RUSTFLAGS overriding it?");

mod allocator;
#[cfg(feature = "js-batch")]
mod batch;
#[cfg(any(
    feature = "js-batch",
    feature = "js-formats",
    feature = "js-svg",
    feature = "js-variants",
    feature = "js-variant-grid"
))]
mod exchange;
#[cfg(feature = "js-formats")]
mod formats;
#[cfg(feature = "js-grid")]
mod grid;
#[cfg(feature = "js-variants")]
mod hint;
#[cfg(feature = "js-index")]
mod index;
#[cfg(feature = "js-batch")]
mod judging;
#[cfg(feature = "js-logic")]
mod logic;
#[cfg(feature = "js-methods")]
mod methods;
#[cfg(feature = "js-variant-grid")]
mod picture;
mod report;
#[cfg(feature = "js-scan")]
mod scan;
mod scratch;
#[cfg(feature = "element")]
mod session;
#[cfg(feature = "js-solve")]
mod solve;
#[cfg(feature = "js-svg")]
mod svg;
#[cfg(feature = "js-text")]
mod text;
#[cfg(feature = "js-variant-grid")]
mod variant_grid;
#[cfg(feature = "js-variants")]
mod variants;
// Merely naming js-sys links in its closures, so the main entry point must not.
#[cfg(any(
    feature = "js-batch",
    feature = "element",
    feature = "js-logic",
    feature = "js-scan",
    feature = "js-solve"
))]
mod values;

#[global_allocator]
static ALLOCATOR: allocator::Allocator = allocator::Allocator;

/// Ignoring the message lets the linker drop every panic's text and formatting code.
#[cfg(not(feature = "std"))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

#[cfg(feature = "panic-hook")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
