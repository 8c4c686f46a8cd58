//! Whether a colour is what a sentence calls it.

use crate::variant::clue::colour_name;
use crate::variant::{drawings::Colour, kind::Kind};

/// Each name's hue in degrees, and how far from it setters still use that name.
const HUES: [(&str, i32, i32); 11] = [
    ("red", 0, 22),
    ("orange", 30, 20),
    ("peach", 25, 22),
    ("brown", 28, 22),
    ("yellow", 52, 16),
    ("green", 115, 55),
    ("teal", 172, 28),
    ("blue", 210, 38),
    ("lavender", 265, 35),
    ("purple", 278, 42),
    ("pink", 315, 45),
];
/// With less than this between its channels, a colour is a grey.
const LEAST_CHROMA: i32 = 24;

fn hue(colour: Colour) -> Option<i32> {
    let [red, green, blue, _] = colour.0.map(i32::from);
    let highest = red.max(green).max(blue);
    let chroma = highest - red.min(green).min(blue);
    let (start, rise) = match highest {
        _ if chroma < LEAST_CHROMA => return None,
        _ if highest == red => (360, green - blue),
        _ if highest == green => (120, blue - red),
        _ => (240, red - green),
    };
    Some((start + 60 * rise / chroma) % 360)
}

fn degrees_between(one: i32, other: i32) -> i32 {
    let turn = (one - other).abs();
    turn.min(360 - turn)
}

/// How badly a name suits a colour. `None` if nobody would call it that.
pub fn distance(name: &str, colour: Colour) -> Option<i32> {
    let lightness = colour.on_paper()[1];
    match (name, hue(colour)) {
        _ if colour.is_white() => (name == "white").then_some(0),
        ("shaded", _) => Some(0),
        ("black", None) => (lightness < 100).then_some(lightness),
        ("grey", None) => (lightness > 50).then_some(0),
        (_, hue) => {
            let &(_, middle, reach) = HUES.iter().find(|(own, ..)| *own == name)?;
            Some(degrees_between(hue?, middle)).filter(|&off| off <= reach)
        }
    }
}

/// What a solver would call it.
pub fn name_of(colour: Colour) -> &'static str {
    let names = HUES.iter().map(|hue| hue.0).chain(["grey", "black", "white"]);
    let common = names.filter(|name| !matches!(*name, "peach" | "brown" | "lavender"));
    let fitting = common.filter_map(|name| Some((distance(name, colour)?, name)));
    fitting.min_by_key(|(distance, _)| *distance).map_or("grey", |(_, name)| name)
}

/// The colour that a clue keeps. Nothing is lost if a grey one is drawn in our own grey.
pub fn kept_colour(kind: Kind, colour: Option<Colour>) -> Option<Colour> {
    let is_usually_grey = colour_name(kind).is_none_or(|name| name == "grey");
    colour.filter(|&colour| !colour.is_white() && (hue(colour).is_some() || !is_usually_grey))
}

/// Whether a solver would take them for one colour.
pub fn are_alike(one: Colour, other: Colour) -> bool {
    let (first, second) = (one.on_paper(), other.on_paper());
    let is_near = (0..3).all(|channel| (first[channel] - second[channel]).abs() <= 56);
    is_near && one.is_white() == other.is_white() && have_one_hue(one, other)
}

/// Whether they differ at most in how light they are, as a bulb and its line may.
pub fn have_one_hue(one: Colour, other: Colour) -> bool {
    match (hue(one), hue(other)) {
        (Some(one), Some(other)) => degrees_between(one, other) <= 12,
        (one, other) => one == other,
    }
}
