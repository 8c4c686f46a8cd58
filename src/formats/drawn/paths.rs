//! The cells that a line runs through, and how lines that were drawn in pieces fit together.

use crate::variant::{
    drawings::{Point, middle_of, place_of},
    layout::Layout,
};
use alloc::{vec, vec::Vec};

/// A line may stop at the rim of a bulb, or be set aside to pass another, but stays off the edges.
const FARTHEST_FROM_MIDDLE: i32 = 470;

pub type Path = Vec<usize>;

/// `None` unless it goes from cell to cell as a king or a queen does.
pub fn path_through(points: &[Point], layout: Layout) -> Option<Path> {
    let mut cells: Path = Vec::new();
    for (place, &point) in points.iter().enumerate() {
        let (target, middle) = (place_of(point), middle_of(place_of(point)));
        if (0..2).any(|axis| (point[axis] - middle[axis]).abs() > FARTHEST_FROM_MIDDLE) {
            // A point on an edge is harmless on the way to the next cell.
            (place > 0 && place + 1 < points.len()).then_some(())?;
            continue;
        }
        let Some(&last) = cells.last() else {
            cells.push(layout.cell(target)?);
            continue;
        };
        let (row, column) = layout.position(last);
        let (down, right) = (target.0 - row, target.1 - column);
        (down == 0 || right == 0 || down.abs() == right.abs()).then_some(())?;
        for step in 1..=down.abs().max(right.abs()) {
            cells.push(layout.step(last, (step * down.signum(), step * right.signum()))?);
        }
        (cells.len() <= 2 * layout.count()).then_some(())?;
    }
    // A line with many more points than cells is a picture of something.
    (cells.len() > 1 && points.len() <= 2 * cells.len() + 2).then_some(cells)
}

pub fn reversed(path: &[usize]) -> Path {
    path.iter().rev().copied().collect()
}

pub fn ends(path: &[usize]) -> [usize; 2] {
    [path[0], path[path.len() - 1]]
}

/// Whether every step of a path is also one of another, in either direction.
pub fn lies_on(path: &[usize], other: &[usize]) -> bool {
    path.windows(2).all(|step| other.windows(2).any(|own| own == step || own == [step[1], step[0]]))
}

/// Joins the paths that meet end to end, unless a third meets them there or `is_stop` says so.
pub fn joined(pieces: &[Path], is_stop: &dyn Fn(usize) -> bool) -> Vec<Path> {
    let mut paths: Vec<Path> = Vec::new();
    for piece in pieces {
        if !paths.iter().any(|path| lies_on(piece, path)) {
            paths.retain(|path| !lies_on(path, piece));
            paths.push(piece.clone());
        }
    }
    let joints: Vec<usize> = paths.iter().flat_map(|path| ends(path)).collect();
    for joint in joints.into_iter().filter(|&joint| !is_stop(joint)) {
        let meeting: Vec<_> = (0..paths.len()).filter(|&own| paths[own].contains(&joint)).collect();
        let [first, second] = meeting[..] else { continue };
        let from_joint = |path: &Path| match ends(path) {
            [start, end] if start == end || !ends(path).contains(&joint) => None,
            [start, _] if start == joint => Some(path.clone()),
            _ => Some(reversed(path)),
        };
        if let (Some(one), Some(other)) = (from_joint(&paths[first]), from_joint(&paths[second])) {
            paths[first] = [&reversed(&one), &other[1..]].concat();
            paths.remove(second);
        }
    }
    paths
}

/// Whether one of them ends on the other.
pub fn touch(one: &[usize], other: &[usize]) -> bool {
    let ends_on = |one, other: &[usize]| ends(one).iter().any(|end| other.contains(end));
    ends_on(one, other) || ends_on(other, one)
}

/// For each piece, the whole way to its far end from a root, directly or by branching off other
/// pieces. It is `None` if there is no way, or two. The first `directed` pieces run only forwards.
pub fn ways_from_roots(pieces: &[Path], directed: usize, roots: &[usize]) -> Vec<Option<Path>> {
    let mut ways: Vec<Option<Path>> = vec![None; pieces.len()];
    // No real clue branches more often than this on the way to one tip.
    for _ in 0..6 {
        let known: Vec<Path> = ways.iter().flatten().cloned().collect();
        for (place, piece) in pieces.iter().enumerate() {
            if ways[place].is_some() {
                continue;
            }
            let both = [piece.clone(), reversed(piece)];
            let turns = &both[..if place < directed { 1 } else { 2 }];
            let mut options: Vec<Path> =
                turns.iter().filter(|own| roots.contains(&own[0])).cloned().collect();
            if options.is_empty() {
                for (turn, way) in
                    turns.iter().flat_map(|turn| known.iter().map(move |way| (turn, way)))
                {
                    let fork = way.iter().position(|&cell| cell == turn[0]);
                    let option = fork.map(|fork| [&way[..fork], turn].concat());
                    let is_new = |option: &Path| {
                        !options.contains(option) && !way[..fork.unwrap_or(0)].contains(&turn[1])
                    };
                    options.extend(option.filter(is_new));
                    options.truncate(2);
                }
            }
            ways[place] = options.pop().filter(|_| options.is_empty());
        }
    }
    ways
}
