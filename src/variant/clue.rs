//! A rule's clue as drawings, in the way that solvers are used to seeing it.

use super::{
    drawings::{
        Colour, Drawing, Figure, Point,
        geometry::{centre_of, middle_of},
        look::{Hue, Look, deepened},
        pen::Pen,
    },
    kind::{Form, Kind},
    layout::Layout,
    puzzle::Puzzle,
    rule::Rule,
};
use crate::words::{numeral, symbol};
use alloc::{string::String, vec::Vec};

/// From the lowest to the uppermost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Area,
    Broad,
    Usual,
    Thin,
}

/// How a kind of rule is drawn.
#[derive(Clone, Copy)]
pub struct Style {
    pub hue: Hue,
    /// The line through its cells, if it has one.
    pub line: Option<Look>,
    pub level: Level,
    /// Adds all but that line.
    pub draws: fn(&mut Clue),
}

/// The drawings of one rule, while its definition in `rules/` adds them.
pub struct Clue<'a> {
    pub rule: &'a Rule,
    /// All the rules of the puzzle, and this one's place among them.
    pub rules: &'a [Rule],
    pub index: usize,
    pub layout: Layout,
    pub uses_letters: bool,
    /// The middles of the rule's cells.
    pub points: Vec<Point>,
    pub hue: Colour,
    /// Below the lines of the grid.
    pub under: Pen,
    /// Above them, for what stands on them.
    pub over: Pen,
}

impl<'a> Clue<'a> {
    pub fn of(rules: &'a [Rule], index: usize, layout: Layout, uses_letters: bool) -> Self {
        let rule = &rules[index];
        let Style { hue: Hue(hue, _), line, draws, .. } = *rule.kind.style();
        let points = rule.cells.iter().map(|&cell| middle_of(layout, cell)).collect();
        let (under, over) = Default::default();
        let mut clue = Self { rule, rules, index, layout, uses_letters, points, hue, under, over };
        if let Some(look) = line {
            clue.under.line(&clue.points, look);
        }
        draws(&mut clue);
        clue.hue = rule.color.map_or(clue.hue, deepened);
        clue
    }

    /// Each in its colours on paper, with the look that they come from.
    pub fn drawn(self) -> impl Iterator<Item = (Drawing, Look)> {
        self.under.coloured(self.hue, false).chain(self.over.coloured(self.hue, true))
    }

    pub fn middles(&self, cells: &[usize]) -> Vec<Point> {
        cells.iter().map(|&cell| middle_of(self.layout, cell)).collect()
    }

    pub fn ends(&self) -> [Point; 2] {
        [self.points[0], self.points[self.points.len() - 1]]
    }

    pub fn centre(&self) -> Point {
        centre_of(&self.points)
    }

    /// How many of its kind come before it.
    pub fn number(&self) -> usize {
        self.rules[..self.index].iter().filter(|other| other.kind == self.rule.kind).count()
    }

    pub fn value(&self) -> String {
        self.rule.value.map(numeral).unwrap_or_default()
    }

    pub fn digits(&self, digits: &[usize], gap: &str) -> String {
        let shown =
            |&digit| if self.uses_letters { symbol(digit as u8).into() } else { numeral(digit) };
        digits.iter().map(shown).collect::<Vec<String>>().join(gap)
    }

    pub fn circles(&mut self, radius: i32, look: Look) {
        self.points.iter().for_each(|&point| self.under.circle(point, radius, look));
    }
}

/// A rule's clue as a setter might have drawn it, for where it is shown and not checked.
pub fn drawings_of(puzzle: &Puzzle, index: usize) -> Vec<Drawing> {
    let drawn = Clue::of(puzzle.rules(), index, puzzle.layout(), true).drawn();
    // An area's rim would pass for a cage.
    let is_rim = |drawing: &Drawing| drawing.figure == Figure::Cage && !drawing.is_dashed;
    drawn.map(|(drawing, _)| drawing).filter(|drawing| !is_rim(drawing)).collect()
}

/// The colour of a kind's line or of its cells, if it is known by that.
pub fn colour_name(kind: Kind) -> Option<&'static str> {
    let Style { hue: Hue(_, name), line, .. } = *kind.style();
    (line.is_some() || name != "grey" && kind.form() != Form::Board).then_some(name)
}
