//! Writing a drawing with what f-puzzles has, which places everything by the names of cells.
//!
//! A shape stands at the mean of its cells, so naming some cells several times puts it anywhere. A
//! line only joins the middles of cells, so any other line is made of thin, turned rectangles.

use super::{super::paint::TEXT_GROWTH, place::name};
use crate::variant::drawings::geometry::{arrow_head, centre_of, length_of};
use crate::variant::{
    drawings::{CELL, Colour, Drawing, Figure, Point, middle_of, place_of},
    json::Json,
};
use alloc::vec::Vec;

/// With the last, a point is off by at most a fortieth of a cell.
const CELL_COUNTS: [i32; 5] = [1, 2, 4, 10, 20];
const NEAR_ENOUGH: i32 = 20;

fn colour(colour: Option<Colour>) -> Json {
    Json::Text(colour.unwrap_or(Colour([0; 4])).hex())
}

/// SudokuPad halves the strength of a fill that does not state its opacity.
pub fn fill(colour: Option<Colour>) -> Json {
    let own = colour.unwrap_or(Colour([0; 4]));
    Json::Text(own.hex() + if own.0[3] == u8::MAX { "ff" } else { "" })
}

fn cells_of(points: &[Point]) -> Json {
    Json::list(points.len(), &|place| name(place_of(points[place].map(|own| own.max(-CELL)))))
}

/// Cells whose mean is the point. None can be named further out than the ring around the board.
fn cells_around(point: Point) -> Json {
    let from_ring = point.map(|own| (own + CELL / 2).max(0));
    let total = |axis: usize, count: i32| (from_ring[axis] * count + CELL / 2) / CELL;
    let is_enough = |&count: &i32| {
        (0..2)
            .all(|axis| (total(axis, count) * CELL / count - from_ring[axis]).abs() <= NEAR_ENOUGH)
    };
    let count = CELL_COUNTS.into_iter().find(is_enough).unwrap_or(CELL_COUNTS[4]);
    let line = |axis, place: usize| ((total(axis, count) + place as i32) / count) as isize - 1;
    Json::list(count as usize, &|place| name((line(1, place), line(0, place))))
}

/// The angle of a step from the horizontal, in thousandths of a degree, to within a quarter of one.
fn slope([right, down]: [i64; 2]) -> i32 {
    let ratio = 1000 * right.abs().min(down.abs()) / right.abs().max(down.abs()).max(1);
    let from_axis = 45 * ratio + 15_640 * ratio * (1000 - ratio) / 1_000_000;
    let angle = if down.abs() > right.abs() { 90_000 - from_axis } else { from_axis };
    (if (right < 0) == (down < 0) { angle } else { -angle }) as i32
}

/// The stretch of a line between two points, as a rectangle.
fn bar(line: &Drawing, start: Point, end: Point) -> Drawing {
    let step = [0, 1].map(|axis| end[axis] - start[axis]);
    let (middle, width) = (centre_of(&[start, end]), length_of(step) + line.thickness / 2);
    let shape = Drawing::shape(Figure::Rectangle, middle, width, line.thickness);
    Drawing { angle: slope(step.map(i64::from)), fill: line.stroke, ..shape }
}

/// The two strokes of an arrow's head.
fn head(arrow: &Drawing) -> Vec<Drawing> {
    let [.., before, tip] = arrow.points[..] else { return Vec::new() };
    let [one, _, other] = arrow_head(tip, before, arrow.size);
    [one, other].map(|barb| bar(arrow, tip, barb)).into()
}

/// The items that show a drawing, each with its key.
pub fn trace(drawing: &Drawing) -> Vec<(&'static str, Json)> {
    let (points, number) = (&drawing.points, Json::from_thousandths);
    let angle = (drawing.angle != 0).then(|| number(drawing.angle));
    let placed = Json::OBJECT.with("cells", cells_around(points[0])).with("angle", angle);
    let is_on_middles = points.iter().all(|&point| point == middle_of(place_of(point)));
    let item = match drawing.figure {
        Figure::Line if is_on_middles => Json::OBJECT
            .with("lines", Json::from_iter([cells_of(points)]))
            .with("outlineC", colour(drawing.stroke))
            .with("width", number(2 * drawing.thickness)),
        Figure::Line | Figure::Arrow => {
            let bars = points.windows(2).map(|ends| bar(drawing, ends[0], ends[1]));
            let head = if drawing.figure == Figure::Arrow { head(drawing) } else { Vec::new() };
            return bars.chain(head).flat_map(|bar| trace(&bar)).collect();
        }
        Figure::Circle | Figure::Rectangle => placed
            .with("width", number(drawing.width))
            .with("height", number(drawing.height))
            .with("baseC", fill(drawing.fill))
            .with("outlineC", colour(drawing.stroke)),
        Figure::Text => placed
            .with("value", drawing.text.as_str())
            .with("fontC", colour(drawing.fill))
            .with("size", number(2 * (drawing.size - TEXT_GROWTH).max(50))),
        Figure::Cage => Json::OBJECT
            .with("cells", cells_of(points))
            .with("value", drawing.text.as_str())
            .with("outlineC", colour(drawing.stroke))
            .with("fontC", colour(Some(Colour::BLACK))),
    };
    [(drawing.figure.name(), item)].into()
}
