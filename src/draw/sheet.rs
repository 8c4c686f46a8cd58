//! The room that a picture takes, and the room in its cells that cages have to share.

use crate::variant::{
    drawings::{CELL, FARTHEST, Point, geometry::plus, middle_of},
    layout::{Layout, Step},
};
use alloc::{vec, vec::Vec};

/// Cages that overlap take turns at these distances from their cells' edges.
const INSETS: [i32; 3] = [80, 130, 180];
pub const LABEL_HEIGHT: i32 = 250;

pub struct Sheet {
    layout: Layout,
    /// The top left and the bottom right corner of all that is drawn.
    pub bounds: [Point; 2],
    /// For each cell: how many cages hold it, and how much of its top edge their labels take.
    cages: Vec<(usize, i32)>,
}

impl Sheet {
    pub fn new(layout: Layout) -> Self {
        let bounds = [[0; 2], [layout.0 as i32 * CELL; 2]];
        Self { layout, bounds, cages: vec![(0, 0); layout.count()] }
    }

    /// Makes room for what reaches this far to each side of a point.
    pub fn include(&mut self, point: Point, reach: Point) {
        for axis in 0..2 {
            let reach = reach[axis].min(FARTHEST);
            self.bounds[0][axis] = self.bounds[0][axis].min(point[axis] - reach);
            self.bounds[1][axis] = self.bounds[1][axis].max(point[axis] + reach);
        }
    }

    /// Whether any cell has a label in its corner, which pencil marks have to leave free.
    pub fn has_labels(&self) -> bool {
        self.cages.iter().any(|&(_, taken)| taken > 0)
    }

    /// How far inside its cells the line of one more cage runs.
    pub fn cage_inset(&mut self, places: &[Step]) -> i32 {
        let (layout, mut depth) = (self.layout, 0);
        for cell in places.iter().filter_map(|&place| layout.cell(place)) {
            depth = depth.max(self.cages[cell].0);
            self.cages[cell].0 += 1;
        }
        INSETS[depth % INSETS.len()]
    }

    /// The middle and the width of a cage's label: in its first cell, after any that are there.
    pub fn label(&mut self, places: &[Step], text: &str) -> (Point, i32) {
        let first = places.iter().copied().min().unwrap_or_default();
        let (width, mut start) = (145 * text.chars().count() as i32 + 40, 0);
        if let Some(cell) = self.layout.cell(first) {
            start = self.cages[cell].1;
            self.cages[cell].1 += width + 50;
        }
        let middle = plus(middle_of(first), [start + width / 2 - 460, -330]);
        self.include(middle, [width / 2, LABEL_HEIGHT / 2]);
        (middle, width)
    }
}
