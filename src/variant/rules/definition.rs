//! What defines a kind of rule, and the words that the families write a definition in.

use crate::variant::{clue::Style, kind::Spec};
pub use crate::variant::{
    clue::{Clue, Level},
    constraint::Logic,
    drawings::look::*,
    kind::{Extra, Form, Kind, Usual},
    meaning::Meaning,
};

#[derive(Clone, Copy)]
pub struct Definition {
    pub kind: Kind,
    pub spec: Spec,
    pub means: fn(&mut Meaning),
    pub style: Style,
}

/// A grey rule that has only cells, and is not drawn. The name is its `type` in JSON.
pub const fn rule(
    kind: Kind,
    name: &'static str,
    form: Form,
    means: fn(&mut Meaning),
) -> Definition {
    let spec = Spec { name, form, value: "", usual: Usual::Absent, second_list: Extra::Nothing };
    let style = Style { hue: GREY, line: None, level: Level::Usual, draws: |_| {} };
    Definition { kind, spec, means, style }
}

impl Definition {
    /// It has a number, in a field of this name.
    pub const fn number(self, value: &'static str, usual: Usual) -> Self {
        Self { spec: Spec { value, usual, ..self.spec }, ..self }
    }

    pub const fn second_list(self, second_list: Extra) -> Self {
        Self { spec: Spec { second_list, ..self.spec }, ..self }
    }

    /// No two kinds have both the same width and the same dashes, unless their ends differ.
    pub const fn line(self, hue: Hue, width: i32, dashes: &'static [i32]) -> Self {
        let line = Some(Look { dashes, ..stroked(Tone::Pale, width) });
        Self { style: Style { hue, line, ..self.style }, ..self }
    }

    pub const fn hue(self, hue: Hue) -> Self {
        Self { style: Style { hue, ..self.style }, ..self }
    }

    pub const fn level(self, level: Level) -> Self {
        Self { style: Style { level, ..self.style }, ..self }
    }

    pub const fn draws(self, draws: fn(&mut Clue)) -> Self {
        Self { style: Style { draws, ..self.style }, ..self }
    }
}
