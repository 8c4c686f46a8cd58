//! A weighted sum of cells: exact for the last three, and by its bounds before that.

use super::{
    cage::Cage,
    sets::{Digits, Set, below, highest, is_single, lowest, only},
};
use alloc::vec::Vec;

/// Whether two cells must differ.
pub type Sees<'a> = &'a dyn Fn(usize, usize) -> bool;

/// In a longer sum, little comes of knowing which cells differ.
const LONGEST_GROUPED: usize = 32;

#[derive(Clone, Copy, Debug)]
struct Term {
    weight: i32,
    /// The places of the terms that must differ from it, as bits.
    sees: u32,
}

#[derive(Clone, Debug)]
pub struct Sum {
    terms: Vec<Term>,
    pub total: i32,
    /// Places of terms with one weight, which must all differ. Empty until it has learnt them.
    groups: Vec<u32>,
    cage: Option<Cage>,
}

impl Sum {
    pub fn new(weights: &[i32], total: i32) -> Self {
        let terms = weights.iter().map(|&weight| Term { weight, sees: 0 }).collect();
        Self { terms, total, groups: Vec::new(), cage: None }
    }

    pub fn plain(count: usize, total: usize) -> Self {
        Self::new(&alloc::vec![1; count], total as i32)
    }

    pub fn len(&self) -> usize {
        self.terms.len()
    }

    /// Those of its cells that have this weight.
    pub fn weighing(&self, weight: i32, cells: &[usize]) -> Vec<usize> {
        let terms = cells.iter().zip(&self.terms).filter(|(_, term)| term.weight == weight);
        terms.map(|(&cell, _)| cell).collect()
    }

    pub fn is_cage(&self) -> bool {
        self.cage.is_some()
    }

    pub fn is_within_reach(&self) -> bool {
        self.cage.as_ref().is_none_or(Cage::is_possible)
    }

    /// `sees` takes the places of two terms.
    pub fn learn(&mut self, size: usize, sees: Sees) {
        let count = self.len();
        if count > LONGEST_GROUPED {
            return;
        }
        self.groups.clear();
        for place in 0..count {
            self.terms[place].sees = 0;
            for other in (0..place).filter(|&other| sees(place, other)) {
                self.terms[place].sees |= only(other);
                self.terms[other].sees |= only(place);
            }
            let Term { weight, sees } = self.terms[place];
            let fits =
                |group: u32| group & !sees == 0 && self.terms[lowest(group)].weight == weight;
            match self.groups.iter_mut().find(|group| fits(**group)) {
                Some(group) => *group |= only(place),
                None => self.groups.push(only(place)),
            }
        }
        if self.groups.len() == 1 && self.terms[0].weight == 1 {
            self.cage = Cage::new(size, count, self.total);
        }
    }

    #[inline(never)]
    pub fn narrow(&self, sets: &mut [Set]) -> Option<Set> {
        if let Some(cage) = &self.cage {
            return cage.narrow(sets);
        }
        let (mut rest, mut open, mut count, mut is_plain) =
            (self.total, 0, 0, !self.groups.is_empty());
        for (place, (&set, term)) in sets.iter().zip(&self.terms).enumerate() {
            if is_single(set) {
                rest -= term.weight * lowest(set) as i32;
            } else {
                (open, count, is_plain) =
                    (open | only(place), count + 1, is_plain && term.weight.abs() == 1);
            }
        }
        match count {
            0 => (rest == 0).then_some(0),
            2 | 3 if is_plain => self.narrow_exactly(sets, open, rest),
            _ if self.groups.is_empty() => self.narrow_apart(sets),
            _ => self.narrow_by_groups(sets, open, rest),
        }
    }

    /// With the first weight made 1, this solves `x + w·y = t` for each digit of a third cell, by shifts.
    #[inline(always)]
    fn narrow_exactly(&self, sets: &mut [Set], open: u32, rest: i32) -> Option<Set> {
        let mut places = Digits(open);
        let (a, b, c) = (places.next()?, places.next()?, places.next());
        let (first, second) = (self.terms[a], self.terms[b]);
        let weight = first.weight * second.weight;
        // A digit `d` becomes bit `32 - w·d`.
        let spread = |set: Set| {
            if weight > 0 { u64::from(set.reverse_bits()) << 1 } else { u64::from(set) << 32 }
        };
        let solved = |spread: u64, total: i32| match 32 - total {
            shift @ 0..64 => (spread >> shift) as Set,
            shift @ -31..0 => (spread << -shift) as Set,
            _ => 0,
        };
        let (xs, ys) = (sets[a], sets[b]);
        let (spread_xs, spread_ys) = (spread(xs), spread(ys));
        let sees = |term: Term, place: Option<usize>| {
            place.is_some_and(|place| term.sees & only(place) != 0)
        };
        let (are_apart, x_sees_z, y_sees_z) =
            (sees(first, Some(b)), sees(first, c), sees(second, c));
        let (zs, z_weight) = c.map_or((1, 0), |c| (sets[c], self.terms[c].weight));
        let (mut kept, mut sure) = ([0; 3], Set::MAX);
        for z in Digits(zs) {
            let total = first.weight * (rest - z_weight * z as i32);
            let (bit, spread_bit) = (only(z), 1 << (32 - weight * z as i32));
            let (mut x, mut y) = (xs, ys);
            let (mut spread_x, mut spread_y) = (spread_xs, spread_ys);
            if x_sees_z {
                (x, spread_x) = (x & !bit, spread_x & !spread_bit);
            }
            if y_sees_z {
                (y, spread_y) = (y & !bit, spread_y & !spread_bit);
            }
            let equal = match weight {
                1 if are_apart && total & 1 == 0 => only((total / 2) as usize),
                -1 if are_apart && total == 0 => Set::MAX,
                _ => 0,
            };
            x &= solved(spread_y, total) & !equal;
            y &= solved(spread_x, weight * total) & !equal;
            // `sure` gathers the digits that every filling uses.
            let is_one_pair = is_single(x) || x == y && x.count_ones() == 2 && are_apart;
            if x != 0 {
                kept = [kept[0] | x, kept[1] | y, kept[2] | bit];
                sure &= bit | if is_one_pair { x | y } else { 0 };
            }
        }
        (sets[a], sets[b]) = (kept[0], kept[1]);
        c.inspect(|&c| sets[c] = kept[2]);
        Some(sure & !only(0))
    }

    #[inline(always)]
    fn narrow_by_groups(&self, sets: &mut [Set], open: u32, rest: i32) -> Option<Set> {
        // For each group, the last digit of its least sum and of its greatest.
        let mut edges = [(0_u8, 0_u8); LONGEST_GROUPED];
        let mut slack = Slack(rest, -rest);
        for (edge, group) in
            edges.iter_mut().zip(&self.groups).filter(|(_, group)| *group & open != 0)
        {
            let offered = Digits(group & open).fold(0, |union, place| union | sets[place]);
            let (mut lows, mut highs, mut least, mut most) = (0, 0, 0, 0);
            for set in Digits(group & open).map(|place| sets[place]) {
                let low = lowest(offered & !lows & !below(lowest(set)));
                let high = highest(offered & !highs & below(highest(set) + 1));
                (low < 32 && high > 0).then_some(())?;
                (lows, highs, least, most) =
                    (lows | only(low), highs | only(high), least + low, most + high);
            }
            *edge = (highest(lows) as u8, lowest(highs) as u8);
            slack.take(self.terms[lowest(*group)].weight, least, most);
        }
        (slack.0 >= 0 && slack.1 >= 0).then_some(())?;
        for (&(low, high), group) in
            edges.iter().zip(&self.groups).filter(|(_, group)| *group & open != 0)
        {
            let allowed = slack.allowed(self.terms[lowest(*group)].weight, low.into(), high.into());
            Digits(group & open).for_each(|place| sets[place] &= allowed);
        }
        Some(0)
    }

    #[inline(never)]
    fn narrow_apart(&self, sets: &mut [Set]) -> Option<Set> {
        let mut slack = Slack(self.total, -self.total);
        sets.iter()
            .zip(&self.terms)
            .for_each(|(&set, term)| slack.take(term.weight, lowest(set), highest(set)));
        (slack.0 >= 0 && slack.1 >= 0).then_some(())?;
        for (set, term) in sets.iter_mut().zip(&self.terms) {
            *set &= slack.allowed(term.weight, lowest(*set), highest(*set));
        }
        Some(0)
    }
}

/// How far the total is above the least sum, and below the greatest.
#[derive(Clone, Copy)]
struct Slack(i32, i32);

impl Slack {
    #[inline(always)]
    fn take(&mut self, weight: i32, least: usize, most: usize) {
        let (one, other) = (weight * least as i32, weight * most as i32);
        (self.0, self.1) = (self.0 - one.min(other), self.1 + one.max(other));
    }

    /// The digits no further above `low`, nor below `high`, than the slack allows.
    #[inline(always)]
    fn allowed(self, weight: i32, low: usize, high: usize) -> Set {
        let (up, down) = match weight {
            1 => (self.0, self.1),
            -1 => (self.1, self.0),
            2.. => (self.0 / weight, self.1 / weight),
            _ => (self.1 / -weight, self.0 / -weight),
        };
        below(low + up as usize + 1) & !below(high.saturating_sub(down as usize))
    }
}
