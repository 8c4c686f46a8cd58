//! A picture in shades of grey. Its loops run over whole rows, which the compiler turns into SIMD.

use super::point::Point;

#[derive(Clone, Debug)]
pub struct Grey {
    pub width: usize,
    pub height: usize,
    pub shades: Vec<u8>,
}

/// The least whole factor that brings a picture down to so many pixels.
pub fn factor_for(width: usize, height: usize, most: usize) -> usize {
    (1..).find(|factor| (width / factor) * (height / factor) <= most).unwrap_or(1)
}

#[inline(always)]
fn add(sums: &mut [u16], row: impl Iterator<Item = impl Into<u16>>) {
    sums.iter_mut().zip(row).for_each(|(sum, shade)| *sum += shade.into());
}

/// Takes rows as they come, and keeps the mean of each square of pixels.
pub struct Shrinker {
    grey: Grey,
    factor: usize,
    /// The sum of each column over the rows of the square so far, and how many those are.
    sums: Vec<u16>,
    rows: usize,
}

impl Shrinker {
    pub fn new(width: usize, height: usize, factor: usize) -> Self {
        let (narrow, low) = (width / factor, height / factor);
        Self {
            grey: Grey { width: narrow, height: low, shades: Vec::with_capacity(narrow * low) },
            factor,
            sums: vec![0; width],
            rows: 0,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, row: impl Iterator<Item = u8>) {
        add(&mut self.sums, row);
        self.end_row();
    }

    fn end_row(&mut self) {
        self.rows += 1;
        if self.rows < self.factor {
            return;
        }
        let share = (1 << 20) / (self.factor * self.factor) as u32;
        let mean = |sums: &[u16]| {
            ((sums.iter().map(|&sum| u32::from(sum)).sum::<u32>() * share + (1 << 19)) >> 20) as u8
        };
        match self.factor {
            1 => self.grey.shades.extend(self.sums.iter().map(|&sum| sum as u8)),
            2 => {
                self.grey.shades.extend(self.sums.as_chunks::<2>().0.iter().map(|sums| mean(sums)))
            }
            factor => self.grey.shades.extend(self.sums.chunks_exact(factor).map(mean)),
        }
        self.sums.fill(0);
        self.rows = 0;
    }

    pub fn finish(mut self) -> Grey {
        self.grey.shades.resize(self.grey.width * self.grey.height, 255);
        self.grey
    }
}

impl Grey {
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.shades.chunks_exact(self.width)
    }

    pub fn shrunk(&self, factor: usize) -> Self {
        let mut shrinker = Shrinker::new(self.width, self.height, factor);
        self.rows().for_each(|row| shrinker.push(row.iter().copied()));
        shrinker.finish()
    }

    pub fn inverted(&self) -> Self {
        Self { shades: self.shades.iter().map(|shade| !shade).collect(), ..*self }
    }

    /// The mean of each pixel's surroundings, with its edges drawn out.
    pub fn blurred(&self, radius: usize) -> Self {
        let (width, side) = (self.width, 2 * radius + 1);
        let row = |y: usize| {
            &self.shades[y.saturating_sub(radius).min(self.height - 1) * width..][..width]
        };
        let (mut columns, mut sums) = (vec![0_u16; width + 2 * radius], vec![0_u16; width]);
        let (mut shades, share) =
            (Vec::with_capacity(self.shades.len()), (1 << 20) / (side * side) as u32);
        for y in 0..self.height + side - 1 {
            add(&mut columns[radius..], row(y).iter().copied());
            let Some(top) = y.checked_sub(side - 1) else { continue };
            let (first, last) = (columns[radius], columns[radius + width - 1]);
            columns[..radius].fill(first);
            columns[radius + width..].fill(last);
            sums.fill(0);
            (0..side).for_each(|x| add(&mut sums, columns[x..].iter().copied()));
            shades
                .extend(sums.iter().map(|&sum| ((u32::from(sum) * share + (1 << 19)) >> 20) as u8));
            columns[radius..]
                .iter_mut()
                .zip(row(top))
                .for_each(|(sum, &shade)| *sum -= u16::from(shade));
        }
        Self { shades, ..*self }
    }

    pub fn has(&self, Point(x, y): Point) -> bool {
        x >= 0.0 && y >= 0.0 && x <= self.width as f32 && y <= self.height as f32
    }

    /// Interpolated. Beyond the picture, its edge goes on.
    #[inline(always)]
    pub fn at(&self, Point(x, y): Point) -> f32 {
        // In 256ths of a pixel.
        let fixed = |value: f32, length: usize| {
            ((value * 256.0) as i32).saturating_sub(128).min(256 * length as i32 - 257).max(0)
                as usize
        };
        let (x, y) = (fixed(x, self.width), fixed(y, self.height));
        let across = |start: usize| match self.shades.get(start..start + 2) {
            Some(&[left, right]) => {
                usize::from(left) * (256 - (x & 255)) + usize::from(right) * (x & 255)
            }
            _ => 0,
        };
        let start = (y >> 8) * self.width + (x >> 8);
        (across(start) * (256 - (y & 255)) + across(start + self.width) * (y & 255)) as i32 as f32
            / 65536.0
    }
}
