//! Reading the rules of a puzzle from its prose.
//!
//! ```text
//! text ─ sentences.rs → words ─ vocabulary.rs → terms ─ claims.rs, by wordings.rs → claims
//! ```
//!
//! A sentence is understood only if every one of its words is accounted for. One word too many, as
//! in "digits in a cage multiply", and it is quoted instead.
//!
//! A new wording is a word in vocabulary.rs, or a term in its rule's row of wordings.rs. Never tune
//! them on the fifth of the archive that benches/archive.js holds out.

mod sentences;
mod wordings;

mod vocabulary;

mod claims;

pub use claims::{Claim, Prose, Sentence};
pub use wordings::{Says, Shape};

/// Where the word first ends in the text, in any case.
#[inline(never)]
pub fn after(text: &str, word: &str) -> Option<usize> {
    let mut parts = text.as_bytes().windows(word.len());
    Some(parts.position(|part| part.eq_ignore_ascii_case(word.as_bytes()))? + word.len())
}

pub fn mentions(text: &str, word: &str) -> bool {
    after(text, word).is_some()
}

pub fn is_listed(word: &str, list: &str) -> bool {
    crate::symbols::is_one_of(word.as_bytes(), list)
}
