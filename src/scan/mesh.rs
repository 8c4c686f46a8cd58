//! The crossings of a grid's lines. Each is placed apart, so that it can follow a curved page.

use super::{
    grey::Grey,
    lines::{FAR, Found, Side, follow},
    point::{Point, area},
};

/// How far a line that goes on is looked for to either side, in steps.
const NEAR: usize = 4;

/// Rows of crossings, at least two of two.
#[derive(Clone, Debug)]
pub struct Mesh(pub Vec<Vec<Point>>);

/// A further line below a mesh, and the darkness of its sides and of those that lead to it.
pub struct Extension {
    pub line: Vec<Point>,
    pub along: Vec<f32>,
    pub leading: Vec<f32>,
}

/// Moves a line's crossings onto the ink, and gives the darkness of each side.
fn snap(picture: &Grey, line: &mut [Point], across: &[Point], reach: usize) -> Vec<f32> {
    let side = |place: usize| Side {
        from: line[place],
        to: line[place + 1],
        across: (across[place] + across[place + 1]) / 2.0,
    };
    let found = follow(picture, &(0..line.len() - 1).map(side).collect::<Vec<_>>(), reach);
    for (place, point) in line.iter_mut().enumerate() {
        let (before, after) = (found[place.saturating_sub(1)], found[place.min(found.len() - 1)]);
        *point = *point + across[place] * ((before.shift + after.shift) / 2.0);
    }
    found.iter().map(|found| found.darkness).collect()
}

/// The way from each crossing of a row towards those of a lower one, for one of the rows between them.
fn steps(high: &[Point], low: &[Point], rows: usize) -> Vec<Point> {
    low.iter().zip(high).map(|(&low, &high)| (low - high) / rows as f32).collect()
}

impl Mesh {
    /// So many cells each way between four corners, in perspective. `None` unless they go clockwise.
    pub fn between(corners: [Point; 4], cells: usize) -> Option<Self> {
        Self::around(corners, cells, 0)
    }

    /// The same, from the crossings that lie so many cells in from its corners.
    pub fn around(corners: [Point; 4], cells: usize, inset: usize) -> Option<Self> {
        let share = |line: usize| (line as f32 - inset as f32) / (cells - 2 * inset) as f32;
        // Each corner weighs as much as the triangle of the other three.
        let weights: [f32; 4] = core::array::from_fn(|place| {
            let [a, b, c] = [1, 2, 3].map(|further| corners[(place + further) % 4]);
            (b - a).cross(c - b)
        });
        let point = |row: usize, column: usize| {
            let (down, right) = (share(row), share(column));
            let shares = [
                (1.0 - right) * (1.0 - down),
                right * (1.0 - down),
                right * down,
                (1.0 - right) * down,
            ];
            let weighted = |place: usize| shares[place] * weights[place];
            (0..4).fold(Point::default(), |sum, place| sum + corners[place] * weighted(place))
                / (0..4).map(weighted).sum()
        };
        let rows =
            (0..cells + 1).map(|row| (0..cells + 1).map(|column| point(row, column)).collect());
        weights.iter().all(|weight| (1.0..1e12).contains(weight)).then(|| Self(rows.collect()))
    }

    /// The flat board that the most of a board's crossings lie near.
    pub fn flattened(&self) -> Option<Self> {
        let side = self.cell_side();
        let misses = |flat: &Self| {
            let pairs = flat.0.iter().flatten().zip(self.0.iter().flatten());
            pairs.map(|(&one, &other)| (one - other).length().min(0.12 * side)).sum::<f32>()
        };
        let through = |inset: usize| {
            Self::around(self.crossings([inset, 9 - inset], [inset, 9 - inset]), 9, inset)
        };
        (0..4).filter_map(through).min_by(|one, other| misses(one).total_cmp(&misses(other)))
    }

    /// How many cells it is high and wide.
    pub fn shape(&self) -> (usize, usize) {
        (self.0.len() - 1, self.0[0].len() - 1)
    }

    /// Clockwise from the top left.
    fn crossings(&self, [top, bottom]: [usize; 2], [left, right]: [usize; 2]) -> [Point; 4] {
        [self.0[top][left], self.0[top][right], self.0[bottom][right], self.0[bottom][left]]
    }

    pub fn corners(&self) -> [Point; 4] {
        self.crossings([0, self.shape().0], [0, self.shape().1])
    }

    /// The mean side of a cell, in pixels.
    pub fn cell_side(&self) -> f32 {
        (area(self.corners()) / (self.shape().0 * self.shape().1) as f32).sqrt()
    }

    /// A place in a cell, or a little beyond, by its shares of the way right and down.
    #[inline(always)]
    pub fn within([a, b, c, d]: [Point; 4], right: f32, down: f32) -> Point {
        a.towards(b, right).towards(d.towards(c, right), down)
    }

    pub fn cell(&self, row: usize, column: usize) -> [Point; 4] {
        self.crossings([row, row + 1], [column, column + 1])
    }

    /// Whether the middle of every cell is in the picture, and a cell is large enough to show anything.
    pub fn lies_on(&self, picture: &Grey) -> bool {
        let (height, width) = self.shape();
        self.cell_side() > 4.0
            && (0..height * width).all(|cell| {
                picture.has(Self::within(self.cell(cell / width, cell % width), 0.5, 0.5))
            })
    }

    /// Makes its top right corner its top left.
    pub fn turn(&mut self) {
        self.0 = (0..self.0[0].len())
            .rev()
            .map(|column| self.0.iter().map(|row| row[column]).collect())
            .collect();
    }

    pub fn scaled(mut self, factor: f32) -> Self {
        self.0.iter_mut().flatten().for_each(|point| *point = *point * factor);
        self
    }

    /// Moves each row of crossings onto the ink, and gives the darkness of each of its sides.
    pub fn snap_rows(&mut self, picture: &Grey, reach: usize) -> Vec<Vec<f32>> {
        let (before, last) = (self.0.clone(), self.0.len() - 1);
        let snapped = |(row, line): (usize, &mut Vec<Point>)| {
            let (above, below) = (row.saturating_sub(1), (row + 1).min(last));
            snap(picture, line, &steps(&before[above], &before[below], below - above), reach)
        };
        self.0.iter_mut().enumerate().map(snapped).collect()
    }

    pub fn extension(&self, picture: &Grey) -> Extension {
        let (height, width) = self.shape();
        // The step over three rows evens out the gaps that some grids have between boxes.
        let (last, back) = (&self.0[height], height.min(3));
        let steps = steps(&self.0[height - back], last, back);
        let across: Vec<_> = (0..width + 1)
            .map(|place| {
                (steps[place.saturating_sub(1)] + steps[place] + steps[(place + 1).min(width)])
                    / 3.0
            })
            .collect();
        let mut line: Vec<_> =
            last.iter().zip(&across).map(|(&point, &step)| point + step).collect();
        let along = snap(picture, &mut line, &across, FAR);
        let mut leading = Vec::new();
        for place in 0..width + 1 {
            let (left, right) = (place.saturating_sub(1), (place + 1).min(width));
            let across = (last[right] - last[left]) / (right - left) as f32;
            let Found { shift, darkness } =
                follow(picture, &[Side { from: last[place], to: line[place], across }], NEAR)[0];
            line[place] = line[place] + across * shift;
            leading.push(darkness);
        }
        Extension { line, along, leading }
    }
}
