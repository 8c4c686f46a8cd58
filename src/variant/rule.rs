//! One rule of a puzzle, and what makes it well formed.

use super::{
    drawings::Colour,
    error::{Error, Result},
    kind::{Extra, Form, Kind, Usual},
    layout::{DIAGONALS, Layout, SIDES, Step},
};
use alloc::vec::Vec;

type Bounds = core::ops::RangeInclusive<usize>;

/// More than the whole of a 25×25 board adds up to, and little enough that no sum overflows.
pub const LARGEST_VALUE: usize = 99_999;
/// A longer number could be no arrow's sum.
const LONGEST_BULB: usize = 4;

/// A rule beyond rows, columns and regions. Cells count from 0, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rule {
    /// What the rule asks.
    pub kind: Kind,
    /// None for a rule of the whole board. For an outside clue, all that it looks along, in order.
    pub cells: Vec<usize>,
    /// Its sum, difference, ratio or count.
    pub value: Option<usize>,
    /// An arrow's bulb, a clone's copy, or the digits of a quadruple or a restricted cell.
    pub extra: Vec<usize>,
    /// The setter's colour for it, which changes only how it is drawn and named.
    pub color: Option<Colour>,
}

impl Rule {
    /// A rule with no value and nothing extra.
    pub fn new(kind: Kind, cells: &[usize]) -> Self {
        Self { kind, cells: cells.into(), value: None, extra: Vec::new(), color: None }
    }

    /// Sets the value.
    pub fn with_value(self, value: usize) -> Self {
        Self { value: Some(value), ..self }
    }

    /// Sets the second list.
    pub fn with_extra(self, extra: &[usize]) -> Self {
        Self { extra: extra.into(), ..self }
    }

    pub(crate) fn value_or_default(&self, size: usize) -> usize {
        self.value.or(self.kind.usual_value(size)).unwrap_or(0)
    }

    /// The cells that it is drawn on, from its start.
    pub(crate) fn all_cells(&self) -> Vec<usize> {
        match self.kind.spec().second_list {
            Extra::Bulb => [&self.extra[..], &self.cells].concat(),
            Extra::Copy => [&self.cells[..], &self.extra].concat(),
            Extra::Digits | Extra::Nothing => self.cells.clone(),
        }
    }

    /// The cell of an arrow's bulb that its shaft leaves from: the nearest.
    pub(crate) fn root(&self, layout: Layout) -> usize {
        let (row, column) = layout.position(self.cells[0]);
        let distance = |cell: &usize| {
            let own = layout.position(*cell);
            (own.0 - row).pow(2) + (own.1 - column).pow(2)
        };
        self.extra.iter().copied().min_by_key(distance).unwrap_or(self.cells[0])
    }

    /// For a clue outside the grid: where it stands, and the way that it looks.
    pub(crate) fn entrance(&self, layout: Layout) -> Option<(Step, Step)> {
        match self.kind.form() {
            Form::Outside => layout.entrance(&self.cells, &SIDES.map(|(_, way)| way)),
            _ if self.kind == Kind::LittleKiller => layout.entrance(&self.cells, &DIAGONALS),
            _ => None,
        }
    }

    pub(crate) fn check(&self, layout: Layout) -> Result<()> {
        let (spec, Layout(size)) = (self.kind.spec(), layout);
        let (count, cells) = (self.cells.len(), 0..=layout.count() - 1);
        let lengths = match spec.form {
            Form::Board => 0..=0,
            Form::Pair => 2..=2,
            _ if self.kind == Kind::MagicSquare => 9..=9,
            _ => 1..=2 * layout.count(),
        };
        check_list("cells", &self.cells, lengths, &cells)?;
        if spec.form != Form::Line {
            check_repeats("cells", &self.cells, layout)?;
        }
        let (field, lengths, range) = match spec.second_list {
            Extra::Bulb => ("bulb", 1..=LONGEST_BULB, &cells),
            Extra::Copy => ("copy", count..=count, &cells),
            Extra::Digits => ("digits", 1..=2 * size, &(1..=size)),
            Extra::Nothing => ("extra", 0..=0, &cells),
        };
        check_list(field, &self.extra, lengths, range)?;
        if *range == cells {
            check_repeats(field, &self.extra, layout)?;
        }

        let (field, words) = match self.value {
            _ if self.kind.is_outside() && self.entrance(layout).is_none() => {
                ("cells", "must run straight from one edge to another")
            }
            _ if self.kind == Kind::Windoku && size.isqrt().pow(2) != size => {
                ("type", "windoku needs a size of 4, 9, 16 or 25")
            }
            value if self.kind == Kind::Xv && !matches!(value, Some(5 | 10)) => {
                ("sum", "must be 5 or 10")
            }
            None if spec.usual == Usual::Required => (spec.value, "is missing"),
            Some(_) if spec.value.is_empty() => ("value", "has no meaning for this type"),
            Some(value) if value > LARGEST_VALUE => (spec.value, "must be under 100,000"),
            _ => return Ok(()),
        };
        Err(Error::in_field(field, words))
    }
}

/// Without repeats, as where a line that closes or crosses itself names a cell twice.
pub fn each_once<Item: Clone + PartialEq>(items: &[Item]) -> Vec<Item> {
    let firsts = items.iter().enumerate().filter(|&(place, item)| !items[..place].contains(item));
    firsts.map(|(_, item)| item.clone()).collect()
}

fn check_list(field: &str, list: &[usize], lengths: Bounds, range: &Bounds) -> Result<()> {
    let length = list.len();
    let words = if length < *lengths.start() {
        format!("has a length of {length}, and needs at least {}", lengths.start())
    } else if length > *lengths.end() {
        format!("has a length of {length}, and needs at most {}", lengths.end())
    } else if let Some(item) = list.iter().find(|item| !range.contains(item)) {
        format!("has {item}, which is not from {} to {}", range.start(), range.end())
    } else {
        return Ok(());
    };
    Err(Error::in_field(field, &words))
}

fn check_repeats(field: &str, cells: &[usize], layout: Layout) -> Result<()> {
    let mut seen = vec![false; layout.count()];
    match cells.iter().find(|&&cell| core::mem::replace(&mut seen[cell], true)) {
        Some(&cell) => Err(Error::in_field(field, &format!("names {} twice", layout.name(cell)))),
        None => Ok(()),
    }
}
