//! 128 bits that are the same for two records exactly when they hold the same puzzle, bar a collision.
#![allow(dead_code, reason = "only the package's entry point looks for repeats")]
#![allow(deprecated, reason = "`SipHasher` is the one hash function that needs no `std`")]

use crate::{Board, solve::canonical, variant::json::Json};
use alloc::vec::Vec;
use core::hash::{Hasher, SipHasher};

pub type Fingerprint = [u32; 4];

/// The fields of a puzzle's JSON that only speak about it.
const LABELS: [&str; 3] = ["title", "author", "description"];

fn of_bytes(bytes: &[u8]) -> Fingerprint {
    let [first, second] = [1, 2].map(|key| {
        let mut hasher = SipHasher::new_with_keys(key, 0);
        hasher.write(bytes);
        hasher.finish()
    });
    [first, first >> 32, second, second >> 32].map(|word| word as u32)
}

/// Equivalent boards share one. A board with a duplicate has no canonical form, and is taken as it is.
pub fn of_classic(board: &Board) -> Fingerprint {
    of_bytes(canonical(board).unwrap_or(*board).as_ascii())
}

/// Only equal puzzles share one, though their labels and the order of their rules may differ.
/// Rules that were not read are compared as they are quoted.
pub fn of_variant(puzzle: &Json, unchecked: &Json) -> Fingerprint {
    let mut parts: Vec<_> = unchecked.items().iter().map(Json::written).collect();
    for (name, value) in puzzle.fields() {
        match name.as_str() {
            "rules" => parts.extend(value.items().iter().map(Json::written)),
            name if LABELS.contains(&name) => {}
            name => parts.push([name, &value.written()].concat()),
        }
    }
    let sum = |sum: Fingerprint, part: Fingerprint| {
        core::array::from_fn(|word| sum[word].wrapping_add(part[word]))
    };
    parts.iter().map(|part| of_bytes(part.as_bytes())).fold([0; 4], sum)
}
