//! The bracketed sections of a SadMan file.

use super::role::Role;

#[derive(Debug, Default, PartialEq)]
pub enum Section {
    #[default]
    None,
    Board,
    /// Pencil marks, colours and the like.
    Other,
}

impl Section {
    /// If the line opens a section, the role of its board.
    pub fn enter(&mut self, text: &[u8]) -> Option<Role> {
        let [b'[', name @ .., b']'] = text.trim_ascii() else { return None };
        let role = match Role::named(name) {
            _ if name.len() < 3 || !name.iter().all(u8::is_ascii_alphabetic) => return None,
            Role::Puzzle if !name.eq_ignore_ascii_case(b"puzzle") => Role::Unnamed,
            role => role,
        };
        *self = match role {
            Role::Puzzle | Role::Attempt => Self::Board,
            // Outside a SadMan file, a word in brackets is a title.
            Role::Unnamed if *self == Self::None => Self::None,
            Role::Unnamed => Self::Other,
        };
        Some(role)
    }
}
