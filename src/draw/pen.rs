//! The few drawings that all clues are made of.

use super::{
    geometry::{CELL, Point, head},
    look::{Look, THIN, Tone, filled},
};
use crate::variant::drawings::{Colour, Drawing, Figure};
use alloc::vec::Vec;

/// One layer of one clue.
pub struct Pen {
    hue: Colour,
    is_over: bool,
    /// Each in its colours on paper, with the look that they come from.
    pub drawn: Vec<(Drawing, Look)>,
}

impl Pen {
    pub fn new(hue: Colour, is_over: bool) -> Self {
        Self { hue, is_over, drawn: Vec::new() }
    }

    #[inline(never)]
    pub fn add(&mut self, mut drawing: Drawing, look: Look) {
        (drawing.fill, drawing.stroke) = (look.fill.colour(self.hue), look.stroke.colour(self.hue));
        (drawing.thickness, drawing.is_dashed) = (look.width, !look.dashes.is_empty());
        drawing.is_over = self.is_over;
        self.drawn.push((drawing, look));
    }

    /// Through one point alone, it shows as a dot.
    pub fn line(&mut self, points: &[Point], look: Look) {
        let points = if let [point] = *points { [point; 2].into() } else { points.into() };
        self.add(Drawing::new(Figure::Line, points), look);
    }

    pub fn arrow(&mut self, points: Vec<Point>, size: i32) {
        self.add(Drawing { size, ..Drawing::new(Figure::Arrow, points) }, THIN);
    }

    pub fn chevron(&mut self, tip: Point, from: Point, length: i32, look: Look) {
        self.line(&head(tip, from, length), look);
    }

    pub fn circle(&mut self, middle: Point, radius: i32, look: Look) {
        self.add(shape(Figure::Circle, middle, 2 * radius), look);
    }

    pub fn square(&mut self, middle: Point, side: i32, look: Look) {
        self.add(shape(Figure::Rectangle, middle, side), look);
    }

    pub fn diamond(&mut self, middle: Point, side: i32, look: Look) {
        self.add(Drawing { angle: 45_000, ..shape(Figure::Rectangle, middle, side) }, look);
    }

    /// Tints the cell around a point.
    pub fn shade(&mut self, middle: Point) {
        self.square(middle, CELL, filled(Tone::Tint));
    }

    pub fn text(&mut self, middle: Point, text: &str, height: i32) {
        self.add(Drawing::text(middle, text, height), filled(Tone::Ink));
    }
}

fn shape(figure: Figure, middle: Point, side: i32) -> Drawing {
    Drawing { width: side, height: side, ..Drawing::new(figure, [middle].into()) }
}
