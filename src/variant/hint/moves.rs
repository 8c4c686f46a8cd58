//! Every deduction that a puzzle offers, as moves that can be played again on other marks.

use super::clue::Clue;
use crate::variant::{
    cages::{Group, known_sums},
    constraint::{
        Logic,
        sets::{Digits, Set, is_single, lowest, only},
    },
    deduce::{
        area::{Bits, Wide},
        board::Board,
        patterns::Lock,
        sums::{Cage, Equation, MOST_TERMS, Share},
    },
    kind::Form,
    meaning::constraints_of,
    puzzle::Puzzle,
};
use alloc::{rc::Rc, vec, vec::Vec};

/// The most open cells in a sum that is seen at once, and in one that comes before the fish.
const SHORT_SUM: usize = 2;
const MIDDLING_SUM: usize = 4;
/// On a larger board, too many pairs of regions would have to be added up.
const LARGEST_PAIRED: usize = 12;

/// What some cages leave over in whole houses.
pub struct Leftover<'a> {
    pub houses: Vec<&'a Group>,
    /// The places of the cages' rules.
    pub rules: Vec<usize>,
    pub equation: Equation<Wide>,
}

#[derive(Clone)]
pub enum Action<'a> {
    /// A cell's last digit leaves its peers.
    Naked(usize),
    /// A digit takes its last place in a house. If it has none, the house is left with nothing.
    Hidden(&'a Group, usize),
    Narrow(Rc<Clue>),
    TryOut(Rc<Clue>),
    Hold(Rc<Clue>, Set, usize),
    Intersect(&'a Group, usize),
    Subset(&'a Group),
    Sum(Rc<Leftover<'a>>),
    Fish(usize),
    Wing(usize),
    /// A cell loses a digit if, once it is assumed, these moves leave some cell with nothing.
    Trial(usize, usize, Rc<[Move<'a>]>),
}

#[derive(Clone)]
pub struct Move<'a> {
    pub action: Action<'a>,
    /// The cells that it argues from.
    pub scope: Wide,
}

/// What a move found, where that depends on the marks.
pub enum Found {
    Lock(Lock),
    Wings([usize; 2]),
}

pub fn is_broken(board: &Board<Wide>) -> bool {
    board.sets.contains(&0)
}

pub fn write(board: &mut Board<Wide>, cell: usize, digit: usize) {
    board.keep(cell, only(digit));
    board.remove(board.peers[cell], only(digit));
}

/// Plays the moves in turn, until one breaks the board.
pub fn replay<'a>(board: &mut Board<Wide>, moves: impl IntoIterator<Item = &'a Move<'a>>) {
    for next in moves {
        if is_broken(board) {
            return;
        }
        next.play(board);
    }
}

impl Move<'_> {
    /// The open cell that it would fill, and its digit.
    pub fn single(&self, board: &Board<Wide>) -> Option<(usize, usize)> {
        let (cell, digit) = match self.action {
            Action::Naked(cell) if is_single(board.sets[cell]) => (cell, lowest(board.sets[cell])),
            Action::Hidden(_, digit) => {
                let mut places =
                    self.scope.cells().filter(|&cell| board.sets[cell] & only(digit) != 0);
                (places.next().filter(|_| places.next().is_none())?, digit)
            }
            _ => return None,
        };
        board.open.has(cell).then_some((cell, digit))
    }

    pub fn play(&self, board: &mut Board<Wide>) -> Option<Found> {
        match &self.action {
            Action::Naked(_) | Action::Hidden(..) => match (self.single(board), &self.action) {
                (Some((cell, digit)), _) => write(board, cell, digit),
                (None, &Action::Hidden(_, digit))
                    if board.offered(self.scope) & only(digit) == 0 =>
                {
                    board.remove(self.scope, Set::MAX)
                }
                _ => {}
            },
            Action::Narrow(clue) => clue.narrow(board),
            Action::TryOut(clue) => clue.try_out(board),
            Action::Hold(clue, part, digit) => clue.hold(board, *part, *digit),
            Action::Intersect(_, digit) => board.intersect(self.scope, *digit),
            Action::Subset(_) => return board.subset(self.scope).map(Found::Lock),
            Action::Sum(leftover) => leftover.equation.clone().narrow(board, MOST_TERMS),
            Action::Fish(digit) => return board.fish(*digit).map(Found::Lock),
            Action::Wing(pivot) => return board.wing(*pivot).map(Found::Wings),
            Action::Trial(cell, digit, chain) => {
                let mut trial = board.clone();
                write(&mut trial, *cell, *digit);
                replay(&mut trial, chain.iter());
                if is_broken(&trial) {
                    board.keep(*cell, !only(*digit));
                }
            }
        }
        None
    }
}

fn clues(puzzle: &Puzzle, board: &Board<Wide>) -> Vec<Rc<Clue>> {
    let mut clues = Vec::new();
    for (place, rule) in puzzle.rules().iter().enumerate() {
        let constraints = constraints_of(puzzle, rule);
        // Each mark, and each part of a rule of the whole board, is a clue of its own.
        let is_split = matches!(rule.kind.form(), Form::Board | Form::Marks);
        for group in constraints.chunks(if is_split { 1 } else { constraints.len().max(1) }) {
            if group.iter().any(|part| !matches!(part.logic, Logic::Distinct)) {
                let drawn = if is_split { Vec::new() } else { rule.all_cells() };
                clues.push(Rc::new(Clue::new(place, &drawn, group, board)));
            }
        }
    }
    clues
}

/// Single houses, runs of rows or columns, and pairs of regions, the smallest first.
fn summed<'a>(houses: &[&'a Group], size: usize) -> Vec<Vec<&'a Group>> {
    let mut areas: Vec<_> = houses.iter().rev().map(|&house| vec![house]).collect();
    let regions: Vec<_> = houses[2 * size..].iter().filter(|house| house.rule.is_none()).collect();
    for (place, &&region) in regions.iter().enumerate().filter(|_| size <= LARGEST_PAIRED) {
        areas.extend(regions[..place].iter().map(|&&earlier| vec![earlier, region]));
    }
    for length in 2..=size {
        let runs = houses[..2 * size].chunks(size).flat_map(|lines| lines.windows(length));
        areas.extend(runs.map(Vec::from));
    }
    areas
}

fn leftovers<'a>(puzzle: &Puzzle, houses: &[&'a Group], open: Wide) -> Vec<Rc<Leftover<'a>>> {
    let (mut cages, mut rules): (Vec<Cage<Wide>>, Vec<usize>) = Default::default();
    for (place, cells, total) in known_sums(puzzle) {
        if cages.iter().all(|(earlier, _)| !earlier.meets(&Wide::of(cells))) {
            cages.push((Wide::of(cells), total as i32));
            rules.push(place);
        }
    }
    let mut found: Vec<Rc<Leftover>> = Vec::new();
    for houses in summed(houses, puzzle.size()) {
        let area = houses.iter().fold(Wide::NONE, |area, house| area | house.area);
        for share in [Share::Wholly, Share::Partly, Share::Mostly] {
            let Some(equation) = Equation::left_over(area, puzzle.size(), &cages, share) else {
                continue;
            };
            let is_new = || found.iter().all(|known| known.equation.cells() != equation.cells());
            if (1..=MOST_TERMS).contains(&(equation.cells() & open).count()) && is_new() {
                let taken = rules.iter().zip(&cages).filter(|(_, cage)| share.holds(cage.0, area));
                let rules = taken.map(|(&rule, _)| rule).collect();
                found.push(Rc::new(Leftover { houses: houses.clone(), rules, equation }));
            }
        }
    }
    found
}

/// The moves, in tiers from the easiest.
pub struct Tiers<'a> {
    pub singles: [Vec<Move<'a>>; 2],
    pub others: Vec<Vec<Move<'a>>>,
}

impl<'a> Tiers<'a> {
    pub fn new(puzzle: &Puzzle, groups: &'a [Group], board: &Board<Wide>) -> Self {
        let (size, open) = (board.size, board.open);
        let houses: Vec<_> = groups.iter().filter(|group| group.area.count() == size).collect();
        let at = |scope, action| Move { action, scope };
        let for_each_digit = |action: fn(&'a Group, usize) -> Action<'a>| -> Vec<_> {
            // A digit is easier to spot in a region than in a line.
            let houses = houses[2 * size..].iter().chain(&houses[..2 * size]);
            let missing = |house: &Group| Digits(board.offered(house.area & open));
            houses
                .flat_map(|&house| {
                    missing(house).map(move |digit| at(house.area, action(house, digit)))
                })
                .collect()
        };
        let clues = clues(puzzle, board);
        let on = |clue: &Clue, action| at(Wide::of(&clue.cells), action);
        let small = || clues.iter().filter(|clue| clue.is_small());
        let mut holds = Vec::new();
        for clue in small() {
            for part in clue.parts(board) {
                let digits = Digits(board.offered(clue.area(part) & open));
                holds.extend(digits.map(|digit| on(clue, Action::Hold(clue.clone(), part, digit))));
            }
        }
        let leftovers = leftovers(puzzle, &houses, open);
        let sums = |least: usize, most: usize| -> Vec<_> {
            let all =
                leftovers.iter().map(|sum| at(sum.equation.cells(), Action::Sum(sum.clone())));
            all.filter(|sum| (least..=most).contains(&(sum.scope & open).count())).collect()
        };
        let large = groups.iter().filter(|group| group.area.count() > 2);
        Self {
            singles: [
                open.cells().map(|cell| at(Wide::only(cell), Action::Naked(cell))).collect(),
                for_each_digit(Action::Hidden),
            ],
            others: vec![
                clues.iter().map(|clue| on(clue, Action::Narrow(clue.clone()))).collect(),
                for_each_digit(Action::Intersect),
                large.map(|group| at(group.area, Action::Subset(group))).collect(),
                small().map(|clue| on(clue, Action::TryOut(clue.clone()))).collect(),
                holds,
                sums(1, SHORT_SUM),
                sums(SHORT_SUM + 1, MIDDLING_SUM),
                (1..=size).map(|digit| at(open, Action::Fish(digit))).collect(),
                open.cells().map(|pivot| at(open, Action::Wing(pivot))).collect(),
                sums(MIDDLING_SUM + 1, MOST_TERMS),
            ],
        }
    }

    /// Those that a chain is made of.
    pub fn for_trials(&self) -> Vec<&[Move<'a>]> {
        let is_simple = |tier: &&Vec<Move>| {
            tier.iter().all(|next| {
                matches!(
                    next.action,
                    Action::Narrow(_) | Action::Intersect(..) | Action::Subset(_) | Action::Sum(_)
                )
            })
        };
        self.singles.iter().chain(self.others.iter().filter(is_simple)).map(Vec::as_slice).collect()
    }
}
