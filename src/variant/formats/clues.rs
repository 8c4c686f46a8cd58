//! A rule's clue as drawings, for when it is shown and not checked.

use crate::variant::{
    drawings::{Colour, Drawing, middle_of},
    kind::Form,
    puzzle::Puzzle,
};
use crate::words::numeral;
use alloc::vec::Vec;

const GREY: Colour = Colour([204, 204, 204, 255]);

pub fn drawings_of(puzzle: &Puzzle, index: usize) -> Vec<Drawing> {
    let (rule, layout) = (&puzzle.rules()[index], puzzle.layout());
    let places: Vec<_> = rule.all_cells().iter().map(|&cell| layout.position(cell)).collect();
    let label = rule.value.map(numeral).unwrap_or_default();
    let drawing = match (rule.kind.form(), rule.entrance(layout)) {
        (_, Some((place, _))) => Drawing::text(middle_of(place), &label, 450),
        (Form::Line, _) => {
            Drawing::line(places.into_iter().map(middle_of).collect(), Some(GREY), 200)
        }
        _ => Drawing::cage(&places, &label, Some(Colour::BLACK)),
    };
    [drawing].into_iter().filter(Drawing::is_visible).collect()
}

pub fn colour_name(kind: crate::variant::kind::Kind) -> Option<&'static str> {
    (kind.form() == Form::Line).then_some("grey")
}
