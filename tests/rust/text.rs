//! The reader's Rust interface. The forms that it reads are tested through the npm package.

use crate::{
    check,
    samples::{self, PUZZLE, SOLVED, board},
};
use fastrand::Rng;
use valid_sudoku::text::{
    Entry, LINE_LIMIT, PARSE_LIMIT, Problem, Reader, Style, format, parse, parse_all,
};

const STYLES: [Style; 4] = [Style::Line, Style::Rows, Style::Boxed, Style::Tsv];

#[check]
fn every_style_reads_back() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..500 {
        let board = board(samples::any_board(&mut rng));
        STYLES.iter().for_each(|&style| assert_eq!(parse(format(&board, style)), Ok(board)));
    }
}

#[check]
fn entries_carry_their_lines_and_faults() {
    let entries = parse_all(format!("{PUZZLE},{SOLVED}\n\n {}", &PUZZLE[1..])).unwrap();
    assert_eq!(
        entries[0],
        Ok(Entry { line: 1, board: board(PUZZLE), attempt: Some(board(SOLVED)) })
    );
    assert_eq!(
        entries[1].unwrap_err().to_string(),
        "Expected 81 cells, but found 80 (line 3, column 2)."
    );
}

#[check]
fn limits_are_exact() {
    let problem = |size| parse(vec![b'\n'; size]).unwrap_err().problem;
    assert_eq!(problem(PARSE_LIMIT), Problem::NoBoard);
    assert_eq!(problem(PARSE_LIMIT + 1), Problem::TooLarge { limit: PARSE_LIMIT });
    assert_eq!(parse_all(vec![b' '; LINE_LIMIT]), Ok(vec![]));
    assert_eq!(parse_all(vec![b' '; LINE_LIMIT + 1]).unwrap_err().problem, Problem::LineTooLong);
}

#[check]
fn mangled_text_never_panics_and_reads_the_same_in_chunks() {
    let mut rng = Rng::with_seed(9);
    let pieces = [
        "[", "]", "|", ",", "\t", "\n", "\r", "\"", "…", "５", "#", ":", "puzzle", "{", "}", " ",
        "q", PUZZLE,
    ];
    for _ in 0..3000 {
        let mut text = format(&board(samples::any_board(&mut rng)), STYLES[rng.usize(..4)])
            .repeat(rng.usize(1..3));
        for _ in 0..rng.usize(..12) {
            let place = rng.usize(..=text.len());
            if text.is_char_boundary(place) {
                text.insert_str(place, pieces[rng.usize(..pieces.len())]);
            }
        }
        let utf16 =
            || format!("\u{feff}{text}😀").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let bytes: Vec<u8> = if rng.bool() { utf16() } else { text.into_bytes() };
        let mut reader = Reader::default();
        bytes.chunks(rng.usize(1..9)).for_each(|chunk| reader.push(chunk).unwrap());
        reader.finish().unwrap();
        assert_eq!(Ok(reader.take_entries()), parse_all(&bytes));
    }
}
