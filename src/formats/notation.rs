//! Telling which notation a puzzle is in. None of this needs the readers themselves.

use crate::{
    symbols::{contains, is_one_of, run_length},
    variant::{
        json::tape::{Kind, Value},
        schema,
    },
};

/// How every packed JSON object starts.
pub const PACKED_JSON: &str = "N4Ig";
pub const SUDOKUPAD: [&str; 2] = ["sudokupad.", "crackingthecryptic.com"];
pub const OTHER_SITES: [&str; 4] = ["f-puzzles.com", "tinyurl.com", "bit.ly", "sudokumaker.app"];
/// The programs whose links are not read, each with what its addresses have in them.
pub const UNREAD_PROGRAMS: [(&str, &str); 4] = [
    ("/penpa", "Penpa+"),
    ("Interactive-Sudoku-Solver", "Interactive Sudoku Solver"),
    ("sudokustudio", "SudokuStudio"),
    ("puzz.link/", "puzz.link"),
];
/// Where the rules start in a link of our own page, which also spells its givens out.
pub const LINK_RULES: &str = "&rules=";
/// What our JSON may have beside the fields of the puzzle.
pub const BESIDE_PUZZLE: &str = "attempt solution unchecked";

/// A program that writes its puzzles as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Ipuz,
    Fpuzzles,
    SudokuMaker,
    SudokuPad,
}

impl Program {
    pub fn of(json: Value) -> Option<Self> {
        let has_cells = |rows: Value| {
            let row = rows.items().next().filter(|row| row.kind() == Kind::List);
            let first = row.and_then(|row| row.items().next());
            // SudokuPad's shortened form leaves an empty cell out.
            first.is_some_and(|cell| cell.kind() == Kind::Object || cell.written().is_empty())
        };
        json.members().find_map(|(key, value)| match &*key.text() {
            b"kind" if contains(value.written(), "ipuz") => Some(Self::Ipuz),
            b"grid" if has_cells(value) && json.get("size").is_some() => Some(Self::Fpuzzles),
            b"formatVersion" => json.get("puzzle")?.get("cells").map(|_| Self::SudokuMaker),
            b"cells" | b"ce" if has_cells(value) => Some(Self::SudokuPad),
            _ => None,
        })
    }
}

/// Whether an object is a puzzle in our own JSON, with more to it than givens.
pub fn is_ours(json: Value) -> bool {
    let is_known = |key: &[u8]| {
        schema::is_among(str::from_utf8(key).unwrap_or_default(), schema::FIELDS)
            || is_one_of(key, BESIDE_PUZZLE)
    };
    let [has_givens, has_size] = ["givens", "size"].map(|name| json.get(name).is_some());
    let is_bare = json.members().all(|(key, _)| is_known(&key.text()));
    let is_puzzle = has_givens || is_bare;
    let is_list = |value: Value| value.kind() == Kind::List;
    let has_type = |rule: Value| rule.get("type").is_some();
    json.members().any(|(key, value)| match &*key.text() {
        b"size" => value.kind() == Kind::Word && is_puzzle,
        b"regions" | b"box" | b"drawings" => is_list(value) && is_puzzle,
        b"rules" => is_list(value) && (is_puzzle || has_size && value.items().any(has_type)),
        b"title" | b"author" | b"description" | b"version" | b"unchecked" => has_givens && is_bare,
        // A list or a flag that we do not know may be a rule.
        key => (is_list(value) || value.written() == b"true") && !is_known(key) && has_givens,
    })
}

/// Whether a line is a link, a game ID or a killer's text.
pub fn is_notation(line: &[u8]) -> bool {
    let digits = run_length(line, |byte| byte.is_ascii_digit());
    let parameters = run_length(line, |byte| byte.is_ascii_alphanumeric());
    let is_game_id = (1..3).contains(&digits)
        && line[digits..parameters].iter().any(|byte| b"xj".contains(byte))
        && matches!(line[parameters..], [b':' | b'#', next, ..] if next != b' ' && parameters < 12);
    let is_payload = matches!(
        line,
        [b's', b'c', b'l' | b'f', ..] | [b'c', b't', b'c', ..] | [b'N', b'4', b'I', b'g', ..]
    ) && parameters > 12;
    let count = |signs: &[u8]| line.iter().filter(|byte| signs.contains(byte)).count();
    let is_killer = (70..162).contains(&line.len())
        && line.contains(&b'^')
        && count(b"<>^`") > 20
        && count(b" ") < 9;
    let programs = UNREAD_PROGRAMS.map(|program| program.0);
    let signs = [&SUDOKUPAD[..], &OTHER_SITES, &programs, &[PACKED_JSON, LINK_RULES, "solo.html#"]];
    let is_link = || signs.into_iter().flatten().any(|sign| contains(line, sign));
    let is_shortened = line.starts_with(b"{") && contains(line, "ce:[[");
    is_game_id
        || is_shortened
        || is_payload
        || is_killer
        || !line.contains(&b'\n') && line.iter().any(|byte| b"/&".contains(byte)) && is_link()
}
