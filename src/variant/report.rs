//! Which rules a board breaks.

use super::{
    constraint::{
        Constraint, Logic,
        sets::{Digits, Set, all, only},
    },
    error::{Error, Result},
    kind::{Form, Kind},
    layout::Layout,
    lookahead::{Lookahead, settle},
    meaning::constraints_of,
    puzzle::Puzzle,
    rule::{Rule, each_once},
    wording::{Wording, english, key},
};
use crate::{
    Reason,
    validate::changes_given,
    words::{Words, numeral},
};
use alloc::{string::String, vec::Vec};

/// A rule that no filling of its empty cells could mend, without a repeat in a row, column or region.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// `row`, `column`, `box`, `region`, or the name of a [`Kind`].
    pub rule: &'static str,
    /// The number of the unit, or the rule's place in the puzzle's list, from 0.
    pub index: usize,
    /// The filled cells at fault, ascending. For a clue that nothing could satisfy, its cells.
    pub cells: Vec<usize>,
    /// All the cells that the broken part of the rule is about.
    pub area: Vec<usize>,
    /// What is wrong, in words.
    pub message: String,
}

/// The findings of [`validate`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Rows, columns and regions, and then the rules in their order.
    pub violations: Vec<Violation>,
    /// The filled cells at fault, ascending.
    pub conflict_cells: Vec<usize>,
    /// The givens that the attempt alters or erases.
    pub changed_givens: Vec<usize>,
    /// How many cells hold a digit.
    pub filled: usize,
    /// No cell is empty.
    pub is_complete: bool,
}

impl Report {
    /// No rule is broken, and no given is changed.
    pub fn is_valid(&self) -> bool {
        self.violations.is_empty() && self.changed_givens.is_empty()
    }

    /// Valid and complete.
    pub fn is_solved(&self) -> bool {
        self.is_valid() && self.is_complete
    }
}

/// Checks an attempt, or else the givens, against each rule on its own.
pub fn validate(puzzle: &Puzzle, attempt: Option<&[u8]>) -> Result<Report> {
    let digits = attempt.unwrap_or(puzzle.givens());
    puzzle.check_digits("The attempt", digits)?;
    let violations = violations(puzzle, digits, Wording::new(&english(), puzzle));
    let blamed: Vec<_> = violations.iter().flat_map(|violation| violation.cells.clone()).collect();
    let filled = digits.iter().filter(|&&digit| digit != 0).count();
    Ok(Report {
        violations,
        conflict_cells: ascending(&blamed, &|cell| digits[cell] != 0),
        changed_givens: changed_givens(puzzle, digits),
        filled,
        is_complete: filled == digits.len(),
    })
}

/// Those of the cells that pass a test, each once.
fn ascending(cells: &[usize], test: &dyn Fn(usize) -> bool) -> Vec<usize> {
    let mut is_listed = vec![false; cells.iter().max().map_or(0, |last| last + 1)];
    cells.iter().for_each(|&cell| is_listed[cell] = test(cell));
    (0..is_listed.len()).filter(|&cell| is_listed[cell]).collect()
}

pub fn changed_givens(puzzle: &Puzzle, digits: &[u8]) -> Vec<usize> {
    let held = |digits: &[u8], cell: usize| Some(digits[cell]).filter(|&digit| digit != 0);
    (0..digits.len())
        .filter(|&cell| changes_given(held(puzzle.givens(), cell), held(digits, cell)))
        .collect()
}

pub(super) fn refuse_changes(puzzle: &Puzzle, attempt: &[u8]) -> Result<()> {
    let Some(&cell) = changed_givens(puzzle, attempt).first() else { return Ok(()) };
    let words = format!("The attempt changes the given at {}.", puzzle.layout().name(cell));
    Err(Error { cell: Some(cell), ..Error::new(Reason::ChangedGiven, &words) })
}

/// The givens, with the digits of an attempt if there is one. It may leave givens out.
pub fn with_givens(puzzle: &Puzzle, attempt: Option<&[u8]>) -> Result<Vec<u8>> {
    let digits = puzzle.filled_in(attempt.unwrap_or(puzzle.givens()))?;
    refuse_changes(puzzle, &digits)?;
    Ok(digits)
}

/// How often the digits break these constraints of a rule. That takes no words.
pub(super) fn count_faults(
    rule: &Rule,
    all: Vec<Constraint>,
    digits: &[u8],
    ahead: &Lookahead,
) -> usize {
    let wording =
        Wording { words: &Words::default(), layout: Layout(ahead.size), uses_letters: false };
    let mut check = Check::new(digits, ahead, wording);
    check.rule(rule, all);
    check.found.len()
}

/// Whether any of the violations is the fault of the digits, and not of a clue that nothing could satisfy.
pub(super) fn are_digits_at_fault(puzzle: &Puzzle, violations: &[Violation]) -> bool {
    let (lookahead, empty) = (Lookahead::new(puzzle), alloc::vec![0; puzzle.givens().len()]);
    let can_hold = |rule| count_faults(rule, constraints_of(puzzle, rule), &empty, &lookahead) == 0;
    violations
        .iter()
        .any(|own| Kind::named(own.rule).is_none() || can_hold(&puzzle.rules()[own.index]))
}

/// The digits must suit the puzzle's size.
pub fn violations(puzzle: &Puzzle, digits: &[u8], wording: Wording) -> Vec<Violation> {
    let lookahead = &Lookahead::new(puzzle);
    // Released programs rely on an empty board being valid with, say, a palindrome along a row.
    if digits.iter().all(|&digit| digit == 0) {
        lookahead.give_up();
    }
    let mut check = Check::new(digits, lookahead, wording);
    for unit in &lookahead.units {
        check.subject = (unit.name, unit.index);
        let template = if unit.name == "region" { "clueRegion" } else { unit.name };
        check.repeats(&unit.cells, &|| {
            wording.words.fill(template, &[("number", &numeral(unit.index + 1))])
        });
    }
    for (index, rule) in puzzle.rules().iter().enumerate() {
        check.subject = (rule.kind.name(), index);
        check.rule(rule, constraints_of(puzzle, rule));
    }
    check.found
}

struct Check<'a> {
    digits: &'a [u8],
    /// What each cell may hold, by its digit alone.
    sets: Vec<Set>,
    lookahead: &'a Lookahead,
    wording: Wording<'a>,
    /// The name and the index of what is being checked.
    subject: (&'static str, usize),
    found: Vec<Violation>,
}

/// By narrowing alone, and whatever the other cells hold.
fn can_be_filled(constraints: &[&Constraint], sets: &[Set]) -> bool {
    settle(constraints.iter().copied(), &mut sets.to_vec(), &mut 0).is_some()
}

impl<'a> Check<'a> {
    fn new(digits: &'a [u8], lookahead: &'a Lookahead, wording: Wording<'a>) -> Self {
        let any = all(wording.layout.0);
        let sets =
            digits.iter().map(|&digit| if digit == 0 { any } else { only(digit.into()) }).collect();
        Self { digits, sets, lookahead, wording, subject: ("", 0), found: Vec::new() }
    }

    fn rule(&mut self, rule: &Rule, mut constraints: Vec<Constraint>) {
        match rule.kind.form() {
            Form::Board => {
                constraints.iter().for_each(|constraint| self.part_of_board(rule, constraint))
            }
            Form::Marks => rule.cells.iter().for_each(|&cell| self.mark(rule, cell, &constraints)),
            _ => self.clue(rule, &mut constraints),
        }
    }

    fn add(&mut self, blamed: &[usize], area: &[usize], message: String) {
        let is_clue_at_fault = blamed.iter().all(|&cell| self.digits[cell] == 0);
        let cells = ascending(blamed, &|cell| is_clue_at_fault || self.digits[cell] != 0);
        let (rule, index) = self.subject;
        self.found.push(Violation { rule, index, cells, area: area.into(), message });
    }

    /// Reports each digit that repeats, and says whether any does.
    fn repeats(&mut self, area: &[usize], name: &dyn Fn() -> String) -> bool {
        let (mut once, mut twice) = (0, 0);
        for &cell in area {
            twice |= once & only(self.digits[cell].into());
            once |= only(self.digits[cell].into()) & !1;
        }
        for digit in Digits(twice) {
            let cells = ascending(area, &|cell| usize::from(self.digits[cell]) == digit);
            let values = [
                ("digit", &*self.wording.digit(digit)),
                ("count", &numeral(cells.len())),
                ("unit", &name()),
            ];
            let template = if cells.len() == 2 { "twice" } else { "repeated" };
            self.add(&cells, area, self.wording.words.fill(template, &values));
        }
        twice != 0
    }

    fn part_of_board(&mut self, rule: &Rule, constraint: &Constraint) {
        let (wording, cells) = (self.wording, &constraint.cells[..]);
        if let [one, other] = *cells {
            let mut pair = [self.sets[one], self.sets[other]];
            let is_full = self.digits[one] != 0 && self.digits[other] != 0;
            if is_full && (constraint.logic.narrow(&mut pair).is_none() || pair.contains(&0)) {
                let digit = wording.digit(self.digits[one].into());
                let template = key("broken", rule.kind);
                self.add(cells, cells, wording.about(&template, rule, cells, &[("digit", &digit)]));
            }
        } else if self.repeats(cells, &|| wording.about("clueAt", rule, cells, &[])) {
            return;
        }
        self.look_ahead(rule, constraint);
    }

    /// For a constraint that has no words of its own for being out of reach.
    fn look_ahead(&mut self, rule: &Rule, constraint: &Constraint) {
        if let Some(blamed) = self.lookahead.blamed(&[constraint], self.digits) {
            let area = &constraint.cells;
            let empty: Vec<_> =
                area.iter().copied().filter(|&cell| self.digits[cell] == 0).collect();
            self.add(&blamed, area, self.wording.about("brokenAhead", rule, &empty, &[]));
        }
    }

    /// Each cell of a rule with several marks is judged apart.
    fn mark(&mut self, rule: &Rule, cell: usize, constraints: &[Constraint]) {
        let is_own = |constraint: &&Constraint| match constraint.logic {
            Logic::Index { place, .. } => constraint.cells[place] == cell,
            _ => constraint.cells[0] == cell,
        };
        let own: Vec<_> = constraints.iter().filter(is_own).collect();
        let Some(mut blamed) = self.blamed(&own) else { return };
        if let Some(Constraint { cells, logic: Logic::Index { place, .. } }) = own.first()
            && self.digits[cell] != 0
        {
            let named = cells[usize::from(self.digits[cell]) - 1];
            // An empty cell is kept from the number by where else that stands.
            blamed.retain(|&other| {
                self.digits[named] == 0 && usize::from(self.digits[other]) == place + 1
            });
            blamed.extend([cell, named]);
        }
        let area = [&[cell][..], &blamed].concat();
        self.add(&blamed, &area, self.wording.about(&key("broken", rule.kind), rule, &[cell], &[]));
    }

    /// The cells of the constraints that fail alone, or else of all, if they fail together.
    fn blamed(&self, constraints: &[&Constraint]) -> Option<Vec<usize>> {
        if can_be_filled(constraints, &self.sets) {
            return self.lookahead.blamed(constraints, self.digits);
        }
        let (mut alone, mut together) = (Vec::new(), Vec::new());
        for &constraint in constraints {
            let cells =
                if can_be_filled(&[constraint], &self.sets) { &mut together } else { &mut alone };
            cells.extend_from_slice(&constraint.cells);
        }
        Some(if alone.is_empty() { together } else { alone })
    }

    fn clue(&mut self, rule: &Rule, constraints: &mut [Constraint]) {
        let (wording, area) = (self.wording, &rule.all_cells());
        let mut rest = constraints;
        if let [Constraint { cells, logic: Logic::Distinct }, ..] = rest {
            if cells.len() > wording.layout.0 {
                return self.add(area, area, wording.about("brokenRoom", rule, area, &[]));
            }
            if !self.repeats(cells, &|| wording.about("clueAt", rule, area, &[])) {
                rest.iter_mut()
                    .for_each(|constraint| constraint.learn(wording.layout.0, &|a, b| a != b));
            } else if rule.kind == Kind::Cage {
                rest = &mut rest[1..];
            } else {
                return;
            }
        }
        if let (Kind::Cage | Kind::ExtraRegion, None, [distinct]) = (rule.kind, rule.value, &*rest)
        {
            return self.look_ahead(rule, distinct);
        }
        let Some(blamed) = self.blamed(&rest.iter().collect::<Vec<_>>()) else { return };
        let sum = |cells: &[usize]| {
            cells.iter().try_fold(0, |sum, &cell| {
                (self.digits[cell] != 0).then(|| sum + usize::from(self.digits[cell]))
            })
        };
        let message = match (rule.kind, sum(&each_once(&rule.cells)), &rule.extra[..]) {
            (Kind::Cage | Kind::SumCage | Kind::LittleKiller, Some(sum), _) => {
                wording.about("brokenSum", rule, area, &[("sum", &numeral(sum))])
            }
            (Kind::Arrow, Some(sum), &[bulb]) if self.digits[bulb] != 0 => {
                let [sum, value] = [sum, self.digits[bulb].into()].map(numeral);
                wording.about("brokenSum", rule, area, &[("sum", &sum), ("value", &value)])
            }
            (kind, ..) => wording.about(&key("broken", kind), rule, area, &[]),
        };
        self.add(&blamed, area, message);
    }
}
