//! Finding, among a puzzle's drawings, the clues of a rule that a sentence has named.

mod hue;
mod paths;

mod picture;

mod lines;
mod marks;
mod outside;

pub use hue::{kept_colour, name_of};
pub use lines::{MOST_STEPS, whole_lines};
pub use picture::{Found, Picture, is_blank};

use super::prose::{Claim, Says, Shape};
use crate::variant::{kind::Kind, rule::Rule};

pub const TURNS: usize = 6;

/// When a claim has its turn. Shapes that are made of others go first, so that a thermometer's bulb
/// is no odd circle. A claim that names no colour gets what the others have left.
pub fn turn_of(claim: &Claim) -> usize {
    let is_vague = usize::from(claim.colours().is_empty());
    match claim.wording.says {
        Says::Rule(_, Shape::Arrow | Shape::Pointer) => 0,
        Says::Rule(_, Shape::Thermometer) => 1 + is_vague,
        Says::Rule(_, Shape::Circled | Shape::Diamonds) => 3,
        _ => TURNS - 2 + is_vague,
    }
}

impl Picture<'_> {
    /// Takes the drawings that fit. `is_alone` says that no other claim could mean the same ones.
    pub fn take(&mut self, claim: &Claim, is_alone: bool) -> Found {
        let (Says::Rule(_, shape), Some(kind)) = (claim.wording.says, claim.kind()) else {
            return Found::default();
        };
        let wanted = picture::Wanted { claim, kind, is_alone };
        let found = match shape {
            Shape::Everywhere => {
                Some(Found { rules: [Rule::new(kind, &[])].into(), ..Found::default() })
            }
            Shape::Unseen => None,
            Shape::Diagonal => Some(self.diagonals(claim.has("2"))),
            Shape::Cage => Some(self.cages(wanted)),
            Shape::Arrow => self.arrows(),
            Shape::Thermometer => self.thermometers(wanted),
            Shape::Circled | Shape::Diamonds => {
                self.lines_with_ends(wanted, shape == Shape::Diamonds)
            }
            Shape::Line(usual) => self.plain_lines(wanted, usual, false),
            Shape::Spotted(usual) => self.plain_lines(wanted, usual, true),
            Shape::Dot(usual) => Some(self.dots(wanted, usual)),
            Shape::Letter(letter, sum) => {
                Some(self.letters(letter, Rule::new(Kind::Xv, &[]).with_value(sum)))
            }
            Shape::Chevron => Some(self.chevrons()),
            Shape::Square => self.magic_squares(wanted),
            Shape::Corner => Some(self.quadruples()),
            Shape::Pointer => Some(self.little_killers()),
            Shape::Outside => is_alone.then(|| self.outside_numbers(kind)),
            Shape::Mark(usual) => Some(self.marks(wanted, usual)),
            Shape::Shading => Some(self.shading(wanted)),
            Shape::Patch => self.patches(wanted),
            Shape::Twins => self.clones(wanted),
        };
        self.keep(found.unwrap_or_default())
    }
}
