//! What a setter drew that is shown and not checked. It holds only numbers, colours and text.

mod colour;
pub mod geometry;
pub mod look;
pub mod pen;
pub mod schema;

pub use colour::Colour;

use super::{
    error::{Error, Result},
    layout::Step,
};
use alloc::{string::String, vec::Vec};

/// The side of a cell. Every length is in thousandths of it.
pub const CELL: i32 = 1000;
/// No point or length is larger, so that no sum of squares overflows.
pub const FARTHEST: i32 = 100 * CELL;
pub const LONGEST_TEXT: usize = 1000;

/// To the right of the board's top left corner, and below it.
pub type Point = [i32; 2];

/// What a [`Drawing`] is a drawing of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// A line through the points. With a fill, it is a polygon.
    #[default]
    Line,
    /// A line with a head at its last point.
    Arrow,
    /// A circle around the one point, or a pill if its width and height differ.
    Circle,
    /// A rectangle around the one point. One that fills a cell is that cell's colour.
    Rectangle,
    /// Text around the one point.
    Text,
    /// A dashed outline of the cells that hold the points, with the text in its corner.
    Cage,
}

impl Figure {
    pub(crate) const ALL: [Self; 6] =
        [Self::Line, Self::Arrow, Self::Circle, Self::Rectangle, Self::Text, Self::Cage];

    /// Its `type` in JavaScript and in JSON.
    pub fn name(self) -> &'static str {
        ["line", "arrow", "circle", "rectangle", "text", "cage"][self as usize]
    }
}

/// A line, a shape or a text that is shown and not checked. Lengths are in thousandths of a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawing {
    /// What it is.
    pub figure: Figure,
    /// Each is `[right, down]` from the board's top left corner. There is at least one.
    pub points: Vec<[i32; 2]>,
    /// The width of a circle or a rectangle.
    pub width: i32,
    /// The height of a circle or a rectangle.
    pub height: i32,
    /// The height of a text, or the length of an arrow's head.
    pub size: i32,
    /// The width of its line or outline.
    pub thickness: i32,
    /// How far a shape or a text is turned clockwise, in thousandths of a degree.
    pub angle: i32,
    /// The colour of its line or outline.
    pub stroke: Option<Colour>,
    /// The colour of its inside, or of a text.
    pub fill: Option<Colour>,
    /// What a text says, or a cage's label.
    pub text: String,
    /// Its line is dashed.
    pub is_dashed: bool,
    /// It lies above the lines of the grid.
    pub is_over: bool,
}

pub fn middle_of((row, column): Step) -> Point {
    [column, row].map(|line| (line.clamp(-999, 999) as i32) * CELL + CELL / 2)
}

/// The row and the column that hold a point, which may lie outside the board.
pub fn place_of([x, y]: Point) -> Step {
    (y.div_euclid(CELL) as isize, x.div_euclid(CELL) as isize)
}

impl Drawing {
    #[inline(never)]
    pub(crate) fn new(figure: Figure, points: Vec<Point>) -> Self {
        Self { figure, points, ..Self::default() }
    }

    pub(crate) fn line(points: Vec<Point>, stroke: Option<Colour>, thickness: i32) -> Self {
        Self { stroke, thickness, ..Self::new(Figure::Line, points) }
    }

    pub(crate) fn shape(figure: Figure, middle: Point, width: i32, height: i32) -> Self {
        Self { width, height, ..Self::new(figure, [middle].into()) }
    }

    /// Black, and above the grid.
    pub(crate) fn text(point: Point, text: &str, size: i32) -> Self {
        let plain = Self::new(Figure::Text, [point].into());
        Self { text: text.into(), size, fill: Some(Colour::BLACK), is_over: true, ..plain }
    }

    pub(crate) fn cell_colour(place: Step, fill: Option<Colour>) -> Self {
        Self { fill, ..Self::shape(Figure::Rectangle, middle_of(place), CELL, CELL) }
    }

    pub(crate) fn cage(places: &[Step], text: &str, stroke: Option<Colour>) -> Self {
        let points = places.iter().map(|&place| middle_of(place)).collect();
        Self { text: text.into(), stroke, ..Self::new(Figure::Cage, points) }
    }

    /// Whether drawing it would leave any mark.
    pub(crate) fn is_visible(&self) -> bool {
        let has_stroke = self.stroke.is_some() && self.thickness > 0;
        let has_text = !self.text.trim().is_empty();
        !self.points.is_empty()
            && match self.figure {
                Figure::Line | Figure::Arrow => {
                    self.points.len() > 1 && (has_stroke || self.fill.is_some())
                }
                Figure::Circle | Figure::Rectangle => {
                    self.width > 0 && self.height > 0 && (has_stroke || self.fill.is_some())
                }
                Figure::Text => has_text && self.fill.is_some() && self.size > 0,
                Figure::Cage => has_text || self.stroke.is_some(),
            }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let has_one_point =
            matches!(self.figure, Figure::Circle | Figure::Rectangle | Figure::Text);
        let lengths = [
            ("width", self.width),
            ("height", self.height),
            ("size", self.size),
            ("thickness", self.thickness),
        ];
        let is_far =
            self.points.as_flattened().iter().any(|at| at.unsigned_abs() > FARTHEST as u32);
        let wrong_length = lengths.iter().find(|(_, length)| !(0..=FARTHEST).contains(length));
        let (field, words) = if self.points.is_empty() {
            ("points", "must have a point")
        } else if has_one_point && self.points.len() > 1 {
            ("points", "must have just one point")
        } else if is_far {
            ("points", "must lie within 100 cells of the board's corner")
        } else if let Some((field, _)) = wrong_length {
            (*field, "must be from 0 to 100")
        } else if self.text.chars().count() > LONGEST_TEXT {
            ("text", "may have 1,000 characters")
        } else {
            return Ok(());
        };
        Err(Error::in_field(field, words))
    }
}
