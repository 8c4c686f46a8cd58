//! Points on the board, and the outline of some cells.

use crate::variant::{
    drawings::{self, CELL, Point},
    layout::{Layout, Step},
};
use alloc::vec::Vec;

pub const HALF: i32 = CELL / 2;

pub fn middle_of(layout: Layout, cell: usize) -> Point {
    drawings::middle_of(layout.position(cell))
}

pub fn of_step((down, right): Step) -> Point {
    [right as i32 * CELL, down as i32 * CELL]
}

pub fn plus([x, y]: Point, [right, down]: Point) -> Point {
    [x + right, y + down]
}

/// Moved by this many thousandths of a way.
pub fn along(point: Point, way: Point, share: i32) -> Point {
    plus(point, way.map(|length| length * share / 1000))
}

pub fn centre_of(points: &[Point]) -> Point {
    let sum = |axis: usize| points.iter().map(|point| i64::from(point[axis])).sum::<i64>();
    [0, 1].map(|axis| (sum(axis) / points.len().max(1) as i64) as i32)
}

pub fn length_of(way: Point) -> i32 {
    way.map(|length| i64::from(length).pow(2)).iter().sum::<i64>().isqrt() as i32
}

/// The point that lies this far from one towards another.
pub fn towards(from: Point, to: Point, length: i32) -> Point {
    let way = [to[0] - from[0], to[1] - from[1]];
    let whole = i64::from(length_of(way).max(1));
    plus(from, way.map(|own| (i64::from(own) * i64::from(length) / whole) as i32))
}

/// The two barbs of an arrow's head, and its tip between them.
pub fn head(tip: Point, from: Point, length: i32) -> [Point; 3] {
    // Each barb lies as far back as it lies aside.
    let back = towards(tip, from, length * 707 / 1000);
    let [x, y] = [back[0] - tip[0], back[1] - tip[1]];
    [plus(back, [y, -x]), tip, plus(back, [-y, x])]
}

pub fn places_of(points: &[Point]) -> Vec<Step> {
    points.iter().copied().map(drawings::place_of).collect()
}

/// The straight pieces of the line around some places, this far inside their edges.
pub fn outline(places: &[Step], inset: i32) -> Vec<[Point; 2]> {
    let mut sorted = Vec::new();
    for &place in places {
        sorted.insert(sorted.partition_point(|&other| other < place), place);
    }
    let mut pieces = Vec::new();
    for &(row, column) in places {
        let has = |(down, right): Step| sorted.binary_search(&(row + down, column + right)).is_ok();
        for out in [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().filter(|&out| !has(out)) {
            let edge = along(drawings::middle_of((row, column)), of_step(out), HALF - inset);
            // An edge stops short at an outer corner, and runs on into an inner one.
            pieces.push([(out.1, -out.0), (-out.1, out.0)].map(|way| {
                let reach = match (has(way), has((way.0 + out.0, way.1 + out.1))) {
                    (false, _) => HALF - inset,
                    (true, true) => HALF + inset,
                    (true, false) => HALF,
                };
                along(edge, of_step(way), reach)
            }));
        }
    }
    pieces
}

/// The head of a diagonal arrow at a corner would lie along the lines of the grid, were it not narrower.
pub fn arrow_head(tip: Point, from: Point, length: i32) -> [Point; 3] {
    let [one, _, other] = head(tip, from, length);
    let inwards = |barb, opposite| towards(barb, opposite, length / 4);
    [inwards(one, other), tip, inwards(other, one)]
}
