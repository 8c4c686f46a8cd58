//! Cutting prose into sentences, and a sentence into words.

use super::is_listed;
use alloc::{string::String, vec::Vec};

/// A full stop after one of these ends no sentence.
const ABBREVIATIONS: &str = "e.g i.e eg ie e i n.b nb incl resp";

/// Whether a sentence ends with this character, given what stands before and after it.
fn is_end(before: &str, character: char, after: &str) -> bool {
    if character == '\n' {
        return true;
    }
    let word = before.rsplit(|own: char| !own.is_ascii_alphanumeric() && own != '.').next();
    let is_item_number =
        before.trim().len() < 3 && before.trim().bytes().all(|byte| byte.is_ascii_digit());
    let next = after.chars().next().unwrap_or(' ');
    let closes_aside = character == ')' && before.ends_with(['.', '!']);
    (closes_aside || matches!(character, '.' | '!' | '?') && !before.ends_with(' '))
        && (next.is_whitespace()
            || next.is_ascii_uppercase() && word.is_some_and(|word| word.len() > 2))
        && !is_item_number
        && !word.is_some_and(|word| is_listed(word, ABBREVIATIONS))
}

/// Each sentence, and whether it starts a paragraph.
pub fn sentences(text: &str) -> Vec<(&str, bool)> {
    let (mut found, mut start, mut starts_paragraph) = (Vec::new(), 0, true);
    for (place, character) in text.char_indices().chain([(text.len(), '\n')]) {
        if !matches!(character, '\n' | '.' | '!' | '?' | ')') {
            continue;
        }
        let end = text.len().min(place + 1);
        // Looking back no further keeps a text of full stops from taking long.
        let near =
            (start.max(place.saturating_sub(16))..place).find_map(|from| text.get(from..place));
        if is_end(near.unwrap_or_default(), character, &text[end..]) {
            let sentence = text[start..end].trim();
            if !sentence.is_empty() {
                found.push((sentence, starts_paragraph));
            }
            (start, starts_paragraph) = (end, character == '\n');
        }
    }
    found
}

/// Setters make headings bold with the letters of mathematics, which come in runs of A-Z and a-z.
fn plain_letter(character: char) -> char {
    match character {
        '\u{1d400}'..='\u{1d6a3}' => char::from(b'a' + ((character as u32 - 0x1d400) % 26) as u8),
        _ => character.to_ascii_lowercase(),
    }
}

/// Anything beyond ASCII that is no punctuation or symbol may be a word of another language.
fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || matches!(character, '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}') && character != '×'
}

/// Words and numbers in lower case, and the marks `,`, `:`, `(` and `)`, between which clauses lie.
pub fn words(sentence: &str) -> Vec<String> {
    let characters: Vec<char> = sentence.chars().map(plain_letter).collect();
    let (mut words, mut word) = (Vec::new(), String::new());
    for (place, &character) in characters.iter().enumerate() {
        let beside =
            [place.wrapping_sub(1), place + 1].map(|at| characters.get(at).copied().unwrap_or(' '));
        let is_within_numbers = beside.iter().all(char::is_ascii_digit);
        if matches!(character, '\'' | '’' | '`') && is_letter(beside[0]) {
            continue;
        }
        // As in 3x3.
        let is_part = character.is_ascii_digit()
            || is_letter(character) && !(character == 'x' && is_within_numbers);
        if !word.is_empty()
            && (!is_part || beside[0].is_ascii_digit() != character.is_ascii_digit())
        {
            words.push(core::mem::take(&mut word));
        }
        let mark = match character {
            _ if is_part => {
                word.push(character);
                continue;
            }
            ',' | ':' if is_within_numbers => continue,
            ',' if beside[0].is_ascii_digit()
                && characters.get(place + 2).is_some_and(char::is_ascii_digit) =>
            {
                continue;
            }
            ',' | ';' => ",",
            ':' => ":",
            '-' | '–' | '—' if beside[1] == ' ' => ":",
            '(' | '[' => "(",
            ')' | ']' => ")",
            '&' => "and",
            '<' | '>' => "chevron",
            '≤' | '≥' | '≠' | '%' | '^' | '?' | '÷' | '√' | '²' | '³' => "symbol",
            '¼'..='¾' | '⅐'..='⅞' => "symbol",
            _ => continue,
        };
        words.push(mark.into());
    }
    words.extend((!word.is_empty()).then_some(word));
    // The number or the dash of an item in a list says nothing.
    let is_numbered =
        sentence.trim_start_matches(|own: char| own.is_ascii_digit()).starts_with(['.', ')']);
    let has_bullet = words.first().is_some_and(|word| word == ":");
    words.drain(..usize::from(is_numbered || has_bullet).min(words.len()));
    words
}
