//! The findings on a puzzle of any size and rules.

use super::{
    case::Variant,
    verdict::{AttemptVerdict, Findings, PuzzleVerdict, Score},
};
use crate::variant::{
    Analysis, Error, Kind, Parsed, Report, analyze, explain::explain, find_mistakes,
    layout::differing, search::limited, validate,
};
use alloc::string::String;

/// In looks at the clock: some tenths of a second, so that a file of broken puzzles stays quick.
const EFFORT_TO_EXPLAIN: usize = 10_000;

fn first_violation(report: &Report) -> Option<String> {
    Some(format!("breaks a rule: {}", report.violations.first()?.message))
}

/// Whether only rules are broken that may have been misread. A row, a column or a region is none of those.
fn may_be_misread(case: &Variant, report: &Report) -> bool {
    case.is_guessed
        && report.violations.iter().all(|violation| Kind::named(violation.rule).is_some())
}

/// The error is for an attempt of another size.
pub fn examine(
    case: &Variant,
    rules_only: bool,
    is_late: &mut dyn FnMut() -> bool,
) -> Result<Findings, Error> {
    let Parsed { puzzle, unchecked, .. } = &case.parsed;
    let absence = case.attempt.as_ref().err().copied().flatten();
    let mut findings = Findings::new(puzzle.size(), PuzzleVerdict::Valid, absence);
    findings.has_unread_rules = !unchecked.is_empty();
    let analysis = (!rules_only).then(|| analyze(puzzle, None, is_late)).transpose()?;
    // Givens that have a solution break no rule, so most are spared that check.
    let is_solvable = matches!(analysis, Some(Analysis::Unique(_) | Analysis::Multiple(_)));
    let report = (!is_solvable).then(|| validate(puzzle, None)).transpose()?;
    let is_conflict_excused = report.as_ref().is_some_and(|report| may_be_misread(case, report));
    if let Some(report) = report.filter(|report| !report.is_valid()) {
        findings.puzzle_fault = first_violation(&report);
        (findings.puzzle, findings.cells) = (PuzzleVerdict::Conflict, report.conflict_cells);
    } else if let Some(analysis) = analysis {
        findings.puzzle = match analysis {
            Analysis::Unique(solution) => {
                findings.solution = Some(solution);
                PuzzleVerdict::Unique
            }
            Analysis::Multiple(_) if findings.has_unread_rules => PuzzleVerdict::Multiple,
            Analysis::Multiple([one, other]) => {
                findings.cells = differing(&one, &other);
                PuzzleVerdict::Multiple
            }
            Analysis::Undecided => PuzzleVerdict::Undecided,
            Analysis::Conflict(_) | Analysis::Unsolvable => {
                let why = explain(puzzle, &mut limited(EFFORT_TO_EXPLAIN, is_late))?;
                findings.puzzle_fault = Some(format!("has no solution. {}", why.in_words(puzzle)));
                findings.cells = why.cells;
                PuzzleVerdict::Unsolvable
            }
        };
    }

    findings.is_excused = match findings.puzzle {
        // Rules that were not read may leave just one of the solutions.
        PuzzleVerdict::Multiple => findings.has_unread_rules,
        PuzzleVerdict::Conflict => is_conflict_excused,
        _ => case.is_guessed,
    };

    let Ok(attempt) = &case.attempt else { return Ok(findings) };
    let report = validate(puzzle, Some(attempt))?;
    let solution = findings.solution.as_ref().or(case.reference.as_ref());
    findings.score = solution.map(|solution| Score::of(puzzle.givens(), attempt, solution, 0));
    let reference = case.reference.as_ref().unwrap_or(attempt);
    let differences = differing(attempt, reference);
    let empty = (0..attempt.len()).filter(|&cell| attempt[cell] == 0);
    let (verdict, cells) = match (report.is_solved(), report.is_valid()) {
        (true, _) if !differences.is_empty() => (AttemptVerdict::Wrong, differences),
        // Nothing says whether it keeps the rules that were not read.
        (true, _) if findings.has_unread_rules && solution.is_none() => return Ok(findings),
        (true, _) => (AttemptVerdict::Correct, findings.cells),
        _ if !report.changed_givens.is_empty() => {
            (AttemptVerdict::ChangedGivens, report.changed_givens)
        }
        (_, false) if may_be_misread(case, &report) => return Ok(findings),
        (_, false) => {
            findings.attempt_fault = first_violation(&report);
            (AttemptVerdict::Wrong, report.conflict_cells)
        }
        _ => match is_solvable.then(|| find_mistakes(puzzle, attempt, is_late)) {
            Some(Ok(mistakes)) if !mistakes.is_empty() => (AttemptVerdict::Wrong, mistakes),
            _ => (AttemptVerdict::Incomplete, empty.collect()),
        },
    };
    Ok(Findings { attempt: Some(verdict), cells, ..findings })
}
