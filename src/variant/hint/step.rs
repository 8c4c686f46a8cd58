//! A move as it is shown and told: played on the marks that the player will have at that point.

use super::{
    clue::Clue,
    moves::{Action, Found, Move, is_broken, write},
    path::losses,
};
use crate::{
    UnitKind,
    logic::Technique,
    variant::{
        cages::{Group, combinations_in},
        constraint::sets::{Digits, Set, listed, only},
        deduce::{
            area::{Bits, Wide},
            board::Board,
            patterns::Lock,
        },
        kind::Kind,
        puzzle::Puzzle,
        rule::each_once,
    },
};
use alloc::{vec, vec::Vec};

/// A cage with more combinations is told without them.
const MOST_COMBINATIONS_TOLD: usize = 5;
const MOST_CELLS_TOLD: usize = 4;
/// A cell of a clue that keeps more digits, and loses none, is drawn without them.
const MOST_MARKS_DRAWN: u32 = 4;

/// A cell, and a digit.
pub type Candidate = (usize, u8);

/// One deduction, with what it rests on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its kind.
    pub technique: Technique,
    /// The cells of the pattern or the clue.
    pub cells: Vec<usize>,
    /// The digits of the pattern.
    pub digits: Vec<u8>,
    /// The rows, columns and regions in which it holds.
    pub units: Vec<(UnitKind, usize)>,
    /// The places of the rules that it argues from.
    pub rules: Vec<usize>,
    /// The candidates that the pattern consists of.
    pub candidates: Vec<Candidate>,
    /// The candidates that it rules out.
    pub removes: Vec<Candidate>,
    /// The digit that it writes, if any.
    pub places: Option<Candidate>,
    /// For a trial, the steps that follow once the candidate that it removes is assumed. The last is impossible.
    pub chain: Vec<Step>,
    /// What each of its cells can hold afterwards.
    pub(crate) left: Vec<Vec<u8>>,
    /// The combinations that its cage can hold, if they are few.
    pub(crate) combinations: Vec<Vec<u8>>,
    /// For a sum, how many of the last of its cells are taken away.
    pub(crate) taken: usize,
}

pub fn candidates(sets: impl IntoIterator<Item = (usize, Set)>) -> Vec<Candidate> {
    sets.into_iter()
        .flat_map(|(cell, set)| Digits(set).map(move |digit| (cell, digit as u8)))
        .collect()
}

/// The techniques for locks of two, three, four and more: naked, hidden, and fish.
const LOCKS: [[Technique; 3]; 4] = {
    use Technique::*;
    [
        [NakedPair, HiddenPair, XWing],
        [NakedTriple, HiddenTriple, Swordfish],
        [NakedQuad, HiddenQuad, Jellyfish],
        [NakedSubset, HiddenSubset, Fish],
    ]
};

fn techniques(lock: Lock) -> [Technique; 3] {
    LOCKS[(lock.places.count_ones() as usize).clamp(2, 5) - 2]
}

impl Step {
    /// A pattern of these digits in these cells.
    fn new(technique: Technique, cells: Vec<usize>, digits: Set, board: &Board<Wide>) -> Self {
        let candidates = candidates(cells.iter().map(|&cell| (cell, board.sets[cell] & digits)));
        let digits = listed(digits);
        Self { technique, cells, digits, candidates, ..Self::default() }
    }

    fn within(mut self, group: &Group) -> Self {
        self.units.extend(group.unit);
        self.rules.extend(group.rule);
        self
    }

    fn by(mut self, clue: &Clue, puzzle: &Puzzle, before: &Board<Wide>) -> Self {
        let rule = &puzzle.rules()[clue.rule];
        if let (Kind::Cage, Some(_)) = (rule.kind, rule.value) {
            let told =
                combinations_in(&before.sets_of(&clue.cells), rule.value, MOST_COMBINATIONS_TOLD);
            self.combinations = told.unwrap_or_default();
        }
        Self { rules: vec![clue.rule], ..self }
    }
}

/// The pattern of a move, from the marks before it.
fn pattern(next: &Move, found: Option<Found>, puzzle: &Puzzle, board: &Board<Wide>) -> Step {
    let of_digit = |technique, area: Wide, digit| {
        Step::new(technique, board.places(area, digit).cells().collect(), only(digit), board)
    };
    let of_cells = |technique, cells| Step::new(technique, cells, 0, board);
    match (&next.action, found) {
        (&Action::Naked(cell), _) => {
            Step::new(Technique::NakedSingle, vec![cell], board.sets[cell], board)
        }
        (&Action::Hidden(house, digit), _) => {
            of_digit(Technique::HiddenSingle, house.area, digit).within(house)
        }
        (Action::Narrow(clue) | Action::TryOut(clue), _) => {
            of_cells(Technique::Clue, clue.cells.clone()).by(clue, puzzle, board)
        }
        (Action::Hold(clue, part, digit), _) => {
            of_digit(Technique::ClueDigit, clue.area(*part), *digit).by(clue, puzzle, board)
        }
        (&Action::Intersect(house, digit), _) => {
            let is_line = house.unit.is_some_and(|(kind, _)| kind != UnitKind::Box);
            of_digit(
                if is_line { Technique::Claiming } else { Technique::Pointing },
                house.area,
                digit,
            )
            .within(house)
        }
        (Action::Subset(group), Some(Found::Lock(lock))) => {
            let cells =
                Digits(lock.places).filter_map(|place| group.area.cells().nth(place)).collect();
            Step::new(techniques(lock)[usize::from(lock.is_hidden)], cells, lock.digits, board)
                .within(group)
        }
        (Action::Sum(leftover), _) => {
            let (added, taken) = (leftover.equation.added, leftover.equation.taken);
            let step = of_cells(Technique::UnitSum, added.cells().chain(taken.cells()).collect());
            let mut step = leftover.houses.iter().fold(step, |step, house| step.within(house));
            step.rules.extend(&leftover.rules);
            Step { taken: taken.count(), ..step }
        }
        (&Action::Fish(digit), Some(Found::Lock(lock))) => {
            let (kind, lines) = if lock.is_hidden {
                (UnitKind::Column, lock.digits)
            } else {
                (UnitKind::Row, lock.places)
            };
            let is_inside = |cell: usize| {
                lock.places & only(cell / board.size) != 0
                    && lock.digits & only(cell % board.size) != 0
            };
            let units = Digits(lines).map(|line| (kind, line)).collect();
            Step { units, ..of_digit(techniques(lock)[2], board.open.filter(is_inside), digit) }
        }
        (&Action::Wing(pivot), Some(Found::Wings([one, other]))) => {
            let step = Step::new(Technique::XyWing, vec![pivot, one, other], Set::MAX, board);
            Step { digits: listed(board.sets[one] & board.sets[other]), ..step }
        }
        (Action::Trial(cell, digit, chain), _) => {
            let mut trial = board.clone();
            write(&mut trial, *cell, *digit);
            let chain = told(chain, puzzle, &mut trial, true);
            let forced = chain.iter().filter_map(|step| step.places);
            let mut step = of_digit(Technique::Contradiction, Wide::only(*cell), *digit);
            step.candidates.extend(forced);
            step.cells = trial.open.filter(|cell| trial.sets[cell] == 0).cells().collect();
            step.rules =
                each_once(&chain.iter().flat_map(|step| step.rules.clone()).collect::<Vec<_>>());
            Step { chain, ..step }
        }
        _ => Step::default(),
    }
}

/// Plays the moves, and tells those that do anything.
pub fn told(moves: &[Move], puzzle: &Puzzle, board: &mut Board<Wide>, is_chain: bool) -> Vec<Step> {
    let mut steps = Vec::new();
    for (place, next) in moves.iter().enumerate() {
        let before = board.clone();
        let mut step = pattern(next, next.play(board), puzzle, &before);
        // Of a long clue, only what the later steps argue from is told. A chain may end in any cell.
        if step.technique == Technique::Clue && step.cells.len() > MOST_CELLS_TOLD && !is_chain {
            let later =
                moves[place + 1..].iter().fold(Wide::NONE, |area, later| area | later.scope);
            (next.scope & !later).cells().for_each(|cell| board.sets[cell] = before.sets[cell]);
        }
        let lost = losses(&before.sets, &board.sets);
        step.left = step.cells.iter().map(|&cell| listed(board.sets[cell])).collect();
        if matches!(step.technique, Technique::Clue | Technique::UnitSum) {
            let is_drawn = |&(cell, set): &(usize, Set)| {
                board.open.has(cell)
                    && (set != before.sets[cell] || set.count_ones() <= MOST_MARKS_DRAWN)
            };
            step.candidates = candidates(
                step.cells.iter().map(|&cell| (cell, board.sets[cell])).filter(is_drawn),
            );
        }
        step.places = next.single(&before).map(|(cell, digit)| (cell, digit as u8));
        if step.places.is_none() {
            step.removes = candidates(lost);
        }
        if step.places.is_some() || !step.removes.is_empty() {
            steps.push(step);
        }
        if is_broken(board) {
            break;
        }
    }
    steps
}
