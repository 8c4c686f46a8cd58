//! Telling a player's digits from the clues on a screen: by their colour, their weight, or the shade of their cells.

use super::{
    glyph::{Contents, Glyph},
    median::median,
    picture::Colour,
};

/// A proper puzzle has at least 17 clues, and a highlight may hide a few of them.
const FEWEST_CLUES: usize = 14;
/// Inks whose tints are nearer than this are the same. A photo's vary more.
const SAME_TINT: f32 = 16.0;
const SAME_TINT_IN_PHOTO: f32 = 50.0;
/// Likewise for their brightness, and for the colours of cells.
const SAME_BRIGHTNESS: f32 = 22.0;
const SAME_PAPER: f32 = 5.0;
/// A digit with less than this share of the ink of another like it is set lighter.
const LIGHTER: f32 = 0.84;
/// Red ink has at least so much more of that tint than grey has.
const RED: f32 = 40.0;
/// A shade in so many boxes is no highlight, which reaches five, and no chequered pattern.
const MOST_BOXES: u32 = 7;

#[derive(Clone, Copy)]
struct Digit<'a> {
    cell: usize,
    value: usize,
    glyph: &'a Glyph,
    paper: Colour,
    is_crossed: bool,
}

#[derive(Default)]
pub struct Entries {
    pub cells: Vec<usize>,
    /// The digits that may be either a clue or an entry.
    pub doubtful: Vec<usize>,
}

/// Those that a chain of like ones joins are one group.
fn grouped<T: Copy>(items: &[T], are_alike: impl Fn(&T, &T) -> bool) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        let is_near = |group: &Vec<T>| group.iter().any(|other| are_alike(item, other));
        let joined =
            groups.extract_if(.., |group| is_near(group)).flatten().chain([*item]).collect();
        groups.push(joined);
    }
    groups
}

/// Of the groups that are large enough to be the clues, the one that measures the least.
fn least<'a>(groups: &[Vec<Digit<'a>>], measure: fn(&Digit) -> f32) -> Vec<Digit<'a>> {
    let enough = groups.iter().map(Vec::len).max().unwrap_or(0).min(FEWEST_CLUES);
    let usual = |group: &&Vec<Digit>| median(group.iter().map(measure));
    let large = groups.iter().filter(|group| group.len() >= enough);
    large.min_by(|one, other| usual(one).total_cmp(&usual(other))).cloned().unwrap_or_default()
}

/// Those that stand out the most, if some are paler.
fn strongest<'a>(digits: &[Digit<'a>]) -> Vec<Digit<'a>> {
    let brightness = |digit: &Digit| digit.glyph.colour.0[0];
    let groups =
        grouped(digits, |one, other| (brightness(one) - brightness(other)).abs() < SAME_BRIGHTNESS);
    least(&groups, |digit| -digit.glyph.colour.distance(digit.paper))
}

/// Those that are bold, if some are not. A 1 has less ink than an 8, so like is held against like.
fn boldest<'a>(digits: &[Digit<'a>]) -> Vec<Digit<'a>> {
    let ink = Colour::median(digits.iter().map(|digit| digit.glyph.colour));
    let weight = |digit: &Digit| digit.glyph.mass / ink.distance(digit.paper);
    let is_lighter = |one: &Digit, other: &Digit| {
        one.value == other.value && weight(one) < LIGHTER * weight(other)
    };
    let is_light = |digit: &Digit| digits.iter().any(|other| is_lighter(digit, other));
    let is_bold = |digit: &Digit| digits.iter().any(|other| is_lighter(other, digit));
    // A digit that appears in one weight only goes by the width of its strokes.
    let stroke = |digit: &Digit| weight(digit) / digit.glyph.outline;
    let light = median(digits.iter().filter(|digit| is_light(digit)).map(stroke));
    let bold = median(digits.iter().filter(|digit| is_bold(digit)).map(stroke));
    let (heavy, rest): (Vec<_>, Vec<_>) = digits.iter().partition(|digit| {
        !is_light(digit) && (is_bold(digit) || 2.0 * stroke(digit) > light + bold)
    });
    if heavy.len() < FEWEST_CLUES && rest.len() > heavy.len() { rest } else { heavy }
}

fn by_ink(digits: &[Digit], is_exact: bool) -> Entries {
    let reach = if is_exact { SAME_TINT } else { SAME_TINT_IN_PHOTO };
    let tints =
        grouped(digits, |one, other| one.glyph.colour.tint_distance(other.glyph.colour) < reach);
    let plainest = least(&tints, |digit| digit.glyph.colour.tint_distance(Colour::GREY));
    let mut clues = plainest.clone();
    // A few digits in another colour may only be marked as wrong.
    for narrowed in if is_exact { &[strongest, boldest][..] } else { &[] } {
        if clues.len() + 4 >= digits.len() {
            let (crossed, clear): (Vec<_>, Vec<_>) = clues.iter().partition(|clue| clue.is_crossed);
            clues = [narrowed(&clear), crossed].concat();
        }
    }
    let others: Vec<_> =
        digits.iter().filter(|digit| clues.iter().all(|clue| clue.cell != digit.cell)).collect();

    // A highlight hides what a digit is, if it swaps light for dark or gives every 7 a colour of its own.
    let is_dark = |digit: &Digit| digit.glyph.colour.0[0] < digit.paper.0[0];
    let is_swapped = |digit: &Digit| clues.iter().all(|clue| is_dark(clue) != is_dark(digit));
    let is_swapping_a_style = others.iter().filter(|digit| is_swapped(digit)).count() > 9;
    let is_picked_out = |digit: &Digit| {
        let mut groups =
            tints.iter().filter(|group| group.iter().any(|own| own.value == digit.value));
        let is_all_alike = |group: &Vec<Digit>| {
            group.len() > 2 && group.iter().all(|own| own.value == digit.value)
        };
        groups.next().is_some_and(is_all_alike) && groups.next().is_none()
    };
    // So does a JPEG, where the colour of a cursor runs into the digit under it.
    let ink = Colour::median(clues.iter().map(|clue| clue.glyph.colour));
    let is_stained = |digit: &Digit| {
        let colour = digit.glyph.colour;
        let stain = Colour([ink.0[0], digit.paper.0[1], digit.paper.0[2]]);
        let is_alone =
            digits.iter().filter(|own| own.glyph.colour.tint_distance(colour) < reach).count() == 1;
        is_alone && colour.distance_from_blend(ink, stain) < reach
    };
    let (hidden, entered): (Vec<&Digit>, Vec<_>) = others.into_iter().partition(|digit| {
        is_picked_out(digit) || is_stained(digit) || (is_swapped(digit) && !is_swapping_a_style)
    });
    // Under a line, neither the brightness nor the weight of a digit can be measured.
    let is_by_tint = entered.iter().all(|digit| !plainest.iter().any(|own| own.cell == digit.cell));
    let unmeasured = clues.iter().filter(|clue| clue.is_crossed && !is_by_tint);
    Entries {
        cells: entered.iter().map(|digit| digit.cell).collect(),
        doubtful: hidden.into_iter().chain(unmeasured).map(|digit| digit.cell).collect(),
    }
}

/// Where clues have a shade of their own: the cells that have it, and the cells that are plain.
fn shades(cells: &[Contents], values: &[usize], ink: Colour) -> Option<[Vec<usize>; 2]> {
    let all: Vec<_> = (0..cells.len()).collect();
    let mut groups =
        grouped(&all, |&one, &other| cells[one].paper.distance(cells[other].paper) < SAME_PAPER);
    let boxes = |group: &Vec<usize>| {
        group.iter().fold(0_u32, |all, cell| all | 1 << (cell / 27 * 3 + cell % 9 / 3))
    };
    groups.retain(|group| boxes(group).count_ones() >= MOST_BOXES);
    let is_full = |group: &Vec<usize>| group.iter().all(|&cell| values[cell] != 0);
    let contrast = |group: &Vec<usize>| cells[group[0]].paper.distance(ink);
    // On a board that is filled in, the shade that is nearer to the ink is the clues'.
    groups.sort_by(|one, other| {
        is_full(other).cmp(&is_full(one)).then(contrast(one).total_cmp(&contrast(other)))
    });
    let [shaded, plain] = groups.try_into().ok()?;
    let is_played = plain.iter().any(|&cell| values[cell] != 0);
    (is_full(&shaded) && shaded.len() >= FEWEST_CLUES && is_played).then_some([shaded, plain])
}

/// The cells whose digits are red, unless they are so many that red is the usual ink.
pub fn marked_red(cells: &[Contents], values: &[usize]) -> Vec<usize> {
    let is_red = |glyph: &Glyph| glyph.colour.0[1] > Colour::GREY.0[1] + RED;
    let red: Vec<_> = (0..cells.len())
        .filter(|&cell| values[cell] != 0 && cells[cell].glyph.as_ref().is_some_and(is_red))
        .collect();
    if red.len() < FEWEST_CLUES { red } else { Vec::new() }
}

/// Takes the typed digit in each cell, or 0. Without `is_exact`, as in a photo of a screen, only colour counts.
pub fn entries(cells: &[Contents], values: &[usize], is_exact: bool) -> Entries {
    let filled = || (0..cells.len()).filter(|&cell| values[cell] != 0);
    let digit = |cell: usize| {
        let Contents { paper, ref glyph, is_crossed, .. } = cells[cell];
        Some(Digit { cell, value: values[cell], glyph: glyph.as_ref()?, paper, is_crossed })
    };
    let digits: Vec<_> = filled().filter_map(digit).collect();
    let mut entries = by_ink(&digits, is_exact);
    if !is_exact {
        return entries;
    }
    if !entries.cells.is_empty() {
        entries.doubtful.extend(filled().filter(|&cell| cells[cell].glyph.is_none()));
    }
    let ink = Colour::median(digits.iter().map(|digit| digit.glyph.colour));
    let Some([shaded, plain]) = shades(cells, values, ink) else { return entries };

    // A highlight may cover the shade. Then the ink decides, if it agrees with the shades elsewhere.
    let covered = || filled().filter(|cell| !shaded.contains(cell) && !plain.contains(cell));
    let on_plain = filled().filter(|cell| plain.contains(cell));
    if on_plain.clone().all(|cell| entries.cells.contains(&cell)) {
        entries.cells.retain(|cell| !shaded.contains(cell));
        return entries;
    }
    let is_like_an_empty_cell = |&cell: &usize| {
        let mut empty = cells.iter().zip(values).filter(|own| *own.1 == 0);
        empty.any(|own| own.0.paper.distance(cells[cell].paper) < SAME_PAPER)
    };
    Entries {
        cells: on_plain.chain(covered().filter(is_like_an_empty_cell)).collect(),
        doubtful: covered().collect(),
    }
}
