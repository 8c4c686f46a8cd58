//! Reading each cell of a grid, whichever way up it lies.

use super::{
    glyph::Glyph,
    grey::Grey,
    mesh::Mesh,
    network::{
        BLANK, CELLS, DRAWINGS, HANDWRITING, Look, NOTED, OTHER, Odds, TURNED, WRITTEN, classify,
    },
    picture::Picture,
    point::Point,
    view::{CloseUp, View, WHOLE, contrast_in, view_of},
};

/// The network was trained on the first. A cell that it is not sure of gets the others too.
const VIEWS: [View; 6] = [
    (WHOLE, 0.0, 0.0),
    (1.02, 0.0, 0.0),
    (1.1, 0.05, 0.04),
    (1.1, -0.05, -0.04),
    (1.2, 0.04, -0.05),
    (1.2, -0.04, 0.05),
];
/// Likewise for the closer look, as changes to the view that the digit fills.
const CLOSE_VIEWS: [View; 5] = [
    (1.0, 0.0, 0.0),
    (0.9, 0.01, 0.01),
    (1.1, -0.01, -0.01),
    (0.95, -0.015, 0.015),
    (1.05, 0.015, -0.015),
];
const SURE: f32 = 0.995;
/// A written digit that is so likely needs no closer look, which would only cost time.
const PLAIN: f32 = 0.999;
/// A cell whose reading is less likely than this is doubtful.
const LIKELY: f32 = 0.9;
/// A colour whose contrast in a cell is below this is noise, or a tint.
const VIVID: f32 = 6.0;

const BY_HAND: core::ops::Range<usize> = WRITTEN + 1..TURNED + 1;

/// A digit that is lower than this share of the board's usual height is a pencil mark, and one above the second is not.
const MARK_HEIGHT: f32 = 0.6;
const DIGIT_HEIGHT: f32 = 0.78;

/// What the networks make of a cell.
pub struct Seen {
    pub odds: Odds,
    pub drawings: [f32; DRAWINGS],
    /// Whether two ways of looking at it disagree.
    pub is_disputed: bool,
}

impl Seen {
    /// For a cell that is known to hold a written digit.
    pub fn as_written(picture: &Picture, corners: [Point; 4], is_ink_dark: bool) -> Self {
        let closer = Page { picture: &picture.grey, is_ink_dark }.look_closer(corners);
        let odds = core::array::from_fn(|class| {
            if BY_HAND.contains(&class) { closer[class] + closer[class - WRITTEN] } else { 0.0 }
        });
        Self { odds, drawings: [0.0; DRAWINGS], is_disputed: false }
    }

    /// Or 0.
    pub fn digit(&self) -> usize {
        best(&self.odds).0
    }

    pub fn is_doubtful(&self) -> bool {
        self.is_disputed || best(&self.odds).1 < LIKELY
    }

    pub fn is_noted(&self) -> bool {
        self.digit() == 0 && self.odds[NOTED] > self.odds[0]
    }

    pub fn take_for(&mut self, class: usize, is_disputed: bool) {
        self.odds = core::array::from_fn(|own| f32::from(own == class));
        self.is_disputed = is_disputed;
    }

    /// Takes note that the cell's middle has no ink of its own. A line there may yet hide a digit of the same colour.
    pub fn weigh_bareness(&mut self) {
        if self.digit() == 0 && empty(&self.odds) > 0.5 {
            self.odds[1..NOTED].fill(0.0);
            (self.odds, self.is_disputed) = (normalised(self.odds), false);
        }
    }

    /// Holds the cell's ink against the usual height of the board's digits, which one cell alone cannot show.
    pub fn weigh_size(&mut self, glyph: &Glyph, usual: f32) {
        let ((digit, likelihood), height) = (best(&self.odds), glyph.height / usual);
        if digit != 0 && height < MARK_HEIGHT {
            self.take_for(NOTED, by_hand(&self.odds) > 0.5 || height > 0.9 * MARK_HEIGHT);
        } else if glyph.is_single
            && height > DIGIT_HEIGHT
            && (digit == 0 || likelihood < SURE || self.is_disputed)
        {
            let alone =
                Page { picture: &glyph.alone, is_ink_dark: false }.look(glyph.frame, VIEWS[0]).odds;
            let (own, own_likelihood) = best(&alone);
            if own != 0 && own_likelihood > LIKELY {
                self.is_disputed = digit != 0 && digit != own && likelihood > 0.5;
                self.odds = alone;
            }
        } else if digit != 0 && height < DIGIT_HEIGHT && by_hand(&self.odds) < 0.5 {
            self.is_disputed |= height < 1.1 * MARK_HEIGHT;
        }
        // What is as high as the digits and was not read as one may have been missed.
        let is_drawn_on = self.drawings.iter().any(|&own| own > 0.5);
        self.is_disputed |=
            self.digit() == 0 && glyph.is_roughly_single && height > DIGIT_HEIGHT && !is_drawn_on;
    }
}

/// The picture, as the networks look at it.
struct Page<'a> {
    picture: &'a Grey,
    is_ink_dark: bool,
}

impl Page<'_> {
    fn look(&self, corners: [Point; 4], view: View) -> Look {
        classify(&CELLS, &view_of(self.picture, corners, view, self.is_ink_dark))
    }

    fn look_closer(&self, corners: [Point; 4]) -> Odds {
        let close_up = CloseUp::of(self.picture, corners, self.is_ink_dark);
        let look = |view| classify(&HANDWRITING, &close_up.shades(self.picture, view)).odds;
        averaged(look(CLOSE_VIEWS[0]), &CLOSE_VIEWS[1..], &look)
    }
}

fn normalised(odds: Odds) -> Odds {
    let total: f32 = odds.iter().sum();
    odds.map(|own| own / total)
}

/// Takes in the other views, unless the first is sure.
fn averaged(mut odds: Odds, views: &[View], look: &dyn Fn(View) -> Odds) -> Odds {
    for &view in if best(&odds).1 < SURE { views } else { &[] } {
        odds.iter_mut().zip(look(view)).for_each(|(sum, own)| *sum += own);
    }
    normalised(odds)
}

pub fn by_hand(odds: &Odds) -> f32 {
    odds[BY_HAND].iter().sum()
}

/// Blank, or with pencil marks alone.
fn empty(odds: &Odds) -> f32 {
    odds[0] + odds[NOTED]
}

/// The likeliest digit or 0, in print or by hand, and how likely it is.
fn best(odds: &Odds) -> (usize, f32) {
    let of =
        |digit: usize| if digit == 0 { empty(odds) } else { odds[digit] + odds[WRITTEN + digit] };
    let digit = (0..10).max_by(|&one, &other| of(one).total_cmp(&of(other))).unwrap_or(0);
    (digit, of(digit))
}

/// Turns the mesh until the fewest digits lie on their side or their head, and gives the first look at each cell.
fn set_upright(page: &Page, mesh: &mut Mesh) -> Vec<Look> {
    let look = |mesh: &Mesh| -> Vec<Look> {
        (0..81).map(|cell| page.look(mesh.cell(cell / 9, cell % 9), VIEWS[0])).collect()
    };
    let mass = |all: &[Look], classes: core::ops::Range<usize>| {
        all.iter().flat_map(|look| &look.odds[classes.clone()]).sum::<f32>()
    };
    let turned_share = |all: &[Look]| mass(all, TURNED + 1..OTHER) / (mass(all, 1..OTHER) + 2.0);
    let (first, mut all) = (mesh.clone(), look(mesh));
    let mut turns = [1, 2, 3].map(|turns| (turns, mass(&all, TURNED + turns..TURNED + turns + 1)));
    turns.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
    for (turns, _) in turns {
        if turned_share(&all) < 0.1 {
            break;
        }
        let mut own = first.clone();
        (0..turns).for_each(|_| own.turn());
        let odds = look(&own);
        if turned_share(&odds) < turned_share(&all) {
            (*mesh, all) = (own, odds);
        }
    }
    all
}

/// Shares out the odds of the digits anew, mostly by the closer look. Both say whether it is print.
fn combine(odds: &mut Odds, closer: &Odds) {
    let (digits, hand) = (odds[1..=TURNED].iter().sum::<f32>(), by_hand(odds));
    let trust = |share: f32| share + 0.002;
    let (written, printed) = (
        trust(hand / digits) * trust(by_hand(closer)),
        trust(1.0 - hand / digits) * trust(1.0 - by_hand(closer)),
    );
    let hand = written / (written + printed);
    // Both looks are as good at print, and the closer one is far better at handwriting.
    let share = 0.5 * (1.0 - hand) + 0.18 * hand;
    for digit in 1..10 {
        let of = |odds: &Odds| odds[digit] + odds[WRITTEN + digit];
        let own = share * of(odds) + (1.0 - share) * of(closer) * digits;
        (odds[digit], odds[WRITTEN + digit]) = (own * (1.0 - hand), own * hand);
    }
}

/// The colour in which a cell shows more than in its brightness, if there is one.
fn clearer_tint(picture: &Picture, corners: [Point; 4]) -> Option<Page<'_>> {
    let [red, blue] = picture.tints.each_ref().map(|tint| (contrast_in(tint, corners), tint));
    let (contrast, tint) = if red.0 >= blue.0 { red } else { blue };
    (contrast > VIVID && contrast > contrast_in(&picture.grey, corners))
        .then_some(Page { picture: tint, is_ink_dark: false })
}

/// Takes the reading in colour where it is the better, and says whether a person should look.
fn weigh_colour(odds: &mut Odds, in_colour: Odds) -> bool {
    let (is_blank, (digit, likelihood)) = (best(odds).0 == 0, best(&in_colour));
    // A JPEG blurs colour, so only a sure reading of it outweighs another digit.
    if digit != 0 && digit != best(odds).0 && (is_blank || likelihood > SURE) {
        *odds = in_colour;
    }
    !is_blank || (empty(&in_colour) < LIKELY && likelihood < SURE)
}

/// Turns the mesh upright, and reads its 81 cells.
pub fn read(picture: &Picture, mesh: &mut Mesh, is_ink_dark: bool) -> Vec<Seen> {
    let page = Page { picture: &picture.grey, is_ink_dark };
    let looks = set_upright(&page, mesh);
    let all = || looks.iter().map(|look| &look.odds);
    // On a board that is filled in, a digit off the middle is likelier than a pencil mark.
    let surely_empty = |odds: &Odds| odds[BLANK] + f32::from(odds[NOTED] > SURE);
    let empty_weight = (all().map(surely_empty).sum::<f32>() / 16.0).powi(2).clamp(1e-4, 1.0);
    // With so much doubt it is no board, and not worth the time.
    let is_hopeful = all().filter(|odds| best(odds).1 < 0.5).count() < 30;
    let is_written_on = all().map(by_hand).sum::<f32>() > 4.0;
    let look_again = |page: &Page, corners, odds: &mut Odds| {
        if best(odds).1 < SURE {
            // Handwriting is left to the closer look.
            let views = if by_hand(odds) > LIKELY { &[] } else { &VIEWS[1..] };
            *odds = averaged(*odds, views, &|view| page.look(corners, view).odds);
            // By now it is known that the digit is upright.
            odds[TURNED + 1..OTHER].iter_mut().for_each(|own| *own *= 0.1);
            odds[0] *= empty_weight;
            odds[NOTED] *= empty_weight;
            *odds = normalised(*odds);
        }
        let is_plain = odds[BY_HAND].iter().any(|&own| own > PLAIN);
        let may_be_written = by_hand(odds) > if is_written_on { 0.01 } else { 0.5 };
        let (digit, likelihood) = best(odds);
        if (may_be_written && !is_plain) || (digit != 0 && likelihood < LIKELY) {
            combine(odds, &page.look_closer(corners));
        }
    };
    let settle = |seen: &mut Seen, corners| {
        look_again(&page, corners, &mut seen.odds);
        let (digit, likelihood) = best(&seen.odds);
        if (digit == 0 || likelihood < LIKELY)
            && let Some(tint) = clearer_tint(picture, corners)
        {
            let Look { mut odds, drawings } = tint.look(corners, VIEWS[0]);
            look_again(&tint, corners, &mut odds);
            seen.is_disputed = weigh_colour(&mut seen.odds, odds);
            seen.drawings = core::array::from_fn(|own| drawings[own].max(seen.drawings[own]));
        }
    };
    let read_cell = |(cell, &Look { odds, drawings }): (usize, &Look)| {
        let mut seen = Seen { odds, drawings, is_disputed: false };
        if is_hopeful {
            settle(&mut seen, mesh.cell(cell / 9, cell % 9));
        }
        seen
    };
    looks.iter().enumerate().map(read_cell).collect()
}
