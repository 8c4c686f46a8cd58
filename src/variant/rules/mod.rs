//! Each kind of rule in one place, with its fields, its meaning and its drawing. A file holds a family.
//!
//! The compiler sorts the definitions into a table for each of the three. So a build that never draws
//! has no drawing code, and one that only draws has no constraints.
//!
//! A new kind also needs its name in `variant/kind.rs`, its messages in `variant/english.json` and the
//! locales, its wordings in `formats/prose/wordings.rs`, its type in `js/variants/types.ts`, and its
//! oracle in `tests/support/rules.js`.

mod definition;

mod areas;
pub mod board;
mod edges;
mod lines;
mod marks;
mod outside;
mod sums;

use super::{
    clue::Style,
    kind::{Kind, Spec},
    meaning::Meaning,
};
use definition::Definition;

const FAMILIES: [&[Definition]; 7] =
    [board::ALL, areas::ALL, lines::ALL, sums::ALL, edges::ALL, marks::ALL, outside::ALL];

const COUNT: usize = {
    let (mut count, mut family) = (0, 0);
    while family < FAMILIES.len() {
        count += FAMILIES[family].len();
        family += 1;
    }
    count
};

/// Does not compile if a kind is left out.
const fn definition_at(place: usize) -> Definition {
    let (mut family, mut row) = (0, 0);
    while FAMILIES[family][row].kind as usize != place {
        (family, row) =
            if row + 1 < FAMILIES[family].len() { (family, row + 1) } else { (family + 1, 0) };
    }
    FAMILIES[family][row]
}

/// One field of every definition, in the order of [`Kind`].
macro_rules! column {
    ($field:ident) => {{
        let mut column = [definition_at(0).$field; COUNT];
        let mut place = 0;
        while place < COUNT {
            column[place] = definition_at(place).$field;
            place += 1;
        }
        column
    }};
}

static SPECS: [Spec; COUNT] = column!(spec);
static MEANINGS: [fn(&mut Meaning); COUNT] = column!(means);
static STYLES: [Style; COUNT] = column!(style);

impl Kind {
    /// Every kind.
    pub const ALL: &'static [Self] = &column!(kind);

    pub(crate) fn spec(self) -> &'static Spec {
        &SPECS[self as usize]
    }

    pub(super) fn meaning(self) -> fn(&mut Meaning) {
        MEANINGS[self as usize]
    }

    pub(crate) fn style(self) -> &'static Style {
        &STYLES[self as usize]
    }
}
