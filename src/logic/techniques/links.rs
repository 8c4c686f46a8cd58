//! Strong links on one digit, joined end to end: one of the two loose ends holds the digit.

use super::{Found, Grid, Step, Technique};
use crate::logic::figure::add_new;
use crate::logic::sets::{Cells, FIRST_BOX, UNITS, members, seeing, size, units_around, units_of};
use alloc::vec::Vec;

/// The digit's places in a unit, in two groups. Each lies where a box meets a line.
#[derive(Clone, Copy, PartialEq)]
struct Link {
    unit: usize,
    ends: [Cells; 2],
    seen: [Cells; 2],
}

fn links(grid: &Grid, digit: usize) -> Vec<Link> {
    let mut links = Vec::new();
    for unit in 0..27 {
        let places = grid.places(unit, digit);
        for cell in members(places) {
            let crossing = units_of(cell).into_iter().filter(|&other| other != unit);
            for group in crossing.map(|other| places & UNITS[other]) {
                let rest = places & !group;
                if rest == 0 || units_around(rest).count() < 2 {
                    continue;
                }
                for ends in [[group, rest], [rest, group]] {
                    add_new(&mut links, Link { unit, ends, seen: ends.map(seeing) });
                }
            }
        }
    }
    links
}

fn technique(chain: &[Link], is_grouped: bool) -> (Technique, u8) {
    let (a, b) = (chain[0].unit, chain[1].unit);
    match (chain.len(), a.max(b) < FIRST_BOX, a / 9 == b / 9, is_grouped) {
        (2, true, true, false) => (Technique::Skyscraper, 40),
        (2, true, true, true) => (Technique::GroupedSkyscraper, 43),
        (2, true, false, false) => (Technique::Kite, 41),
        (2, true, false, true) => (Technique::GroupedKite, 43),
        (2, false, _, false) => (Technique::TwoLinks, 41),
        (2, false, _, true) => (Technique::GroupedTwoLinks, 43),
        (.., false) => (Technique::ThreeLinks, 54),
        (.., true) => (Technique::GroupedThreeLinks, 57),
    }
}

fn extend(
    all: &[Link],
    chain: &mut Vec<Link>,
    count: usize,
    visit: &mut impl FnMut(&[Link], Cells),
) {
    let cells = chain.iter().fold(0, |cells, link| cells | link.ends[0] | link.ends[1]);
    if chain.len() == count {
        return visit(chain, cells);
    }
    let seen = chain.last().map_or(Cells::MAX, |link| link.seen[1]);
    for link in all {
        if link.ends[0] & !seen == 0 && (link.ends[0] | link.ends[1]) & cells == 0 {
            chain.push(*link);
            extend(all, chain, count, visit);
            chain.pop();
        }
    }
}

pub fn find(grid: &Grid, found: &mut Found, count: usize) {
    for digit in 0..9 {
        extend(&links(grid, digit), &mut Vec::new(), count, &mut |chain, cells| {
            let targets = chain[0].seen[0] & chain[count - 1].seen[1] & grid.spots[digit] & !cells;
            if targets != 0 {
                let (technique, score) = technique(chain, size(cells) > 2 * count);
                let units = chain.iter().fold(0, |units, link| units | 1 << link.unit);
                let groups = chain.iter().flat_map(|link| link.ends).collect();
                let step = Step::new(technique, score, cells, 1 << digit, units);
                found.remove(Step { groups, ..step }, 1 << digit, targets);
            }
        });
    }
}
