use super::{Finder, event::Event, grid::Span};
use crate::text::Problem;
use alloc::{string::String, vec::Vec};

/// The cells of each grid, or its fault with its line.
fn find(text: &str) -> Vec<Result<String, (Problem, usize)>> {
    let (mut finder, mut grids) = (Finder::new(None, false), Vec::new());
    let mut sink = |event: Event| match event {
        Event::Grid(grid) | Event::Scrap(_, grid) => grids.push(grid),
        Event::Boards(_, boards) => grids.extend(boards),
        Event::Title(_) | Event::Words(..) => {}
    };
    for (line, text) in (1..).zip(text.lines()) {
        finder.read(text.as_bytes(), Span { line, end_line: line, bytes: 0..0 }, 0, &mut sink);
    }
    finder.finish(&mut sink);
    let outcome = |grid: &super::grid::Grid| match grid.fault {
        Some(fault) => Err((fault.problem, fault.line.unwrap())),
        None => Ok(String::from_utf8_lossy(&grid.cells).replace('0', ".")),
    };
    grids.iter().map(outcome).collect()
}

#[test]
fn a_small_grid_is_found_in_each_kind_of_layout() {
    let texts = [
        "Try 1.....2..3.....4 today",
        "1...\n..2.\n.3..\n...4",
        "Row 1: 1 _ _ _\nRow 2: _ _ 2 _\nRow 3: _ 3 _ _\nRow 4: _ _ _ 4",
        "1.|..\n..|2.\n--+--\n.3|..\n..|.4",
        "| 1   |     |\n|     | 2   |\n|   3 |     |\n|     |   4 |",
        ",A,B,C,D\n1,1,,,\n2,,,2,\n3,,3,,\n4,,,,4",
        "grid = [[1, 0, 0, 0], [0, 0, 2, 0],\n [0, 3, 0, 0], [0, 0, 0, 4]]",
        "\\begin{array}{cccc}1&&&\\\\&&2&\\\\&3&&\\\\&&&4\\end{array}",
    ];
    for text in texts {
        assert_eq!(find(text), [Ok("1.....2..3.....4".into())], "{text}");
    }
}

#[test]
fn a_damaged_grid_has_its_cause_and_its_line() {
    let cases = [
        ("1...\n..2.\n.3.\n...4", Problem::RowLength { found: 3 }, 3),
        ("1...\n..2.\n...4", Problem::RowCount { found: 3 }, 1),
        ("1...\n..7.\n.3..\n...4", Problem::BadCharacter('7'), 2),
        ("1,.,.,.\n.,.,2,.\n.,3,,.\n.,.,.,4", Problem::MissingCell, 3),
    ];
    for (text, problem, line) in cases {
        assert_eq!(find(text), [Err((problem, line))], "{text}");
    }
}

#[test]
fn hashes_numbers_and_ornaments_are_no_grids() {
    let texts = [
        "id 550e8400-e29b-41d4-a716-446655440000",
        "sha 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
        "accuracy 0.33333333333333 after 277.5187077522278 s",
        "Preface ................ 12",
        "25.12.2026",
        "meta-llama_llama-4-maverick",
        "=================================",
    ];
    for text in texts {
        assert_eq!(find(text), [], "{text}");
    }
}
