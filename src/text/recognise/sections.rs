//! Bracketed sections, as in a SadMan file.

use super::role::Role;
use crate::text::input::{scan, symbols};

#[derive(Debug, Default)]
pub struct Sections {
    /// Whether the last section was a mere title, such as `[Easy]`.
    is_titled: bool,
    /// Whether a section has held a puzzle or a state.
    is_sad_man: bool,
    /// How many more lines hold pencil marks or colours.
    pub ignored_lines: usize,
}

impl Sections {
    /// If the line opens a section, the role of its board.
    pub fn enter(&mut self, text: &[u8]) -> Option<Role> {
        let [b'[', name @ .., b']'] = text.trim_ascii() else { return None };
        if name.len() < 3 || !name.iter().all(u8::is_ascii_alphabetic) {
            return None;
        }
        let has = |part| scan::contains(&name.to_ascii_lowercase(), part);
        let is_extra = self.is_sad_man && (has("mark") || has("colo") || has("candidate"));
        let role = match Role::named(name) {
            role if symbols::is_one_of(name, "puzzle state") => role,
            role if role.is_second_layer() && !self.is_titled => role,
            _ => Role::Unnamed,
        };
        self.is_sad_man |= role != Role::Unnamed;
        self.is_titled = role == Role::Unnamed && !is_extra;
        self.ignored_lines = if is_extra { 9 } else { 0 };
        Some(role)
    }

    pub fn ignores(&mut self, text: &[u8]) -> bool {
        if self.ignored_lines == 0 || text.trim_ascii().is_empty() {
            return false;
        }
        // A whole board on a line is no row of marks, unless it is all that the section holds.
        let is_whole = text.len() >= 81 && !text.contains(&b',');
        let is_ignored = !is_whole || self.ignored_lines == 9;
        self.ignored_lines = if is_whole { 0 } else { self.ignored_lines - 1 };
        is_ignored
    }
}
