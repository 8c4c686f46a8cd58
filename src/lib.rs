//! Validate, read and analyse Sudoku boards.
//!
//! A board is valid when no digit repeats in a row, column or 3×3 box. Only filled cells count,
//! so valid does not mean solvable.
//!
//! ```
//! use valid_sudoku::{Board, UnitKind, validate};
//!
//! let board: Board = format!("5.......5{}", ".".repeat(72)).parse()?;
//! let conflict = validate(&board).conflicts().next().unwrap();
//! assert_eq!(conflict.unit.kind(), UnitKind::Row);
//! assert_eq!(conflict.digit.get(), 5);
//! # Ok::<(), valid_sudoku::ParseError>(())
//! ```

#![cfg_attr(not(feature = "std"), no_std)]

#[macro_use]
extern crate alloc;
// Cargo links the `cdylib` even for a dependent, and that takes an allocator and a panic handler.
// `bindings` brings its own, and a bare-metal target has no such library.
#[cfg(any(unix, windows, all(target_family = "wasm", not(feature = "js"))))]
#[cfg(not(feature = "std"))]
extern crate std as _;

/// Runs the manual's examples with the other tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/rust.md")]
struct Manual;

pub mod batch;
mod board;
mod digit_set;
mod draw;
mod formats;
mod geometry;
pub mod logic;
#[cfg(feature = "std")]
pub mod methods;
mod random;
mod reason;
#[cfg(feature = "std")]
pub mod scan;
pub mod solve;
mod symbols;
pub mod text;

mod validate;
pub mod variant;
mod words;

#[cfg(all(feature = "js", target_arch = "wasm32"))]
mod bindings;
#[cfg(all(feature = "element", target_arch = "wasm32"))]
mod dom;
#[cfg(any(all(feature = "element", target_arch = "wasm32"), all(test, feature = "std")))]
mod editor;
#[cfg(all(feature = "wasm-pack", target_arch = "wasm32", target_os = "unknown"))]
mod wasm_pack;

pub use board::{BadNumber, Board, Digit, ParseError};
pub use digit_set::DigitSet;
pub use geometry::{Cell, CellSet, Unit, UnitKind};
pub use random::Seed;
pub use reason::Reason;
pub use validate::{
    Attempt, Conflict, LineValidator, Report, Verdict, check_attempt, is_valid, scalar_verdict,
    validate, validate_many, verdict,
};
