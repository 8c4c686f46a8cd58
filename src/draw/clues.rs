//! How each kind of rule is drawn, as solvers are used to seeing it.

use super::{
    geometry::{Places, Point, SIDES, along, centre_of, middle_of, places_of, plus, towards},
    look::{DASHED, DOT, DOTTED, Look, RIM, RING, THIN, Tone, deepened, filled, rgb, stroked},
    outside::Outside,
    pen::Pen,
};
use crate::{
    variant::{
        drawings::{Colour, Drawing, Figure, place_of},
        kind::Kind,
        layout::Layout,
        meaning::{diagonal, windows},
        puzzle::Puzzle,
        rule::Rule,
    },
    words::{numeral, symbol},
};
use alloc::{string::String, vec::Vec};

const SOLID: Look = filled(Tone::Pale);

/// The colour of a kind of rule, and what it is called in English.
#[derive(Clone, Copy)]
struct Hue(Colour, &'static str);

const GREY: Hue = Hue(rgb(0x808690), "grey");
const BLUE: Hue = Hue(rgb(0x1aa3e8), "blue");
const ORANGE: Hue = Hue(rgb(0xf07f3c), "orange");
const GREEN: Hue = Hue(rgb(0x22b544), "green");
const YELLOW: Hue = Hue(rgb(0xc9a800), "yellow");
/// Extra regions take these in turn.
const AREA_HUES: [Hue; 4] = [GREY, BLUE, ORANGE, GREEN];

/// A kind's hue, and the look of its line. No two kinds have both the same width and the same dashes,
/// unless their ends differ.
fn style_of(kind: Kind) -> (Hue, Look) {
    let (hue, width, dashes): (_, _, &[i32]) = match kind {
        Kind::Thermometer => (GREY, 300, &[]),
        Kind::SlowThermometer => (Hue(rgb(0xd08a2e), "brown"), 300, &[]),
        Kind::Palindrome => (GREY, 200, &[]),
        Kind::Renban => (Hue(rgb(0xd63fd6), "pink"), 340, &[]),
        Kind::Whispers => (GREEN, 260, &[]),
        Kind::RegionSum => (BLUE, 140, &[]),
        Kind::Entropic => (ORANGE, 200, &[300, 300]),
        Kind::Modular => (Hue(rgb(0x12a594), "teal"), 200, &[DOT, 245]),
        Kind::Nabner => (YELLOW, 160, &[300, 250, DOT, 245]),
        Kind::Zipper => (Hue(rgb(0x8257f0), "purple"), 120, &[80, 170]),
        Kind::Between => (GREY, 120, &[]),
        Kind::DoubleArrow => (Hue(rgb(0xd6336c), "crimson"), 80, &[200, 140]),
        Kind::Lockout => (Hue(rgb(0x4263eb), "dark blue"), 140, &[]),
        Kind::ParityLine => (Hue(rgb(0xf03e3e), "red"), 160, &[500, 250]),
        Kind::RisingDiagonal | Kind::FallingDiagonal | Kind::RowIndexer => (BLUE, 0, &[]),
        Kind::ColumnIndexer => (ORANGE, 0, &[]),
        Kind::BoxIndexer | Kind::Windoku => (GREEN, 0, &[]),
        Kind::MagicSquare => (YELLOW, 0, &[]),
        _ => (GREY, 0, &[]),
    };
    (hue, Look { dashes, ..stroked(Tone::Pale, width) })
}

/// The colour of a kind's line or of its cells, if it is known by that.
pub fn colour_name(kind: Kind) -> Option<&'static str> {
    use Kind::{BoxIndexer, ColumnIndexer, MagicSquare, RowIndexer};
    let (Hue(_, name), line) = style_of(kind);
    (line.width > 0 || matches!(kind, RowIndexer | ColumnIndexer | BoxIndexer | MagicSquare))
        .then_some(name)
}

/// The cells that a rule is drawn on or looks along, from its start.
pub fn cells_of(rule: &Rule, layout: Layout) -> Vec<usize> {
    match rule.kind {
        Kind::RisingDiagonal => diagonal(layout, true),
        Kind::FallingDiagonal => diagonal(layout, false),
        Kind::Windoku => windows(layout).concat(),
        _ => rule.cells.clone(),
    }
}

pub const UPPERMOST: usize = 3;

/// Areas lie lowest, then broad lines, then the others, and last what is thin.
pub fn level_of(kind: Kind) -> usize {
    use Kind::*;
    match kind {
        Windoku | ExtraRegion | Clone | MagicSquare | Minimum | Maximum => 0,
        RowIndexer | ColumnIndexer | BoxIndexer => 0,
        Odd | Even | Thermometer | SlowThermometer | Palindrome => 1,
        Cage | SumCage | Arrow | Restricted => UPPERMOST,
        _ => 2,
    }
}

pub struct Clue<'a> {
    rule: &'a Rule,
    /// All the rules of the puzzle, and this one's place among them.
    rules: &'a [Rule],
    index: usize,
    /// How many of its kind come before it.
    number: usize,
    layout: Layout,
    uses_letters: bool,
    pub hue: Colour,
    /// Below the lines of the grid.
    under: Pen,
    /// Above them, for what stands on them.
    over: Pen,
}

/// A rule's clue as a setter might have drawn it, for where it is shown and not checked.
pub fn drawings_of(puzzle: &Puzzle, index: usize) -> Vec<Drawing> {
    let drawn = Clue::of(puzzle.rules(), index, puzzle.layout(), true).drawn();
    // An area's rim would pass for a cage.
    let is_rim = |drawing: &Drawing| drawing.figure == Figure::Cage && !drawing.is_dashed;
    drawn.into_iter().map(|(drawing, _)| drawing).filter(|drawing| !is_rim(drawing)).collect()
}

impl<'a> Clue<'a> {
    pub fn of(rules: &'a [Rule], index: usize, layout: Layout, uses_letters: bool) -> Self {
        let rule = &rules[index];
        let number = rules[..index].iter().filter(|other| other.kind == rule.kind).count();
        let Hue(hue, _) = match rule.kind {
            Kind::ExtraRegion => AREA_HUES[number % AREA_HUES.len()],
            kind => style_of(kind).0,
        };
        let hue = rule.color.map_or(hue, deepened);
        let (under, over) = (Pen::new(hue, false), Pen::new(hue, true));
        Self { rule, rules, index, number, layout, uses_letters, hue, under, over }
    }

    pub fn drawn(mut self) -> Vec<(Drawing, Look)> {
        self.draw();
        self.under.drawn.append(&mut self.over.drawn);
        self.under.drawn
    }

    fn points(&self, cells: &[usize]) -> Vec<Point> {
        cells.iter().map(|&cell| middle_of(self.layout, cell)).collect()
    }

    fn value(&self) -> String {
        self.rule.value.map(numeral).unwrap_or_default()
    }

    fn digits(&self, digits: &[usize], gap: &str) -> String {
        let mut text = String::new();
        for &digit in digits {
            text += if text.is_empty() { "" } else { gap };
            text += &if self.uses_letters { symbol(digit as u8).into() } else { numeral(digit) };
        }
        text
    }

    fn draw(&mut self) {
        use Kind::*;
        let (kind, points) = (self.rule.kind, self.points(&cells_of(self.rule, self.layout)));
        let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return };
        let centre = centre_of(&points);
        if style_of(kind).1.width > 0 {
            self.under.line(&points, style_of(kind).1);
        }
        if matches!(kind, Whispers | Lockout) {
            self.label_line(&points);
        }
        let under = &mut self.under;
        match kind {
            DisjointGroups | AntiKnight | AntiKing | NonConsecutive => {}
            NegativeDifference | NegativeRatio | NegativeXv => {}
            // The line is all that these have.
            Palindrome | Renban | Whispers | RegionSum | Entropic | Modular | Nabner => {}
            ParityLine => {}
            Thermometer => under.circle(first, 390, SOLID),
            SlowThermometer => under.circle(first, 340, RING),
            Zipper if points.len() % 2 == 1 => under.circle(points[points.len() / 2], 260, SOLID),
            Zipper => {}
            Between | DoubleArrow => {
                [first, last].iter().for_each(|&end| under.circle(end, 400, RING))
            }
            Lockout => [first, last].iter().for_each(|&end| under.diamond(end, 650, RING)),
            Arrow => self.arrow(points),
            RisingDiagonal | FallingDiagonal => {
                under.line(&[towards(first, last, -680), towards(last, first, -680)], THIN)
            }
            Windoku | ExtraRegion => self.area(&points, RIM),
            MagicSquare => self.area(&points, THIN),
            Clone => self.clones(&points),
            Cage => self.cage(&points, DASHED),
            SumCage => self.cage(&points, DOTTED),
            Difference => self.dot(centre, Tone::White, Tone::Black),
            Ratio => self.dot(centre, Tone::Black, Tone::White),
            Xv => {
                self.over.circle(centre, 160, filled(Tone::Paper));
                self.over.text(centre, if self.rule.value == Some(10) { "X" } else { "V" }, 380);
            }
            GreaterThan => {
                self.over.circle(centre, 140, filled(Tone::Paper));
                self.over.chevron(towards(centre, last, 80), first, 210, stroked(Tone::Ink, 45));
            }
            Quadruple => self.quadruple(centre),
            Odd => points.iter().for_each(|&point| under.circle(point, 380, SOLID)),
            Even => points.iter().for_each(|&point| under.square(point, 720, SOLID)),
            CountingCircles => points.iter().for_each(|&point| under.circle(point, 410, THIN)),
            Minimum | Maximum => self.extremes(&points),
            Restricted => self.restricted(&points),
            RowIndexer | ColumnIndexer | BoxIndexer => {
                points.iter().for_each(|&point| self.indexer(point))
            }
            LittleKiller | Sandwich | XSum | Skyscraper => self.outside(),
        }
    }

    /// Lines of one kind look alike, so each shows its number if their numbers differ.
    fn label_line(&mut self, points: &[Point]) {
        let value_of = |rule: &Rule| rule.value_or_default(self.layout.0);
        let (kind, value) = (self.rule.kind, value_of(self.rule));
        if self.rules.iter().any(|other| other.kind == kind && value_of(other) != value) {
            let place = centre_of(&points[..points.len().min(2)]);
            self.over.circle(place, 150, RING);
            self.over.text(place, &numeral(value), 240);
        }
    }

    fn area(&mut self, points: &[Point], rim: Look) {
        points.iter().for_each(|&point| self.under.shade(point));
        self.under.add(Drawing::cage(&places_of(points), "", None), rim);
    }

    fn clones(&mut self, points: &[Point]) {
        let letter = String::from(char::from(b'a' + (self.number % 26) as u8));
        for points in [points, &self.points(&self.rule.extra)] {
            self.area(points, RIM);
            let last = points.iter().max_by_key(|&&point| place_of(point));
            self.under.text(plus(last.copied().unwrap_or_default(), [350, 330]), &letter, 240);
        }
    }

    fn cage(&mut self, points: &[Point], look: Look) {
        self.under.add(Drawing::cage(&places_of(points), &self.value(), None), look);
    }

    fn arrow(&mut self, mut shaft: Vec<Point>) {
        let root = middle_of(self.layout, self.rule.root(self.layout));
        shaft.insert(0, towards(root, shaft[0], 400));
        let (last, before) = (shaft[shaft.len() - 1], shaft[shaft.len() - 2]);
        shaft.push(towards(last, before, -200));
        self.under.arrow(shaft, 240);
        let bulb = self.points(&self.rule.extra);
        if let [middle] = bulb[..] {
            return self.under.circle(middle, 400, RING);
        }
        // A narrower line on a broad one leaves an outline, whichever way the bulb runs.
        self.under.line(&bulb, stroked(Tone::Full, 840));
        self.under.line(&bulb, stroked(Tone::Paper, 750));
    }

    fn dot(&mut self, centre: Point, fill: Tone, writing: Tone) {
        let size = self.layout.0;
        let is_usual = Some(self.rule.value_or_default(size)) == self.rule.kind.usual_value(size);
        let look = Look { fill, ..stroked(Tone::Ink, 30) };
        self.over.circle(centre, if is_usual { 120 } else { 170 }, look);
        if !is_usual {
            self.over.add(Drawing::text(centre, &self.value(), 240), filled(writing));
        }
    }

    fn quadruple(&mut self, centre: Point) {
        let digits = &self.rule.extra;
        self.over.circle(centre, 290, RING);
        if digits.len() <= 2 {
            return self.over.text(centre, &self.digits(digits, " "), 220);
        }
        for (row, down) in digits.chunks(digits.len().div_ceil(2)).zip([-110, 110]) {
            self.over.text(plus(centre, [0, down]), &self.digits(row, " "), 220);
        }
    }

    /// A chevron towards each neighbour that has no such mark, which opens to the greater digit.
    fn extremes(&mut self, points: &[Point]) {
        let (kind, layout) = (self.rule.kind, self.layout);
        let (tip, from) = if kind == Kind::Maximum { (450, 0) } else { (350, 1000) };
        let kin = self.rules.iter().filter(|rule| rule.kind == kind).flat_map(|rule| &rule.cells);
        let marked = Places::of(&kin.map(|&cell| layout.position(cell)).collect::<Vec<_>>());
        for &middle in points {
            self.under.shade(middle);
            for side in SIDES {
                let other = place_of(plus(middle, side));
                if layout.cell(other).is_some() && !marked.has(other) {
                    self.under.chevron(
                        along(middle, side, tip),
                        along(middle, side, from),
                        130,
                        THIN,
                    );
                }
            }
        }
    }

    fn restricted(&mut self, points: &[Point]) {
        let text = self.digits(&self.rule.extra, if self.uses_letters { "" } else { " " });
        let height = 240.min(1500 / text.len().max(1) as i32);
        points.iter().for_each(|&point| self.under.text(plus(point, [0, 360]), &text, height));
    }

    /// The sign in the corner shows along what the cell points. It is drawn, since fonts differ.
    fn indexer(&mut self, middle: Point) {
        self.under.shade(middle);
        let (corner, look) = (plus(middle, [340, -330]), stroked(Tone::Ink, 22));
        let way = match self.rule.kind {
            Kind::RowIndexer => SIDES[0],
            Kind::ColumnIndexer => SIDES[1],
            _ => return self.under.text(corner, "#", 260),
        };
        let ends = [110, -110].map(|share| along(corner, way, share));
        self.under.line(&ends, look);
        ends.iter().for_each(|&end| self.under.chevron(end, corner, 75, look));
    }

    fn outside(&mut self) {
        let Outside { middle, way, aside } = Outside::of(self.rules, self.index, self.layout);
        let value = self.value();
        let height = match self.rule.kind {
            Kind::LittleKiller => {
                self.over.arrow([200, 380].map(|share| along(middle, way, share)).into(), 150);
                return match aside {
                    Some(aside) => {
                        self.over.text(along(along(middle, aside, 330), way, -140), &value, 310)
                    }
                    None => self.over.text(along(middle, way, -50), &value, 380),
                };
            }
            Kind::XSum => {
                self.over.circle(middle, 330, RING);
                360
            }
            Kind::Skyscraper => {
                self.over.square(middle, 560, RING);
                380
            }
            _ => 450,
        };
        self.over.text(middle, &value, height);
    }
}
