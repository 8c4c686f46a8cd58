//! A picture as its brightness and its colour. Ink that is as bright as its paper shows only in the colour.

use super::{
    error::{MOST_PIXELS, ScanError},
    grey::{Grey, Shrinker, factor_for},
    median::median,
    point::Point,
};

/// Even a small grid has enough detail in a picture of this many pixels.
const DETAILED: usize = 3_200_000;

pub struct Picture {
    pub grey: Grey,
    /// How red and how blue each of its pixels is, where 128 is neither.
    pub tints: [Grey; 2],
    /// How many of the original's pixels each of its own is wide.
    pub scale: f32,
}

/// A pixel's brightness and its two tints.
#[derive(Clone, Copy, Debug)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub const GREY: Self = Self([128.0; 3]);

    pub fn mean(colours: impl Iterator<Item = Self>) -> Self {
        let (mut sums, mut count) = ([0.0; 3], f32::EPSILON);
        for colour in colours {
            sums = [0, 1, 2].map(|plane| sums[plane] + colour.0[plane]);
            count += 1.0;
        }
        Self(sums.map(|sum| sum / count))
    }

    pub fn median(colours: impl Iterator<Item = Self> + Clone) -> Self {
        Self([0, 1, 2].map(|plane| median(colours.clone().map(|colour| colour.0[plane]))))
    }

    /// How far it is from the nearest blend of two others.
    pub fn distance_from_blend(self, one: Self, other: Self) -> f32 {
        let step = |plane: usize| other.0[plane] - one.0[plane];
        let along: f32 = (0..3).map(|plane| (self.0[plane] - one.0[plane]) * step(plane)).sum();
        let share = (along / (one.distance(other).powi(2) + f32::EPSILON)).clamp(0.0, 1.0);
        self.distance(Self([0, 1, 2].map(|plane| one.0[plane] + share * step(plane))))
    }

    /// Whatever their brightness.
    pub fn tint_distance(self, other: Self) -> f32 {
        Point(self.0[1] - other.0[1], self.0[2] - other.0[2]).length()
    }

    pub fn distance(self, other: Self) -> f32 {
        Point(self.0[0] - other.0[0], self.tint_distance(other)).length()
    }
}

impl Picture {
    pub fn planes(&self) -> [&Grey; 3] {
        [&self.grey, &self.tints[0], &self.tints[1]]
    }

    /// Of the nearest pixel.
    pub fn colour_at(&self, Point(x, y): Point) -> Colour {
        let Grey { width, height, .. } = self.grey;
        let pixel = (y as usize).min(height - 1) * width + (x as usize).min(width - 1);
        Colour(self.planes().map(|plane| f32::from(plane.shades[pixel])))
    }

    /// Whether the part within these corners looks drawn: much of it has no grain at all or, where a JPEG has added
    /// some, much of it has one shade. The light on a page is seldom so even.
    pub fn is_flat(&self, [a, b, c, d]: [Point; 4]) -> bool {
        const POINTS: usize = 43;
        let share = |place: usize| (place as f32 + 0.5) / POINTS as f32;
        let (mut counts, mut grainless) = ([0; 256], 0);
        for place in 0..POINTS * POINTS {
            let right = share(place % POINTS);
            let point = a.towards(b, right).towards(d.towards(c, right), share(place / POINTS));
            let shade = |right, down| self.colour_at(point + Point(right, down)).0[0] as usize;
            counts[shade(0.0, 0.0)] += 1;
            // The face of a button may be shaded from top to bottom, but it is even from side to side.
            let is_even = |right, down| shade(right, down) == shade(0.0, 0.0);
            let is_even_across = || [-6.0, -3.0, 6.0].into_iter().all(|right| is_even(right, 0.0));
            grainless += usize::from(is_even(2.0, 0.0) && (is_even(0.0, 2.0) || is_even_across()));
        }
        let commonest: usize = counts.windows(3).map(|near| near.iter().sum()).max().unwrap_or(0);
        5 * grainless > 2 * POINTS * POINTS || 4 * commonest > POINTS * POINTS
    }

    pub fn corners(&self) -> [Point; 4] {
        let (right, bottom) = (self.grey.width as f32, self.grey.height as f32);
        [Point(0.0, 0.0), Point(right, 0.0), Point(right, bottom), Point(0.0, bottom)]
    }
}

/// Takes rows as they come, so that the original is never held whole.
pub struct Intake {
    brightness: Shrinker,
    tints: [Vec<u8>; 2],
    width: usize,
    factor: usize,
    rows: usize,
}

/// Red, green, blue, and the opacity from 1 to 256.
#[inline(always)]
fn channels(pixel: [u8; 4]) -> [i32; 4] {
    let pixel = u32::from_le_bytes(pixel);
    [pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255, (pixel >> 24) + 1].map(|own| own as i32)
}

/// What is transparent lies on white.
#[inline(always)]
fn brightness(pixel: [u8; 4]) -> u8 {
    let [red, green, blue, opacity] = channels(pixel);
    (255 - (((255 - ((2 * red + 5 * green + blue) >> 3)) * opacity) >> 8)) as u8
}

#[inline(always)]
fn tints(pixel: [u8; 4]) -> [u8; 2] {
    let [red, green, blue, opacity] = channels(pixel);
    [red - green, blue - ((red + green) >> 1)].map(|more| (128 + ((more * opacity) >> 9)) as u8)
}

impl Intake {
    /// For RGBA data of this length.
    pub fn new(width: usize, height: usize, length: usize) -> Result<Self, ScanError> {
        let pixels = width
            .checked_mul(height)
            .filter(|&pixels| pixels.max(width) <= MOST_PIXELS)
            .ok_or(ScanError::TooLarge)?;
        if length != 4 * pixels {
            return Err(ScanError::WrongLength);
        }
        if width.min(height) < 40 {
            return Err(ScanError::NoBoard);
        }
        let factor = factor_for(width, height, DETAILED);
        let tint = || Vec::with_capacity(width / factor * height.div_ceil(factor));
        let brightness = Shrinker::new(width, height, factor);
        Ok(Self { brightness, tints: [tint(), tint()], width, factor, rows: 0 })
    }

    /// Whole rows of RGBA.
    pub fn push(&mut self, rgba: &[u8]) {
        let mut picked = Vec::new();
        for row in rgba.as_chunks().0.chunks_exact(self.width) {
            self.brightness.push(row.iter().map(|&pixel| brightness(pixel)));
            // Colour needs less care than brightness, so one pixel stands for its square.
            if self.rows.is_multiple_of(self.factor) {
                picked.clear();
                picked.extend(row.chunks_exact(self.factor).map(|pixels| pixels[0]));
                let [reds, blues] = &mut self.tints;
                reds.extend(picked.iter().map(|&pixel| tints(pixel)[0]));
                blues.extend(picked.iter().map(|&pixel| tints(pixel)[1]));
            }
            self.rows += 1;
        }
    }

    pub fn finish(self) -> Picture {
        let grey = self.brightness.finish();
        let tints = self.tints.map(|mut shades| {
            shades.resize(grey.shades.len(), 128);
            Grey { shades, ..grey }
        });
        Picture { grey, tints, scale: self.factor as f32 }
    }
}
