//! The techniques, easiest first. Scores are Sukaku Explainer's, in tenths.
//!
//! A seed's puzzle depends on what the techniques under 5.0 can solve, so those must not change.

mod chains;
mod contradiction;
mod fish;
mod found;
mod grave;
mod implications;
mod intersections;
mod links;
mod singles;
mod subsets;
mod uniqueness;
mod wings;

use super::grid::Grid;
use super::step::Step;
use super::technique::Technique;
use alloc::vec::Vec;
use found::Found;
use implications::Rules;

pub use contradiction::NESTED;
pub use grave::extra_digits;

type Finder = fn(&Grid, &mut Found);

/// Each with the least that it can score.
#[rustfmt::skip]
static TECHNIQUES: &[(u8, Finder)] = &[
    (10, singles::hidden_in_box),
    (15, singles::hidden_in_line),
    (17, intersections::direct),
    (20, |grid, found| subsets::direct(grid, found, 2)),
    (23, singles::naked),
    (25, |grid, found| subsets::direct(grid, found, 3)),
    (26, intersections::indirect),
    (30, |grid, found| subsets::naked(grid, found, 2)),
    (32, |grid, found| fish::find(grid, found, 2)),
    (34, |grid, found| subsets::hidden(grid, found, 2)),
    (36, |grid, found| subsets::naked(grid, found, 3)),
    (38, |grid, found| fish::find(grid, found, 3)),
    (40, |grid, found| subsets::hidden(grid, found, 3)),
    (40, |grid, found| links::find(grid, found, 2)),
    (42, |grid, found| wings::find(grid, found, 2)),
    (45, uniqueness::find),
    (50, |grid, found| subsets::naked(grid, found, 4)),
    (52, |grid, found| fish::find(grid, found, 4)),
    (54, |grid, found| subsets::hidden(grid, found, 4)),
    (54, |grid, found| links::find(grid, found, 3)),
    (55, |grid, found| wings::find(grid, found, 3)),
    (56, grave::find),
    (63, |grid, found| wings::find(grid, found, 4)),
    (66, |grid, found| wings::find(grid, found, 5)),
    (66, |grid, found| chains::find(grid, found, Rules { one_digit: true, dynamic: false })),
    (70, |grid, found| chains::find(grid, found, Rules { one_digit: false, dynamic: false })),
    (75, |grid, found| chains::find(grid, found, Rules { one_digit: true, dynamic: true })),
    (80, chains::by_cases),
    (85, chains::dynamic),
    (contradiction::PLAIN, contradiction::plain),
    (NESTED, contradiction::nested),
];

/// Every easiest step that scores under `below`, with others of its kind up to `free`.
pub fn easiest(grid: &Grid, free: u8, below: u8) -> Vec<Step> {
    let mut found = Found::new(grid, free);
    for &(least, find) in TECHNIQUES {
        if least >= below || !(found.is_empty() || (least > free && found.wants(least + 1))) {
            break;
        }
        find(grid, &mut found);
    }
    let mut steps = found.into_steps();
    steps.retain(|step| step.score < below);
    steps
}

/// The easiest singles. The scale puts some patterns below a naked single, but no player would.
pub fn open_singles(grid: &Grid) -> Vec<Step> {
    let mut found = Found::new(grid, 0);
    for find in [singles::hidden_in_box, singles::hidden_in_line, singles::naked] {
        if found.is_empty() {
            find(grid, &mut found);
        }
    }
    found.into_steps()
}
