//! The ink in a cell, lifted off its background. On a screen that is exact enough to measure its size and colour.

use super::{
    grey::Grey,
    mesh::Mesh,
    picture::{Colour, Picture},
    point::Point,
};

/// The share of a cell's width that is looked at, and the most points across it.
const WINDOW: f32 = 0.94;
const MOST_POINTS: f32 = 64.0;
const POINTS_IN_PHOTO: f32 = 36.0;
/// Ink is at least so far from the paper's colour.
const FAINTEST: f32 = 24.0;
/// The share of full ink from which a point belongs to a stroke, and to its core.
const STROKE: f32 = 0.3;
const CORE: f32 = 0.85;
/// The height that the networks read best, as a share of the cell.
const EASIEST: f32 = 0.55;

/// What a cell shows.
pub struct Contents {
    pub paper: Colour,
    /// `None` if there is no ink in its middle, or if that runs into something else.
    pub glyph: Option<Glyph>,
    /// Whether its middle shows nothing but the paper, and perhaps a line that comes from outside.
    pub is_bare: bool,
    /// Whether such a line had to be taken out, which leaves the glyph's measures rough.
    pub is_crossed: bool,
}

/// Its measures are in pixels.
pub struct Glyph {
    pub height: f32,
    pub colour: Colour,
    /// The area that it covers, times its contrast.
    pub mass: f32,
    /// The length of its edges.
    pub outline: f32,
    /// Whether it stands in the middle in one piece, and is no wider than a digit.
    pub is_single: bool,
    /// The same, but as far off the middle as a hand may put a digit.
    pub is_roughly_single: bool,
    /// Whether it is one line of text, but too wide or too far off the middle for a digit.
    is_note: bool,
    /// It alone, black on white, and the corners there of a cell that would suit it.
    pub alone: Grey,
    pub frame: [Point; 4],
}

/// Takes a patch of ink out of `is_left`, and gives its points.
fn take_patch(is_left: &mut [bool], side: usize, start: usize) -> Vec<usize> {
    let (mut patch, mut done) = (vec![start], 0);
    is_left[start] = false;
    while let Some(&point) = patch.get(done) {
        let near = |own: usize| own.saturating_sub(1)..(own + 2).min(side);
        for other in near(point / side).flat_map(|y| near(point % side).map(move |x| y * side + x))
        {
            if core::mem::take(&mut is_left[other]) {
                patch.push(other);
            }
        }
        done += 1;
    }
    patch
}

/// The points of a square, row by row.
struct Window {
    colours: Vec<Colour>,
    side: usize,
    /// How many pixels lie between two of them.
    step: f32,
}

impl Window {
    /// On a screen each pixel counts once, so that like digits have exactly as much ink.
    fn of(picture: &Picture, corners: [Point; 4], is_screen: bool) -> Self {
        let at = |right, down| Mesh::within(corners, right, down);
        let (across, down) = (at(1.0, 0.5) - at(0.0, 0.5), at(0.5, 1.0) - at(0.5, 0.0));
        let pixels = WINDOW * across.length().min(down.length());
        let step = (pixels / if is_screen { MOST_POINTS } else { POINTS_IN_PHOTO }).ceil().max(1.0);
        let side = ((pixels / step) as usize).max(4);
        let (across, down) = (across / across.length(), down / down.length());
        let Point(x, y) = at(0.5, 0.5) - (across + down) * ((side as f32 * step - 1.0) / 2.0);
        let first = Point(x.floor() + 0.5, y.floor() + 0.5);
        let times = if is_screen { step as usize } else { 1 };
        let colour = |point: usize| {
            let start =
                first + (across * (point % side) as f32 + down * (point / side) as f32) * step;
            let pixel =
                |part: usize| start + across * (part % times) as f32 + down * (part / times) as f32;
            Colour::mean((0..times * times).map(|part| picture.colour_at(pixel(part))))
        };
        Self { colours: (0..side * side).map(colour).collect(), side, step }
    }

    /// How far a point is from the middle, where the edge is nearly 1.
    fn offset(&self, point: usize) -> f32 {
        let of = |place: usize| (2 * place + 1).abs_diff(self.side);
        of(point % self.side).max(of(point / self.side)) as f32 / self.side as f32
    }

    fn within(&self, offset: f32) -> impl Iterator<Item = usize> {
        (0..self.colours.len()).filter(move |&point| self.offset(point) < offset)
    }

    /// The points of the strokes that reach the middle. What touches the edge is a line, a frame or a highlight.
    fn strokes(&self, inks: &[f32]) -> Option<Vec<usize>> {
        let mut is_left: Vec<_> = inks.iter().map(|&ink| ink > STROKE).collect();
        let (edge, mut strokes) = (1.0 - 2.0 / self.side as f32, Vec::new());
        for start in self.within(0.5) {
            if is_left[start] {
                strokes.extend(take_patch(&mut is_left, self.side, start));
            }
        }
        (!strokes.is_empty() && strokes.iter().all(|&point| self.offset(point) < edge))
            .then_some(strokes)
    }

    /// The colour of a line that passes through the cell: the furthest from the paper's that much of its rim has.
    fn line(&self, paper: Colour) -> Option<Colour> {
        let rim = self.within(0.92).filter(|&point| self.offset(point) > 0.8);
        let mut colours: Vec<_> = rim.map(|point| self.colours[point]).collect();
        colours.sort_by(|one, other| other.distance(paper).total_cmp(&one.distance(paper)));
        colours.get(colours.len() / 100).copied()
    }

    /// Against a background of one colour, or of two. Also gives the contrast of full ink, if there is any.
    fn inks(&self, paper: Colour, line: Colour) -> Option<(Vec<f32>, f32)> {
        let distances: Vec<_> =
            self.colours.iter().map(|own| own.distance_from_blend(paper, line)).collect();
        let full = self.within(0.5).map(|point| distances[point]).fold(0.0, f32::max);
        (full > FAINTEST)
            .then(|| (distances.iter().map(|own| (own / full).min(1.0)).collect(), full))
    }

    fn glyph(&self, (inks, full): &(Vec<f32>, f32)) -> Option<Glyph> {
        let side = self.side;
        let strokes = self.strokes(inks)?;

        let (rows, columns) = (
            || strokes.iter().map(|point| point / side),
            || strokes.iter().map(|point| point % side),
        );
        let (top, bottom, left, right) =
            (rows().min()?, rows().max()? + 1, columns().min()?, columns().max()? + 1);
        let (height, width) = ((bottom - top) as f32, (right - left) as f32);
        let middle = Point((left + right) as f32, (top + bottom) as f32) / 2.0;
        let offset = (middle / side as f32 - Point(0.5, 0.5)).length();

        let (mut shades, mut covered, mut outline) = (vec![u8::MAX; side * side], 0.0, 0.0);
        for point in (top - 1..=bottom).flat_map(|y| (left - 1..=right).map(move |x| y * side + x))
        {
            shades[point] = (255.0 * (1.0 - inks[point])) as u8;
            covered += inks[point];
            let slope = |step: usize| inks[point] - inks[point.saturating_sub(step)];
            outline += Point(slope(1), slope(side)).length();
        }
        let is_one_line = (top..bottom).all(|row| rows().any(|own| own == row));
        let is_single = is_one_line && offset < 0.17 && width < 1.05 * height;
        let core = strokes.iter().filter(|&&point| inks[point] > CORE);
        let (half, scale) = (height / EASIEST / 2.0, self.step);
        Some(Glyph {
            height: height * scale,
            colour: Colour::mean(core.map(|&point| self.colours[point])),
            mass: covered * full * scale * scale,
            outline: outline * scale,
            is_single,
            is_roughly_single: is_one_line && offset < 0.3 && width < 1.25 * height,
            is_note: is_one_line && !is_single,
            alone: Grey { width: side, height: side, shades },
            frame: [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|(x, y)| middle + Point(x, y) * half),
        })
    }
}

pub fn contents(picture: &Picture, corners: [Point; 4], is_screen: bool) -> Contents {
    let window = Window::of(picture, corners, is_screen);
    let middle: Vec<_> = window.within(0.8).step_by(7).map(|point| window.colours[point]).collect();
    let paper = Colour::median(middle.into_iter());
    let against = |line: Colour| {
        let inks = window.inks(paper, line);
        let glyph = inks.as_ref().and_then(|inks| window.glyph(inks));
        Contents { paper, glyph, is_bare: inks.is_none(), is_crossed: false }
    };
    let plain = against(paper);
    if plain.is_bare || plain.glyph.is_some() || !is_screen {
        return plain;
    }
    Contents { is_crossed: true, ..against(window.line(paper).unwrap_or(paper)) }
}

/// How high the digits of a board are. Pencil marks may be the more common, so it goes by the tallest few.
/// It is `None` if even those are no higher than what are plainly marks.
pub fn usual_height(cells: &[Contents]) -> Option<f32> {
    let glyphs = || cells.iter().flat_map(|cell| &cell.glyph);
    let mut heights: Vec<_> =
        glyphs().filter(|glyph| glyph.is_single).map(|glyph| glyph.height).collect();
    heights.sort_by(|one, other| other.total_cmp(one));
    let usual = *heights.get((heights.len() / 4).min(7))?;
    let as_high = glyphs().filter(|glyph| (glyph.height / usual - 1.0).abs() < 0.12);
    let (notes, others): (Vec<_>, Vec<_>) = as_high.partition(|glyph| glyph.is_note);
    (3 * notes.len() < others.len()).then_some(usual)
}
