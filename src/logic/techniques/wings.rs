//! A cell with two digits, and some cells of a unit that have one digit more than they can hold.
//!
//! If the lone cell takes a digit from all the others, those must use each of their remaining ones.

use super::{Found, Grid, Step, Technique};
use crate::logic::sets::{Cells, PEERS, UNITS, members, seeing};
use alloc::vec;

/// `count` is the number of cells beside the lone one.
pub fn find(grid: &Grid, found: &mut Found, count: usize) {
    let pairs = grid.pairs();
    let mut try_set = |cells: Cells, digits: u16| {
        for lone in members(pairs & !cells).filter(|&lone| grid.marks[lone] & !digits == 0) {
            let pair = grid.marks[lone];
            let is_tied = |&digit: &usize| grid.spots[digit] & cells & !PEERS[lone] == 0;
            let tied = members(pair).filter(is_tied).fold(0, |set, digit| set | 1 << digit);
            // With both tied, as many digits as cells are locked into the pattern.
            let locked = match tied {
                0 => continue,
                _ if tied != pair => pair & !tied,
                _ if count == 2 => pair,
                _ => digits,
            };
            let (technique, score) = match count {
                2 if cells & !pairs == 0 => (Technique::XyWing, 42),
                2 => (Technique::XyzWing, 44),
                3 => (Technique::WxyzWing, 55),
                4 => (Technique::VwxyzWing, 63),
                _ => (Technique::UvwxyzWing, 66),
            };
            let all = cells | 1 << lone;
            let mut removes = [0; 9];
            for digit in members(locked) {
                removes[digit] = grid.spots[digit] & seeing(grid.spots[digit] & all);
            }
            let pattern = Step::new(technique, score, all, locked, 0);
            found.remove_each(Step { groups: vec![1 << lone, cells], ..pattern }, removes);
        }
    };
    for unit in UNITS {
        grid.choose_cells(unit, count, count + 1, &mut try_set);
    }
}
