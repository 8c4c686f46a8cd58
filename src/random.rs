//! Seeded random numbers. The puzzles of released seeds depend on every one of them.

use alloc::{string::String, vec::Vec};

/// What decides a new puzzle: a `u64`, or a text, which gives the puzzle that it gives in JavaScript.
///
/// JavaScript takes a number as its text, so its seed `7` is `"7"` here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub(crate) u64);

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<&str> for Seed {
    // 64-bit FNV-1a over the code points, as in js/seed.ts, whose strings need not be Unicode.
    fn from(text: &str) -> Self {
        let add = |sum: u64, character| (sum ^ u64::from(character)).wrapping_mul(0x100_0000_01b3);
        Self(text.chars().fold(0xcbf2_9ce4_8422_2325, add))
    }
}

impl From<&String> for Seed {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<String> for Seed {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

/// SplitMix64.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % count as u64) as usize
    }

    /// The numbers below `count`, shuffled.
    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        for place in (1..count).rev() {
            order.swap(place, self.below(place + 1));
        }
        order
    }
}
