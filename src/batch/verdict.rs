//! Judging one record, and saying what is wrong with it.

use crate::{
    Board, CellSet, Report, Verdict, check_attempt,
    solve::{Analysis, analyze, count_solutions, explain_unsolvable, find_mistakes},
    text::ReadError,
    validate::changes_given,
    verdict,
};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

/// What a record's puzzle amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleVerdict {
    /// It has exactly one solution.
    Unique,
    /// No digit repeats, and solving was left out.
    Valid,
    /// It has several solutions.
    Multiple,
    /// No digit repeats, but it has no solution.
    Unsolvable,
    /// A digit repeats.
    Conflict,
    /// It could not be read.
    Unreadable,
}

/// What a record's solution amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AttemptVerdict {
    /// It is complete, repeats no digit and keeps the givens.
    Correct,
    /// It has empty cells, and nothing wrong so far.
    Incomplete,
    /// It repeats a digit, or cannot be finished.
    Wrong,
    /// It alters or erases a given.
    ChangedGivens,
    /// The header or the other records promise one, but there is none.
    Missing,
    /// It could not be read.
    Unreadable,
}

#[derive(Clone, Copy, Debug)]
pub struct Layers {
    pub puzzle: Option<Board>,
    /// Or else why there is none.
    pub attempt: Result<Board, Option<AttemptVerdict>>,
}

fn keeps_givens(puzzle: &Board, attempt: &Board) -> bool {
    // Without an early exit this is a few vector instructions.
    let cells = puzzle.as_ascii().iter().zip(attempt.as_ascii());
    !cells.fold(false, |any, (&given, &digit)| {
        any | changes_given((given != b'.').then_some(given), Some(digit))
    })
}

pub fn judge(layers: &Layers, rules_only: bool) -> (PuzzleVerdict, Option<AttemptVerdict>) {
    let Some(puzzle) = &layers.puzzle else { return (PuzzleVerdict::Unreadable, None) };
    let count = if rules_only { 0 } else { count_solutions(puzzle, 2) };
    let puzzle_verdict = match count {
        1 => PuzzleVerdict::Unique,
        2 => PuzzleVerdict::Multiple,
        _ if !verdict(puzzle.as_ascii()).is_valid() => PuzzleVerdict::Conflict,
        _ if rules_only => PuzzleVerdict::Valid,
        _ => PuzzleVerdict::Unsolvable,
    };
    let attempt_verdict = match &layers.attempt {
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

fn first_conflict(report: &Report) -> String {
    let Some(conflict) = report.conflicts().next() else { return String::new() };
    let (kind, number) = (conflict.unit.kind().name(), conflict.unit.index() + 1);
    format!("repeats {} in {kind} {number}", conflict.digit.get())
}

fn places(cells: CellSet) -> String {
    let first = cells.iter().next().unwrap_or_default();
    if cells.len() > 1 {
        format!("{first} and {} more", cells.len() - 1)
    } else {
        first.to_string()
    }
}

/// For a fault: the reasons, and the cells at fault, in the solution if it has any.
pub fn explain(
    layers: &Layers,
    rules_only: bool,
    error: Option<ReadError>,
) -> Option<(String, CellSet)> {
    let unreadable = error.map(|error| error.message()).unwrap_or_default();
    let Some(puzzle) = &layers.puzzle else { return Some((unreadable, CellSet::default())) };
    let (puzzle_verdict, attempt_verdict) = judge(layers, rules_only);
    let (mut reasons, mut cells) = (Vec::new(), CellSet::default());
    if !matches!(puzzle_verdict, PuzzleVerdict::Unique | PuzzleVerdict::Valid) {
        let reason;
        (reason, cells) = match analyze(puzzle) {
            Analysis::Conflict(report) => (first_conflict(&report), report.conflict_cells()),
            Analysis::Multiple([first, second]) => {
                ("has more than one solution".into(), first.differences(&second))
            }
            _ => ("has no solution".into(), explain_unsolvable(puzzle)),
        };
        reasons.push(format!("The puzzle {reason}."));
    }

    let attempt = layers.attempt.unwrap_or_default();
    let findings = check_attempt(puzzle, &attempt);
    let reason = match attempt_verdict {
        None | Some(AttemptVerdict::Correct) => None,
        Some(AttemptVerdict::Missing) => Some("is missing.".into()),
        Some(AttemptVerdict::Unreadable) => Some(format!("cannot be read. {unreadable}")),
        Some(AttemptVerdict::ChangedGivens) => {
            cells = findings.changed_givens;
            Some(format!("changes the given at {}.", places(cells)))
        }
        Some(AttemptVerdict::Incomplete) => {
            cells = crate::Cell::all().filter(|&cell| attempt.get(cell).is_none()).collect();
            Some(format!("is empty at {}.", places(cells)))
        }
        Some(AttemptVerdict::Wrong) => {
            Some(match (!rules_only).then(|| find_mistakes(puzzle, &attempt)) {
                Some(Ok(mistakes)) => {
                    cells = mistakes;
                    format!("is wrong at {}.", places(cells))
                }
                _ => {
                    cells = findings.report.conflict_cells();
                    first_conflict(&findings.report) + "."
                }
            })
        }
    };
    reasons.extend(reason.map(|reason| format!("The solution {reason}")));
    (!reasons.is_empty()).then(|| (reasons.join(" "), cells))
}
