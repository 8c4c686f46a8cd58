//! What reading gives, and the steps that the readers share in making it.

use crate::variant::{
    error::{Result, quoted, quoted_up_to},
    json::Json,
    kind::Kind,
    puzzle::Puzzle,
    rule::Rule,
};
use alloc::{format, string::String, vec::Vec};
use core::hash::Hasher;

/// A source with more remarks than this has made its point.
const MOST_NOTES: usize = 100;
/// In characters.
const LONGEST_QUOTE: usize = 1000;
const BULLETS: [char; 5] = ['-', '•', '*', ' ', '\t'];

// A written puzzle keeps these two notes, and is known by them when it is read again.
const FOG: &str = "the fog, which is not shown, so that every clue is in view";
pub const UNCONFIRMED: &str = "whether its rules were read rightly, which solving did not confirm";

/// Which symbol is the lowest digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alphabet {
    /// 1 to 9, and then A or 10. A 0 is an empty cell.
    FromOne,
    /// 0 to 9, and then A or 10, as in hexadecimal.
    FromZero,
    /// A, B, C and so on.
    FromA,
}

/// A puzzle that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The givens with a player's entries, if the source has any.
    pub attempt: Option<Vec<u8>>,
    /// The setter's solution, if the source stores a whole one.
    pub solution: Option<Vec<u8>>,
    /// Whatever the source holds that may be a rule and is not checked, in words.
    pub unchecked: Vec<String>,
    /// The sentences that gave rules. These are only a guess unless `unchecked` is empty.
    pub readings: Vec<Reading>,
    /// How a plain grid's symbols were taken.
    pub alphabet: Option<Alphabet>,
}

/// Unread rules are compared as they are quoted, so a quote that is cut short ends in a checksum of the whole.
#[allow(deprecated, reason = "`SipHasher` is the one hash function that needs no `std`")]
pub(crate) fn quoted_rule(text: &str) -> String {
    let quote = quoted_up_to(text, LONGEST_QUOTE);
    if text.chars().count() <= LONGEST_QUOTE {
        return quote;
    }
    let mut hasher = core::hash::SipHasher::new();
    hasher.write(text.as_bytes());
    format!("{quote} (checksum {:x})", hasher.finish())
}

impl Parsed {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            attempt: None,
            solution: None,
            unchecked: Vec::new(),
            readings: Vec::new(),
            alphabet: None,
        }
    }

    #[inline(never)]
    pub(crate) fn note(&mut self, note: &str) {
        let note = note.into();
        if self.unchecked.len() < MOST_NOTES && !self.unchecked.contains(&note) {
            self.unchecked.push(note);
        }
    }

    pub(super) fn note_sentence(&mut self, sentence: &str) {
        self.note(&quoted_rule(sentence.trim_start_matches(BULLETS)));
    }

    /// Gives the puzzle its notes, which nothing else in it would bring back once it is written.
    pub(crate) fn with_notes_kept(mut self) -> Self {
        self.puzzle.unchecked.clone_from(&self.unchecked);
        self
    }

    pub(super) fn note_fog(&mut self) {
        self.note(FOG);
    }

    /// Whether the source hides clues in fog, which the puzzle does not.
    pub fn has_fog(&self) -> bool {
        self.unchecked.iter().any(|note| note == FOG)
    }

    /// Whether rules were read from prose, and solving did not confirm that reading.
    pub fn is_unconfirmed(&self) -> bool {
        self.unchecked.iter().any(|note| note == UNCONFIRMED)
    }

    /// Anything but a digit for each cell is no solution.
    pub(crate) fn set_solution(&mut self, digits: Vec<u8>) {
        let is_whole =
            !digits.contains(&0) && self.puzzle.check_digits("solution", &digits).is_ok();
        self.solution = is_whole.then_some(digits);
    }

    pub(super) fn note_other_keys(&mut self, json: &Json, is_known: &dyn Fn(&str) -> bool) {
        for (name, _) in
            json.fields().iter().filter(|(name, value)| !value.is_blank() && !is_known(name))
        {
            self.note(&format!("the unknown key {}", quoted(name)));
        }
    }

    /// Whether there is no more to it than givens in boxes.
    pub(crate) fn is_plain(&self) -> bool {
        self.puzzle.rules().is_empty() && self.puzzle.box_height().is_some()
    }

    /// Entries that add nothing to the givens are no attempt.
    pub(crate) fn set_attempt(&mut self, entries: &[u8]) -> Result<()> {
        let attempt = self.puzzle.filled_in(entries)?;
        self.attempt = Some(attempt).filter(|attempt| attempt != self.puzzle.givens());
        Ok(())
    }

    pub(super) fn add_to_board(&mut self, kinds: &[Kind]) -> Result<()> {
        let missing: Vec<_> = kinds.iter().filter(|&&kind| !self.puzzle.has(kind)).collect();
        missing.into_iter().try_for_each(|&kind| self.puzzle.add(Rule::new(kind, &[])))
    }

    pub(super) fn add_cage(&mut self, cells: &[usize], sum: Option<usize>) -> Result<()> {
        self.puzzle.add_from("cages", Rule { value: sum, ..Rule::new(Kind::Cage, cells) })
    }

    /// Numbers the regions from 0, in the order in which they first stand.
    pub(crate) fn set_pieces(&mut self, labels: &[Option<usize>]) -> Result<()> {
        let mut regions = labels.to_vec();
        for (region, (_, cells)) in crate::variant::layout::groups(labels).iter().enumerate() {
            cells.iter().for_each(|&cell| regions[cell] = Some(region));
        }
        self.puzzle.set_regions(&regions)
    }
}

pub const DIAGONALS: [Kind; 2] = [Kind::RisingDiagonal, Kind::FallingDiagonal];

/// A sentence of a puzzle's prose, and the rules that it was taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// As the setter wrote it.
    pub sentence: String,
    /// Places in the puzzle's rules, ascending.
    pub rules: Vec<usize>,
}

impl Reading {
    pub(super) fn new(sentence: &str, mut rules: Vec<usize>) -> Self {
        rules.sort_unstable();
        rules.dedup();
        Self { sentence: sentence.trim_start_matches(BULLETS).into(), rules }
    }
}
