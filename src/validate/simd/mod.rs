//! The simd128 kernels, and the coding of cells that they share.
//!
//! Nine digits do not fit the eight bits of a lane, so each cell becomes two bytes:
//!
//! | cell | `bit` | `weight` |
//! | --- | --- | --- |
//! | 1 to 8 | one bit of its own | 2 |
//! | 9 | 0 | 17 |
//! | empty | 0 | 1 |
//! | anything else | 0 | 0 |
//!
//! Both are summed over each unit. The weights less 9 come to 16 × (nines) + (other digits). A
//! repeated digit makes the sum of bits carry, which leaves fewer bits set than there are digits.
//! So weights − 9 − bits set is 0 or 16 exactly when nothing repeats. The least weight on the
//! board tells malformed (0) from unfinished (1) and complete.
#![allow(unsafe_code)]

mod one_board;
mod sixteen_boards;
mod unroll;

pub use one_board::verdict;
#[cfg(feature = "js-index")]
pub use one_board::verdict_utf16;
pub use sixteen_boards::verdicts;

use core::{arch::wasm32::*, hint::black_box};

/// Cells, or sums of cells, in the coding above.
#[derive(Clone, Copy)]
struct Coded {
    bit: v128,
    weight: v128,
}

impl Coded {
    const ZERO: Self = Self { bit: splat(0), weight: splat(0) };

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, |a, b| u8x16_add(a, b))
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(v128, v128) -> v128) -> Self {
        Self { bit: join(self.bit, other.bit), weight: join(self.weight, other.weight) }
    }
}

/// The constants of the coding.
struct Coder {
    dot: v128,
    bits: v128,
    weights: v128,
    nine: v128,
}

impl Coder {
    /// V8 rebuilds a vector constant from scalars at each use, but keeps a loaded one at hand.
    #[inline(always)]
    fn load() -> &'static Self {
        // The tables are indexed from '.': then come '/', '0', and the digits.
        static CODER: Coder = Coder {
            dot: splat(b'.'),
            bits: u8x16(0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0),
            weights: u8x16(1, 0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 17, 0, 0, 0, 0),
            nine: splat(9),
        };
        black_box(&CODER)
    }

    #[inline(always)]
    fn code(&self, characters: v128) -> Coded {
        let index = u8x16_sub(characters, self.dot);
        Coded { bit: u8x16_swizzle(self.bits, index), weight: u8x16_swizzle(self.weights, index) }
    }

    /// For sums over whole units: a value for [`repeats`], which may first be OR-ed with others.
    #[inline(always)]
    fn excess(&self, unit: Coded) -> v128 {
        u8x16_sub(u8x16_sub(unit.weight, self.nine), u8x16_popcnt(unit.bit))
    }
}

const fn splat(byte: u8) -> v128 {
    let half = u64::from_ne_bytes([byte; 8]);
    u64x2(half, half)
}

/// All ones in each lane whose unit repeats a digit.
#[inline(always)]
fn repeats(excess: v128) -> v128 {
    u8x16_ne(v128_andnot(excess, u8x16_splat(16)), u8x16_splat(0))
}

/// A vector of the integers from `start` on, or zeros where it would run past the end.
#[inline(always)]
fn load<Integer: Copy + Into<u16>>(items: &[Integer], start: usize) -> v128 {
    match items.get(start..start + 16 / size_of::<Integer>()) {
        // SAFETY: the slice is 16 bytes of integers, and `v128_load` needs no alignment.
        Some(lanes) => unsafe { v128_load(lanes.as_ptr().cast()) },
        None => u8x16_splat(0),
    }
}

/// The bytes of `a` and `b` in turn: their low halves, then their high halves.
#[inline(always)]
fn interleave(a: v128, b: v128) -> (v128, v128) {
    (
        u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b),
        u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b),
    )
}
