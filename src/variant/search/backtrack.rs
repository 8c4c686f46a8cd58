//! Counting solutions: propagate, guess where the recent failures were, and restart without loss.
//!
//! ```text
//! loop:
//!     narrow until nothing changes
//!     if all is well and a cell is open: guess a digit in it
//!     otherwise: count the solution, or blame the cells; take back the last guess, and rule it out
//!     now and then: keep the branch, whose ruled-out parts no later run will enter, and start again
//! ```

use super::{IsLate, choice::Chooser, model::Model, state::State};
use crate::variant::constraint::sets::{Set, all, lowest, only};
use alloc::vec::Vec;

/// The failures that the first run may have. Each run may have twice as many as the last.
const PATIENCE: u32 = 30;

#[derive(Default)]
pub struct Found {
    pub count: usize,
    pub first: [Vec<u8>; 2],
}

/// A guess that a cell holds this digit, or the knowledge that it holds none of these.
#[derive(Clone, Copy)]
struct Step {
    cell: usize,
    digits: Set,
    is_guess: bool,
}

/// `None` if it was given up.
pub fn backtrack(model: &Model, digits: &[u8], limit: usize, is_late: IsLate) -> Option<Found> {
    let (mut found, mut state) = (Found::default(), State::new(model, is_late));
    let mut chooser = Chooser::new(model);
    // The sets before each guess that stands, one board after another.
    let (mut saved, mut branch, mut closed): (Vec<Set>, Vec<Step>, Vec<Vec<Step>>) =
        Default::default();
    let (mut failures, mut patience) = (0, PATIENCE);
    let given = digits.iter().fold(0, |set, &digit| set | only(digit.into()));
    let mut is_open = limit > 0 && state.start(digits).is_some();
    loop {
        is_open = is_open && settle(&mut state, &closed).is_some();
        if state.has_given_up {
            return None;
        }
        if !is_open {
            chooser.blame(branch.last().map(|step| step.cell), state.failed_cells());
            failures += 1;
        } else if let Some((cell, digit)) = chooser.choose(state.sets()) {
            saved.extend_from_slice(state.sets());
            branch.push(Step { cell, digits: digit, is_guess: true });
            is_open = state.keep(cell, digit).is_some();
            continue;
        } else {
            if let Some(solution) = found.first.get_mut(found.count) {
                *solution = state.sets().iter().map(|&set| lowest(set) as u8).collect();
            }
            found.count += 1;
        }
        let Some(last) =
            branch.iter().rposition(|step| step.is_guess).filter(|_| found.count < limit)
        else {
            return Some(found);
        };
        let Step { cell, mut digits, .. } = branch[last];
        branch.truncate(last);
        // Where digits are mere labels, one that is not yet in use has failed for all such.
        if model.is_symmetric && found.count == 0 {
            let used = branch
                .iter()
                .filter(|step| step.is_guess)
                .fold(given, |set, step| set | step.digits);
            digits |= if digits & used == 0 { all(model.size) & !used } else { 0 };
        }
        branch.push(Step { cell, digits, is_guess: false });
        let start = if failures < patience { saved.len() - model.cell_count() } else { 0 };
        state.restore(&saved[start..][..model.cell_count()]);
        saved.truncate(start);
        if failures < patience {
            is_open = state.keep(cell, !digits).is_some();
        } else {
            closed.push(core::mem::take(&mut branch));
            (failures, patience, is_open) = (0, patience.saturating_mul(2), true);
        }
    }
}

/// Propagates, and stays out of what earlier runs have searched.
#[inline(always)]
fn settle(state: &mut State, closed: &[Vec<Step>]) -> Option<()> {
    loop {
        state.propagate()?;
        for branch in closed {
            for step in branch {
                if !step.is_guess {
                    state.keep(step.cell, !step.digits)?;
                } else if state.sets()[step.cell] != step.digits {
                    break;
                }
            }
        }
        if state.is_settled() {
            return Some(());
        }
    }
}
