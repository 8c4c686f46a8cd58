//! A user's program, written against the crate of release 11af3d1. Never edit it.

use std::{collections::HashSet, error::Error};
use valid_sudoku::{
    Attempt, Board, Cell, CellSet, Conflict, Digit, LineValidator, ParseError, Report, Unit,
    UnitKind, Verdict, check_attempt, is_valid, methods, scalar_verdict,
    solve::{Analysis, analyze, count_solutions, explain_unsolvable},
    text::{self, Entry, Problem, ReadError, Reader, Style},
    validate, validate_many, verdict,
};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn is_plain_data<T: Copy + Eq + std::fmt::Debug + Send + Sync + 'static>(_: T) {}

fn is_movable<T: Default + std::fmt::Debug + Send + Sync + std::panic::UnwindSafe>() {}

/// Panics if anything has changed.
pub fn main() {
    let (puzzle, solved): (Board, Board) = (PUZZLE.parse().unwrap(), SOLVED.parse().unwrap());
    let mut clash = puzzle;
    clash.set(Cell::new(6).unwrap(), Digit::new(5));
    boards(puzzle, clash);
    validating(puzzle, solved, clash);
    solving(puzzle, solved, clash);
    reading(puzzle, solved);
}

fn boards(puzzle: Board, clash: Board) {
    const FIVE: Option<Digit> = Digit::new(5);
    assert_eq!((puzzle.get(Cell::default()), Digit::new(10), Cell::new(81)), (FIVE, None, None));
    assert_eq!(Digit::all().map(Digit::get).sum::<u8>(), 45);
    assert_eq!(Board::from_ascii(puzzle.as_ascii()), Ok(puzzle));
    assert_eq!(Board::from_ascii(&[b'x'; 81]), Err(Cell::default()));
    assert_eq!((puzzle.to_string().as_str(), Board::default()), (PUZZLE, Board::EMPTY));
    assert_eq!(HashSet::from([puzzle, puzzle, clash]).len(), 2);

    let changed: CellSet = puzzle.differences(&clash);
    let cell = changed.iter().next().unwrap();
    assert_eq!((cell.index(), cell.row(), cell.column()), (6, 0, 6));
    assert_eq!(cell.to_string(), "row 1, column 7");
    assert!((changed & puzzle.filled()).is_empty() && changed.contains(cell));
    assert_eq!((changed | puzzle.filled()).len(), 31);
    assert_eq!(Cell::all().collect::<CellSet>().len(), 81);
    assert_eq!(Unit::all().flat_map(Unit::cells).count(), 243);

    for text in ["12".to_owned(), "x".repeat(81)] {
        let error = text.parse::<Board>().unwrap_err();
        match error {
            ParseError::WrongLength { found } => assert_eq!(found, 2),
            ParseError::BadCharacter { cell, character } => {
                assert_eq!((cell.index(), character), (0, 'x'))
            }
        }
        assert!(!Box::<dyn Error>::from(error).to_string().is_empty());
    }
}

fn validating(puzzle: Board, solved: Board, clash: Board) {
    assert!(is_valid(PUZZLE) && !is_valid(clash.as_ascii()) && !is_valid("short"));
    let report: Report = validate(&clash);
    assert!(!report.is_valid() && !report.is_complete() && !report.is_solved());
    let Conflict { unit, digit, cells } = report.conflicts().next().unwrap();
    assert_eq!((unit.kind(), unit.kind().name(), unit.index()), (UnitKind::Row, "row", 0));
    assert_eq!((digit.get(), cells, report.filled()), (5, report.conflict_cells(), 31));
    let attempt = check_attempt(&puzzle, &solved);
    let Attempt { report, changed_givens } = attempt;
    assert!(attempt.is_valid() && attempt.is_solved() && changed_givens.is_empty());
    is_plain_data((attempt, report, unit, digit, UnitKind::Column, UnitKind::Box));

    let number = |verdict| match verdict {
        Verdict::Valid | Verdict::Solved | Verdict::Conflict => verdict as u8,
        Verdict::Malformed | Verdict::Skipped => verdict as u8,
    };
    let file = format!("{PUZZLE}\n{SOLVED}\n{clash}\noops\n# note");
    let verdicts: Vec<Verdict> = validate_many(file.as_bytes());
    assert_eq!(verdicts.iter().copied().map(number).collect::<Vec<_>>(), [0, 1, 2, 3, 4]);
    let (mut lines, mut streamed) = (LineValidator::new(), Vec::new());
    lines.push(file.as_bytes(), |some: &[Verdict]| streamed.extend_from_slice(some));
    streamed.extend(lines.finish());
    assert_eq!(streamed, verdicts);
    assert!(verdict(solved.as_ascii()).is_valid() && solved.is_complete());
    assert_eq!(scalar_verdict(clash.as_ascii()), Verdict::Conflict);

    assert_eq!(methods::ALL[0].0, "listThreePass");
    for (_, method) in methods::ALL {
        assert!(method(puzzle.as_ascii()) && !method(clash.as_ascii()));
    }
    let named: [methods::Method; 8] = [
        methods::list_three_pass,
        methods::bitmap_three_pass,
        methods::bitmap_one_pass,
        methods::hash_set_one_pass,
        methods::hash_set_tables,
        methods::boolean_tables,
        methods::bit_tables_i16,
        methods::bit_tables_u16,
    ];
    assert!(named.iter().all(|method| method(solved.as_ascii())));
}

fn solving(puzzle: Board, solved: Board, clash: Board) {
    let stuck: Board = format!("{:.<81}", "12345678.........9").parse().unwrap();
    let statuses = [clash, stuck, puzzle, Board::EMPTY].map(|board| match analyze(&board) {
        Analysis::Conflict(report) if report == validate(&clash) => "conflict",
        Analysis::Unsolvable => "unsolvable",
        Analysis::Unique(solution) if solution == solved => "unique",
        Analysis::Multiple([first, second]) if first != second => "multiple",
        Analysis::Conflict(_) | Analysis::Unique(_) | Analysis::Multiple(_) => "wrong",
    });
    assert_eq!(statuses, ["conflict", "unsolvable", "unique", "multiple"]);
    assert_eq!(count_solutions(&Board::EMPTY, 7), 7);
    assert!(explain_unsolvable(&stuck).contains(Cell::new(17).unwrap()));
    is_plain_data(analyze(&puzzle));
}

fn reading(puzzle: Board, solved: Board) {
    for style in [Style::default(), Style::Line, Style::Rows, Style::Boxed, Style::Tsv] {
        assert_eq!(text::parse(text::format(&puzzle, style)), Ok(puzzle));
    }
    let file = format!("{PUZZLE},{SOLVED}\n{}", &PUZZLE[1..]);
    let short = Problem::CellCount { found: 80 };
    let error = ReadError { problem: short, line: Some(2), column: Some(1) };
    let entries = vec![Ok(Entry { line: 1, board: puzzle, attempt: Some(solved) }), Err(error)];
    assert_eq!(text::parse_all(&file), Ok(entries.clone()));
    let mut reader = Reader::default();
    assert_eq!((reader.push(file.as_bytes()), reader.finish()), (Ok(()), Ok(())));
    assert_eq!(reader.take_entries(), entries);
    assert!(Box::<dyn Error>::from(error).to_string().contains("found 80"));
    assert_eq!(text::parse("Only words."), Err(Problem::NoBoard.into()));
    is_plain_data(entries[0]);
    is_movable::<Reader>();
    is_movable::<LineValidator>();

    let limits: [usize; 3] = [text::LINE_LIMIT, text::PARSE_LIMIT, text::PARSE_ALL_LIMIT];
    assert!(limits.iter().all(|&limit| limit >= 1 << 20));
    let problems = [
        (Problem::RowLength { found: 8 }, "wrong-length"),
        (Problem::RowCount { found: 8 }, "wrong-length"),
        (Problem::UnevenGroups, "wrong-length"),
        (Problem::BadCharacter('q'), "bad-character"),
        (Problem::PencilMarks, "ambiguous"),
        (Problem::MixedRows, "ambiguous"),
        (Problem::UnclearColumns, "ambiguous"),
        (Problem::MissingBoard, "no-board"),
        (Problem::PackedLink, "no-board"),
        (Problem::MultipleBoards { found: 2 }, "multiple-boards"),
        (Problem::LineTooLong, "too-large"),
        (Problem::TooLarge { limit: 1 }, "too-large"),
    ];
    assert!(problems.iter().all(|(problem, code)| problem.code() == *code));
}
