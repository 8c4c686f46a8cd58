//! Constraints on which digits stand among some cells, wherever that is.

use super::sets::{Digits, Set, below, is_single, only, union};

#[inline(never)]
pub fn distinct(sets: &mut [Set]) -> Option<Set> {
    let mut placed = 0;
    for &set in sets.iter().filter(|&&set| is_single(set)) {
        (placed & set == 0).then_some(())?;
        placed |= set;
    }
    sets.iter_mut().filter(|set| !is_single(**set)).for_each(|set| *set &= !placed);
    (union(sets).count_ones() as usize >= sets.len()).then_some(0)
}

/// The digits that are in any of the sets, in two or more of them, and placed.
#[inline(always)]
pub fn tally(sets: impl Iterator<Item = Set>) -> (Set, Set, Set) {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for set in sets {
        twice |= once & set;
        once |= set;
        placed |= if is_single(set) { set } else { 0 };
    }
    (once, twice, placed)
}

/// Places each digit that has only one cell left. The digits that it gives have several.
#[inline(always)]
pub fn house(sets: &mut [Set], all: Set) -> Option<Set> {
    let (once, twice, placed) = tally(sets.iter().copied());
    (once == all).then_some(())?;
    let hidden = once & !twice & !placed;
    if hidden != 0 {
        for set in sets.iter_mut().filter(|set| **set & hidden != 0) {
            *set &= hidden;
            is_single(*set).then_some(())?;
        }
    }
    Some(twice)
}

#[inline(never)]
pub fn run(sets: &mut [Set]) -> Option<Set> {
    let (offered, window) = (union(sets), below(sets.len()));
    let (mut possible, mut needed) = (0, Set::MAX);
    for start in Digits(offered).filter(|start| start + sets.len() <= 32) {
        let run = window << start;
        if run & !offered == 0 && sets.iter().all(|set| set & run != 0) {
            (possible, needed) = (possible | run, needed & run);
        }
    }
    sets.iter_mut().for_each(|set| *set &= possible);
    Some(needed & possible)
}

#[inline(never)]
pub fn contains(sets: &mut [Set], digits: &[usize]) -> Option<Set> {
    let listed = digits.iter().fold(0, |set, &digit| set | only(digit));
    let (mut missing, mut missing_count) = (0, 0);
    let open = sets.iter().filter(|&&set| !is_single(set)).count();
    let mut forced = 0;
    for digit in Digits(listed) {
        let (bit, needed) = (only(digit), digits.iter().filter(|&&own| own == digit).count());
        let (placed, room) = sets.iter().fold((0, 0), |(placed, room), &set| {
            (placed + usize::from(set == bit), room + usize::from(set & bit != 0))
        });
        (room >= needed).then_some(())?;
        forced |= if room == needed { bit } else { 0 };
        if placed < needed {
            (missing, missing_count) = (missing | bit, missing_count + needed - placed);
        }
    }
    (missing_count <= open).then_some(())?;
    for set in sets.iter_mut().filter(|set| !is_single(**set)) {
        *set &= if missing_count == open { missing } else { Set::MAX };
        *set &= if *set & forced != 0 { forced } else { Set::MAX };
    }
    Some(listed)
}

/// `lines` is empty, or has each cell's row and column as sets. A line has room for a digit only once.
#[inline(never)]
pub fn self_counting(sets: &mut [Set], lines: &[[Set; 2]]) -> Option<Set> {
    // Bit `n` says that the digits so far could fill just `n` cells.
    let mut totals = 1_u128;
    for digit in Digits(union(sets)) {
        let bit = only(digit);
        let placed = sets.iter().filter(|&&set| set == bit).count();
        let holders = sets.iter().filter(|&&set| set & bit != 0).count();
        let held = || lines.iter().zip(&*sets).filter(|(_, set)| *set & bit != 0);
        let ways = [0, 1].map(|way| tally(held().map(|(line, _)| line[way])));
        let rooms = ways.map(|(once, ..)| once.count_ones() as usize);
        let room = if lines.is_empty() { holders } else { rooms[0].min(rooms[1]) };
        (placed <= digit && (placed == 0 || room >= digit)).then_some(())?;
        for (place, set) in sets.iter_mut().enumerate().filter(|(_, set)| **set & bit != 0) {
            let is_last_in =
                |way: usize| rooms[way] == digit && ways[way].1 & lines[place][way] == 0;
            if *set != bit && (placed == digit || room < digit) {
                *set &= !bit;
            } else if placed > 0 && (holders == digit || is_last_in(0) || is_last_in(1)) {
                *set = bit;
            }
        }
        let with_it = if room >= digit { totals << digit } else { 0 };
        totals = with_it | if placed == 0 { totals } else { 0 };
    }
    (sets.len() >= 128 || totals >> sets.len() & 1 != 0).then_some(0)
}

/// Wherever one half has a digit placed as often as the other has room for it, the other fills that room.
#[inline(never)]
pub fn same_digits(sets: &mut [Set]) -> Option<Set> {
    let (mut one, mut other) = sets.split_at_mut(sets.len() / 2);
    for _ in 0..2 {
        // The digits that are placed in one half, or possible in the other, once, twice and three times.
        let (mut placed, mut room) = ([0; 3], [0; 3]);
        let count = |times: &mut [Set; 3], set: Set| {
            *times = [times[0] | set, times[1] | times[0] & set, times[2] | times[1] & set]
        };
        one.iter().filter(|&&set| is_single(set)).for_each(|&set| count(&mut placed, set));
        other.iter().for_each(|&set| count(&mut room, set));
        (placed[0] & !room[0] | placed[1] & !room[1] | placed[2] & !room[2] == 0).then_some(())?;
        let (forced, offered) = (placed[0] & !room[1] | placed[1] & !room[2], union(one));
        other.iter_mut().for_each(|set| *set &= if *set & forced != 0 { forced } else { offered });
        core::mem::swap(&mut one, &mut other);
    }
    Some(0)
}
