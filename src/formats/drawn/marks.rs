//! Clues that are drawn in a cell, on an edge, on a corner or around some cells.

use super::{
    hue::are_alike,
    picture::{Found, Item, NEAR, Picture, Wanted, classes, colour_of, gap},
};
use crate::variant::{
    drawings::{Drawing, Figure, Point, place_of},
    json::decimal,
    kind::Kind,
    layout::Step,
    rule::{Rule, each_once},
};
use alloc::vec::Vec;

/// A larger circle on an edge is a pill or a badge, and no dot.
const LARGEST_DOT: i32 = 480;
/// How far from its corner a digit of a quadruple may stand.
const QUADRUPLE_REACH: i32 = 260;
/// A smaller square is a mark in a cell, and not the cell's colour.
const SMALLEST_SHADING: i32 = 930;

/// The signs that point right, down, left and up, which is the order in which they turn.
const CHEVRONS: [(&str, Step); 4] =
    [(">＞", (0, 1)), ("vV∨˅⌄", (1, 0)), ("<＜", (0, -1)), ("^∧˄⌃Λ", (-1, 0))];

/// Where a sign such as `>` stands, and which way it points. It may be a text or a short bent line.
fn aim_of_chevron(sign: &Drawing) -> Option<(Point, Step)> {
    if let [one, tip, other] = sign.points[..] {
        let [right, down] = [0, 1].map(|axis| tip[axis] - (one[axis] + other[axis]) / 2);
        let way = if right.abs() > down.abs() {
            (0, right.signum() as isize)
        } else {
            (down.signum() as isize, 0)
        };
        return (gap(one, other) <= LARGEST_DOT)
            .then_some(([tip[0] - right / 2, tip[1] - down / 2], way));
    }
    let text = Some(sign.text.trim())
        .filter(|text| text.chars().count() == 1 && sign.angle % 90_000 == 0)?;
    let unturned = CHEVRONS.iter().position(|(signs, _)| signs.contains(text))?;
    Some((
        sign.points[0],
        CHEVRONS[(unturned as i32 + sign.angle / 90_000).rem_euclid(4) as usize].1,
    ))
}

impl<'a> Picture<'a> {
    /// A number in the corner is a sum only if the sentence speaks of sums.
    pub(super) fn cages(&self, wanted: Wanted) -> Found {
        let (has_sums, mut found) = (wanted.claim.has("sum killer"), Found::default());
        for (place, cage) in self.all(Figure::Cage, &|_| true) {
            let cells = cage.points.iter().map(|&point| self.layout.cell(place_of(point)));
            let Some(cells) = cells.collect::<Option<Vec<_>>>() else { continue };
            let sum = decimal(cage.text.trim_ascii());
            let fits = match (wanted.kind, sum) {
                (Kind::SumCage, _) => {
                    has_sums && sum.is_some() && !wanted.claim.has("norepeat different")
                }
                _ if cells.len() > self.layout.0 => false,
                (_, Some(sum)) => has_sums && 2 * sum >= cells.len() * (cells.len() + 1),
                (_, None) => cage.text.is_empty() && wanted.claim.has("norepeat different killer"),
            };
            if fits {
                found.add(Rule { value: sum, ..wanted.rule(&cells) }, &[place]);
            }
        }
        found
    }

    pub(super) fn dots(&self, wanted: Wanted, usual: &str) -> Found {
        let dots = self.all(Figure::Circle, &|dot| {
            dot.width.max(dot.height) <= LARGEST_DOT
                && self.cells_at(dot.points[0]).len() == 2
                && self.texts_near(dot.points[0], NEAR).is_empty()
        });
        // The name alone stands for both colours, each with its own rule.
        let wanted = Wanted { is_alone: wanted.is_alone && !wanted.claim.has("kropki"), ..wanted };
        let mut found = Found::default();
        for (place, dot) in wanted.choose(dots, usual) {
            found.add(wanted.rule(&self.cells_at(dot.points[0])), &[place]);
        }
        found
    }

    /// Each letter on an edge becomes this rule, on the two cells beside it.
    pub(super) fn letters(&self, letter: &str, rule: Rule) -> Found {
        let mut found = Found::default();
        for (place, text) in self.all(Figure::Text, &|text| {
            text.angle == 0 && text.text.trim().eq_ignore_ascii_case(letter)
        }) {
            let cells = self.cells_at(text.points[0]);
            if cells.len() == 2 {
                found.add(Rule { cells, ..rule.clone() }, &[place]);
            }
        }
        found
    }

    pub(super) fn chevrons(&self) -> Found {
        let mut found = Found::default();
        for (place, sign) in
            [Figure::Text, Figure::Line].map(|kind| self.all(kind, &|_| true)).concat()
        {
            let Some((point, way)) = aim_of_chevron(sign) else { continue };
            let [one, other] = self.cells_at(point)[..] else { continue };
            for pair in [[one, other], [other, one]] {
                if self.layout.step(pair[0], way) == Some(pair[1]) {
                    found.add(Rule::new(Kind::GreaterThan, &pair), &[place]);
                }
            }
        }
        found
    }

    pub(super) fn quadruples(&self) -> Found {
        let mut found = Found::default();
        for (place, circle) in
            self.all(Figure::Circle, &|circle| (350..=950).contains(&circle.width))
        {
            let (cells, texts) = (
                self.cells_at(circle.points[0]),
                self.texts_near(circle.points[0], QUADRUPLE_REACH),
            );
            let symbols = texts.iter().flat_map(|(_, text)| text.text.chars());
            let digits: Option<Vec<usize>> = symbols
                .filter(|&symbol| !symbol.is_whitespace() && symbol != ',')
                .map(|symbol| Some(symbol.to_digit(10)? as usize))
                .collect();
            if let Some(digits) = digits
                && cells.len() == 4
                && (1..=4).contains(&digits.len())
                && self.layout.0 <= 9
            {
                found.add(Rule::new(Kind::Quadruple, &cells).with_extra(&digits), &[place]);
                found.drawings.extend(texts.iter().map(|text| text.0));
            }
        }
        found
    }

    fn cells_under(&self, shapes: &[Item]) -> Vec<usize> {
        each_once(&shapes.iter().filter_map(|shape| self.cell_under(shape.1)).collect::<Vec<_>>())
    }

    /// One rule, on all the cells that these shapes stand in.
    fn on_cells(&self, wanted: Wanted, shapes: &[Item]) -> Found {
        let rule = (!shapes.is_empty()).then(|| wanted.rule(&self.cells_under(shapes)));
        Found {
            rules: Vec::from_iter(rule),
            drawings: shapes.iter().map(|shape| shape.0).collect(),
        }
    }

    fn squares(&self, test: &dyn Fn(&Drawing) -> bool) -> Vec<Item<'a>> {
        self.all(Figure::Rectangle, &|square| {
            square.angle % 90_000 == 0 && self.cell_under(square).is_some() && test(square)
        })
    }

    fn coloured_cells(&self) -> Vec<Item<'a>> {
        self.squares(&|square| square.width >= SMALLEST_SHADING && !colour_of(square).is_white())
    }

    pub(super) fn marks(&self, wanted: Wanted, usual: &str) -> Found {
        let names = |shape| wanted.claim.has(shape);
        let shapes = match (names("circle"), names("square")) {
            (true, true) => Vec::new(),
            (false, false) if !wanted.claim.colours().is_empty() => self.coloured_cells(),
            (is_round, is_square) if is_round || !is_square && usual == "circle" => {
                self.all(Figure::Circle, &|circle| self.cell_under(circle).is_some())
            }
            _ => Some(self.squares(&|square| square.width < SMALLEST_SHADING))
                .filter(|squares| !squares.is_empty())
                .unwrap_or_else(|| self.coloured_cells()),
        };
        self.on_cells(wanted, &wanted.choose(shapes, "grey"))
    }

    pub(super) fn shading(&self, wanted: Wanted) -> Found {
        self.on_cells(wanted, &wanted.choose(self.coloured_cells(), "grey"))
    }

    /// The cells of each colour that the claim may mean, and the drawings that colour them.
    fn cells_by_colour(&self, wanted: Wanted) -> (Vec<Vec<usize>>, Found) {
        let mut rest = self.coloured_cells();
        if wanted.claim.colours().iter().any(|name| *name != "shaded") {
            rest = wanted.choose(rest, "grey");
        }
        let found = Found { drawings: rest.iter().map(|cell| cell.0).collect(), rules: Vec::new() };
        let groups = classes(rest, |first, cell| are_alike(colour_of(cell), colour_of(first)));
        (groups.iter().map(|group| self.cells_under(group)).collect(), found)
    }

    /// The cells of one colour are a region if they are enough for one. More must lie apart in several.
    pub(super) fn patches(&self, wanted: Wanted) -> Option<Found> {
        let (size, (groups, mut found)) = (self.layout.0, self.cells_by_colour(wanted));
        for cells in groups {
            for patch in if cells.len() == size { [cells].into() } else { self.apart(cells) } {
                (patch.len() == size).then_some(())?;
                found.rules.push(wanted.rule(&patch));
            }
        }
        Some(found)
    }

    /// Each patch of a colour must be the first one moved, and neither turned nor mirrored.
    pub(super) fn clones(&self, wanted: Wanted) -> Option<Found> {
        let (groups, mut found) = self.cells_by_colour(wanted);
        let offsets = |patch: &[usize]| -> Vec<Step> {
            let (top, left) = self.layout.position(patch[0]);
            let places = patch.iter().map(|&cell| self.layout.position(cell));
            places.map(|(row, column)| (row - top, column - left)).collect()
        };
        for cells in groups {
            let patches = self.apart(cells);
            let (first, copies) = patches.split_first().filter(|own| !own.1.is_empty())?;
            for copy in copies {
                (offsets(copy) == offsets(first) && copy.len() > 1).then_some(())?;
                found.rules.push(wanted.rule(first).with_extra(copy));
            }
        }
        Some(found)
    }

    /// Each is nine coloured cells, unless the sentence names the middle box.
    pub(super) fn magic_squares(&self, wanted: Wanted) -> Option<Found> {
        let size = self.layout.0;
        let square_at = |first: usize| {
            (0..9).map(|place| first + place / 3 * size + place % 3).collect::<Vec<_>>()
        };
        let Found { mut rules, drawings } = self.shading(wanted);
        let (mut cells, mut found) =
            (rules.pop().map_or(Vec::new(), |rule| rule.cells), Found::default());
        if wanted.claim.has("middle") {
            let square = square_at((size / 2 - 1) * (size + 1));
            let is_shaded = cells.iter().all(|cell| square.contains(cell));
            found.add(wanted.rule(&square), if is_shaded { &drawings } else { &[] });
            return (size % 2 == 1).then_some(found);
        }
        while let Some(&first) = cells.iter().min() {
            let square = square_at(first);
            (first % size + 3 <= size && square.iter().all(|cell| cells.contains(cell)))
                .then_some(())?;
            cells.retain(|cell| !square.contains(cell));
            found.rules.push(wanted.rule(&square));
        }
        Some(Found { drawings, ..found })
    }

    /// The patches of cells that are joined by edges. Each starts from its first cell in reading order.
    fn apart(&self, mut cells: Vec<usize>) -> Vec<Vec<usize>> {
        let mut patches = Vec::new();
        while let Some(&first) = cells.iter().min() {
            let patch = self.layout.patch(first, &cells);
            cells.retain(|cell| !patch.contains(cell));
            patches.push(patch);
        }
        patches
    }
}
