//! A free list for each power of two. It is a tenth of the size of the smallest library allocator,
//! and wastes little here, where nearly every allocation is a vector that doubles.
#![allow(unsafe_code)]

use super::scratch::Scratch;
use core::{
    alloc::{GlobalAlloc, Layout},
    arch::wasm32::memory_grow,
    ptr::null_mut,
};

const PAGE: usize = 1 << 16;
/// Room for the link to the next free block, and enough alignment for a vector register.
const SMALLEST: usize = 16;

pub struct Allocator;

/// The first free block of each size, or null.
static FREE: Scratch<[*mut u8; 32]> = Scratch::new([null_mut(); 32]);
/// The start and end of the memory that has never been given out.
static FRESH: Scratch<(usize, usize)> = Scratch::new((0, 0));

fn class(size: usize) -> usize {
    (usize::BITS - (size.max(SMALLEST) - 1).leading_zeros()) as usize % 32
}

fn carve((start, end): &mut (usize, usize), size: usize) -> *mut u8 {
    if *end - *start < size {
        let pages = size.div_ceil(PAGE);
        let first = memory_grow(0, pages);
        if first == usize::MAX {
            return null_mut();
        }
        if first * PAGE != *end {
            *start = first * PAGE;
        }
        *end = (first + pages) * PAGE;
    }
    *start += size;
    (*start - size) as *mut u8
}

// SAFETY: a block is in at most one free list, or with one owner. Its size is a power of two that
// covers the layout, and it starts at a multiple of `SMALLEST`, beyond which alignment is refused.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let class = class(layout.size());
        FREE.with(|free| match free[class] {
            _ if layout.align() > SMALLEST => null_mut(),
            block if block.is_null() => FRESH.with(|fresh| carve(fresh, 1 << class)),
            block => {
                // SAFETY: `dealloc` left the next link there.
                free[class] = unsafe { block.cast::<*mut u8>().read() };
                block
            }
        })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let next = FREE.with(|free| core::mem::replace(&mut free[class(layout.size())], block));
        // SAFETY: the block is ours again, and has room and alignment for a link.
        unsafe { block.cast::<*mut u8>().write(next) }
    }
}
