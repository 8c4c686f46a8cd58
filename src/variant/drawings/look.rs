//! Colours, widths and dashes, as they are on paper. The element's style sheet swaps each
//! [`Tone`] for one that suits its colour scheme.

use super::Colour;

pub const fn rgb(hex: u32) -> Colour {
    Colour((hex << 8 | 0xff).to_be_bytes())
}

pub const INK: Colour = rgb(0x1b1f27);
pub const ENTRY: Colour = rgb(0x1d55c4);
pub const LINE: Colour = rgb(0xb4bac5);

/// The colour of a kind of rule, and what it is called in English.
#[derive(Clone, Copy)]
pub struct Hue(pub Colour, pub &'static str);

pub const GREY: Hue = Hue(rgb(0x808690), "grey");
pub const BLUE: Hue = Hue(rgb(0x1aa3e8), "blue");
pub const ORANGE: Hue = Hue(rgb(0xf07f3c), "orange");
pub const GREEN: Hue = Hue(rgb(0x22b544), "green");
pub const YELLOW: Hue = Hue(rgb(0xc9a800), "yellow");

/// How much of its hue a pale tone has, in percent. Digits can still be read on it.
pub const PALE: u16 = 42;
/// A hue has a channel at least so far from white.
const LEAST_INK: i32 = 160;

/// So many percent of a colour, on paper.
pub fn mixed(colour: Colour, paper: Colour, percent: u16) -> Colour {
    let share = |channel: u8, percent| u16::from(channel) * percent;
    let sum = |place: usize| share(colour.0[place], percent) + share(paper.0[place], 100 - percent);
    Colour([0, 1, 2, 3].map(|place| sum(place).div_ceil(100) as u8))
}

/// A setter's colour as a hue. A light one is moved away from white, or its pale tone would not show.
pub fn deepened(colour: Colour) -> Colour {
    let inks = colour.on_paper().map(|channel| 255 - channel);
    let most = inks.into_iter().fold(1, i32::max);
    let [red, green, blue] = inks.map(|ink| (255 - ink * most.max(LEAST_INK) / most) as u8);
    Colour([red, green, blue, u8::MAX])
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Clear,
    /// The hue of the rule's kind: as it is, mixed with the paper, and as a faint wash.
    Full,
    Pale,
    Tint,
    Ink,
    Paper,
    /// These two stay as they are in any scheme, as the dots that are named after them must.
    White,
    Black,
}

use Tone::{Black, Clear, Full, Ink, Pale, Paper, Tint, White};

impl Tone {
    pub fn name(self) -> &'static str {
        ["clear", "full", "pale", "tint", "ink", "paper", "white", "black"][self as usize]
    }

    pub fn colour(self, hue: Colour) -> Option<Colour> {
        Some(match self {
            Clear => return None,
            Full => hue,
            Pale => mixed(hue, Colour::WHITE, PALE),
            Tint => hue.with_opacity(51),
            Ink => INK,
            Paper | White => Colour::WHITE,
            Black => Colour::BLACK,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Look {
    pub fill: Tone,
    pub stroke: Tone,
    pub width: i32,
    pub dashes: &'static [i32],
}

pub const fn filled(fill: Tone) -> Look {
    Look { fill, stroke: Clear, width: 0, dashes: &[] }
}

pub const fn stroked(stroke: Tone, width: i32) -> Look {
    Look { fill: Clear, stroke, width, dashes: &[] }
}

/// A dash that shows as a dot. rsvg-convert would leave out one with no length at all.
pub const DOT: i32 = 5;

pub const SOLID: Look = filled(Pale);
pub const THIN: Look = stroked(Full, 45);
pub const RIM: Look = stroked(Full, 20);
pub const RING: Look = Look { fill: Paper, ..THIN };
pub const DASHED: Look = Look { dashes: &[50, 90], ..stroked(Ink, 25) };
pub const DOTTED: Look = Look { dashes: &[DOT, 95], ..stroked(Ink, 45) };
