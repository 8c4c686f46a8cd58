//! A user's program, written against what release 1789b3c added to the crate. Edit it only for an upgrade step.

use valid_sudoku::{
    Board, Cell, DigitSet, Reason,
    batch::{self, AttemptVerdict, Checker, PuzzleVerdict, Standing},
    logic::{self, Hint, Level, Link, Symmetry, Technique},
    scan::{self, Scan},
    solve::{PuzzleError, candidates, canonical},
    text,
    variant::{
        self, Colour, Explanation, Figure, Generated, Kind, Options, Puzzle, PuzzleKind, Rule,
        SvgOptions,
    },
};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Panics if anything has changed.
pub fn main() {
    let puzzle: Board = PUZZLE.parse().unwrap();
    solving(puzzle);
    reading();
    reasoning(puzzle);
    other_rules().unwrap();
    let _: fn(&Scan) -> usize = |found| {
        let cages = found.unchecked().filter(|drawing| *drawing == scan::Drawing::Cages);
        found.entered.len() + found.noted.len() + cages.count()
    };
    assert_eq!(scan::Drawing::Lines.name(), "lines");
}

fn solving(puzzle: Board) {
    let digits: [DigitSet; 81] = candidates(&puzzle);
    assert!(digits[0].is_empty() && digits[2].iter().all(|digit| digits[2].contains(digit)));
    assert_eq!(digits[2].len(), 3);
    let least = canonical(&puzzle).unwrap();
    assert_eq!(canonical(&least), Ok(least));
    assert_eq!(canonical(&"1".repeat(81).parse().unwrap()), Err(PuzzleError::Unsolvable));
}

fn reading() {
    let reason: Reason = text::parse(&PUZZLE[1..]).unwrap_err().problem.reason();
    assert_eq!((reason, reason.name()), (Reason::CellCount, "cell-count"));
    assert_eq!(reason.code(), "wrong-length");

    let mut options = batch::Options::default();
    options.variants = true;
    options.grids = Options::default();
    (options.puzzle_field, options.answer_field) = (Some("task".into()), Some("said".into()));
    options.fields = vec!["id".into()];
    let mut checker = Checker::new(options);
    let rows = format!("id,task,said\na,{PUZZLE},{SOLVED}\nb,1.....2..3.....4,1243342143122143\n");
    checker.push(rows.as_bytes()).and_then(|()| checker.finish()).unwrap();
    let checked = checker.take_checked_until(&mut |_| false);
    let (classic, small) = (&checked[0], &checked[1]);
    assert_eq!((classic.standing, classic.reason), (Standing::Sound, None));
    assert_eq!(classic.fields[0].0, "id");
    assert_eq!((small.standing, small.puzzle_verdict), (Standing::Faulty, PuzzleVerdict::Unique));
    assert_eq!(small.attempt_verdict, Some(AttemptVerdict::ChangedGivens));
    assert_eq!(small.variant.as_ref().map(|parsed| parsed.puzzle.size()), Some(4));
    assert_eq!(small.variant_cells, [15]);
    assert_ne!(small.standing, Standing::PartlyChecked);
}

fn reasoning(puzzle: Board) {
    let mut notes = candidates(&puzzle);
    let Ok(Hint::Place(_, steps)) = logic::hint_with_notes(&puzzle, &puzzle, &notes) else {
        panic!()
    };
    let (technique, links): (Technique, Vec<Link>) = (steps[0].kind(), steps[0].links().collect());
    assert_eq!((technique.name(), links.len()), ("hidden-single", 0));
    assert!(steps[0].candidates().all(|(cell, _): (Cell, _)| puzzle.get(cell).is_none()));
    notes[2] = notes[3];
    let Ok(Hint::Mistake(cells)) = logic::hint_with_notes(&puzzle, &puzzle, &notes) else {
        panic!()
    };
    assert!(cells.iter().map(Cell::index).eq([2]) && !format!("{cells} {cells:?}").is_empty());

    let made = logic::generate_with_clues(Level::Easy, Symmetry::None, 7, 40).unwrap();
    assert_eq!(Cell::all().filter_map(|cell| made.puzzle.get(cell)).count(), 40);
    let too_many = Level::Hard.most_clues() + 1;
    assert_eq!(logic::generate_with_clues(Level::Hard, Symmetry::None, 7, too_many), None);
}

fn other_rules() -> Result<(), variant::Error> {
    let mut puzzle = Puzzle::new(4)?;
    puzzle.add(Rule::new(Kind::Cage, &[0, 1]).with_value(3))?;
    assert_eq!(variant::candidates(&puzzle, None)?[..3], [[1, 2], [1, 2], [3, 4]]);
    let mut options = SvgOptions::default();
    let notes = vec![vec![4]; 16];
    options.attempt = Some(&[0; 16]);
    options.notes = Some(&notes);
    options.title = Some("T");
    assert!(variant::to_svg(&puzzle, options)?.contains("<title>T</title>"));
    puzzle.add(Rule::new(Kind::Cage, &[2, 3]).with_value(6))?;
    let Explanation { cells, rules, message, .. } =
        variant::explain_unsolvable(&puzzle, &mut || false)?;
    assert_eq!((cells, rules, message.is_some()), (vec![], vec![0, 1], true));

    let Generated { puzzle, solution, level, .. } =
        variant::generate(4, PuzzleKind::Killer, variant::Level::Easy, 1)?;
    assert!(variant::validate(&puzzle, Some(&solution))?.is_solved());
    assert_eq!(level, variant::Level::Easy);
    let added = [Kind::SumCage, Kind::GreaterThan, Kind::ParityLine, Kind::MagicSquare];
    assert!(added.iter().chain([&Kind::CountingCircles]).all(|kind| Kind::ALL.contains(kind)));

    let drawn = r##"{"size":4,"solution":"1243342143122134","drawings":
        [{"type":"circle","points":[[0.5,0.5]],"width":1,"height":1,"fill":"#ff0000"}]}"##;
    let parsed = variant::parse_puzzle(drawn, Options::default())?;
    let drawing: &variant::Drawing = &parsed.puzzle.drawings()[0];
    assert_eq!((drawing.figure, drawing.fill), (Figure::Circle, Some(Colour([255, 0, 0, 255]))));
    assert_eq!(parsed.solution.map(|digits| digits.len()), Some(16));

    let error = Puzzle::from_json(r#"{"size":3}"#).unwrap_err();
    assert_eq!((error.reason(), error.field()), (Reason::BadField, Some("size")));
    let link = "https://sudokupad.app/abcdefghij";
    let error = variant::parse_puzzle(link, Options::default()).unwrap_err();
    assert_eq!((error.reason(), error.address().is_some()), (Reason::ShortLink, true));
    Ok(())
}
