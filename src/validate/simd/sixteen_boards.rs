//! Sixteen boards at a time: one vector for each cell, one lane for each board.
//!
//! V8 spills to the stack once a dozen vectors are alive, so each step takes only eight or nine cells
//! and stores its results. The work arrays start uninitialised, because clearing memory is a call out
//! of WebAssembly.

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
    // SAFETY: `lines` holds a whole group, as just checked.
    let cells = unsafe { transpose(lines.as_ptr(), stride, &mut cells) };
    let (excess, least) = sum_units(cells, coder);

    let all = |verdict: Verdict| u8x16_splat(verdict as u8);
    let weighs = |weight| u8x16_eq(least, u8x16_splat(weight));
    let verdicts = v128_bitselect(all(Verdict::Solved), all(Verdict::Valid), weighs(2));
    let verdicts = v128_bitselect(all(Verdict::Conflict), verdicts, repeats(excess));
    let verdicts = v128_bitselect(all(Verdict::Malformed), verdicts, weighs(0));
    // SAFETY: `Verdict` is one byte, and every lane was selected from its values.
    unsafe { core::mem::transmute(verdicts) }
}

/// The excess of all 27 units, OR-ed together, and the least weight of any cell.
#[inline(always)]
fn sum_units(characters: &[v128; 81], coder: &Coder) -> (v128, v128) {
    let (mut excess, mut least) = (u8x16_splat(0), u8x16_splat(2));
    let mut cells = [const { MaybeUninit::uninit() }; 81];
    // The sums where a row meets a box, stack by stack, so that each three make a box.
    let mut thirds = [const { MaybeUninit::uninit() }; 27];
    for row in 0..9 {
        let mut in_row = Coded::ZERO;
        unrolled!(stack in [0, 1, 2] {
            let mut third = Coded::ZERO;
            unrolled!(place in [0, 1, 2] {
                let cell = row * 9 + stack * 3 + place;
                let coded = *cells[cell].write(coder.code(characters[cell]));
                least = u8x16_min(least, coded.weight);
                third = third.plus(coded);
            });
            in_row = in_row.plus(*thirds[stack * 9 + row].write(third));
        });
        excess = v128_or(excess, coder.excess(in_row));
    }
    // SAFETY: the rows have filled both arrays.
    let read = |slot: &MaybeUninit<Coded>| unsafe { slot.assume_init() };
    for unit in 0..9 {
        let (mut in_column, mut in_box) = (Coded::ZERO, Coded::ZERO);
        unrolled!(row in [0, 1, 2, 3, 4, 5, 6, 7, 8] { in_column = in_column.plus(read(&cells[row * 9 + unit])) });
        unrolled!(row in [0, 1, 2] { in_box = in_box.plus(read(&thirds[unit * 3 + row])) });
        excess = v128_or(excess, v128_or(coder.excess(in_column), coder.excess(in_box)));
    }
    (excess, least)
}

/// Gathers cell `n` of every board into vector `n`.
///
/// # Safety
/// `first` must be readable for `15 * stride + 81` bytes.
#[inline(always)]
unsafe fn transpose(
    first: *const u8,
    stride: usize,
    out: &mut MaybeUninit<[v128; 81]>,
) -> &[v128; 81] {
    let cells = out.as_mut_ptr().cast::<v128>();
    // SAFETY: reads stay within bytes 0 to 80 of boards 0 to 15, and all 81 vectors are written.
    unsafe {
        // Eight cells at a time. The last block overlaps the one before it.
        for block in 0..11 {
            let start = (8 * block).min(81 - 8);
            let (from, to) = (first.add(start), cells.add(start));
            let load = |board: usize| v128_load64_zero(from.add(board * stride).cast());
            let mut lanes = [u8x16_splat(0); 8];
            unrolled!(board in [0, 1, 2, 3, 4, 5, 6, 7] {
                lanes[board] = interleave(load(board), load(board + 8)).0;
            });
            let lanes = riffle(riffle(riffle(lanes)));
            unrolled!(cell in [0, 1, 2, 3, 4, 5, 6, 7] { to.add(cell).write(lanes[cell]) });
        }
        out.assume_init_ref()
    }
}

/// A perfect shuffle of 128 bytes. Four of them turn sixteen rows of eight into eight rows of sixteen.
#[inline(always)]
fn riffle(block: [v128; 8]) -> [v128; 8] {
    let mut shuffled = block;
    unrolled!(pair in [0, 1, 2, 3] {
        (shuffled[2 * pair], shuffled[2 * pair + 1]) = interleave(block[pair], block[pair + 4]);
    });
    shuffled
}
