//! The findings on a classic board, by its own fast solver.

use super::{
    case::Classic,
    verdict::{AttemptVerdict, Findings, PuzzleVerdict},
};
use crate::{
    Board, Cell, CellSet, Report, Verdict, check_attempt,
    solve::{Analysis, analyze, count_solutions, explain_unsolvable, find_mistakes},
    validate::changes_given,
    verdict,
};
use alloc::{format, string::String, vec::Vec};

fn keeps_givens(puzzle: &Board, attempt: &Board) -> bool {
    // Without an early exit this is a few vector instructions.
    let cells = puzzle.as_ascii().iter().zip(attempt.as_ascii());
    !cells.fold(false, |any, (&given, &digit)| {
        any | changes_given((given != b'.').then_some(given), Some(digit))
    })
}

/// The verdicts alone, which is all that a sound record needs.
pub fn judge(case: &Classic, rules_only: bool) -> (PuzzleVerdict, Option<AttemptVerdict>) {
    let count = if rules_only { 0 } else { count_solutions(&case.puzzle, 2) };
    verdicts(case, count, rules_only)
}

/// The same with the one solution, at no cost of a second search.
#[allow(dead_code, reason = "only the package's entry point asks")]
pub fn solve(case: &Classic) -> ((PuzzleVerdict, Option<AttemptVerdict>), Option<Board>) {
    let (count, solution) = match analyze(&case.puzzle) {
        Analysis::Unique(solution) => (1, Some(solution)),
        Analysis::Multiple(_) => (2, None),
        _ => (0, None),
    };
    (verdicts(case, count, false), solution)
}

/// `count` is how many solutions the puzzle has, up to two.
fn verdicts(
    case: &Classic,
    count: usize,
    rules_only: bool,
) -> (PuzzleVerdict, Option<AttemptVerdict>) {
    let puzzle = &case.puzzle;
    let puzzle_verdict = match count {
        1 => PuzzleVerdict::Unique,
        2 => PuzzleVerdict::Multiple,
        _ if !verdict(puzzle.as_ascii()).is_valid() => PuzzleVerdict::Conflict,
        _ if rules_only => PuzzleVerdict::Valid,
        _ => PuzzleVerdict::Unsolvable,
    };
    let attempt_verdict = match &case.attempt {
        Err(absence) => return (puzzle_verdict, *absence),
        Ok(attempt) if !keeps_givens(puzzle, attempt) => AttemptVerdict::ChangedGivens,
        Ok(attempt) => match verdict(attempt.as_ascii()) {
            Verdict::Solved => AttemptVerdict::Correct,
            Verdict::Valid if count == 0 || count_solutions(attempt, 1) > 0 => {
                AttemptVerdict::Incomplete
            }
            _ => AttemptVerdict::Wrong,
        },
    };
    (puzzle_verdict, Some(attempt_verdict))
}

fn first_conflict(report: &Report) -> Option<String> {
    let conflict = report.conflicts().next()?;
    let (kind, number) = (conflict.unit.kind().name(), conflict.unit.index() + 1);
    Some(format!("repeats {} in {kind} {number}", conflict.digit.get()))
}

fn indexes(cells: CellSet) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}

pub fn examine(case: &Classic, rules_only: bool) -> Findings {
    let (puzzle, (puzzle_verdict, attempt_verdict)) = (&case.puzzle, judge(case, rules_only));
    let mut findings = Findings::new(9, puzzle_verdict, attempt_verdict);
    if !puzzle_verdict.is_sound() {
        findings.cells = indexes(match analyze(puzzle) {
            Analysis::Conflict(report) => {
                findings.puzzle_fault = first_conflict(&report);
                report.conflict_cells()
            }
            Analysis::Multiple([first, second]) => first.differences(&second),
            _ => explain_unsolvable(puzzle),
        });
    }
    let Ok(attempt) = &case.attempt else { return findings };
    let compared = check_attempt(puzzle, attempt);
    findings.cells = indexes(match attempt_verdict {
        Some(AttemptVerdict::ChangedGivens) => compared.changed_givens,
        Some(AttemptVerdict::Incomplete) => {
            Cell::all().filter(|&cell| attempt.get(cell).is_none()).collect()
        }
        Some(AttemptVerdict::Wrong) => {
            match (!rules_only).then(|| find_mistakes(puzzle, attempt)) {
                Some(Ok(mistakes)) => mistakes,
                _ => {
                    findings.attempt_fault = first_conflict(&compared.report);
                    compared.report.conflict_cells()
                }
            }
        }
        _ => return findings,
    });
    findings
}
