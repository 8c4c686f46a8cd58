//! A puzzle of any size and rules. Whatever one holds has been checked.

use super::{
    drawings::{Colour, Drawing},
    error::{Error, Result},
    kind::Kind,
    layout::{Layout, groups},
    rule::Rule,
};
use crate::Reason;
use alloc::{string::String, vec, vec::Vec};

/// The largest size. The smallest is 4.
pub const LARGEST_SIZE: usize = 25;
/// The most rules that a puzzle may have. A 25×25 with a dot on every edge has 1,200.
pub const MOST_RULES: usize = 2000;
/// The most cells that its rules may name between them.
pub const MOST_RULE_CELLS: usize = 20_000;

/// The most drawings that a puzzle may have, and the most points between them.
pub const MOST_DRAWINGS: usize = 4000;
const MOST_POINTS: usize = 20_000;

/// A size, regions, givens and further rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    size: usize,
    regions: Vec<Option<usize>>,
    givens: Vec<u8>,
    rules: Vec<Rule>,
    drawings: Vec<Drawing>,
    /// Its name, or nothing.
    pub title: String,
    /// Who set it, or nothing.
    pub author: String,
    /// Its rules in prose, or nothing. They are not checked.
    pub description: String,
    /// What its source had that may be a rule and is not checked, so that writing it loses none.
    pub unchecked: Vec<String>,
}

/// A row, a column or a region.
pub struct Unit {
    pub name: &'static str,
    pub index: usize,
    pub cells: Vec<usize>,
}

pub fn item_name(list: &str, index: usize) -> String {
    format!("{list}[{index}]")
}

impl Puzzle {
    /// An empty board with the usual boxes, which are no taller than wide.
    pub fn new(size: usize) -> Result<Self> {
        if !(4..=LARGEST_SIZE).contains(&size) {
            return Err(Error::in_field("size", "must be a whole number from 4 to 25"));
        }
        let layout = Layout(size);
        Ok(Self {
            size,
            regions: layout.boxes(layout.box_height()),
            givens: vec![0; layout.count()],
            rules: Vec::new(),
            drawings: Vec::new(),
            title: String::new(),
            author: String::new(),
            description: String::new(),
            unchecked: Vec::new(),
        })
    }

    /// How many rows, columns and digits there are.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Each cell's box or jigsaw piece, if it has one.
    pub fn regions(&self) -> &[Option<usize>] {
        &self.regions
    }

    /// Each cell's digit, or 0.
    pub fn givens(&self) -> &[u8] {
        &self.givens
    }

    /// The rules beyond rows, columns and regions.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// What is shown and not checked, from the lowest to the uppermost.
    pub fn drawings(&self) -> &[Drawing] {
        &self.drawings
    }

    /// Makes the regions boxes of this shape.
    pub fn set_box(&mut self, rows: usize, columns: usize) -> Result<()> {
        if rows.checked_mul(columns) != Some(self.size) {
            let words = format!("must be [rows, columns], with {} cells in all", self.size);
            return Err(Error::in_field("box", &words));
        }
        self.regions = self.layout().boxes(rows);
        Ok(())
    }

    /// Each region needs as many cells as a row has.
    pub fn set_regions(&mut self, regions: &[Option<usize>]) -> Result<()> {
        self.check_length("regions", regions.len())?;
        for (region, cells) in groups(regions) {
            let fault = match cells.len() {
                _ if region > 999 => "a number over 999".into(),
                count if count != self.size => format!("a size of {count}, not {}", self.size),
                _ => continue,
            };
            let words = format!("gives the region at {} {fault}", self.layout().name(cells[0]));
            return Err(Error::in_field("regions", &words));
        }
        self.regions = regions.into();
        Ok(())
    }

    /// A digit or 0 for each cell.
    pub fn set_givens(&mut self, givens: &[u8]) -> Result<()> {
        self.check_digits("givens", givens)?;
        self.givens = givens.into();
        Ok(())
    }

    /// The error names the field at fault.
    pub fn add(&mut self, rule: Rule) -> Result<()> {
        self.add_from(&item_name("rules", self.rules.len()), rule)
    }

    /// An error names the holder, which is where the rule stands in its source.
    pub(crate) fn add_from(&mut self, holder: &str, rule: Rule) -> Result<()> {
        rule.check(self.layout()).map_err(|error| error.within(holder))?;
        // A rule of the whole board costs as much as one that names every cell.
        let named = |rule: &Rule| match rule.cells.len() {
            0 => self.givens.len(),
            count => count,
        };
        let cells: usize = self.rules.iter().chain([&rule]).map(named).sum();
        if self.rules.len() == MOST_RULES || cells > MOST_RULE_CELLS {
            let words = "A puzzle may have 2,000 rules, with 20,000 cells between them.";
            return Err(Error::new(Reason::TooLarge, words));
        }
        self.rules.push(rule);
        Ok(())
    }

    pub(crate) fn draw(&mut self, drawing: Drawing) -> Result<()> {
        let count = self.drawings.len();
        drawing.check().map_err(|error| error.within(&item_name("drawings", count)))?;
        // A long text takes as much room as many points.
        let room = |drawing: &Drawing| drawing.points.len() + drawing.text.len() / 16;
        let points: usize = self.drawings.iter().chain([&drawing]).map(room).sum();
        if count == MOST_DRAWINGS || points > MOST_POINTS {
            let words = "A puzzle may have 4,000 drawings, with 20,000 points between them.";
            return Err(Error::new(Reason::TooLarge, words));
        }
        self.drawings.push(drawing);
        Ok(())
    }

    /// The entries, with the givens wherever they have no digit.
    pub(crate) fn filled_in(&self, entries: &[u8]) -> Result<Vec<u8>> {
        self.check_digits("The attempt", entries)?;
        let digit = |(&entry, &given): (&u8, &u8)| if entry == 0 { given } else { entry };
        Ok(entries.iter().zip(&self.givens).map(digit).collect())
    }

    /// The digit must suit the size.
    pub(crate) fn give(&mut self, cell: usize, digit: u8) {
        self.givens[cell] = digit;
    }

    /// Leaves it with no rules and no drawings.
    pub(crate) fn take_clues(&mut self) -> (Vec<Rule>, Vec<Drawing>) {
        (core::mem::take(&mut self.rules), core::mem::take(&mut self.drawings))
    }

    pub(crate) fn paint(&mut self, rule: usize, colour: Option<Colour>) {
        self.rules[rule].color = colour;
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout(self.size)
    }

    pub(crate) fn has(&self, kind: Kind) -> bool {
        self.rules.iter().any(|rule| rule.kind == kind)
    }

    pub(crate) fn has_usual_boxes(&self) -> bool {
        self.regions == self.layout().boxes(self.layout().box_height())
    }

    /// If the regions are boxes, of any shape.
    pub(crate) fn box_height(&self) -> Option<usize> {
        let fits = |&height: &usize| {
            self.size.is_multiple_of(height) && self.regions == self.layout().boxes(height)
        };
        (1..=self.size).find(fits)
    }

    /// Rows, columns, and then the regions that are neither.
    pub(crate) fn units(&self) -> Vec<Unit> {
        let mut units = Vec::new();
        for (name, side) in [("row", 2), ("column", 0)] {
            let line = |index| Unit { name, index, cells: self.layout().seen_from(side, index) };
            units.extend((0..self.size).map(line));
        }
        let are_boxes = self.box_height().is_some();
        for (index, cells) in groups(&self.regions) {
            if units.iter().all(|unit| unit.cells != cells) {
                units.push(Unit { name: if are_boxes { "box" } else { "region" }, index, cells });
            }
        }
        units
    }

    fn check_length(&self, field: &str, length: usize) -> Result<()> {
        let count = self.givens.len();
        let words = || format!("must have {count} cells, but has {length}");
        if length == count { Ok(()) } else { Err(Error::in_field(field, &words())) }
    }

    /// An attempt has the classic functions' codes. Anything else is a field of the puzzle.
    pub(crate) fn check_digits(&self, field: &str, digits: &[u8]) -> Result<()> {
        let coded = |error: Error, reason| match field {
            "givens" => error,
            _ => Error { cell: error.cell, ..Error::new(reason, &error.message) },
        };
        self.check_length(field, digits.len()).map_err(|error| coded(error, Reason::CellCount))?;
        let Some(cell) = digits.iter().position(|&digit| usize::from(digit) > self.size) else {
            return Ok(());
        };
        let (place, size) = (self.layout().name(cell), self.size);
        let words =
            format!("has something at {place} that is neither empty nor a digit from 1 to {size}");
        let error = Error { cell: Some(cell), ..Error::in_field(field, &words) };
        Err(coded(error, Reason::BadCharacter))
    }
}
