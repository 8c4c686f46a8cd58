//! The drawings that are still unexplained, and the questions that every kind of clue asks of them.

use super::{
    super::prose::Claim,
    hue::{are_alike, distance, kept_colour},
    paths::path_through,
};
use crate::variant::{
    drawings::{CELL, Colour, Drawing, Figure, Point, geometry::plus, middle_of, place_of},
    kind::{Form, Kind},
    layout::Layout,
    rule::{Rule, each_once},
};
use alloc::{vec, vec::Vec};

/// How far from its place a mark may stand.
pub const NEAR: i32 = 160;
/// More of one figure than this are a work of art, and would be slow to search.
const MOST_OF_A_FIGURE: usize = 400;
/// A colour must suit a name better than its rival does by so many degrees of hue.
const CLEAR_LEAD: i32 = 8;

pub struct Picture<'a> {
    pub drawings: &'a [Drawing],
    pub layout: Layout,
    is_taken: Vec<bool>,
}

/// Some rules, and the places of the drawings that show them.
#[derive(Default)]
pub struct Found {
    pub rules: Vec<Rule>,
    pub drawings: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub claim: &'a Claim,
    pub kind: Kind,
    pub is_alone: bool,
}

/// A drawing, with its place in the list.
pub type Item<'a> = (usize, &'a Drawing);

pub fn gap(one: Point, other: Point) -> i32 {
    (one[0] - other[0]).abs().max((one[1] - other[1]).abs())
}

/// The colour by which a solver would name it.
pub fn colour_of(drawing: &Drawing) -> Colour {
    match drawing.figure {
        Figure::Line | Figure::Arrow | Figure::Cage => drawing.stroke,
        _ => drawing.fill,
    }
    .unwrap_or(Colour::WHITE)
}

/// Whether it leaves no mark on white paper, as the backing of a text does.
pub fn is_blank(drawing: &Drawing) -> bool {
    drawing.text.is_empty()
        && [drawing.stroke, drawing.fill].into_iter().flatten().all(Colour::is_white)
}

/// Each with the others that are like the first of its class.
pub fn classes(mut rest: Vec<Item>, are_alike: fn(&Drawing, &Drawing) -> bool) -> Vec<Vec<Item>> {
    let class = || {
        let (_, first) = *rest.first()?;
        Some(rest.extract_if(.., |(_, other)| are_alike(first, other)).collect())
    };
    core::iter::from_fn(class).collect()
}

impl Found {
    pub fn add(&mut self, rule: Rule, drawings: &[usize]) {
        self.rules.push(rule);
        self.drawings.extend(drawings);
    }
}

impl Wanted<'_> {
    pub fn rule(self, cells: &[usize]) -> Rule {
        Rule { value: self.claim.value, ..Rule::new(self.kind, cells) }
    }

    /// Those of the colours that the claim names. If it names none, all of them if they are alike
    /// and nothing else could mean them, or else those of the usual colour.
    pub fn choose<'a>(self, items: Vec<Item<'a>>, usual: &str) -> Vec<Item<'a>> {
        let mut names = self.claim.colours();
        let is_like = |item: &Item, other: &Item| are_alike(colour_of(item.1), colour_of(other.1));
        if names.is_empty() && self.is_alone && items.iter().all(|item| is_like(item, &items[0])) {
            return items;
        }
        names.extend(names.is_empty().then_some(usual));
        let mut chosen: Vec<Item> = Vec::new();
        for name in names {
            let off = |item: &Item| distance(name, colour_of(item.1));
            let Some((least, best)) =
                items.iter().filter_map(|item| Some((off(item)?, item))).min_by_key(|own| own.0)
            else {
                continue;
            };
            let is_rival = |item: &Item| {
                !is_like(item, best) && off(item).is_some_and(|off| off < least + CLEAR_LEAD)
            };
            if items.iter().any(is_rival) {
                return Vec::new();
            }
            chosen.retain(|item| !is_like(item, best));
            chosen.extend(items.iter().filter(|item| is_like(item, best)));
        }
        chosen
    }
}

impl<'a> Picture<'a> {
    pub fn new(drawings: &'a [Drawing], layout: Layout) -> Self {
        Self { drawings, layout, is_taken: vec![false; drawings.len()] }
    }

    /// Whether it is a stretch of a rule's line, or a mark in one of its cells.
    fn shows(&self, drawing: &Drawing, rule: &Rule) -> bool {
        let cells = rule.all_cells();
        if rule.kind.form() != Form::Line {
            return self.cell_under(drawing).is_some_and(|cell| cells.contains(&cell));
        }
        let path = path_through(&drawing.points, self.layout).unwrap_or_default();
        path.windows(2).any(|step| step.iter().all(|cell| cells.contains(cell)))
    }

    /// Marks the drawings as explained, unless one of the rules is ill formed.
    pub(super) fn keep(&mut self, mut found: Found) -> Found {
        if found.rules.iter().any(|rule| rule.check(self.layout).is_err()) {
            return Found::default();
        }
        for rule in &mut found.rules {
            let mut drawings = found.drawings.iter().map(|&place| &self.drawings[place]);
            let shown = drawings.find(|drawing| self.shows(drawing, rule));
            rule.color = kept_colour(rule.kind, shown.map(colour_of));
        }
        found.drawings.iter().for_each(|&place| self.is_taken[place] = true);
        let is_backed = |backing: &Drawing| {
            let is_above = |own: &Drawing| {
                own.figure == Figure::Text && gap(own.points[0], backing.points[0]) <= NEAR
            };
            is_blank(backing) && found.drawings.iter().any(|&place| is_above(&self.drawings[place]))
        };
        let backings: Vec<_> =
            (0..self.drawings.len()).filter(|&place| is_backed(&self.drawings[place])).collect();
        found.drawings.extend(backings);
        found
    }

    /// The unexplained drawings of a figure that pass a test.
    #[inline(never)]
    pub(super) fn all(&self, figure: Figure, test: &dyn Fn(&Drawing) -> bool) -> Vec<Item<'a>> {
        let is_wanted = |&(place, drawing): &Item| {
            drawing.figure == figure && !self.is_taken[place] && !is_blank(drawing) && test(drawing)
        };
        let items: Vec<_> = self.drawings.iter().enumerate().filter(is_wanted).collect();
        if items.len() > MOST_OF_A_FIGURE { Vec::new() } else { items }
    }

    pub(super) fn texts_near(&self, point: Point, reach: i32) -> Vec<Item<'a>> {
        self.all(Figure::Text, &|text| gap(text.points[0], point) <= reach)
    }

    /// The cells that touch a point: one at a middle, two on an edge, four on a corner, or else none.
    pub fn cells_at(&self, point: Point) -> Vec<usize> {
        let half = CELL / 2;
        let snapped = point.map(|own| (own + half / 2).div_euclid(half) * half);
        let corners = [[-1, -1], [1, -1], [-1, 1], [1, 1]].map(|step| plus(snapped, step));
        let cells: Option<Vec<_>> =
            corners.into_iter().map(|corner| self.layout.cell(place_of(corner))).collect();
        each_once(&cells.filter(|_| gap(point, snapped) <= NEAR).unwrap_or_default())
    }

    /// The cell that a shape stands in the middle of, if it is large enough to mark it.
    pub(super) fn cell_under(&self, shape: &Drawing) -> Option<usize> {
        let fits = [shape.width, shape.height].iter().all(|side| (400..=1100).contains(side));
        let place = place_of(shape.points[0]);
        self.layout.cell(place).filter(|_| fits && gap(shape.points[0], middle_of(place)) <= NEAR)
    }
}
