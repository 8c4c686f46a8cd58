//! Searching bytes. Large files are nearly all digits and dots, so these skip many at a time.

use alloc::vec::Vec;

/// How many digits and dots the bytes start with.
pub fn plain_run(bytes: &[u8]) -> usize {
    let (mut length, mut rest) = (0, bytes);
    #[cfg(target_feature = "simd128")]
    while let Some((sixteen, later)) = rest.split_first_chunk() {
        use core::arch::wasm32::*;
        let word = u128::from_le_bytes(*sixteen);
        let bytes = u64x2(word as u64, (word >> 64) as u64);
        let is_digit = u8x16_lt(u8x16_sub(bytes, u8x16_splat(b'0')), u8x16_splat(10));
        let others = !u8x16_bitmask(v128_or(is_digit, u8x16_eq(bytes, u8x16_splat(b'.'))));
        if others != 0 {
            return length + others.trailing_zeros() as usize;
        }
        (length, rest) = (length + 16, later);
    }
    #[cfg(not(target_feature = "simd128"))]
    while let [a, b, c, d, e, f, g, h, ref later @ ..] = *rest {
        const EACH: u64 = u64::from_ne_bytes([1; 8]);
        let word = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
        // Each sum sets the top bit of an ASCII byte that is: from '.' up; past '9'; not '/'.
        let from_dot = word.wrapping_add(EACH * (0x80 - 0x2e));
        let past_nine = word.wrapping_add(EACH * (0x80 - 0x3a));
        let not_slash = (word ^ (EACH * 0x2f)).wrapping_add(EACH * 0x7f);
        let others = (word | past_nine | !(from_dot & not_slash)) & (EACH * 0x80);
        if others != 0 {
            return length + others.trailing_zeros() as usize / 8;
        }
        (length, rest) = (length + 8, later);
    }
    while let [b'0'..=b'9' | b'.', later @ ..] = rest {
        (length, rest) = (length + 1, later);
    }
    length
}

/// The first byte that passes a test. Digits and dots never do.
pub fn position(bytes: &[u8], test: &mut dyn FnMut(u8) -> bool) -> Option<usize> {
    let mut place = 0;
    loop {
        match bytes.get(place..)? {
            [] => return None,
            rest @ [b'0'..=b'9' | b'.', ..] => place += plain_run(rest),
            [byte, ..] if test(*byte) => return Some(place),
            _ => place += 1,
        }
    }
}

/// Whether any byte is one of these, none of which may be a digit or a dot.
pub fn has_any(bytes: &[u8], wanted: &[u8]) -> bool {
    position(bytes, &mut |byte| wanted.contains(&byte)).is_some()
}

/// The pieces between the bytes that pass a test, empty ones too.
pub fn split<'a>(mut bytes: &'a [u8], test: &mut dyn FnMut(u8) -> bool) -> Vec<&'a [u8]> {
    let mut pieces = Vec::with_capacity(16);
    while let Some((piece, [_, rest @ ..])) =
        position(bytes, test).and_then(|end| bytes.split_at_checked(end))
    {
        pieces.push(piece);
        bytes = rest;
    }
    pieces.push(bytes);
    pieces
}

/// As [`split`], without the empty pieces.
pub fn tokens(bytes: &[u8], mut test: fn(u8) -> bool) -> Vec<&[u8]> {
    let mut pieces = split(bytes, &mut test);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// How many bytes pass a test.
#[inline(never)]
pub fn count(bytes: &[u8], test: fn(u8) -> bool) -> usize {
    bytes.iter().filter(|&&byte| test(byte)).count()
}

/// Where `part`, which starts with no digit or dot, first stands in `bytes`.
pub fn find(bytes: &[u8], part: &[u8]) -> Option<usize> {
    let (first, mut start) = (*part.first()?, 0);
    loop {
        start += position(bytes.get(start..)?, &mut |byte| byte == first)?;
        if bytes.get(start..)?.starts_with(part) {
            return Some(start);
        }
        start += 1;
    }
}

/// Whether `part`, which starts with no digit or dot, stands in `bytes`.
pub fn contains(bytes: &[u8], part: &str) -> bool {
    find(bytes, part.as_bytes()).is_some()
}

/// The first bytes that pass a test, and the rest.
#[inline(never)]
pub fn span(bytes: &[u8], test: fn(u8) -> bool) -> (&[u8], &[u8]) {
    bytes.split_at(bytes.iter().take_while(|&&byte| test(byte)).count())
}

/// The rest, and the last bytes that pass a test. It looks no further back than a word is long.
#[inline(never)]
pub fn span_back(bytes: &[u8], test: fn(u8) -> bool) -> (&[u8], &[u8]) {
    bytes
        .split_at(bytes.len() - bytes.iter().rev().take(32).take_while(|&&byte| test(byte)).count())
}
