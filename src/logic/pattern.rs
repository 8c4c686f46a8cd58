//! A step's pattern: which candidates and links it consists of, and which absences it rests on.

use super::figure::{House, Remark};
use super::grid::Grid;
use super::sets::{ALL, ANY_DIGIT, Cells, PEERS, UNITS, cells_of, first, members, size};
use super::step::Step;
use super::technique::{Family, Technique};
use super::techniques::extra_digits;
use super::trace::retrace;

/// Fills in the step's figure, from the grid that it is about to be applied to.
pub fn illustrate(grid: &Grid, step: &mut Step) {
    let (cells, digits) = (step.cells, step.digits);
    match step.technique.family() {
        Family::Chain | Family::Cases | Family::Trial => retrace(grid, step),
        Family::Links => of_links(grid, step),
        Family::Wing => of_wing(grid, step),
        Family::Loop => of_loop(grid, step),
        Family::Fish => of_fish(grid, step),
        Family::Grave => {
            for cell in members(cells) {
                extra_digits(grid, cell).for_each(|digit| step.figure.add(&[(cell, digit)]));
            }
        }
        _ => step.figure.add(&grid.spots_in(digits, cells)),
    }
    step.figure.add(step.places.as_slice());
}

fn of_links(grid: &Grid, Step { groups, digits, figure, .. }: &mut Step) {
    for (place, ends) in groups.windows(2).enumerate() {
        let [from, to] = [ends[0], ends[1]].map(|cells| grid.spots_in(*digits, cells));
        figure.link(&from, &to, place % 2 == 0);
    }
}

/// A line with just two places is a strong link.
fn of_fish(grid: &Grid, Step { cells, digits, units, figure, .. }: &mut Step) {
    for unit in members(*units) {
        match grid.spots_in(*digits, *cells & UNITS[unit])[..] {
            [one, other] => figure.link(&[one], &[other], true),
            ref spots => figure.add(spots),
        }
    }
}

fn of_wing(grid: &Grid, Step { cells, digits, groups, figure, .. }: &mut Step) {
    let [lone, rest] = groups[..] else { return };
    figure.add(&grid.spots_in(ANY_DIGIT, *cells));
    // In a larger wing, the rest acts as one, and the links inside it would only clutter.
    let linked = if size(*cells) == 3 { *cells } else { lone };
    let mut later = lone | rest;
    for cell in members(linked) {
        if let [one, other] = grid.spots_in(ANY_DIGIT, 1 << cell)[..] {
            figure.link(&[one], &[other], true);
        }
        later &= !(1 << cell);
        // The digits that it rules out elsewhere join nothing, unless all of them do.
        let joining = if size(*digits) == 1 { !*digits } else { ANY_DIGIT };
        for digit in members(grid.marks[cell] & joining) {
            figure.link(&[(cell, digit)], &grid.spots_in(1 << digit, later & PEERS[cell]), false);
        }
    }
}

fn of_loop(grid: &Grid, Step { cells, digits, units, groups, removes, figure, .. }: &mut Step) {
    let roof = groups[1];
    let removed =
        (0..9).filter(|&digit| removes[digit] & roof != 0).fold(0, |set, digit| set | 1 << digit);
    // Unless the roof itself loses digits, the argument is about its extra ones.
    figure.add(&grid.spots_in(if removed == 0 { ANY_DIGIT } else { *digits }, *cells));
    let needed = if removed != 0 && *units != 0 { *digits & !removed } else { !*digits };
    if (removed == 0 || *units != 0)
        && let [one, other] = grid.spots_in(needed, roof)[..]
    {
        figure.link(&[one], &[other], true);
    }
}

/// For each digit, the cells from which an illustrated step may need it to be gone.
pub fn premises(step: &Step) -> [Cells; 9] {
    let digits = step.places.map_or(step.digits, |(_, digit)| step.digits | 1 << digit);
    let in_units = |digit: usize| if digits >> digit & 1 == 1 { cells_of(step.units) } else { 0 };
    match step.technique.family() {
        _ if matches!(step.technique, Technique::Bug | Technique::NestedContradiction) => [ALL; 9],
        Family::NakedSingle | Family::NakedSubset | Family::Wing => [step.cells; 9],
        Family::Loop => core::array::from_fn(|digit| step.cells | in_units(digit)),
        Family::Chain | Family::Cases | Family::Trial => of_chain(step),
        _ => core::array::from_fn(in_units),
    }
}

fn of_chain(step: &Step) -> [Cells; 9] {
    let mut premises = [0; 9];
    let mut add = |house| match house {
        House::Cell(cell) => premises.iter_mut().for_each(|cells| *cells |= 1 << cell),
        House::Unit { unit, digit } => premises[digit] |= UNITS[unit],
    };
    for &remark in &step.figure.remarks {
        match (remark, step.technique) {
            (Remark::Leaves { house, .. } | Remark::Empties(house), _) => add(house),
            (Remark::Suppose((cell, _)), Technique::CellChains) => add(House::Cell(cell)),
            (Remark::Suppose((_, digit)), Technique::UnitChains) => {
                add(House::Unit { unit: first(step.units), digit })
            }
            _ => {}
        }
    }
    premises
}
