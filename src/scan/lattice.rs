//! Finding the grid in a screenshot, where lines are straight and evenly spaced. It goes by any change of colour, so
//! it needs no frame, no crossings and no lines: the edges of tiles will do.
//!
//! ```text
//! collect the straight edges that run down the picture, and those that run across it
//! in each direction, find eight places with much edge, spaced as the lines within a board are
//! take the pair of such rulings in which the most cells have their sides
//! ```

use super::{
    find::{Grid, boldness},
    median::median,
    mesh::Mesh,
    picture::Picture,
    point::Point,
};

/// The least change of brightness, and of each tint, that is an edge. The first is above a JPEG's noise,
/// the second finds faint lines, the third finds lines whose colour a JPEG has blurred, and the last is above the
/// grain of a wooden tile.
const EDGES: [[u8; 3]; 4] = [[12, 10, 10], [3, 5, 5], [20, 2, 2], [40, 30, 30]];
/// In pixels.
const SHORTEST_EDGE: usize = 6;
const SMALLEST_CELL: f32 = 14.0;
/// So many places and rulings are tried in each direction.
const MOST_PLACES: usize = 90;
const MOST_RULINGS: usize = 12;
/// The gap between two tiles lies within this share of a cell from either's edge.
const GAP: f32 = 0.22;
/// The share of the cells' inner sides that must be there.
const WHOLE: f32 = 0.88;

/// The edges that run one way: for each place across them, where each starts and ends.
struct Edges {
    runs: Vec<Vec<(usize, usize)>>,
    is_upright: bool,
}

/// Where the ten lines that run one way are.
#[derive(Clone, Copy)]
struct Ruling {
    lines: [f32; 10],
    pitch: f32,
    has_gaps: bool,
}

impl Edges {
    fn of(picture: &Picture, least: [u8; 3], is_upright: bool) -> Self {
        let (width, height) = (picture.grey.width, picture.grey.height);
        let step = if is_upright { 2 } else { 2 * width };
        let mut runs = vec![Vec::new(); if is_upright { width } else { height }];
        let mut starts = vec![None; runs.len()];
        let (mut is_edge, mut was_edge) = (vec![false; width], vec![false; width]);
        for y in 0..height - 1 {
            is_edge.fill(false);
            for (plane, least) in picture.planes().into_iter().zip(least).filter(|_| y + 2 < height)
            {
                let pairs = plane.shades[y * width..][..width - 2]
                    .iter()
                    .zip(&plane.shades[y * width + step..]);
                for (is_edge, (one, other)) in is_edge.iter_mut().zip(pairs) {
                    *is_edge |= one.abs_diff(*other) >= least;
                }
            }
            let changes = (0..width).filter(|&x| {
                is_edge[x] != if is_upright { was_edge[x] } else { x > 0 && is_edge[x - 1] }
            });
            for x in changes {
                let (place, along) = if is_upright { (x + 1, y) } else { (y + 1, x) };
                match starts[place].take() {
                    None => starts[place] = Some(along),
                    Some(start) if along - start >= SHORTEST_EDGE => {
                        runs[place].push((start, along))
                    }
                    Some(_) => {}
                }
            }
            core::mem::swap(&mut is_edge, &mut was_edge);
        }
        Self { runs, is_upright }
    }

    /// Whether an edge near a line runs along much of these cells' sides. Something may cross it, or it may stop short.
    fn has_sides(&self, line: f32, pitch: f32, middles: &[f32], length: f32) -> bool {
        let covers = |runs: &[(usize, usize)], middle: f32| {
            let (from, to) = (middle - 0.42 * length, middle + 0.42 * length);
            let covered = |&(start, end): &(usize, usize)| {
                (to.min(end as f32) - from.max(start as f32)).max(0.0)
            };
            runs.iter().map(covered).sum::<f32>() > 0.36 * length
        };
        let mut near = around(&self.runs, line, GAP * pitch).iter();
        near.any(|runs| middles.iter().all(|&middle| covers(runs, middle)))
    }

    /// The share of a ruling's inner lines that pass the cells with these middles.
    fn share_at(&self, own: &Ruling, middles: &[f32], length: f32) -> f32 {
        let lines = own.lines[1..9].iter();
        lines.filter(|&&line| self.has_sides(line, own.pitch, middles, length)).count() as f32 / 8.0
    }

    /// The same for all nine cells, or 0 if one of them lies beside the board.
    fn share(&self, own: &Ruling, other: &Ruling) -> f32 {
        let shares = other.middles().map(|middle| self.share_at(own, &[middle], other.pitch));
        shares.map(|share| (share > 0.5).then_some(share / 9.0)).sum::<Option<f32>>().unwrap_or(0.0)
    }

    /// Whether the very same lines go on past either end, as in a table with more rows. A keypad has edges of its own.
    fn goes_on(&self, own: &Ruling, other: &Ruling) -> bool {
        let astride = |end: f32| [end - other.pitch / 2.0, end + other.pitch / 2.0];
        let ends = [other.lines[0], other.lines[9]];
        ends.into_iter().any(|end| self.share_at(own, &astride(end), other.pitch) > WHOLE)
    }

    /// How much more the lines between boxes stand out than the others.
    fn boldness(&self, picture: &Picture, own: &Ruling, other: &Ruling) -> f32 {
        let reach = (GAP * own.pitch) as i32;
        let ink = |line: f32, along: f32| {
            let at = |step: i32| match line + step as f32 {
                across if self.is_upright => picture.colour_at(Point(across, along)),
                across => picture.colour_at(Point(along, across)),
            };
            let (before, after) = (at(-reach), at(reach));
            (-reach..reach).map(at).map(|own| own.distance(before).min(own.distance(after))).sum()
        };
        boldness(&own.lines.map(|line| median(other.middles().map(|along| ink(line, along)))))
    }

    /// The likeliest first.
    fn rulings(&self) -> Vec<Ruling> {
        let length =
            |runs: &Vec<(usize, usize)>| runs.iter().map(|(start, end)| end - start).sum::<usize>();
        let profile: Vec<f32> = self.runs.iter().map(|runs| length(runs) as f32).collect();
        let most_near = |place: f32, reach: f32| {
            around(&profile, place, reach).iter().copied().fold(0.0, f32::max)
        };
        let mut peaks: Vec<f32> = (1..profile.len())
            .filter(|&place| profile[place] > profile[place - 1])
            .map(|place| place as f32)
            .filter(|&place| {
                most_near(place, 0.0) >= most_near(place, 1.0).max(3.0 * SMALLEST_CELL)
            })
            .collect();
        peaks.sort_by(|&one, &other| most_near(other, 0.0).total_cmp(&most_near(one, 0.0)));
        peaks.truncate(MOST_PLACES);

        let mut fits = Vec::new();
        for (&first, &second) in
            peaks.iter().flat_map(|one| peaks.iter().map(move |other| (one, other)))
        {
            let pitch = second - first;
            // The seventh line shows how far apart the boxes are, which may be a little more than three cells.
            let periods = peaks.iter().map(|seventh| (seventh - first) / 2.0);
            for period in periods
                .filter(|period| pitch >= SMALLEST_CELL && (2.9..3.4).contains(&(period / pitch)))
            {
                let thin =
                    [0.0, 1.0, 2.0].map(|boxes| [first, second].map(|line| line + boxes * period));
                let bold = [0.0, 1.0].map(|boxes| (first + second + period) / 2.0 + boxes * period);
                // Edges longer than the board say no more than those as long as it.
                let support =
                    |line: f32, reach: f32| most_near(line, reach).min(9.0 * pitch).sqrt();
                let supports =
                    thin.as_flattened().iter().map(|&line| support(line, 1.0 + 0.02 * pitch));
                let supports: Vec<_> =
                    supports.chain(bold.map(|line| support(line, GAP * pitch))).collect();
                let least = supports.iter().copied().fold(f32::MAX, f32::min);
                if least * least > 2.5 * pitch {
                    fits.push((least + supports.iter().sum::<f32>() / 8.0, thin, pitch, period));
                }
            }
        }
        fits.sort_by(|one, other| other.0.total_cmp(&one.0));

        let mut rulings: Vec<Ruling> = Vec::new();
        for (_, thin, pitch, period) in fits {
            let centred =
                |lines: [f32; 3]| lines[0] + shift_to_middle(&profile, lines, GAP * pitch);
            let [first, second] = [0, 1].map(|line| centred(thin.map(|lines| lines[line])));
            let ruling = Ruling::new(first, second - first, period);
            if !rulings.iter().any(|other| other.is_like(&ruling)) {
                rulings.push(ruling);
            }
            if rulings.len() == MOST_RULINGS {
                break;
            }
        }
        rulings
    }
}

fn around<T>(items: &[T], place: f32, reach: f32) -> &[T] {
    let end = ((place + reach + 1.5) as usize).min(items.len());
    &items[((place - reach + 0.5) as usize).min(end)..end]
}

/// A thick line or a gap has two edges. This is how far its middle is from places on either.
fn shift_to_middle(profile: &[f32], places: [f32; 3], reach: f32) -> f32 {
    let edge_at = |shift: i32| {
        places.iter().flat_map(|place| around(profile, place + shift as f32, 0.0)).sum::<f32>()
    };
    let shifts = || -(reach as i32)..=reach as i32;
    let most = shifts().map(edge_at).fold(0.0, f32::max);
    let strong = || shifts().filter(|&shift| edge_at(shift) > 0.5 * most);
    (strong().min().unwrap_or(0) + strong().max().unwrap_or(0)) as f32 / 2.0 + 0.5
}

impl Ruling {
    /// From its first inner line, and how far apart its cells and its boxes are.
    fn new(first: f32, pitch: f32, period: f32) -> Self {
        let gap = period - 3.0 * pitch;
        let lines = core::array::from_fn(|line| {
            let gaps = [0.0, 0.0, 0.0, 0.5, 1.0, 1.0, 1.5, 2.0, 2.0, 2.0][line];
            first + (line as f32 - 1.0) * pitch + gaps * gap
        });
        Self { lines, pitch, has_gaps: gap > 2.0 + 0.04 * pitch }
    }

    /// The lines that run through the middles of its cells.
    fn between(&self) -> Self {
        Self { lines: self.lines.map(|line| line - self.pitch / 2.0), ..*self }
    }

    fn middles(&self) -> impl Iterator<Item = f32> {
        self.lines.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0)
    }

    fn is_like(&self, other: &Self) -> bool {
        self.lines
            .iter()
            .zip(other.lines)
            .all(|(own, other)| (own - other).abs() < GAP * self.pitch)
    }
}

/// The largest whole grid, if there is one.
fn straight_grid(picture: &Picture, least: [u8; 3]) -> Option<Grid> {
    let [upright, level] = [true, false].map(|is_upright| Edges::of(picture, least, is_upright));
    let (all_columns, all_rows) = (upright.rulings(), level.rulings());
    let judge = |columns: &Ruling, rows: &Ruling| {
        let whole = upright.share(columns, rows).min(level.share(rows, columns));
        (whole > WHOLE && (0.6..1.7).contains(&(columns.pitch / rows.pitch))).then_some(())?;
        // Every other line of a larger grid, such as a samurai, can pass for a board.
        if upright.share(&columns.between(), rows) > WHOLE
            && level.share(&rows.between(), columns) > WHOLE
        {
            return None;
        }
        let bold =
            upright.boldness(picture, columns, rows).min(level.boldness(picture, rows, columns));
        let has_boxes = bold > 1.2 || (columns.has_gaps && rows.has_gaps);
        let goes_on = upright.goes_on(columns, rows) || level.goes_on(rows, columns);
        let mesh = Mesh(rows.lines.map(|y| columns.lines.map(|x| Point(x, y)).to_vec()).to_vec());
        let score = whole + if has_boxes { 0.15 } else { 0.0 } + 0.04 * bold.min(2.0);
        (mesh.lies_on(&picture.grey) && (has_boxes || !goes_on))
            .then(|| Grid::new(mesh, has_boxes, score))
    };
    let grids = all_columns
        .iter()
        .flat_map(|columns| all_rows.iter().filter_map(|rows| judge(columns, rows)));
    // Of those that are worth about the same, the first fits best.
    grids.reduce(|best, other| if other.worth() > 1.03 * best.worth() { other } else { best })
}

/// Lazily, since the first is nearly always the board.
pub fn grids(picture: &Picture) -> impl Iterator<Item = Grid> {
    let has_room = picture.grey.width.min(picture.grey.height) as f32 > 9.0 * SMALLEST_CELL;
    EDGES.into_iter().filter(move |_| has_room).filter_map(|least| straight_grid(picture, least))
}
