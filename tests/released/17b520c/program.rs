//! A user's program, written against what release 17b520c added to the crate. Never edit it.

use std::error::Error;
use valid_sudoku::{
    Board, Cell, CellSet,
    batch::{AttemptVerdict, Checked, Checker, PuzzleVerdict},
    logic::{self, Candidate, Generated, Hint, Level, Rating, Step, Symmetry},
    scan::{self, Corners, Scan, ScanError},
    solve::{PuzzleError, find_mistakes, redundant_givens},
    text::{self, FileKind, Problem, Reader, Skipped},
    variant::{self, Alphabet, Analysis, Kind, Options, Parsed, Puzzle, Rule, Style, Violation},
};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn is_error<T: Error + Clone + PartialEq + Send + Sync + 'static>(_: &T) {}

fn is_movable<T: Default + std::fmt::Debug + Send + Sync + std::panic::UnwindSafe>() {}

fn indexes(cells: CellSet) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}

/// Panics if anything has changed.
pub fn main() {
    let puzzle: Board = PUZZLE.parse().unwrap();
    let wrong: Board = format!("531{}", &PUZZLE[3..]).parse().unwrap();
    solving(puzzle, wrong);
    reading(wrong);
    reasoning(puzzle, wrong);
    other_rules().unwrap();
    pictures();
}

fn solving(puzzle: Board, wrong: Board) {
    assert_eq!(find_mistakes(&puzzle, &wrong).map(indexes), Ok(vec![2]));
    assert_eq!(redundant_givens(&SOLVED.parse().unwrap()).map(CellSet::len), Ok(81));
    assert_eq!(redundant_givens(&Board::EMPTY), Err(PuzzleError::NotUnique));
    assert_eq!(redundant_givens(&wrong), Err(PuzzleError::Unsolvable));
    let error = find_mistakes(&wrong, &puzzle).unwrap_err();
    assert_eq!(error, PuzzleError::ChangedGiven(Cell::new(2).unwrap()));
    assert_eq!(error.code(), "changed-given");
    is_error(&error);
}

fn reading(wrong: Board) {
    let mut reader = Reader::default();
    reader.keep_skipped();
    reader.push(format!("My puzzles\n{PUZZLE}").as_bytes()).unwrap();
    reader.finish().unwrap();
    let skipped: Vec<Skipped> = reader.take_skipped();
    assert_eq!((skipped[0].line, &*skipped[0].text), (1, "My puzzles"));
    let problem = text::parse("%PDF-1.7 and so on").unwrap_err().problem;
    assert_eq!(problem, Problem::NotText(FileKind::Pdf));

    is_movable::<Checker>();
    let mut checker = Checker::default();
    let rows = format!("puzzle,solution\n{PUZZLE},{SOLVED}\n{PUZZLE},{wrong}\nThe end, for now\n");
    checker.push(rows.as_bytes()).unwrap();
    checker.finish().unwrap();
    let checked: Vec<Checked> = checker.take_checked();
    let (sound, faulty) = (checked[0].clone(), &checked[1]);
    assert_eq!((sound.record, sound.line, sound.end_line), (1, 2, 2));
    assert_eq!(sound.puzzle_verdict, PuzzleVerdict::Unique);
    assert_eq!(sound.attempt_verdict, Some(AttemptVerdict::Correct));
    assert_eq!((sound.board, sound.message, sound.text), (PUZZLE.parse().ok(), None, None));
    assert_eq!(
        (faulty.attempt, faulty.attempt_verdict),
        (Some(wrong), Some(AttemptVerdict::Wrong))
    );
    assert_eq!(indexes(faulty.cells), [2]);
    let _: Vec<Skipped> = checker.take_skipped();

    let mut checker = Checker::default();
    checker.rules_only = true;
    checker.push(PUZZLE.as_bytes()).and_then(|()| checker.finish()).unwrap();
    assert_eq!(checker.take_checked()[0].puzzle_verdict, PuzzleVerdict::Valid);
}

fn reasoning(puzzle: Board, wrong: Board) {
    let rating: Rating = logic::rate(&puzzle).unwrap();
    let techniques: &[&'static str] = rating.techniques();
    assert_eq!((rating.score(), rating.level()), (1.2, Level::Easy));
    assert_eq!(techniques, ["hidden-single"]);
    assert_eq!(Level::ALL, [Level::Easy, Level::Medium, Level::Hard, Level::Diabolical]);
    for (attempt, expected) in [(SOLVED.parse().unwrap(), 0), (wrong, 1), (puzzle, 2)] {
        let found = match logic::hint(&puzzle, &attempt).unwrap() {
            Hint::Solved => 0,
            Hint::Mistake(cells) => cells.len(),
            Hint::Place(candidate, steps) => {
                let ((cell, digit), step): (Candidate, &Step) = (candidate, &steps[0]);
                assert_eq!((step.technique(), step.places()), ("hidden-single", Some(candidate)));
                assert!(step.cells().contains(cell) && step.digits().eq([digit]));
                step.units().count() + step.removes().count() + step.cases().flatten().count() + 1
            }
        };
        assert_eq!(found, expected);
    }
    for symmetry in [Symmetry::None, Symmetry::Rotate, Symmetry::Mirror] {
        let Generated { puzzle, solution, rating } = logic::generate(Level::Medium, symmetry, 7);
        assert!(valid_sudoku::check_attempt(&puzzle, &solution).changed_givens.is_empty());
        assert_eq!(rating.level(), Level::Medium);
    }
}

fn other_rules() -> Result<(), variant::Error> {
    let is_late = &mut || false;
    let mut puzzle = Puzzle::new(4)?;
    puzzle.set_box(2, 2)?;
    let regions: Vec<Option<usize>> = puzzle.regions().to_vec();
    puzzle.set_regions(&regions)?;
    puzzle.add(Rule::new(Kind::Cage, &[0, 1]).with_value(3))?;
    (puzzle.title, puzzle.author) = ("T".into(), "A".into());
    assert_eq!(variant::count_solutions(&puzzle, 1000, is_late)?, 48);
    assert!(matches!(variant::analyze(&puzzle, None, is_late)?, Analysis::Multiple([_, _])));
    let mut attempt = [0; 16];
    attempt[..2].copy_from_slice(&[1, 4]);
    let report: variant::Report = variant::validate(&puzzle, Some(&attempt))?;
    let Violation { rule, index, cells, area, message, .. } = &report.violations[0];
    assert_eq!((*rule, *index, &cells[..], &area[..]), ("cage", 0, &[0, 1][..], &[0, 1][..]));
    assert!(!message.is_empty() && !report.is_valid() && !report.is_solved());
    assert!(report.changed_givens.is_empty() && !report.is_complete);
    assert_eq!((report.filled, &report.conflict_cells[..]), (2, &[0, 1][..]));
    assert_eq!(variant::analyze(&puzzle, Some(&attempt), is_late)?, Analysis::Conflict(report));
    assert_eq!(variant::find_mistakes(&puzzle, &attempt, is_late)?, [1]);
    assert_eq!(Puzzle::from_json(&variant::format_puzzle(&puzzle, Style::Json)?)?, puzzle);
    let link = variant::format_puzzle(&puzzle, Style::Fpuzzles)?;
    assert_eq!(variant::parse_puzzle(link, Options::default())?.puzzle.rules(), puzzle.rules());

    let mut options = Options::default();
    (options.size, options.box_shape) = (Some(4), Some((2, 2)));
    options.alphabet = Some(Alphabet::FromA);
    let Parsed { mut puzzle, attempt, unchecked, alphabet, .. } =
        variant::parse_puzzle("A...\n..B.\n.C..\n...D", options)?;
    assert_eq!((attempt, unchecked.len(), alphabet), (None, 0, Some(Alphabet::FromA)));
    assert_eq!(variant::format_puzzle(&puzzle, Style::Line)?, "1.....2..3.....4");
    assert_eq!(variant::format_puzzle(&puzzle, Style::Rows)?.lines().count(), puzzle.size());
    let Analysis::Unique(solution) = variant::analyze(&puzzle, None, is_late)? else { panic!() };
    puzzle.set_givens(&solution)?;
    assert_eq!((puzzle.givens(), &*puzzle.description), (&solution[..], ""));

    let Rule { kind, cells, value, extra, .. } = Rule::new(Kind::Arrow, &[1]).with_extra(&[0]);
    assert_eq!((kind.name(), cells, value, extra), ("arrow", vec![1], None, vec![0]));
    assert!(Kind::ALL.len() >= 43 && Kind::ALL.contains(&Kind::Skyscraper));
    let limits = [variant::LARGEST_SIZE, variant::MOST_RULES, variant::MOST_RULE_CELLS];
    assert!(limits.iter().zip([25, 2000, 20_000]).all(|(now, then)| *now >= then));
    let error = Puzzle::new(3).unwrap_err();
    assert_eq!((error.code, error.cell, error.line), ("bad-puzzle", None, None));
    assert_eq!(error.message, error.to_string());
    is_error(&error);
    Ok(())
}

fn pictures() {
    let is_line = |place: usize| (place - 19).is_multiple_of(30) || (place - 19) % 90 < 3;
    let is_ink = |x: usize, y: usize| {
        (19..292).contains(&x) && (19..292).contains(&y) && (is_line(x) || is_line(y))
    };
    let pixel =
        |place: usize| if is_ink(place % 320, place / 320) { [0, 0, 0, 255] } else { [255; 4] };
    let rgba: Vec<u8> = (0..320 * 320).flat_map(pixel).collect();
    let Scan { board, givens, uncertain, corners, .. } = scan::scan(320, 320, &rgba, None).unwrap();
    assert_eq!((board, givens, uncertain.len()), (Board::EMPTY, Board::EMPTY, 0));
    let backwards: Corners = [corners[3], corners[2], corners[1], corners[0]];
    assert_eq!(scan::scan(320, 320, &rgba, Some(backwards)), Err(ScanError::BadCorners));
    assert_eq!(scan::scan(320, 1, &rgba, None), Err(ScanError::WrongLength));
    assert_eq!(scan::scan(scan::MOST_PIXELS, 2, &[], None), Err(ScanError::TooLarge));
    assert_eq!(ScanError::NoBoard.code(), "no-board");
    is_error(&ScanError::NoBoard);
}
