//! One board at a time: a row in the first nine lanes of each vector.

use super::{Coded, Coder, interleave, load, repeats, unroll::unrolled};
use crate::Verdict;
use core::{arch::wasm32::*, hint::black_box};

const ROW_LANES: u16 = 0x1ff;

/// Loaded, not written in line, for the reason given at `Coder::load`.
struct Lanes {
    /// The seven that a row leaves over.
    spare: v128,
    /// The first of each three, then the second, then the third.
    thirds: [v128; 3],
}

static LANES: Lanes = Lanes {
    spare: u8x16(0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255),
    thirds: [
        u8x16(255, 0, 0, 255, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 0, 0),
        u8x16(0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 0),
        u8x16(0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0),
    ],
};

pub fn verdict(flat: &[u8; 81]) -> Verdict {
    let mut rows = [u8x16_splat(0); 9];
    unrolled!(row in [0, 1, 2, 3, 4, 5, 6, 7] { rows[row] = load(flat, row * 9) });
    // A load from the start of the last row would run past the board.
    let end = load(flat, 65);
    rows[8] = u8x16_shuffle::<7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6>(end, end);
    judge(&rows)
}

/// As [`verdict`], for the UTF-16 of a JavaScript string, followed by room for a last load.
#[cfg(feature = "js-index")]
pub fn verdict_utf16(flat: &[u16; 88]) -> Verdict {
    let mut rows = [u8x16_splat(0); 9];
    unrolled!(row in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
        // Narrowing saturates, so no other character turns into a cell.
        rows[row] = u8x16_narrow_i16x8(load(flat, row * 9), load(flat, row * 9 + 8));
    });
    judge(&rows)
}

#[inline(never)]
fn judge(characters: &[v128; 9]) -> Verdict {
    let coder = Coder::load();
    let Lanes { spare, thirds } = black_box(&LANES);
    let mut rows = [Coded { bit: *spare, weight: *spare }; 9];
    let mut least = u8x16_splat(255);
    unrolled!(row in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
        // The spare lanes become non-characters, which are coded as zeros.
        rows[row] = coder.code(v128_or(characters[row], *spare));
        least = u8x16_min(least, rows[row].weight);
    });
    let [r0, r1, r2, r3, r4, r5, r6, r7, r8] = rows;

    let (top, middle, bottom) = (r0.plus(r1).plus(r2), r3.plus(r4).plus(r5), r6.plus(r7).plus(r8));
    let columns = top.plus(middle).plus(bottom);
    let boxes = Coded {
        bit: sum_boxes([top.bit, middle.bit, bottom.bit], thirds),
        weight: sum_boxes([top.weight, middle.weight, bottom.weight], thirds),
    };

    // Folding halves the lanes of each row while doubling the rows in a vector. The last row is
    // the odd one out: folded with itself, it ends up in every second lane.
    let eight = fold(fold(fold(r0, r1), fold(r2, r3)), fold(fold(r4, r5), fold(r6, r7)));
    let last = fold(r8, r8);
    let last = fold(last, last);
    let rows = fold(eight, fold(last, last));

    let by_column_or_box = v128_andnot(v128_or(coder.excess(columns), coder.excess(boxes)), *spare);
    let repeated = v128_any_true(repeats(v128_or(by_column_or_box, coder.excess(rows))));
    let weighs = |weight| u8x16_bitmask(u8x16_eq(least, u8x16_splat(weight))) & ROW_LANES != 0;
    Verdict::of(!weighs(0), repeated, !weighs(1))
}

#[inline(always)]
fn fold(a: Coded, b: Coded) -> Coded {
    a.zip(b, |a, b| {
        let (low, high) = interleave(a, b);
        u8x16_add(low, high)
    })
}

/// Sums each three neighbouring lanes of three bands. The top band's boxes land in the first lane
/// of each three, the middle band's in the second, and the bottom band's in the third.
#[inline(always)]
fn sum_boxes([top, middle, bottom]: [v128; 3], thirds: &[v128; 3]) -> v128 {
    let up = |v| u8x16_shuffle::<15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14>(v, v);
    let down = |v| u8x16_shuffle::<1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0>(v, v);
    let sum = |a, b, c, third| v128_and(u8x16_add(u8x16_add(a, b), c), third);
    let top = sum(top, down(top), down(down(top)), thirds[0]);
    let middle = sum(up(middle), middle, down(middle), thirds[1]);
    let bottom = sum(up(up(bottom)), up(bottom), bottom, thirds[2]);
    v128_or(v128_or(top, middle), bottom)
}
