//! A puzzle's rules in English, for a link. SudokuPad shows them, and knows few of them itself.

use super::super::drawn::name_of;
use crate::variant::clue::colour_name;
use crate::variant::{
    kind::{Form, Kind},
    puzzle::Puzzle,
    rule::Rule,
    wording::{Wording, english, key},
};
use crate::words::numeral;
use alloc::{string::String, vec::Vec};

/// What parts them from the setter's own description.
const GAP: &str = "\n\n";

fn in_words(puzzle: &Puzzle) -> String {
    let (words, size) = (english(), puzzle.size());
    let wording = Wording::new(&words, puzzle);
    let has_regions = puzzle.regions().iter().any(Option::is_some);
    let units = if has_regions { "row, column and region." } else { "row and column." };
    let mut lines = Vec::from([format!("Place the digits 1 to {size} once each in every {units}")]);
    for &kind in Kind::ALL {
        // A link holds a windoku as extra regions.
        let is_own = |rule: &&Rule| {
            kind == if rule.kind == Kind::Windoku { Kind::ExtraRegion } else { rule.kind }
        };
        let rules: Vec<&Rule> = puzzle.rules().iter().filter(is_own).collect();
        let are_alike =
            rules.iter().all(|rule| rule.value_or_default(size) == rules[0].value_or_default(size));
        for rule in &rules {
            let mut line =
                wording.about(&key("rule", kind), rule, &rule.cells, &[("last", &numeral(size))]);
            let setters = rule.color.filter(|_| kind.form() == Form::Line).map(name_of);
            if let Some(colour) = setters.or(colour_name(kind)) {
                line += &format!(" It is {colour}.");
            }
            // SudokuPad draws both kinds of cage alike.
            if kind.form() == Form::Line && !are_alike
                || kind == Kind::SumCage && puzzle.has(Kind::Cage)
            {
                line += &format!(" This is the one at {}.", puzzle.layout().name(rule.cells[0]));
            }
            lines.extend((!lines.contains(&line)).then_some(line));
        }
    }
    lines.join("\n")
}

/// The description, and then the rules.
pub fn ruleset(puzzle: &Puzzle) -> String {
    let gap = if puzzle.description.is_empty() { "" } else { GAP };
    format!("{}{gap}{}", puzzle.description, in_words(puzzle))
}

/// Undoes [`ruleset`], and says whether it had been done.
pub fn remove(puzzle: &mut Puzzle) -> bool {
    let Some(rest) = puzzle.description.strip_suffix(&in_words(puzzle)) else { return false };
    puzzle.description = rest.strip_suffix(GAP).unwrap_or(rest).into();
    true
}
