//! The few drawings that all clues are made of.

use super::{
    CELL, Colour, Drawing, Figure, Point,
    geometry::{head, places_of},
    look::{Look, THIN, Tone, filled},
};
use alloc::vec::Vec;

/// One layer of one clue.
#[derive(Default)]
pub struct Pen(Vec<(Drawing, Look)>);

impl Pen {
    pub fn coloured(self, hue: Colour, is_over: bool) -> impl Iterator<Item = (Drawing, Look)> {
        self.0.into_iter().map(move |(mut drawing, look)| {
            (drawing.fill, drawing.stroke) = (look.fill.colour(hue), look.stroke.colour(hue));
            (drawing.thickness, drawing.is_dashed) = (look.width, !look.dashes.is_empty());
            (Drawing { is_over, ..drawing }, look)
        })
    }

    #[inline(never)]
    pub fn add(&mut self, drawing: Drawing, look: Look) {
        self.0.push((drawing, look));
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
        self.add(Drawing::shape(Figure::Circle, middle, 2 * radius, 2 * radius), look);
    }

    pub fn square(&mut self, middle: Point, side: i32, look: Look) {
        self.add(Drawing::shape(Figure::Rectangle, middle, side, side), look);
    }

    pub fn diamond(&mut self, middle: Point, side: i32, look: Look) {
        let square = Drawing::shape(Figure::Rectangle, middle, side, side);
        self.add(Drawing { angle: 45_000, ..square }, look);
    }

    /// Tints the cell around a point.
    pub fn shade(&mut self, middle: Point) {
        self.square(middle, CELL, filled(Tone::Tint));
    }

    pub fn cage(&mut self, points: &[Point], label: &str, look: Look) {
        self.add(Drawing::cage(&places_of(points), label, None), look);
    }

    /// Tinted cells within a rim.
    pub fn area(&mut self, points: &[Point], rim: Look) {
        points.iter().for_each(|&point| self.shade(point));
        self.cage(points, "", rim);
    }

    pub fn text(&mut self, middle: Point, text: &str, height: i32) {
        self.add(Drawing::text(middle, text, height), filled(Tone::Ink));
    }
}
