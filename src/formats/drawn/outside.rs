//! Clues that are drawn outside the board.

use super::picture::{Found, Item, Picture, gap};
use crate::variant::{
    drawings::{CELL, Drawing, Figure, Point, geometry::plus, middle_of, place_of},
    json::decimal,
    kind::Kind,
    layout::{SIDES, Step},
    rule::Rule,
};
use alloc::vec::Vec;

/// How far from the middle of its row or column a number may stand.
const ASIDE: i32 = 350;

fn number_of(text: &Drawing) -> Option<usize> {
    decimal(text.text.trim())
}

fn clue(kind: Kind, cells: &[usize], number: &Drawing) -> Rule {
    Rule { value: number_of(number), ..Rule::new(kind, cells) }
}

/// The middle of an arrow, and the way that it points, if that is diagonal.
fn aim(arrow: &Drawing) -> Option<(Point, Step)> {
    let (start, tip) = (arrow.points.first()?, arrow.points.last()?);
    let (right, down) = (tip[0] - start[0], tip[1] - start[1]);
    let is_diagonal = 2 * right.abs() > down.abs() && 2 * down.abs() > right.abs();
    let way = (down.signum() as isize, right.signum() as isize);
    is_diagonal.then(|| (plus(*start, [right / 2, down / 2]), way))
}

impl<'a> Picture<'a> {
    fn is_outside(&self, point: Point) -> bool {
        self.layout.cell(place_of(point)).is_none()
    }

    fn numbers_outside(&self) -> Vec<Item<'a>> {
        self.all(Figure::Text, &|text| self.is_outside(text.points[0]) && number_of(text).is_some())
    }

    pub(super) fn little_killers(&self) -> Found {
        let (numbers, mut found) = (self.numbers_outside(), Found::default());
        for (place, arrow) in self.all(Figure::Arrow, &|arrow| self.is_outside(arrow.points[0])) {
            let Some((middle, way)) = aim(arrow) else { continue };
            let from = if self.is_outside(middle) { middle } else { arrow.points[0] };
            let cells = self.layout.ray_from(place_of(from), way);
            // The number stands behind its arrow.
            let behind = [from[0] - way.1 as i32 * CELL / 4, from[1] - way.0 as i32 * CELL / 4];
            let off = |number: &&Item| gap(number.1.points[0], behind);
            let number =
                numbers.iter().min_by_key(off).filter(|number| off(number) <= CELL * 6 / 10);
            if let (Some(cells), Some(&(own, number))) = (cells, number) {
                found.add(clue(Kind::LittleKiller, &cells, number), &[place, own]);
            }
        }
        found
    }

    pub(super) fn outside_numbers(&self, kind: Kind) -> Found {
        let mut found = Found::default();
        for (place, number) in self.numbers_outside() {
            let (point, at) = (number.points[0], place_of(number.points[0]));
            let has_arrow =
                !self.all(Figure::Arrow, &|arrow| place_of(arrow.points[0]) == at).is_empty();
            if let Some(cells) = SIDES.iter().find_map(|&(_, way)| self.layout.ray_from(at, way))
                && gap(point, middle_of(at)) <= ASIDE
                && !has_arrow
            {
                found.add(clue(kind, &cells, number), &[place]);
            }
        }
        found
    }
}
