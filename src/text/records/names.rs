//! The one table of names: what a key, a column or a title says of its value.

use crate::symbols::{contains, is_one_of};
use alloc::vec::Vec;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Name {
    #[default]
    Other,
    /// It stands for whatever holds it, as `content` and `grid` do.
    Content,
    Board,
    Puzzle,
    /// Words with the puzzle among them.
    Prompt,
    /// A player's digits.
    Saved,
    Response,
    Solution,
    /// A solution if it holds a grid. Often it holds something else.
    Reference,
    Rules,
    /// Rules if its value names a variant.
    Kind,
    /// A model's reasoning, which is neither the puzzle nor the answer.
    Thoughts,
    /// What the options `puzzleField` and `answerField` name.
    ChosenPuzzle,
    ChosenAnswer,
}

/// A name is known by its last word.
const NAMES: [(Name, &str); 11] = [
    (Name::Content, "content text value values message parts rows cells data"),
    (Name::Board, "board boards grid grids sudoku sudokus"),
    (Name::Puzzle, "puzzle puzzles quiz quizzes givens"),
    (Name::Prompt, "question prompt instruction input problem query user human system"),
    (Name::Saved, "saved state"),
    (
        Name::Response,
        "response responses resps reply output outputs completion completions choices prediction \
         predictions pred generation generations attempt attempts guess assistant ai",
    ),
    (Name::Solution, "solution solutions answer answers"),
    (Name::Reference, "target targets label labels truth gt final solved"),
    (
        Name::Rules,
        "rule rules ruleset constraint constraints variant variants cage cages killercage killer \
         jigsaw regions diagonal diagonals thermo thermos thermometers arrows kropki knight \
         antiknight antiking king nonconsecutive windoku box unchecked",
    ),
    (Name::Kind, "type kind mode"),
    (Name::Thoughts, "reasoning thinking thought thoughts"),
];

/// Before a solution's name, these make it a model's or a player's.
const AUTHORS: &str = "model llm predicted generated assistant extracted user player";
/// And these make a response's name a solution's.
const TRUTHS: &str = "expected reference gold true correct oracle";
/// Other rules than these, such as `input_constraints`, are not a puzzle's.
const OF_PUZZLES: &str =
    "sudoku puzzle game variant extra additional special custom killer jigsaw anti non";
/// `has_solution` and `num_cages` only speak of their subject.
const COUNTS: &str = "has is num n count no symmetry";
const VARIANTS: [&str; 16] = [
    "killer",
    "jigsaw",
    "irregular",
    "diagonal",
    "thermo",
    "arrow",
    "kropki",
    "knight",
    "king",
    "windoku",
    "hyper",
    "sandwich",
    "consecutive",
    "whisper",
    "renban",
    "latin",
];
const CLASSIC: &str =
    "classic standard normal regular vanilla none no false nan null sudoku rules apply 0";
const ASSISTANTS: &str = "assistant gpt model bot ai";
const ASKERS: &str = "user human system developer";
const TOOLS: &str = "tool function ipython observation";
/// The parts of a model's turn that are not said to the user.
const UNSPOKEN: &str = "reasoning thinking redacted_thinking tool_use tool_result tool_call function_call function_call_output";

/// Parted at signs, and before capitals. Numbers are no words.
fn words(name: &[u8]) -> Vec<&[u8]> {
    let is_joined = |one: &u8, next: &u8| !(one.is_ascii_lowercase() && next.is_ascii_uppercase());
    let parts = name.split(|byte| !byte.is_ascii_alphabetic());
    parts.flat_map(|part| part.chunk_by(is_joined)).collect()
}

fn listed(word: &[u8]) -> Name {
    NAMES.iter().find(|(_, list)| is_one_of(word, list)).map_or(Name::Other, |row| row.0)
}

impl Name {
    pub fn of(name: &[u8]) -> Self {
        let mut words = words(&name[..name.len().min(64)]);
        let is_counted = words.len() > 1 && is_one_of(words[0], COUNTS);
        if words.len() > 1 {
            words.pop_if(|word| is_one_of(word, "string str text content"));
        }
        let has = |list| words.iter().any(|word| is_one_of(word, list));
        let is_answer = words.iter().any(|word| listed(word) == Self::Solution) || has("solved");
        match words.last().map_or(Self::Other, |last| listed(last)) {
            _ if is_counted => Self::Other,
            _ if name == b"generated_text" => Self::Response,
            Self::Board | Self::Puzzle | Self::Solution if is_answer && has(AUTHORS) => {
                Self::Response
            }
            Self::Board | Self::Saved if has("final") => Self::Response,
            Self::Rules if words.len() > 1 && !has(OF_PUZZLES) => Self::Other,
            Self::Board | Self::Puzzle if is_answer => Self::Solution,
            Self::Response if has(TRUTHS) => Self::Solution,
            // `initial_state` may well be the puzzle.
            Self::Saved | Self::Content if words.len() > 1 => Self::Other,
            name => name,
        }
    }

    /// Of a line above a grid, or of the words before it. A sentence is no title.
    pub fn of_title(text: &[u8]) -> Self {
        if text.len() < 40 && words(text).len() < 4 { Self::of(text) } else { Self::Other }
    }

    /// What it means within a value of that name.
    pub fn within(self, holder: Self) -> Self {
        match (self, holder) {
            (Self::Thoughts, _) => self,
            (_, Self::ChosenPuzzle | Self::ChosenAnswer) => holder,
            (_, Self::Other | Self::Content) => self,
            (Self::Content | Self::Board, _) | (Self::Solution, Self::Response) => holder,
            (Self::Other, _) if holder.is_answer() => Self::Reference,
            _ => self,
        }
    }

    pub fn is_answer(self) -> bool {
        matches!(
            self,
            Self::Saved | Self::Response | Self::Solution | Self::Reference | Self::ChosenAnswer
        )
    }

    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Board | Self::Puzzle | Self::Prompt | Self::ChosenPuzzle)
    }

    /// Whether a value of this name states a rule beyond the classic ones.
    pub fn states_rule(self, value: &[u8]) -> bool {
        let is_size = |word: &[u8]| {
            word.iter().all(|byte| byte.is_ascii_digit() || *byte == b'x') && word.contains(&b'x')
        };
        let mut words = value.split(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric());
        match self {
            Self::Rules => {
                words.any(|word| !word.is_empty() && !is_one_of(word, CLASSIC) && !is_size(word))
            }
            Self::Kind => {
                let value = value.to_ascii_lowercase();
                let mut words = value.split(|byte| !byte.is_ascii_alphabetic());
                let names = |word: &[u8], variant: &str| {
                    word.starts_with(variant.as_bytes())
                        || word.starts_with(b"anti") && contains(word, variant)
                };
                value.len() < 100 && words.any(|word| VARIANTS.iter().any(|name| names(word, name)))
            }
            _ => false,
        }
    }
}

/// Whose turn of a chat it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speaker {
    Asker,
    Assistant,
    Tool,
}

impl Speaker {
    pub fn of(role: &[u8]) -> Option<Self> {
        let speakers = [(ASKERS, Self::Asker), (ASSISTANTS, Self::Assistant), (TOOLS, Self::Tool)];
        speakers.into_iter().find(|(list, _)| is_one_of(role, list)).map(|speaker| speaker.1)
    }
}

pub fn is_unspoken(kind: &[u8]) -> bool {
    is_one_of(kind, UNSPOKEN)
}
