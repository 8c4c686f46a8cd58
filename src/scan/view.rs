//! A cell as the networks take it: paper is 0 and ink positive, whichever is darker.
//! scripts/train/cells.py and close_ups.py do the same.

use super::{
    grey::Grey,
    lines::{higher, lower},
    mesh::Mesh,
    network::SIDE,
    point::{Point, area},
};

/// How many cells wide a view is, and how far right and down it is moved.
pub type View = (f32, f32, f32);
type Shades = [f32; SIDE * SIDE];

/// The width of a whole cell's view.
pub const WHOLE: f32 = 1.15;
/// A close view is so many standard deviations of its ink wide, and at least this share of a cell.
const SPREADS: f32 = 5.6;
const NARROWEST: f32 = 0.55;

/// No stroke is twice as wide as this, in pixels of a view.
const REACH: usize = 6;
/// Paper that is darker than this share of the rest of its cell lies in a shadow.
const SHADOW: f32 = 0.86;

fn sampled(picture: &Grey, corners: [Point; 4], (width, right, down): View) -> Shades {
    // A large cell is sampled several times for each pixel, so that no thin stroke is missed.
    let times = ((area(corners).sqrt() * width / SIDE as f32 + 0.6) as usize).clamp(1, 4);
    let share = |place: usize| 0.5 + width * ((place as f32 + 0.5) / (SIDE * times) as f32 - 0.5);
    let mut cell = [0.0; SIDE * SIDE];
    for y in 0..SIDE * times {
        let [start, next] =
            [0, 1].map(|x| Mesh::within(corners, share(x) + right, share(y) + down));
        for (x, own) in cell[y / times * SIDE..][..SIDE].iter_mut().enumerate() {
            *own += (x * times..(x + 1) * times)
                .map(|x| picture.at(start.towards(next, x as f32)))
                .sum::<f32>()
                / (times * times) as f32;
        }
    }
    cell
}

/// Gives each pixel the pick of those within reach above and below, and swaps rows for columns.
#[inline(always)]
fn spread(shades: &Shades, pick: impl Fn(f32, f32) -> f32) -> Shades {
    let (rows, mut turned) = (shades.as_chunks::<SIDE>().0, [0.0; SIDE * SIDE]);
    for (y, mut own) in rows.iter().copied().enumerate() {
        for row in &rows[y.saturating_sub(REACH)..(y + REACH + 1).min(SIDE)] {
            own.iter_mut().zip(row).for_each(|(own, &other)| *own = pick(*own, other));
        }
        own.iter().enumerate().for_each(|(x, &shade)| turned[x * SIDE + y] = shade);
    }
    turned
}

fn middle(shades: &Shades) -> impl Iterator<Item = f32> {
    shades.chunks(SIDE).skip(8).take(24).flat_map(|row| &row[8..32]).copied()
}

/// The median shade, and whether so much has exactly that shade that this is no photo.
fn paper_of(shades: &[f32]) -> (f32, bool) {
    let mut counts = [0; 256];
    shades.iter().for_each(|&shade| counts[usize::from((shade + 0.5) as u8)] += 1);
    let mut darker = 0;
    let median = counts.iter().position(|count| {
        darker += count;
        2 * darker >= shades.len()
    });
    (median.unwrap_or(0) as f32, counts.iter().any(|count| 4 * count > shades.len()))
}

/// Closing the picture takes out the dark strokes and keeps a shadow's edge, which leaves the light on the paper.
/// Says whether there was a shadow.
fn lift_shadow(cell: &mut Shades) -> bool {
    let light = spread(&spread(&spread(&spread(cell, higher), higher), lower), lower);
    let (dimmest, brightest) =
        middle(&light).fold((255.0, 1.0), |(low, high), own| (lower(low, own), higher(high, own)));
    let is_shaded = dimmest < SHADOW * brightest;
    if is_shaded {
        cell.iter_mut().zip(light).for_each(|(shade, light)| *shade *= brightest / (light + 1.0));
    }
    is_shaded
}

/// Makes the paper 0, and evens out the contrast.
fn levelled(cell: &Shades) -> Shades {
    let (paper, _) = paper_of(cell);
    let spread: f32 = cell.iter().map(|shade| (shade - paper) * (shade - paper)).sum();
    let contrast = (spread / cell.len() as f32).sqrt();
    cell.map(|shade| (shade - paper) / (contrast + 3.0))
}

/// What makes the ink positive, where paper is 0.
fn sign_of(shades: impl Iterator<Item = f32>) -> f32 {
    shades.map(|shade| shade * shade * shade).sum::<f32>().signum()
}

/// The shades of a view without any shadow, and whether there was one.
fn lit(picture: &Grey, corners: [Point; 4], view: View, is_ink_dark: bool) -> (Shades, bool) {
    let mut cell = sampled(picture, corners, view);
    let is_shaded = is_ink_dark && !paper_of(&cell).1 && lift_shadow(&mut cell);
    (cell, is_shaded)
}

pub fn view_of(picture: &Grey, corners: [Point; 4], view: View, is_ink_dark: bool) -> Shades {
    let cell = levelled(&lit(picture, corners, view, is_ink_dark).0);
    let sign = sign_of(middle(&cell));
    cell.map(|shade| shade * sign)
}

/// The standard deviation of the middle of a cell, from so few points that every cell can afford it.
pub fn contrast_in(picture: &Grey, corners: [Point; 4]) -> f32 {
    let share = |place: usize| 0.2 + 0.6 * place as f32 / 11.0;
    let shades: [f32; 144] = core::array::from_fn(|place| {
        picture.at(Mesh::within(corners, share(place % 12), share(place / 12)))
    });
    let mean = shades.iter().sum::<f32>() / 144.0;
    (shades.iter().map(|shade| (shade - mean) * (shade - mean)).sum::<f32>() / 144.0).sqrt()
}

/// Where a cell's digit is, and what else its whole view shows that a close one could not.
pub struct CloseUp {
    corners: [Point; 4],
    /// The view that the digit fills.
    view: View,
    sign: f32,
    is_shaded: bool,
}

impl CloseUp {
    pub fn of(picture: &Grey, corners: [Point; 4], is_ink_dark: bool) -> Self {
        let (whole, is_shaded) = lit(picture, corners, (WHOLE, 0.0, 0.0), is_ink_dark);
        // Blurred lines darken so much of a cell that only its middle shows the paper.
        let shades: Vec<_> = middle(&whole).collect();
        let (paper, _) = paper_of(&shades);
        let sign = sign_of(shades.iter().map(|shade| shade - paper));
        let inks = || shades.iter().map(|shade| (shade - paper) * sign);
        let darkest = inks().fold(0.0, higher);
        let (mut sum, mut squares, mut total) = (Point::default(), Point::default(), f32::EPSILON);
        for (place, ink) in inks().map(|ink| higher(ink - 0.4 * darkest, 0.0)).enumerate() {
            let at = Point((place % 24) as f32 - 11.5, (place / 24) as f32 - 11.5)
                * (WHOLE / SIDE as f32);
            (sum, squares, total) =
                (sum + at * ink, squares + Point(at.0 * at.0, at.1 * at.1) * ink, total + ink);
        }
        let (Point(right, down), squares) = (sum / total, squares / total);
        let spread = higher(squares.0 - right * right, squares.1 - down * down).abs().sqrt();
        let width = (SPREADS * spread).clamp(NARROWEST, WHOLE);
        Self { corners, view: (width, right, down), sign, is_shaded }
    }

    /// Takes a view as a change to its own.
    pub fn shades(&self, picture: &Grey, (zoom, across, below): View) -> Shades {
        let (width, right, down) = self.view;
        let mut cell = sampled(picture, self.corners, (width * zoom, right + across, down + below));
        if self.is_shaded {
            lift_shadow(&mut cell);
        }
        levelled(&cell).map(|shade| shade * self.sign)
    }
}
