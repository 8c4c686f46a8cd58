//! What the name of a key or a column says of its field.

use super::super::prose::is_listed;
use crate::variant::{json::Json, kind::Kind};
use alloc::{string::String, vec::Vec};

/// Of the last three, a record is graded on the latest that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Other,
    /// It may hold a rule.
    Rule,
    /// The turns of a chat.
    Messages,
    /// Words with the puzzle among them.
    Prompt,
    Puzzle,
    Reference,
    Answer,
    Response,
}

const RULE_WORDS: &str = "rule rules ruleset constraint constraints variant variants cage cages killer \
    jigsaw region regions diagonal diagonals thermo thermos arrows kropki knight dots lines sums fog";
const BOARD_WORDS: &str = "puzzle puzzles quiz quizzes givens board grid sudoku";

/// In small letters, and without a last word that only names a type.
fn words(name: &str) -> Vec<String> {
    let (mut words, mut before) = (Vec::<String>::new(), ' ');
    for letter in name.chars().take(64) {
        let is_new = !before.is_ascii_alphanumeric()
            || before.is_ascii_lowercase() && letter.is_ascii_uppercase();
        if letter.is_ascii_alphanumeric() {
            words.extend(is_new.then(String::new));
            words.last_mut().into_iter().for_each(|word| word.push(letter.to_ascii_lowercase()));
        }
        before = letter;
    }
    if words.len() > 1 {
        words.pop_if(|word| is_listed(word, "string str text"));
    }
    words
}

pub fn purpose(name: &str) -> Purpose {
    let words = words(name);
    let Some(last) = words.last() else { return Purpose::Other };
    let has = |list| words.iter().any(|word| is_listed(word, list));
    let ends = |list| is_listed(last, list);
    let is_kind = Kind::ALL
        .iter()
        .any(|kind| name.eq_ignore_ascii_case(kind.name()) || name == kind.spec().key);
    let is_second = ends("solution solutions solved answer answers output")
        || ends(BOARD_WORDS) && has("solution solved answer output");
    match () {
        // `correct_answer` is a reference, but `has_solution` and `num_lines` only speak of their subject.
        _ if words.len() > 1 && is_listed(&words[0], "has is num n count") => Purpose::Other,
        _ if name == "generated_text" => Purpose::Response,
        _ if ends("messages conversation conversations") => Purpose::Messages,
        _ if ends(
            "response responses reply completion completions choices prediction predictions pred \
             generation generations attempt guess",
        ) =>
        {
            Purpose::Response
        }
        _ if is_second && has("model llm predicted generated assistant extracted user player") => {
            Purpose::Response
        }
        _ if is_second
            && has("expected reference gold true correct oracle solution solutions solved") =>
        {
            Purpose::Reference
        }
        _ if is_second => Purpose::Answer,
        _ if ends(BOARD_WORDS) => Purpose::Puzzle,
        _ if ends("question prompt instruction input problem query") => Purpose::Prompt,
        _ if ends(RULE_WORDS) || is_kind && !ends("difference ratio minimum maximum") => {
            Purpose::Rule
        }
        _ => Purpose::Other,
    }
}

/// Whether a field of that name may say what kind of puzzle it is. "Diagonal" is then a rule, and elsewhere a symmetry.
pub fn is_label(name: &str) -> bool {
    let words = words(name);
    words.last().is_some_and(|last| is_listed(last, "type kind mode"))
        && words.iter().all(|word| word != "symmetry")
}

/// Whether a field that may hold a rule says that there is none.
pub fn denies_rules(value: &Json) -> bool {
    let text = words(value.as_str());
    let plain =
        "classic standard normal regular vanilla none no false nan null sudoku rules apply 9x9 0";
    value.is_blank()
        || value.whole() == Some(0)
        || !text.is_empty() && text.iter().all(|word| is_listed(word, plain))
}

/// Whether a field of that name is the reference if it holds a grid. Often it holds something else.
pub fn may_be_reference(name: &str) -> bool {
    words(name).last().is_some_and(|last| is_listed(last, "target targets label labels truth gt"))
}
