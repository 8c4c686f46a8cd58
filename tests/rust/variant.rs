//! Each rule is tried against an oracle in tests/package. These cover the native build, and the classic case.

use crate::check;
use valid_sudoku::{Board, solve, variant::*};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

#[check]
fn the_classic_solver_counts_the_same() {
    let mut random = fastrand::Rng::with_seed(16);
    for _ in 0..40 {
        let text: String =
            PUZZLE.chars().map(|cell| if random.u8(..8) == 0 { '.' } else { cell }).collect();
        let (board, parsed): (Board, _) =
            (text.parse().unwrap(), parse_puzzle(&text, Options::default()).unwrap());
        assert_eq!(parsed.puzzle.count_solutions(2000), Ok(solve::count_solutions(&board, 2000)));
    }
}

#[check]
fn a_puzzle_keeps_the_unread_rules_of_its_record_when_it_is_written() {
    let read = |text: &str| parse_puzzle(text, Options::default()).unwrap();
    let parsed = read(&format!(r#"{{"puzzle": "{PUZZLE}", "rules": "One given lies."}}"#));
    assert_eq!(parsed.unchecked, [r#"the field "rules", which has "One given lies.""#]);
    let written = format_puzzle(&parsed.puzzle, Style::Json).unwrap();
    assert_eq!(read(&written).unchecked, parsed.unchecked);
    assert!(format_puzzle(&parsed.puzzle, Style::Line).is_err());
}

#[check]
fn a_whole_text_that_is_hardly_a_puzzle_is_taken_for_one() {
    let read = |text: &str| parse_puzzle(text, Options::default());
    assert!(read("123").unwrap_err().message.starts_with("Expected 81 cells, but found 3"));
    assert!(
        read(&PUZZLE[11..]).unwrap_err().message.starts_with("Expected 81 cells, but found 70")
    );
    assert_eq!(read(r#"{"size": 4, "odd": 1}"#).unwrap().unchecked, [r#"the unknown key "odd""#]);
}

#[check]
fn hints_finish_a_killer_with_true_steps() {
    let Generated { puzzle, solution, .. } =
        generate(6, PuzzleKind::Killer, Level::Easy, 1).unwrap();
    let mut attempt = puzzle.givens().to_vec();
    while let Hint::Place((cell, digit), steps) = puzzle.hint(Some(&attempt), None).unwrap() {
        let mut removed = steps.iter().flat_map(|step| &step.removes);
        assert!(removed.all(|&(cell, digit)| solution[cell] != digit));
        attempt[cell] = digit;
    }
    assert_eq!(attempt, solution);
}

#[check]
fn the_sums_of_a_cage_share_out_the_solutions() {
    let counts = (0..14).map(|sum| {
        let mut puzzle = Puzzle::from_json(r#"{"size":4}"#).unwrap();
        puzzle.add(Rule::new(Kind::Cage, &[0, 1, 4]).with_value(sum)).unwrap();
        puzzle.count_solutions(1000).unwrap()
    });
    assert_eq!(counts.collect::<Vec<_>>(), [0, 0, 0, 0, 0, 0, 72, 72, 72, 72, 0, 0, 0, 0]);
}

#[check]
fn a_search_stops_when_it_is_told_to() {
    let puzzle = Puzzle::new(25).unwrap();
    assert_eq!(analyze(&puzzle, None, &mut || true), Ok(Analysis::Undecided));
    assert_eq!(count_solutions(&puzzle, 2, &mut || true).unwrap_err().code, "time-limit");
}

#[check]
fn a_rule_of_any_kind_with_nothing_in_it_is_refused_or_harmless() {
    for &kind in Kind::ALL {
        for cells in [&[][..], &[0], &[0, 0], &[16], &[0, 1, 2, 3]] {
            let mut puzzle = Puzzle::new(4).unwrap();
            match puzzle.add(Rule::new(kind, cells)) {
                Ok(()) => assert!(puzzle.analyze(None).is_ok()),
                Err(error) => assert!(error.message.starts_with("rules[0]."), "{error}"),
            }
        }
    }
}

#[check]
fn a_new_killer_is_unique_and_a_wrong_sum_in_it_is_found() {
    let made = generate(6, PuzzleKind::Killer, Level::Medium, 1).unwrap();
    assert_eq!(made.puzzle.analyze(None), Ok(Analysis::Unique(made.solution.clone())));
    let mut attempt = made.solution;
    let open = made.puzzle.givens().iter().position(|&given| given == 0).unwrap();
    attempt[open] = attempt[open] % 6 + 1;
    assert_eq!(made.puzzle.find_mistakes(&attempt), Ok(vec![open]));
    assert_eq!(made.puzzle.explain_unsolvable(), Ok(Explanation::default()));

    let mut wrong = Puzzle::new(6).unwrap();
    for (place, rule) in made.puzzle.rules().iter().enumerate() {
        wrong.add(rule.clone().with_value(rule.value.unwrap() + usize::from(place == 3))).unwrap();
    }
    let explanation = wrong.explain_unsolvable().unwrap();
    assert!(explanation.rules.contains(&3) && explanation.message.is_some());
    assert_eq!(generate(4, PuzzleKind::Classic, Level::Hard, 1).unwrap_err().code, "bad-option");
}
