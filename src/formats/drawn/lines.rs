//! Clues that are drawn as lines.

use super::{
    hue::have_one_hue,
    paths::{Path, ends, joined, lies_on, path_through, reversed, touch, ways_from_roots},
    picture::{Found, Item, NEAR, Picture, Wanted, classes, colour_of, gap},
};
use crate::variant::{
    drawings::{CELL, Drawing, Figure, middle_of, place_of},
    kind::Kind,
    rule::{Rule, each_once},
};
use alloc::vec::Vec;
use core::iter::repeat;

/// Lines with more cells between them would be slow to fit together, and no puzzle has them.
pub const MOST_STEPS: usize = 1000;

fn places(items: &[Item]) -> Vec<usize> {
    items.iter().map(|item| item.0).collect()
}

impl<'a> Picture<'a> {
    fn path(&self, line: &Drawing) -> Option<Path> {
        path_through(&line.points, self.layout)
    }

    fn paths(&self, lines: &[Item]) -> Vec<Path> {
        lines.iter().filter_map(|line| self.path(line.1)).collect()
    }

    /// The lines from cell to cell whose cells pass a test.
    fn lines(&self, test: &dyn Fn(&Drawing, &[usize]) -> bool) -> Vec<Item<'a>> {
        self.strokes(Figure::Line, test)
    }

    fn strokes(&self, figure: Figure, test: &dyn Fn(&Drawing, &[usize]) -> bool) -> Vec<Item<'a>> {
        let fits = |own: &Drawing| {
            own.fill.is_none() && self.path(own).is_some_and(|path| test(own, &path))
        };
        let strokes = self.all(figure, &fits);
        if self.paths(&strokes).concat().len() > MOST_STEPS { Vec::new() } else { strokes }
    }

    /// The shapes in the middle of a cell, each with that cell.
    fn shapes_in_cells(
        &self,
        figure: Figure,
        test: &dyn Fn(&Drawing) -> bool,
    ) -> Vec<(Item<'a>, usize)> {
        let shapes = self.all(figure, test).into_iter();
        shapes.filter_map(|shape| Some((shape, self.cell_under(shape.1)?))).collect()
    }

    /// With `are_both`, the sentence has named both, so they need not be drawn.
    pub(super) fn diagonals(&self, are_both: bool) -> Found {
        let (side, mut found) = (self.layout.0 as i32 * CELL, Found::default());
        for (kind, corners) in [
            (Kind::RisingDiagonal, [[0, side], [side, 0]]),
            (Kind::FallingDiagonal, [[0, 0], [side, side]]),
        ] {
            let is_on =
                |point: &[i32; 2]| (point[0] - (point[1] - corners[0][1]).abs()).abs() <= NEAR;
            let lines = self.all(Figure::Line, &|line| {
                line.points.iter().all(is_on)
                    && corners
                        .iter()
                        .all(|&corner| line.points.iter().any(|&point| gap(point, corner) <= NEAR))
            });
            if are_both || !lines.is_empty() {
                found.add(Rule::new(kind, &[]), &places(&lines));
            }
        }
        found
    }

    /// The cells of a circle, or of a pill in the order in which they are read.
    fn cells_of_pill(&self, pill: &Drawing) -> Option<Vec<usize>> {
        let [x, y] = pill.points[0];
        let [across, down] =
            [pill.width, pill.height].map(|side| (side - CELL / 10).max(0) / CELL * CELL / 2);
        let (first, last) = ([x - across, y - down], [x + across, y + down]);
        let fits = pill.width.min(pill.height) >= 500
            && pill.angle % 180_000 == 0
            && across.min(down) == 0;
        (fits && gap(first, middle_of(place_of(first))) <= NEAR).then_some(())?;
        path_through(&[first, last], self.layout).or_else(|| Some([self.cell_under(pill)?].into()))
    }

    pub(super) fn arrows(&self) -> Option<Found> {
        let circles = self.all(Figure::Circle, &|_| true).into_iter();
        let bulbs: Vec<_> =
            circles.filter_map(|(place, pill)| Some((place, self.cells_of_pill(pill)?))).collect();
        let arrows = self.strokes(Figure::Arrow, &|_, _| true);
        // A shaft may be a plain line, with an arrow only for its last step.
        let shafts = self.lines(&|line, _| {
            arrows.iter().any(|(_, arrow)| {
                arrow.stroke == line.stroke && (arrow.thickness - line.thickness).abs() < 40
            })
        });
        let pieces = [self.paths(&arrows), self.paths(&shafts)].concat();
        let roots: Vec<usize> = bulbs.iter().flat_map(|(_, cells)| cells.clone()).collect();
        let mut found = Found::default();
        for (way, (place, _)) in ways_from_roots(&pieces, arrows.len(), &roots).iter().zip(&arrows)
        {
            let Some(way) = way else { continue };
            let (_, bulb) = bulbs
                .iter()
                .filter(|(_, cells)| cells.contains(&way[0]))
                .max_by_key(|own| own.1.len())?;
            let start = way.iter().position(|cell| !bulb.contains(cell))?;
            found.add(Rule::new(Kind::Arrow, &way[start..]).with_extra(bulb), &[*place]);
            found.drawings.extend(bulbs.iter().filter(|own| own.1 == *bulb).map(|own| own.0));
            let parts =
                shafts.iter().zip(&pieces[arrows.len()..]).filter(|(_, piece)| lies_on(piece, way));
            found.drawings.extend(parts.map(|(shaft, _)| shaft.0));
        }
        Some(found)
    }

    pub(super) fn thermometers(&self, wanted: Wanted) -> Option<Found> {
        let mut bulbs = self.shapes_in_cells(Figure::Circle, &|bulb| !colour_of(bulb).is_white());
        let all = self.lines(&|_, _| true);
        let paths = self.paths(&all);
        let bears = |((_, bulb), cell): &(Item, usize), line: &Drawing, path: &[usize]| {
            path.contains(cell) && have_one_hue(colour_of(bulb), colour_of(line))
        };
        let bearing = all
            .iter()
            .zip(&paths)
            .filter(|(line, path)| bulbs.iter().any(|bulb| bears(bulb, line.1, path)));
        let stems: Vec<Item> = bearing.map(|(line, _)| *line).collect();
        let stems = if wanted.claim.colours().is_empty() && wanted.is_alone {
            stems
        } else {
            wanted.choose(stems, "grey")
        };
        let is_like_stem = |line: &Drawing| {
            stems.iter().any(|(_, stem)| {
                stem.stroke == line.stroke && (stem.thickness - line.thickness).abs() < 60
            })
        };
        let lines: Vec<_> =
            all.iter().zip(&paths).filter(|(line, _)| is_like_stem(line.1)).collect();
        bulbs.retain(|bulb| lines.iter().any(|(line, path)| bears(bulb, line.1, path)));
        let roots: Vec<usize> = bulbs.iter().map(|bulb| bulb.1).collect();
        // A bulb in the middle of a line starts two thermometers.
        let cut =
            |(line, path): (&Item, &Path)| cut_at(path, &roots).into_iter().zip(repeat(line.0));
        let (pieces, owners): (Vec<_>, Vec<_>) = lines.into_iter().flat_map(cut).unzip();
        let mut found = Found::default();
        let ways = ways_from_roots(&pieces, 0, &roots);
        for ((way, piece), owner) in ways.iter().zip(&pieces).zip(owners) {
            match way {
                // A line that was drawn back over itself has no one order.
                Some(way) if each_once(way) != *way => return None,
                Some(way) => found.add(wanted.rule(way), &[owner]),
                None if ends(piece).iter().any(|end| roots.contains(end)) => return None,
                None => {}
            }
        }
        // A piece that another continues is no thermometer of its own.
        let ways: Vec<Path> = found.rules.iter().map(|rule| rule.cells.clone()).collect();
        found.rules.retain(|rule| {
            !ways.iter().any(|way| way.len() > rule.cells.len() && way.starts_with(&rule.cells))
        });
        found.drawings.extend(bulbs.iter().map(|(bulb, _)| bulb.0));
        Some(found)
    }

    /// Lines from one circle, or one diamond, to the next.
    pub(super) fn lines_with_ends(&self, wanted: Wanted, are_diamonds: bool) -> Option<Found> {
        let shapes = match are_diamonds {
            true => self.shapes_in_cells(Figure::Rectangle, &|shape| shape.angle % 90_000 != 0),
            false => self.shapes_in_cells(Figure::Circle, &|_| true),
        };
        let stops: Vec<usize> = shapes.iter().map(|shape| shape.1).collect();
        let lines = wanted.choose(
            self.lines(&|_, path| ends(path).iter().any(|end| stops.contains(end))),
            "grey",
        );
        let mut found = Found { drawings: places(&lines), ..Found::default() };
        let pieces: Vec<Path> =
            self.paths(&lines).iter().flat_map(|path| cut_at(path, &stops)).collect();
        for path in joined(&pieces, &|cell| stops.contains(&cell)) {
            ends(&path).iter().all(|end| stops.contains(end)).then_some(())?;
            found.drawings.extend(
                shapes.iter().filter(|shape| ends(&path).contains(&shape.1)).map(|shape| shape.0.0),
            );
            found.rules.push(wanted.rule(&path));
        }
        Some(found)
    }

    pub(super) fn plain_lines(&self, wanted: Wanted, usual: &str, spots: bool) -> Option<Found> {
        let usual = if wanted.claim.has("dutch") { "orange" } else { usual };
        let lines = wanted.choose(self.lines(&|_, _| true), usual);
        let mut found = Found { drawings: places(&lines), ..Found::default() };
        // Only lines of one colour can be pieces of each other.
        for own in classes(lines, |first, line| line.stroke == first.stroke) {
            let first = own[0].1;
            // A piece that runs elsewhere than through cells may belong to any of the others.
            let strays = self.all(Figure::Line, &|line| {
                line.stroke == first.stroke
                    && line.thickness == first.thickness
                    && self.path(line).is_none()
            });
            strays.is_empty().then_some(())?;
            // Lines that keep off the middles do so to pass each other, and are no pieces of one.
            let is_aside = |point: &[i32; 2]| gap(*point, middle_of(place_of(*point))) > NEAR;
            let sets = match own.iter().any(|(_, line)| line.points.iter().any(is_aside)) {
                true => self.paths(&own).into_iter().map(|path| vec![path]).collect(),
                false => vec![joined(&self.paths(&own), &|_| false)],
            };
            let paths = sets.into_iter().map(|set| whole_lines(wanted.kind, set));
            for path in paths.collect::<Option<Vec<_>>>()?.concat() {
                if spots {
                    let middle = middle_of(self.layout.position(path[path.len() / 2]));
                    let is_spot = |spot: &Drawing| {
                        gap(spot.points[0], middle) <= NEAR
                            && have_one_hue(colour_of(spot), colour_of(first))
                    };
                    found.drawings.extend(places(&self.all(Figure::Circle, &is_spot)));
                }
                found.rules.push(wanted.rule(&path));
            }
        }
        Some(found)
    }
}

/// The stretches of a path between these cells, each with both its ends.
fn cut_at(path: &[usize], stops: &[usize]) -> Vec<Path> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for end in (1..path.len()).filter(|&end| end + 1 == path.len() || stops.contains(&path[end])) {
        pieces.push(path[start..=end].into());
        start = end;
    }
    pieces
}

/// What branches and loops mean depends on the rule. `None` where that is unclear.
pub fn whole_lines(kind: Kind, mut paths: Vec<Path>) -> Option<Vec<Path>> {
    // These ask something of each step alone.
    if matches!(kind, Kind::Whispers | Kind::ParityLine) {
        return Some(paths);
    }
    // The order of its cells is nothing to such a rule, so it may go back to take a branch.
    let is_unordered = matches!(kind, Kind::Renban | Kind::Nabner | Kind::RegionSum);
    let mut lines: Vec<Path> = Vec::new();
    while let Some(mut line) = paths.pop() {
        let mut branches = Vec::from([line.clone()]);
        while let Some(next) =
            paths.iter().position(|path| branches.iter().any(|branch| touch(branch, path)))
        {
            is_unordered.then_some(())?;
            let branch = paths.remove(next);
            line = with_branch(line, &branch);
            branches.push(branch);
        }
        if line[0] == line[line.len() - 1] {
            match kind {
                Kind::Entropic | Kind::Modular => line.push(line[1]),
                _ if is_unordered => {}
                _ => return None,
            }
        }
        lines.push(line);
    }
    lines.reverse();
    Some(lines)
}

/// A walk along a line that also goes to both ends of a branch and back.
fn with_branch(mut line: Path, branch: &[usize]) -> Path {
    let fork =
        |(place, cell): (usize, &usize)| Some((line.iter().position(|own| own == cell)?, place));
    if let Some((at, place)) = branch.iter().enumerate().find_map(fork) {
        let detour = [&branch[place..], &reversed(branch)[1..], &branch[1..=place]].concat();
        line.splice(at..=at, detour);
    }
    line
}
