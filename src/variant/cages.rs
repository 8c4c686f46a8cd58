//! The cells that must differ, and what a cage can still hold.

use super::{
    constraint::{
        Logic,
        sets::{Digits, Set, below, listed, only, union},
    },
    deduce::{
        area::{Bits, Wide},
        board::Board,
    },
    error::{Error, Result},
    kind::{Form, Kind},
    meaning::constraints_of,
    puzzle::Puzzle,
    report::with_givens,
};
use crate::{Reason, UnitKind};
use alloc::{format, vec, vec::Vec};

const MOST_COMBINATIONS: usize = 100_000;

/// Cells that must all differ.
pub struct Group {
    pub area: Wide,
    pub unit: Option<(UnitKind, usize)>,
    /// If it is no unit, the place of its rule.
    pub rule: Option<usize>,
}

/// The rows, the columns and the regions, and then those that the rules add.
pub fn groups_of(puzzle: &Puzzle) -> Vec<Group> {
    let kinds = [UnitKind::Row, UnitKind::Column, UnitKind::Box];
    let mut groups = Vec::new();
    for (place, unit) in puzzle.units().iter().enumerate() {
        let kind = kinds[(place / puzzle.size()).min(2)];
        groups.push(Group {
            area: Wide::of(&unit.cells),
            unit: Some((kind, unit.index)),
            rule: None,
        });
    }
    for (place, rule) in puzzle.rules().iter().enumerate() {
        for part in
            constraints_of(puzzle, rule).iter().filter(|part| matches!(part.logic, Logic::Distinct))
        {
            groups.push(Group { area: Wide::of(&part.cells), unit: None, rule: Some(place) });
        }
    }
    groups
}

pub fn houses_of(groups: &[Group], size: usize) -> Vec<Wide> {
    groups.iter().map(|group| group.area).filter(|area| area.count() == size).collect()
}

/// Each empty cell has the digits that none of its peers holds.
pub fn board_of<'a>(
    puzzle: &Puzzle,
    groups: &[Group],
    houses: &'a [Wide],
    digits: &[u8],
) -> Board<'a, Wide> {
    let areas: Vec<_> = groups.iter().map(|group| group.area).collect();
    let mut board = Board::new(puzzle.size(), houses, &areas);
    board.open = board.open.filter(|cell| digits[cell] == 0);
    for (cell, &digit) in digits.iter().enumerate().filter(|(_, digit)| **digit != 0) {
        board.keep(cell, only(digit.into()));
        board.remove(board.peers[cell], only(digit.into()));
    }
    board
}

/// Each rule that gives the sum of all its cells: its place, those cells, and the sum.
pub fn known_sums(puzzle: &Puzzle) -> impl Iterator<Item = (usize, &[usize], usize)> {
    let rules = puzzle.rules().iter().enumerate();
    let sums = rules
        .filter(|(_, rule)| rule.kind.spec().value == "sum" && rule.kind.form() != Form::Outside);
    sums.filter_map(|(place, rule)| Some((place, &rule.cells[..], rule.value?)))
}

/// The sets of different digits with this sum that cells can hold. `None` if there are more than `most`.
pub fn combinations_in(sets: &[Set], total: Option<usize>, most: usize) -> Option<Vec<Vec<u8>>> {
    let mut found = Vec::new();
    // Each holds the digits that are picked, and those that may still be.
    let mut stack = vec![(0, union(sets))];
    while let Some((picked, offered)) = stack.pop() {
        let missing = sets.len() - Set::count_ones(picked) as usize;
        let Some(spare) = (offered.count_ones() as usize).checked_sub(missing) else { continue };
        let sum: usize = Digits(picked).sum();
        let least = sum + Digits(offered).take(missing).sum::<usize>();
        let greatest = sum + Digits(offered).skip(spare).sum::<usize>();
        let usable = if missing == 0 { picked } else { picked | offered };
        let mut left: Vec<_> = sets.iter().map(|set| set & usable).collect();
        if total.is_some_and(|total| total < least || total > greatest)
            || Logic::Matched.narrow(&mut left).is_none()
            || picked & !union(&left) != 0
        {
            continue;
        }
        match Digits(offered).next().filter(|_| missing > 0) {
            Some(digit) => {
                let rest = offered & !below(digit + 1);
                stack.extend([(picked, rest), (picked | only(digit), rest)]);
            }
            None if found.len() == most => return None,
            None => found.push(listed(picked)),
        }
    }
    Some(found)
}

/// The ascending sets of digits that the cage at this place of the rules can still hold, its filled cells
/// included. The error is `bad-option` for any other rule, or `too-large` for over 100,000 sets.
pub fn combinations(puzzle: &Puzzle, rule: usize, attempt: Option<&[u8]>) -> Result<Vec<Vec<u8>>> {
    let digits = with_givens(puzzle, attempt)?;
    let cage = puzzle
        .rules()
        .get(rule)
        .ok_or_else(|| Error::new(Reason::OutOfRange, "The puzzle has no rule at that place."))?;
    if cage.kind != Kind::Cage {
        let message = format!(
            "Only a cage has combinations, and that rule is of the type {}.",
            cage.kind.name()
        );
        return Err(Error::new(Reason::BadOption, &message));
    }
    let groups = groups_of(puzzle);
    let houses = houses_of(&groups, puzzle.size());
    let board = board_of(puzzle, &groups, &houses, &digits);
    combinations_in(&board.sets_of(&cage.cells), cage.value, MOST_COMBINATIONS)
        .ok_or_else(|| Error::new(Reason::TooLarge, "The cage has over 100,000 combinations."))
}
