//! Finding the moves that lead to a digit.
//!
//! ```text
//! until some cell can be filled:
//!     play every move of the easiest tier that has one, and note what each rules out
//!     if no tier has any, assume each candidate in turn, and play the trials with the shortest chains
//! from the last move to the first, drop each without which the rest still lead to the digit
//! ```

use super::moves::{Action, Move, Tiers, is_broken, replay, write};
use crate::variant::{
    constraint::sets::{Digits, Set},
    deduce::{
        area::{Bits, Wide},
        board::Board,
    },
    search::IsLate,
};
use alloc::{vec, vec::Vec};

/// How many tiers are played within a trial, at the first look and at each deeper one.
const TRIAL_DEPTHS: [usize; 4] = [2, 4, 8, 20];
/// A longer chain explains nothing.
const LONGEST_CHAIN: usize = 20;
/// Of the cells that can be filled, so many are compared for the shortest way.
const MOST_SINGLES: usize = 8;
const MOVES_UNWATCHED: usize = 64;

type Goal<'a> = &'a dyn Fn(&Board<Wide>) -> bool;
/// Each move that was of use, with the digits that it took from each cell.
type Log<'a> = Vec<(Move<'a>, Vec<(usize, Set)>)>;

pub struct Late;

pub struct Finder<'a> {
    pub board: Board<'a, Wide>,
    pub is_late: IsLate<'a>,
}

pub fn losses(before: &[Set], after: &[Set]) -> Vec<(usize, Set)> {
    let lost = before.iter().zip(after).map(|(before, after)| before & !after);
    lost.enumerate().filter(|&(_, lost)| lost != 0).collect()
}

impl<'a> Finder<'a> {
    fn watch(&mut self) -> Result<(), Late> {
        if (self.is_late)() { Err(Late) } else { Ok(()) }
    }

    /// Plays the moves that argue from the changed cells, and gives the cells that they change in turn.
    fn sweep<'m>(
        &mut self,
        moves: &[Move<'m>],
        changed: Wide,
        log: &mut Log<'m>,
    ) -> Result<Wide, Late> {
        let (mut before, mut touched) = (self.board.sets.clone(), Wide::NONE);
        for (count, next) in moves.iter().filter(|next| next.scope.meets(&changed)).enumerate() {
            if count % MOVES_UNWATCHED == 0 {
                self.watch()?;
            }
            self.board.has_changed = false;
            next.play(&mut self.board);
            if self.board.has_changed {
                let lost = losses(&before, &self.board.sets);
                touched = lost.iter().fold(touched, |area, &(cell, _)| area | Wide::only(cell));
                before.copy_from_slice(&self.board.sets);
                log.push((next.clone(), lost));
                if is_broken(&self.board) {
                    break;
                }
            }
        }
        Ok(touched)
    }

    /// Plays the easiest tier that changes anything, up to `depth` times. Says whether that reached the goal.
    fn deduce<'m>(
        &mut self,
        tiers: &[&[Move<'m>]],
        changed: Wide,
        mut depth: usize,
        goal: Goal,
        log: &mut Log<'m>,
    ) -> Result<bool, Late> {
        let mut unseen = vec![changed; tiers.len()];
        let mut is_reached = goal(&self.board);
        while let Some(tier) = unseen.iter().position(|&cells| cells != Wide::NONE)
            && !is_reached
            && depth > 0
        {
            let touched =
                self.sweep(tiers[tier], core::mem::replace(&mut unseen[tier], Wide::NONE), log)?;
            if touched != Wide::NONE {
                unseen.iter_mut().for_each(|cells| *cells = *cells | touched);
                is_reached = goal(&self.board);
                depth -= 1;
            }
        }
        Ok(is_reached)
    }

    /// The moves of the log that a goal needs, which depends on these cells alone.
    fn needed<'m>(
        &mut self,
        log: &Log<'m>,
        mut scope: Wide,
        goal: Goal,
    ) -> Result<Vec<Move<'m>>, Late> {
        let (mut sets, mut board, mut kept) =
            (self.board.sets.clone(), self.board.clone(), Vec::new());
        for (last, lost) in log.iter().rev() {
            lost.iter().for_each(|&(cell, digits)| sets[cell] |= digits);
            if lost.iter().any(|&(cell, _)| scope.has(cell)) {
                self.watch()?;
                board.sets.copy_from_slice(&sets);
                replay(&mut board, &kept);
                if !goal(&board) {
                    kept.insert(0, last.clone());
                    scope = scope | last.scope;
                }
            }
        }
        Ok(kept)
    }

    /// The candidates that fail within so many rounds, those with the shortest chains first.
    fn trials<'m>(&mut self, tiers: &[&[Move<'m>]], depth: usize) -> Result<Vec<Move<'m>>, Late> {
        let (start, open) = (self.board.sets.clone(), self.board.open);
        let mut by_length = vec![Vec::new(); LONGEST_CHAIN + 1];
        for (cell, digit) in
            open.cells().flat_map(|cell| Digits(start[cell]).map(move |digit| (cell, digit)))
        {
            write(&mut self.board, cell, digit);
            let changed = open.filter(|cell| self.board.sets[cell] != start[cell]);
            let mut log = Log::new();
            if self.deduce(tiers, changed, depth, &is_broken, &mut log)? {
                let chain = self.needed(&log, open, &is_broken)?;
                if let Some(trials) = by_length.get_mut(chain.len()) {
                    trials.push(Move {
                        action: Action::Trial(cell, digit, chain.into()),
                        scope: open,
                    });
                }
            }
            self.board.sets.copy_from_slice(&start);
        }
        Ok(by_length.concat())
    }

    /// The fewest moves to a digit, the last of which writes it. There are none if no trial is short enough.
    pub fn path<'m>(&mut self, tiers: &Tiers<'m>) -> Result<Vec<Move<'m>>, Late> {
        let singles = || tiers.singles.iter().rev().flatten();
        let has_single = |board: &Board<Wide>| singles().any(|next| next.single(board).is_some());
        let others: Vec<_> = tiers.others.iter().map(Vec::as_slice).collect();
        let (mut log, mut changed, mut trials) = (Log::new(), self.board.open, Vec::new());
        while !self.deduce(&others, changed, usize::MAX, &has_single, &mut log)? {
            for depth in TRIAL_DEPTHS {
                if trials.is_empty() {
                    trials = self.trials(&tiers.for_trials(), depth)?;
                }
            }
            if trials.is_empty() {
                return Ok(Vec::new());
            }
            changed = self.sweep(&[trials.remove(0)], self.board.open, &mut log)?;
        }
        let open: Vec<_> = singles().filter(|next| next.single(&self.board).is_some()).collect();
        let mut paths = Vec::new();
        for last in open.into_iter().take(MOST_SINGLES) {
            let mut path = self.needed(&log, last.scope, &|board| last.single(board).is_some())?;
            path.push(last.clone());
            paths.push(path);
        }
        Ok(paths.into_iter().min_by_key(Vec::len).unwrap_or_default())
    }
}
