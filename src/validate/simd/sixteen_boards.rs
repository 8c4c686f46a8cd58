//! Sixteen boards at a time: one vector for each cell, one lane for each board.
//!
//! The work arrays start uninitialised, because clearing memory is a call out of WebAssembly.

use super::{Coded, Coder, interleave, repeats, unroll::unrolled};
use crate::{Verdict, validate::GROUP};
use core::{arch::wasm32::*, mem::MaybeUninit};

/// Judges a group of boards that start `stride` bytes apart.
pub fn verdicts(lines: &[u8], stride: usize) -> [Verdict; GROUP] {
    if stride < 81 || lines.len() / GROUP < stride {
        return [Verdict::Malformed; GROUP];
    }
    let coder = Coder::load();
    let mut cells = MaybeUninit::uninit();
    let mut bits = MaybeUninit::uninit();
    let mut weights = MaybeUninit::uninit();
    // SAFETY: `lines` holds a whole group, as just checked.
    let cells = unsafe { transpose(lines.as_ptr(), stride, coder, &mut cells) };
    // One half of the coding at a time, as the sums of both would not fit the registers.
    let (bits, _) = sum_units(cells, coder.bits, &mut bits);
    let (weights, least) = sum_units(cells, coder.weights, &mut weights);
    let zero = u8x16_splat(0);
    let excess = bits
        .iter()
        .zip(weights)
        .fold(zero, |excess, (&bit, &weight)| v128_or(excess, coder.excess(Coded { bit, weight })));

    let all = |verdict: Verdict| u8x16_splat(verdict as u8);
    let complete = u8x16_eq(least, u8x16_splat(2));
    let verdicts = v128_bitselect(all(Verdict::Solved), all(Verdict::Valid), complete);
    let verdicts = v128_bitselect(all(Verdict::Conflict), verdicts, repeats(excess));
    let verdicts = v128_bitselect(all(Verdict::Malformed), verdicts, u8x16_eq(least, zero));
    // SAFETY: `Verdict` is one byte, and every lane was selected from its values.
    unsafe { core::mem::transmute(verdicts) }
}

/// Looks each cell up in a table. Returns the sums over the 27 units, and the least value found.
#[inline(always)]
fn sum_units<'a>(
    cells: &[v128; 81],
    table: v128,
    out: &'a mut MaybeUninit<[v128; 27]>,
) -> (&'a [v128; 27], v128) {
    let slots = out.as_mut_ptr().cast::<v128>();
    // SAFETY: every call below has a unit under 27.
    let store = |unit: usize, sum: v128| unsafe { slots.add(unit).write(sum) };
    let add = |a, b| u8x16_add(a, b);
    let zero = u8x16_splat(0);
    let (mut columns, mut least) = ([zero; 9], u8x16_splat(2));
    for band in 0..3 {
        let mut boxes = [zero; 3];
        for row_in_band in 0..3 {
            let row = band * 3 + row_in_band;
            let mut in_row = zero;
            unrolled!(stack in [0, 1, 2] {
                let mut three = zero;
                unrolled!(place in [0, 1, 2] {
                    let column = stack * 3 + place;
                    let value = u8x16_swizzle(table, cells[row * 9 + column]);
                    least = u8x16_min(least, value);
                    columns[column] = add(columns[column], value);
                    three = add(three, value);
                });
                (in_row, boxes[stack]) = (add(in_row, three), add(boxes[stack], three));
            });
            store(row, in_row);
        }
        unrolled!(stack in [0, 1, 2] { store(18 + band * 3 + stack, boxes[stack]) });
    }
    unrolled!(column in [0, 1, 2, 3, 4, 5, 6, 7, 8] { store(9 + column, columns[column]) });
    // SAFETY: the rows filled slots 0 to 8, the columns 9 to 17, and the boxes 18 to 26.
    (unsafe { out.assume_init_ref() }, least)
}

/// Gathers cell `n` of every board into vector `n`, as indexes for the coder's tables.
///
/// # Safety
/// `first` must be readable for `15 * stride + 81` bytes.
#[inline(always)]
unsafe fn transpose<'a>(
    first: *const u8,
    stride: usize,
    coder: &Coder,
    out: &'a mut MaybeUninit<[v128; 81]>,
) -> &'a [v128; 81] {
    let cells = out.as_mut_ptr().cast::<v128>();
    // SAFETY: reads stay within bytes 0 to 80 of boards 0 to 15, and all 81 vectors are written.
    unsafe {
        for block in 0..5 {
            let (from, to) = (first.add(block * 16), cells.add(block * 16));
            let mut lanes = [u8x16_splat(0); GROUP];
            unrolled!(board in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] {
                lanes[board] = v128_load(from.add(board * stride).cast());
            });
            let lanes = riffle(riffle(riffle(riffle(lanes))));
            unrolled!(cell in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] {
                to.add(cell).write(coder.index(lanes[cell]));
            });
        }
        for board in 0..GROUP {
            let last = *first.add(board * stride + 80);
            cells.add(80).cast::<u8>().add(board).write(last.wrapping_sub(b'.'));
        }
        out.assume_init_ref()
    }
}

/// A perfect shuffle of 256 bytes. Four of them swap the rows and columns of a 16×16 block.
#[inline(always)]
fn riffle(block: [v128; 16]) -> [v128; 16] {
    let mut shuffled = block;
    unrolled!(pair in [0, 1, 2, 3, 4, 5, 6, 7] {
        (shuffled[2 * pair], shuffled[2 * pair + 1]) = interleave(block[pair], block[pair + 8]);
    });
    shuffled
}
