//! The findings on a classic board, by its own fast solver.

use super::{
    case::{Classic, keeps_givens, solves},
    verdict::{AttemptVerdict, Findings, PuzzleVerdict, Score},
};
use crate::{
    Board, Cell, CellSet, Report, check_attempt,
    solve::{Analysis, analyze, count_solutions, explain_unsolvable, find_mistakes},
    verdict,
};
use alloc::{format, string::String, vec::Vec};

/// The verdicts and the score, which is all that a sound record needs, and the one solution if it is wanted.
pub fn judge(case: &Classic, rules_only: bool, wants_solution: bool) -> (Findings, Option<Board>) {
    let puzzle = &case.puzzle;
    let is_solved = case.attempt.is_ok_and(|attempt| solves(puzzle, &attempt));
    let (count, solution) = match case.attempt {
        _ if rules_only => (0, None),
        Ok(attempt) if is_solved => (count_solutions(puzzle, 2), Some(attempt)),
        Err(_) if !wants_solution => (count_solutions(puzzle, 2), None),
        _ => match analyze(puzzle) {
            Analysis::Unique(solution) => (1, Some(solution)),
            Analysis::Multiple(_) => (2, None),
            _ => (0, None),
        },
    };
    let puzzle_verdict = match count {
        1 => PuzzleVerdict::Unique,
        2 => PuzzleVerdict::Multiple,
        _ if !is_solved && !verdict(puzzle.as_ascii()).is_valid() => PuzzleVerdict::Conflict,
        _ if rules_only => PuzzleVerdict::Valid,
        _ => PuzzleVerdict::Unsolvable,
    };
    let can_go_on = |attempt: &Board| {
        verdict(attempt.as_ascii()).is_valid() && (count == 0 || count_solutions(attempt, 1) > 0)
    };
    let attempt_verdict = match &case.attempt {
        Err(absence) => *absence,
        Ok(_) if is_solved => Some(AttemptVerdict::Correct),
        Ok(attempt) if !keeps_givens(puzzle, attempt) => Some(AttemptVerdict::ChangedGivens),
        Ok(attempt) if can_go_on(attempt) => Some(AttemptVerdict::Incomplete),
        Ok(_) => Some(AttemptVerdict::Wrong),
    };
    let solution = solution.filter(|_| count == 1);
    let score_of = |(attempt, solution): (Board, Board)| {
        Score::of(puzzle.as_ascii(), attempt.as_ascii(), solution.as_ascii(), b'.')
    };
    let score = case.attempt.ok().zip(solution).map(score_of);
    (Findings { score, ..Findings::new(9, puzzle_verdict, attempt_verdict) }, solution)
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
    let puzzle = &case.puzzle;
    let (mut findings, _) = judge(case, rules_only, false);
    if !findings.puzzle.is_sound() {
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
    findings.cells = indexes(match findings.attempt {
        Some(AttemptVerdict::ChangedGivens) => compared.changed_givens,
        Some(AttemptVerdict::Incomplete) => {
            Cell::all().filter(|&cell| attempt.get(cell).is_none()).collect()
        }
        Some(AttemptVerdict::Wrong) => {
            let mistakes = (!rules_only).then(|| find_mistakes(puzzle, attempt).ok()).flatten();
            findings.attempt_fault =
                first_conflict(&compared.report).filter(|_| mistakes.is_none());
            mistakes.unwrap_or(compared.report.conflict_cells())
        }
        _ => return findings,
    });
    findings
}
