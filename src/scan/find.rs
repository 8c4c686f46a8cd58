//! Finding the grids in a picture.
//!
//! ```text
//! for each seed, as a cell, a box or a whole grid:
//!     add a line on each side in turn, while ink runs along it and leads to it
//!     make up the last few lines, which may be cut off or too faint
//!     take the nine by nine cells with the most ink, unless the lines go on all around
//! ```

use super::{
    grey::{Grey, factor_for},
    lines::FAR,
    median::median,
    mesh::{Extension, Mesh},
    point::{Point, encloses},
    seeds::{Seed, seeds},
};

/// The pixels to search in: few at first, and more if there is no board in those.
const SEARCHED: [usize; 2] = [480_000, 2_000_000];
/// The most seeds to grow from at each of those sizes.
const MOST_TRIES: usize = 24;
/// In cells. It is enough to tell that a grid has more than nine.
const WIDEST: usize = 13;
/// In pixels.
const SMALLEST_CELL: f32 = 9.0;
/// The share of its sides that a further line needs, and that a whole grid does.
const GOES_ON: f32 = 0.55;
const WHOLE: f32 = 0.62;
/// No other seed within a grid of this score could do better.
const CERTAIN: f32 = 1.3;
/// A line is at least so much darker than the paper beside it.
const VISIBLE: f32 = 2.0;

pub struct Grid {
    pub mesh: Mesh,
    /// Whether every third line is bolder.
    pub has_boxes: bool,
    pub is_ink_dark: bool,
    /// About 1 if all its lines are there, and more if it has boxes and a frame.
    pub score: f32,
}

impl Grid {
    pub fn new(mesh: Mesh, has_boxes: bool, score: f32) -> Self {
        Self { mesh, has_boxes, is_ink_dark: false, score }
    }
    /// Of several grids, the one that is worth the most is read.
    pub fn worth(&self) -> f32 {
        self.mesh.cell_side() * self.score.powi(2)
    }
}

/// The share of some sides that are there, where a faint one counts for less.
fn share(darkness: &[f32], usual: f32) -> f32 {
    let faint = (0.2 * usual).clamp(1.0, 3.0);
    darkness.iter().map(|own| own * own / (own * own + faint * faint)).sum::<f32>()
        / darkness.len() as f32
}

/// Snaps both ways, and gives the darkness of the sides of each row and then of each column, from the right.
fn snap(picture: &Grey, mesh: &mut Mesh, reach: usize) -> [Vec<Vec<f32>>; 2] {
    let rows = mesh.snap_rows(picture, reach);
    mesh.turn();
    let columns = mesh.snap_rows(picture, reach);
    (0..3).for_each(|_| mesh.turn());
    [rows, columns]
}

/// Grows as far as there are lines, and then to nine cells each way if little is missing.
fn grow(picture: &Grey, mesh: &mut Mesh) {
    let usual = median(snap(picture, mesh, FAR).into_iter().flatten().flatten());
    let score = |own: &Extension| share(&own.along, usual).min(share(&own.leading, usual));
    let (mut idle, mut made_up) = (0, 0);
    if usual < 1.0 {
        return;
    }
    loop {
        while idle < 4 {
            let extension = Some(mesh.shape().0)
                .filter(|&height| height < WIDEST)
                .map(|_| mesh.extension(picture));
            let line = extension.filter(|own| score(own) > GOES_ON).map(|own| own.line);
            idle = if line.is_some() { 0 } else { idle + 1 };
            mesh.0.extend(line);
            mesh.turn();
        }
        let (height, width) = mesh.shape();
        if height.min(width) >= 9 || height.max(width) < 3 || made_up == 6 {
            return;
        }
        let mut best = (0.3, None);
        for turns in 0..4 {
            if mesh.shape().0 < 9 {
                let own = mesh.extension(picture);
                let score = 0.65 * share(&own.leading, usual) + 0.35 * share(&own.along, usual);
                best = if score > best.0 { (score, Some((turns, own.line))) } else { best };
            }
            mesh.turn();
        }
        let Some((turns, line)) = best.1 else { return };
        (0..turns).for_each(|_| mesh.turn());
        mesh.0.push(line);
        (idle, made_up) = (0, made_up + 1);
    }
}

/// How much darker the faintest line between boxes is than the usual line within them.
pub fn boldness(lines: &[f32]) -> f32 {
    lines[3].min(lines[6]) / (median([1, 2, 4, 5, 7, 8].into_iter().map(|line| lines[line])) + 0.5)
}

/// The nine by nine cells of a mesh that are most like a board.
fn board_in(picture: &Grey, mut mesh: Mesh) -> Option<Grid> {
    let (height, width) = mesh.shape();
    (height.min(width) >= 9).then_some(())?;
    let [rows, mut columns] = snap(picture, &mut mesh, 4);
    columns.reverse();
    let usual = median(rows.iter().chain(&columns).flatten().copied());
    // The share of the sides that are there, and the boldness of the boxes.
    let judge = |lines: &[Vec<f32>], first: usize, start: usize| {
        let sides = || lines[first..first + 10].iter().map(|line| &line[start..start + 9]);
        let darkness: Vec<_> = sides().map(|line| median(line.iter().copied())).collect();
        (
            sides().map(|line| share(line, usual)).sum::<f32>() / 10.0,
            boldness(&darkness),
            darkness[0].min(darkness[9]) / (usual + 0.5),
        )
    };
    let windows = (0..(height - 8) * (width - 8)).map(|place| {
        let (top, left) = (place / (width - 8), place % (width - 8));
        let (one, other) = (judge(&rows, top, left), judge(&columns, left, top));
        let score = one.0
            + other.0
            + 0.2 * (one.1.min(1.6) + other.1.min(1.6))
            + 0.05 * (one.2.min(1.6) + other.2.min(1.6));
        (score, top, left, one.0.min(other.0), one.1.min(other.1) > 1.2)
    });
    let (score, top, left, whole, has_boxes) =
        windows.max_by(|one, other| one.0.total_cmp(&other.0))?;
    // One more line may be the edge of the page. In a table with more rows, all of them are there in full.
    let is_table =
        height.max(width) > 9 && rows.iter().chain(&columns).all(|line| share(line, usual) > 0.93);
    let goes_on = (height.min(width) > 9 || is_table) && !has_boxes;
    (whole > WHOLE && !goes_on).then_some(())?;
    let grown =
        Mesh(mesh.0[top..top + 10].iter().map(|row| row[left..left + 10].to_vec()).collect());
    // Where lines are faint, they may have strayed onto digits. Most pages are flat, so that is tried too.
    let fitted = |mut mesh: Mesh, lead: f32| {
        (share(&snap(picture, &mut mesh, 4).concat().concat(), usual) + lead, mesh)
    };
    let both =
        grown.flattened().map(|flat| fitted(flat, 0.01)).into_iter().chain([fitted(grown, 0.0)]);
    let (presence, mesh) = both.max_by(|one, other| one.0.total_cmp(&other.0))?;
    let score = presence + score / 2.0 - whole;
    mesh.lies_on(picture).then(|| Grid::new(mesh, has_boxes, score))
}

/// Some apps draw little more than the four lines between the boxes. This takes a seed for the middle box.
fn around_box(picture: &Grey, seed: &Seed) -> Option<Grid> {
    let mut middle = Mesh::between(seed.corners, 3)?;
    snap(picture, &mut middle, 6);
    let mut mesh = Mesh::around(middle.corners(), 9, 3).filter(|mesh| mesh.lies_on(picture))?;
    let [rows, columns] = snap(picture, &mut mesh.clone(), 4);
    let lines = [&rows[3][..], &rows[6], &columns[3], &columns[6]].concat();
    let usual = median(lines.iter().copied());
    let mut goes_on = false;
    for _ in 0..4 {
        let leading = mesh.extension(picture).leading;
        goes_on |= leading[3].min(leading[6]) > 0.3 * usual;
        mesh.turn();
    }
    (share(&lines, usual) > 0.85 && !goes_on).then(|| Grid::new(mesh, false, 1.0))
}

/// The best first, by size and by score.
fn grids_at(picture: &Grey, factor: usize) -> Vec<Grid> {
    let light = picture.shrunk(factor).blurred(1);
    let shades = [light.inverted(), light];
    let mut starts: Vec<_> = (0..2)
        .flat_map(|own| seeds(&shades[own]).into_iter().map(move |seed| (own, seed)))
        .collect();
    starts.sort_unstable_by(|one, other| other.1.promise.total_cmp(&one.1.promise));
    let (mut grids, mut tried) = (Vec::<Grid>::new(), Vec::<([Point; 4], f32)>::new());
    let room = 1.2 * shades[0].width.min(shades[0].height) as f32;
    for &(own, seed) in &starts {
        let shade = &shades[own];
        let middle = Mesh::within(seed.corners, 0.5, 0.5);
        for (cells, side) in [1, 3, 9].map(|cells| (cells, seed.side / cells as f32)) {
            let is_beaten = grids.iter().any(|grid| {
                grid.score > CERTAIN && encloses(grid.mesh.corners(), middle)
                    || grid.mesh.cell_side() > 1.25 * side
            });
            let tries = tried
                .iter()
                .filter(|(corners, own)| {
                    (own / side - 1.0).abs() < 0.2 && encloses(*corners, middle)
                })
                .count();
            if !(SMALLEST_CELL..room / 9.0).contains(&side)
                || is_beaten
                || tries > 3
                || tried.len() == MOST_TRIES
            {
                continue;
            }
            let Some(mut mesh) = Mesh::between(seed.corners, cells) else { continue };
            grow(shade, &mut mesh);
            tried.push((mesh.corners(), side));
            grids.extend(board_in(shade, mesh).map(|grid| Grid { is_ink_dark: own == 1, ..grid }));
        }
    }
    if grids.is_empty() {
        let boxes =
            starts.iter().filter(|(_, seed)| seed.side > 3.0 * SMALLEST_CELL).take(MOST_TRIES);
        grids.extend(boxes.filter_map(|(own, seed)| {
            Some(Grid { is_ink_dark: *own == 1, ..around_box(&shades[*own], seed)? })
        }));
    }
    grids.sort_unstable_by(|one, other| other.worth().total_cmp(&one.worth()));
    grids.truncate(3);
    let in_picture = |grid: Grid| Grid { mesh: upright(grid.mesh.scaled(factor as f32)), ..grid };
    grids.into_iter().map(in_picture).collect()
}

/// Turns it so that its first row runs to the right, as near as can be.
fn upright(mut mesh: Mesh) -> Mesh {
    for _ in 0..3 {
        let [a, b, c, d] = mesh.corners();
        let Point(right, down) = (b - a) + (c - d);
        if right < down.abs() {
            mesh.turn();
        }
    }
    mesh
}

/// Lazily, since the first is nearly always the board.
pub fn grids(picture: &Grey) -> impl Iterator<Item = Grid> {
    let mut factors = SEARCHED.map(|most| factor_for(picture.width, picture.height, most)).to_vec();
    factors.dedup();
    factors.retain(|factor| picture.width.min(picture.height) / factor > 2);
    factors.into_iter().flat_map(|factor| grids_at(picture, factor))
}

/// Moves the lines between corners that a person has placed onto the ink, be it dark or light.
/// Gives nothing if not even the lines between the boxes are there.
pub fn fit(picture: &Grey, mesh: Mesh) -> Option<Grid> {
    let factor =
        ((mesh.cell_side() / 40.0) as usize).clamp(1, picture.width.min(picture.height) / 4);
    let light = picture.shrunk(factor).blurred(1);
    let [one, other] = [light.inverted(), light].map(|shade| {
        let mut own = mesh.clone().scaled((factor as f32).recip());
        snap(&shade, &mut own, FAR);
        let lines = snap(&shade, &mut own, 4);
        let is_there = |line: &[f32]| median(line.iter().copied()) > VISIBLE;
        let has_lines = lines.iter().all(|all| is_there(&all[3]) && is_there(&all[6]));
        (median(lines.into_iter().flatten().flatten()), own, has_lines)
    });
    if !one.2 && !other.2 {
        return None;
    }
    let is_ink_dark = other.0 >= one.0;
    let (darkness, fitted, _) = if is_ink_dark { other } else { one };
    let mesh = if darkness > VISIBLE { fitted.scaled(factor as f32) } else { mesh };
    Some(Grid { mesh, has_boxes: true, is_ink_dark, score: 1.0 })
}
