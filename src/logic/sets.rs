//! Cells, digits and units as bit sets. Digits count from 0 here.

use crate::Unit;

pub type Cells = u128;

/// Rows, columns, then boxes.
pub static UNITS: [Cells; 27] = {
    let (mut units, mut cell) = ([0; 27], 0);
    while cell < 81 {
        let [row, column, block] = units_of(cell);
        units[row] |= 1 << cell;
        units[column] |= 1 << cell;
        units[block] |= 1 << cell;
        cell += 1;
    }
    units
};

pub static PEERS: [Cells; 81] = {
    let (mut peers, mut cell) = ([0; 81], 0);
    while cell < 81 {
        let [row, column, block] = units_of(cell);
        peers[cell] = (UNITS[row] | UNITS[column] | UNITS[block]) & !(1 << cell);
        cell += 1;
    }
    peers
};

pub const FIRST_BOX: usize = 18;
pub const ALL: Cells = (1 << 81) - 1;
pub const ANY_DIGIT: u16 = 0x1ff;

pub const fn units_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, FIRST_BOX + cell / 27 * 3 + cell % 9 / 3]
}

pub fn members(set: impl Into<u128>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    core::iter::from_fn(move || {
        let member = (set != 0).then(|| first(set))?;
        set &= set - 1;
        Some(member)
    })
}

/// Undoes [`members`].
pub fn set_of(members: impl Iterator<Item = usize>) -> u128 {
    members.fold(0, |set, member| set | 1 << member)
}

pub fn first(set: impl Into<u128>) -> usize {
    set.into().trailing_zeros() as usize
}

pub fn size(set: impl Into<u128>) -> usize {
    set.into().count_ones() as usize
}

/// The cells that see all of these.
pub fn seeing(cells: Cells) -> Cells {
    members(cells).fold(ALL, |seen, cell| seen & PEERS[cell])
}

/// The cells of a set of units.
pub fn cells_of(units: impl Into<u128>) -> Cells {
    members(units).fold(0, |cells, unit| cells | UNITS[unit])
}

/// The units that hold all of these cells, of which there is at least one.
pub fn units_around(cells: Cells) -> impl Iterator<Item = usize> {
    units_of(first(cells)).into_iter().filter(move |&unit| cells & !UNITS[unit] == 0)
}

pub fn named_units(set: u32) -> impl Iterator<Item = Unit> {
    members(set).filter_map(|unit| Unit::all().nth(unit))
}

/// It is given the places of the chosen sets, and their union.
type Visit<'a> = &'a mut dyn FnMut(u16, u128);

/// Visits each choice of `count` of the non-empty `sets` whose union has at most `most` members.
pub fn choose(sets: &[u128], count: usize, most: usize, visit: Visit) {
    extend(sets, [count, most], (0, 0), visit);
}

fn extend(sets: &[u128], [left, most]: [usize; 2], so_far: (u16, u128), visit: Visit) {
    if left == 0 {
        return visit(so_far.0, so_far.1);
    }
    for (place, &set) in sets.iter().enumerate().skip(left - 1) {
        if set != 0 && size(so_far.1 | set) <= most {
            extend(
                &sets[..place],
                [left - 1, most],
                (so_far.0 | 1 << place, so_far.1 | set),
                visit,
            );
        }
    }
}
