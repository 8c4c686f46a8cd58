//! Sets of digits: bit `d` stands for the digit `d`.

pub type Set = u32;

#[inline(always)]
pub const fn only(digit: usize) -> Set {
    1 << (digit % 32)
}

/// Every digit below this one, and bit 0.
#[inline(always)]
pub const fn below(digit: usize) -> Set {
    if digit < 32 { only(digit) - 1 } else { Set::MAX }
}

/// The digits from 1 to `size`.
pub const fn all(size: usize) -> Set {
    below(size + 1) & !1
}

/// Also true of the empty set.
#[inline(always)]
pub const fn is_single(set: Set) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// 32 for the empty set.
#[inline(always)]
pub const fn lowest(set: Set) -> usize {
    set.trailing_zeros() as usize
}

/// 0 for the empty set.
#[inline(always)]
pub const fn highest(set: Set) -> usize {
    (set | 1).ilog2() as usize
}

#[inline(always)]
pub fn union(sets: &[Set]) -> Set {
    sets.iter().fold(0, |union, set| union | set)
}

pub fn listed(set: Set) -> alloc::vec::Vec<u8> {
    Digits(set).map(|digit| digit as u8).collect()
}

pub struct Digits(pub Set);

impl Iterator for Digits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let set = self.0;
        self.0 &= set.wrapping_sub(1);
        (set != 0).then_some(lowest(set))
    }
}
