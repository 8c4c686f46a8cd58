//! Counting solutions. docs/solvers.md explains the whole.

mod backtrack;
mod choice;
mod implied;
mod model;
mod patterns;
mod sight;
mod state;

pub use backtrack::Found;
pub use model::Model;

use backtrack::backtrack;

/// Before patterns are tried, and then for them, in looks at the clock: some tens of milliseconds each.
const EFFORT_BEFORE_PATTERNS: usize = 1000;
const EFFORT_FOR_PATTERNS: usize = 5000;

/// Says when to give up.
pub type IsLate<'a> = &'a mut dyn FnMut() -> bool;

/// Is also late once it has been asked so often. That measures work, and is the same on any machine.
pub fn limited(mut looks: usize, is_late: IsLate) -> impl FnMut() -> bool {
    move || {
        looks = looks.saturating_sub(1);
        looks == 0 || is_late()
    }
}

/// `None` if it was given up.
pub fn search(model: &Model, digits: &[u8], limit: usize, is_late: IsLate) -> Option<Found> {
    if model.box_height.is_some() {
        let mut found =
            backtrack(model, digits, limit, &mut limited(EFFORT_BEFORE_PATTERNS, is_late));
        if found.is_none() {
            let is_late = &mut limited(EFFORT_FOR_PATTERNS, is_late);
            found = patterns::regular(model, digits, limit, is_late);
        }
        if found.is_some() || is_late() {
            return found;
        }
    }
    backtrack(model, digits, limit, is_late)
}
