//! An explanation as English sentences, for where nothing can be marked.

use super::Explanation;
use crate::variant::{
    kind::Form,
    puzzle::Puzzle,
    wording::{Wording, english, key},
};
use alloc::{string::String, vec::Vec};

impl Explanation {
    /// The arithmetic first, and then each clue with its place. The last full stop is left out.
    pub(crate) fn in_words(&self, puzzle: &Puzzle) -> String {
        let (words, layout) = (&english(), puzzle.layout());
        let wording = Wording::new(words, puzzle);
        let rules = self.rules.iter().map(|&place| &puzzle.rules()[place]).map(|rule| {
            let name = words.get(&key("name", rule.kind));
            let value = rule.value.map(|value| format!(" ({value})"));
            let noun = if rule.kind.form() == Form::Marks { " mark" } else { "" };
            let name = format!("{name}{noun}{}", value.unwrap_or_default());
            match rule.kind.form() {
                Form::Board => format!("the rule \"{name}\""),
                _ => wording.about("clueAt", rule, &rule.all_cells(), &[("name", &name)]),
            }
        });
        let given =
            |&cell: &usize| format!("the {} at {}", puzzle.givens()[cell], layout.name(cell));
        let clues: Vec<_> = rules.chain(self.cells.iter().map(given)).collect();
        let list = match &clues[..] {
            [] => None,
            [clue] => Some(format!("This clue cannot hold: {clue}")),
            _ => Some(format!("These clues cannot all hold: {}", clues.join("; "))),
        };
        self.message.iter().cloned().chain(list).collect::<Vec<_>>().join(". ")
    }
}
